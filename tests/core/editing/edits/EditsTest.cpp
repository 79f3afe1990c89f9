#include "core/editing/edits/Attributes.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TemplateEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/Projection.h"
#include "tests/support/Maps.h"

#include <QDeadlineTimer>

namespace tw::test {
namespace {

/// Such as "a G(b c)", from the bottom up.
QString treeOf(const std::vector<Layer>& layers)
{
    QStringList names;
    for (const Layer& layer : layers)
        names.append(layer.kind == LayerKind::Group ? "G(" + treeOf(layer.children) + ")" : layer.name);
    return names.join(u' ');
}

ObjectId addPoint(Map& map, QPointF position)
{
    MapObject object;
    object.position = position;
    return addObject(map, addLayer(map, LayerKind::Objects, placeAbove(map, 0)), object);
}

TilesetRef otherTileset()
{
    return openMap(casePath("10-oversized-tile.tmx")).tilesets.first();
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void layersStepIntoAndOutOfGroups()
    {
        Map map;
        QList<LayerId> ids;
        for (const QString name : {"a", "b", "c"})
            ids.append(addLayer(map, LayerKind::Tiles, placeAbove(map, 0), name));
        const LayerId group = groupLayers(map, {ids[1]});
        for (const QString expected : {"G(a b) c", "G(b a) c", "G(b) a c", "G(b) c a", "G(b) c a"}) {
            stepLayer(map, ids[0], true);
            QCOMPARE(treeOf(map.layers), expected);
        }
        moveLayers(map, {group}, {group, 0});
        QCOMPARE(treeOf(map.layers), "G(b) c a");
        moveLayers(map, {ids[0], ids[2]}, {group, 0});
        QCOMPARE(treeOf(map.layers), "G(c a b)");
        map.layer(group)->opacity = 0.5;
        ungroupLayer(map, group);
        QCOMPARE(treeOf(map.layers), "c a b");
        QCOMPARE(map.layer(ids[0])->opacity, 0.5);
    }

    void duplicatedObjectsGetNewIdsAndTheirReferencesFollow()
    {
        Map map = mapFrom({"."});
        const ObjectId target = addPoint(map, {});
        const LayerId layer = map.layers.back().id;
        MapObject pointer;
        pointer.properties = {{"to", "object", toText(target)}};
        addObject(map, layer, pointer);
        const ObjectList copies = map.layer(duplicateLayer(map, layer))->objects;
        QCOMPARE(copies[0].id, 3);
        QCOMPARE(copies[1].properties[0].value, "3");
        QCOMPARE(map.nextObjectId, 5);
    }

    void resizingMovesObjectsWithTheCells()
    {
        Map map = mapFrom({"123", "456"});
        const ObjectId id = addPoint(map, {24, 8});
        valueOf(resizeMap(map, {1, -1, 3, 2}));
        QCOMPARE(rowsOf(map), QStringList({"...", "23."}));
        QCOMPARE(map.object(id)->position, QPointF(8, 24));
        VERIFY_CONTAINS(problemOf(resizeMap(map, {0, 0, 100000, 100000})), "past the limit");
    }

    void croppingAStaggeredMapKeepsItsPicture()
    {
        Map map = mapFrom({"...", "1..", ".2."}, Orientation::Hexagonal);
        const QPointF before = Projection(map).centre({1, 2}) - Projection(map).centre({0, 1});
        const ObjectId id = addPoint(map, Projection(map).centre({1, 2}));
        valueOf(resizeMap(map, contentArea(map)));
        QCOMPARE(rowsOf(map), QStringList({"1.", ".2"}));
        QCOMPARE(Projection(map).centre({1, 1}) - Projection(map).centre({0, 0}), before);
        QCOMPARE(map.object(id)->position, Projection(map).centre({1, 1}));
    }

    void offsettingDropsOrWraps()
    {
        Map dropped = mapFrom({"123", "456"});
        Map wrapped = dropped;
        const ObjectId id = addPoint(wrapped, {40, 8});
        valueOf(offsetLayers(dropped, {1}, {1, -1}, false));
        valueOf(offsetLayers(wrapped, {1, 2}, {1, -1}, true));
        QCOMPARE(rowsOf(dropped), QStringList({".45", "..."}));
        QCOMPARE(rowsOf(wrapped), QStringList({"645", "312"}));
        QCOMPARE(wrapped.object(id)->position, QPointF(8, 24));
    }

    void aMapThatBecomesFiniteKeepsEveryTile()
    {
        Map map = mapFrom({"1."});
        valueOf(setInfinite(map, true));
        map.layers.front().tiles.set({-1, 1}, 2);
        valueOf(setInfinite(map, false));
        QCOMPARE(rowsOf(map), QStringList({".1.", "2.."}));
    }

    void aNewTilesetNeverTakesOverGidsThatAreInUse()
    {
        Map map = mapFrom({"1."});
        map.layers.front().tiles.set({1, 0}, 20);
        QCOMPARE(map.tilesets.value(addTileset(map, otherTileset())).firstGid, 21U);
        QCOMPARE(addTileset(map, otherTileset()), 1);
    }

    void removingATilesetErasesOnlyItsTiles()
    {
        Map map = mapFrom({"18"});
        addTileset(map, otherTileset());
        map.layers.front().tiles.set({0, 0}, 9);
        QVERIFY(usesTileset(map, 0));
        removeTileset(map, 0);
        QCOMPARE(rowsOf(map), QStringList{"9."});
        QCOMPARE(map.tilesets.first().firstGid, 9U);
    }

    void aTileFromAGrownSheetMakesRoomForItself()
    {
        Map map = mapFrom({"1."});
        addTileset(map, otherTileset());
        map.layers.front().tiles.set({1, 0}, 9 | flipVertical);
        map.tilesets[0].sheetSize = {64, 48};
        QCOMPARE(TileImporter(map, {map.tilesets[0]})(11), 11U);
        QCOMPARE(map.tilesets[0].tileset->tileCount, 12);
        QCOMPARE(map.tilesets[1].firstGid, 13U);
        QCOMPARE(map.layers.front().tiles.at({1, 0}), 13 | flipVertical);
    }

    void editingAnInstanceOverridesOnlyThatPart()
    {
        const QString path = casePath("02-template-tileset-not-in-map.tmx");
        Map map = openMap(path);
        const Attribute name = attributesOf(map, {PropertyOwner::Kind::Object, 1}).front();
        QCOMPARE(name.value, "coin");
        valueOf(name.set(map, ""));
        VERIFY_CONTAINS(bytesOf(map, path), R"(<object id="1" template="coin.tx" name="" x="0" y="16"/>)");
    }

    /// A search of the map for each object would take minutes.
    void manyObjectsAreChangedInOnePass()
    {
        Map map = mapFrom({"."});
        const LayerId layer = addLayer(map, LayerKind::Objects, {});
        MapObject object;
        std::tie(object.gid, object.templatePath, object.overrides) = std::tuple(1, "/a.tx", MapObject::Tile);
        QList<ObjectId> ids(200'000);
        std::ranges::generate(ids, [&] { return addObject(map, layer, object); });
        const QDeadlineTimer deadline(30'000);
        flipObjects(map, ids, Qt::Vertical);
        QCOMPARE(map.object(ids.last())->gid, 1 | flipVertical);
        resetInstances(map, ids);
        QCOMPARE(map.object(ids.last())->gid, noTile);
        QList<PropertyOwner> owners;
        for (const ObjectId id : ids)
            owners.append({PropertyOwner::Kind::Object, id});
        valueOf(setAttribute(map, owners, "name", "coin"));
        QCOMPARE(map.object(ids.last())->name, "coin");
        QVERIFY(!deadline.hasExpired());
    }

    void typedValuesAreCheckedAndSpelledAsTiledDoes()
    {
        using Type = Property::Type;
        QCOMPARE(valueOf(parseValue(Type::Float, " 2.50 ")), "2.5");
        QCOMPARE(valueOf(parseValue(Type::Color, "FF8800")), "#ffff8800");
        VERIFY_CONTAINS(problemOf(parseValue(Type::Float, "1,5")), "write decimals with a dot");
        VERIFY_CONTAINS(problemOf(parseValue(Type::Int, "1.5")), "not a whole number");
    }
};

TILEWRIGHT_TEST(EditsTest)

} // namespace tw::test

#include "EditsTest.moc"
