#include "core/project/merge/Merge.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/project/merge/Diff.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

Map reread(const Map& map, const QString& name = "a.tmx")
{
    return valueOf(parseMap(bytesOf(map, casePath(name)), casePath(name))).map;
}

Map withText(const Map& map, const QByteArray& from, const QByteArray& to, const QString& name = "a.tmx")
{
    return valueOf(parseMap(bytesOf(map, casePath(name)).replace(from, to), casePath(name))).map;
}

QString differencesOf(const Map& a, const Map& b)
{
    const MapDiff diff = MapDiff::between(a, b);
    QStringList texts(std::ssize(diff.cells), "a cell");
    for (const MapDiff::Change& change : diff.changes)
        texts.append(change.text());
    return texts.join("; ");
}

Map levelToShare()
{
    Map map = mapFrom({"12345678", "87654321", "11223344", "55667788"});
    for (int i = 0; i < 4; ++i)
        addMarker(map, "thing", {2 * i, 1}, {{"hp", "int", "1"}});
    return reread(map);
}

/// Side 0 keeps to the left half, the first two objects and its own names.
void editOwnHalf(Map& map, int side, unsigned seed)
{
    Dice dice(seed);
    for (int step = 0; step < 8; ++step) {
        const ObjectId id = 1 + 2 * side + dice.between(0, 1);
        const int choice = dice.between(0, 5);
        if (choice < 2)
            map.layers[0].tiles.set({4 * side + dice.between(0, 3), dice.between(0, 3)}, dice.between(1, 8));
        else if (choice == 2)
            putProperty(map.properties, {compose("p%1%2", side, dice.between(0, 2)), "int", toText(step)});
        else if (choice == 3 && map.object(id))
            moveObjects(map, {id}, QPointF(dice.between(1, 9), 0));
        else if (choice == 4 && map.object(id))
            removeObjects(map, {id});
        else if (side == 0)
            map.layers[0].opacity = step / 10.0;
        else
            map.layers[0].name = toText(step);
    }
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void editsToDifferentPlacesMergeInEitherOrder()
    {
        const Map base = levelToShare();
        for (unsigned seed = 0; seed < 150; ++seed) {
            Map ours = base;
            Map theirs = base;
            editOwnHalf(ours, 0, seed);
            editOwnHalf(theirs, 1, seed + 1000);
            Map both = ours;
            editOwnHalf(both, 1, seed + 1000);
            setEncoding(theirs, Encoding::Zlib);
            for (const Merged& merged : {mergeMaps(base, reread(ours), reread(theirs, "b.tmj")),
                                         mergeMaps(base, reread(theirs), reread(ours))}) {
                QVERIFY(merged.conflicts.empty());
                Map result = reread(merged.map);
                setEncoding(result, Encoding::Csv);
                QCOMPARE(meaningOf(result), meaningOf(both));
            }
        }
    }

    void conflictsInLayersOfOneNameAreChosenApart()
    {
        const auto painted = [](Gid gid) {
            Map map = mapFrom({"1"});
            addLayer(map, LayerKind::Tiles, placeAbove(map, 0), "twin");
            for (Layer& layer : map.layers) {
                layer.name = "twin";
                layer.tiles.set({0, 0}, gid);
            }
            return map;
        };
        const Merged first = mergeMaps(painted(1), painted(2), painted(3));
        QCOMPARE(first.conflicts.size(), 2U);
        const Merged chosen =
            mergeMaps(painted(1), painted(2), painted(3), {.exceptions = {first.conflicts[1].id}});
        QCOMPARE(chosen.map.layers[0].tiles.at({0, 0}), 2U);
        QCOMPARE(chosen.map.layers[1].tiles.at({0, 0}), 3U);
    }

    void groupsThatEachSidePutInsideTheOtherAreAConflict()
    {
        Map base = mapFrom({"1"});
        for (const char* name : {"a", "b"})
            addLayer(base, LayerKind::Group, placeAbove(base, 0), name);
        const auto nested = [&](int inner) {
            Map map = base;
            map.layers[3 - inner].children = {map.layers[inner]};
            map.layers.erase(map.layers.begin() + inner);
            return map;
        };
        const Merged merged = mergeMaps(base, nested(1), nested(2));
        QVERIFY(!merged.conflicts.empty());
        QCOMPARE(differencesOf(nested(1), merged.map), "");
    }

    void anyEditsOfOneSideComeThroughWhole()
    {
        const Map base = levelToShare();
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            Map edited = base;
            for (int step = 0; step < 6; ++step)
                editRandomly(edited, dice);
            edited = reread(edited);
            for (const Merged& merged : {mergeMaps(base, base, edited), mergeMaps(base, edited, base),
                                         mergeMaps(base, edited, edited)}) {
                QVERIFY2(
                    merged.conflicts.empty(),
                    qPrintable(compose("%1 %2", seed,
                                       merged.conflicts.empty() ? QString() : merged.conflicts[0].text())));
                QCOMPARE(toText(seed) + differencesOf(edited, reread(merged.map)), toText(seed));
            }
        }
    }

    void objectsAddedUnderOneIdAreBothKept()
    {
        const Map base = levelToShare();
        Map ours = base;
        Map theirs = base;
        addMarker(ours, "door", {0, 0});
        putProperty(theirs.object(1)->properties,
                    {"opens", "object", toText(addMarker(theirs, "gate", {1, 0}))});
        const Merged merged = mergeMaps(base, ours, theirs);
        QVERIFY(merged.conflicts.empty());
        QCOMPARE(merged.map.object(5)->className, "door");
        QCOMPARE(merged.map.object(findProperty(merged.map.object(1)->properties, "opens")->value.toInt())
                     ->className,
                 "gate");
        QCOMPARE(merged.map.nextObjectId, 7);
    }

    void tilesetsAndLayersAddedByBothKeepTheirTiles()
    {
        const Map base = levelToShare();
        std::array<Map, 2> sides{base, base};
        for (int side = 0; side < 2; ++side) {
            Tileset tileset = *base.tilesets[0].tileset;
            tileset.source = nullptr;
            tileset.name = toText(side);
            tileset.picture.path = casePath(side == 0 ? "big.png" : "t_wide.png");
            const int index =
                addTileset(sides[side], {.path = {}, .tileset = std::make_shared<Tileset>(tileset)});
            sides[side]
                .layer(addLayer(sides[side], LayerKind::Tiles, placeAbove(base, 0), toText(side)))
                ->tiles.set({}, sides[side].tilesets[index].firstGid + 1);
        }
        const Merged merged = mergeMaps(base, sides[0], sides[1]);
        QVERIFY(merged.conflicts.empty());
        for (const char* name : {"0", "1"})
            QCOMPARE(
                findTile(merged.map.tilesets, layerNamed(merged.map, name, LayerKind::Tiles)->tiles.at({}))
                    .owner->name(),
                name);
    }

    void paintFollowsAMapThatTheOtherSideWidened()
    {
        const Map base = levelToShare();
        Map ours = base;
        Map theirs = base;
        valueOf(resizeMap(ours, {-1, 0, 11, 4}));
        theirs.layers[0].tiles.set({0, 0}, 8);
        moveObjects(theirs, {1}, {0, 5});
        for (const Merged& merged : {mergeMaps(base, ours, theirs), mergeMaps(base, theirs, ours)}) {
            QVERIFY(merged.conflicts.empty());
            QCOMPARE(rowsOf(merged.map).first(), ".82345678..");
            QCOMPARE(merged.map.object(1)->position, base.object(1)->position + QPointF(16, 5));
        }
    }

    void noWorkIsDroppedInSilence()
    {
        const Map base = levelToShare();
        using Change = std::function<void(Map&)>;
        const Change paint = [](Map& map) { map.layers[0].tiles.set({7, 3}, 1); };
        const Change move = [](Map& map) { moveObjects(map, {1}, {1, 1}); };
        for (const auto& [first, second] : std::initializer_list<std::pair<Change, Change>>{
                 {paint,
                  [](Map& map) {
                      map.layers[0].tiles.set({7, 3}, 2);
                  }},
                 {paint, [](Map& map) { removeLayers(map, {1}); }},
                 {paint,
                  [](Map& map) {
                      valueOf(resizeMap(map, {0, 0, 7, 4}));
                  }},
                 {move, [](Map& map) { removeObjects(map, {1}); }},
                 {move, [](Map& map) { removeLayers(map, {2}); }},
                 {[](Map& map) { map = withText(map, "<layer", "<!--a--><layer"); },
                  [](Map& map) { map = withText(map, "<layer", "<!--b--><layer"); }},
                 {[](Map& map) { map = withText(map, "<layer", "<layer own=\"a\""); },
                  [](Map& map) { map = withText(map, "<layer", "<layer own=\"b\""); }}}) {
            Map ours = base;
            Map theirs = base;
            first(ours);
            second(theirs);
            QVERIFY2(!mergeMaps(base, ours, theirs).conflicts.empty() &&
                         !mergeMaps(base, theirs, ours).conflicts.empty(),
                     qPrintable(differencesOf(ours, theirs)));
            if (ours.size == theirs.size)
                QCOMPARE(differencesOf(reread(mergeMaps(base, ours, theirs, {true}).map), theirs), "");
        }
    }

    void removingAClassPropertyClashesWithAChangeToItsMembers()
    {
        const auto withMembers = [](const Properties& members) {
            Map map = mapFrom({"1"});
            map.properties = {{"loot", "class", {}, "Loot", members}};
            return map;
        };
        const Property gold{"gold", "int", "1"};
        const Map base = withMembers({gold});
        const Map removed = mapFrom({"1"});
        QCOMPARE(differencesOf(removed, mergeMaps(base, base, removed).map), "");
        for (const Map& changed :
             {withMembers({{"gems", "int", "2"}, gold}), withMembers({{"gold", "int", "2"}})}) {
            for (const auto& [ours, theirs] : {std::pair(changed, removed), std::pair(removed, changed)}) {
                QCOMPARE(mergeMaps(base, ours, theirs).conflicts.size(), 1U);
                QCOMPARE(differencesOf(ours, mergeMaps(base, ours, theirs).map), "");
                QCOMPARE(differencesOf(theirs, mergeMaps(base, ours, theirs, {true}).map), "");
            }
        }
    }

    void unknownDataOfTheirsArrives()
    {
        for (const auto& [name, from, to] :
             {std::tuple("a.tmx", "<layer", "<!--note--><own a=\"1\"/><layer own=\"2\""),
              {"a.tmj", "\"infinite\"", "\"own\":{\"a\":[1]}, \"infinite\""}}) {
            const Map base = reread(levelToShare(), name);
            Map ours = base;
            ours.layers[0].tiles.set({}, 5);
            Map expected = withText(base, from, to, name);
            const Merged merged = mergeMaps(base, ours, expected);
            expected.layers[0].tiles.set({}, 5);
            QVERIFY(merged.conflicts.empty());
            QCOMPARE(bytesOf(merged.map, casePath(name)), bytesOf(expected, casePath(name)));
        }
    }
};

TILEWRIGHT_TEST(MergeTest)

} // namespace tw::test

#include "MergeTest.moc"
