#include "core/analysis/profile/MeaningRules.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/project/merge/Merge.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

/// The names of the layers on which the first cell blocks.
QString blockingLayersOf(const Map& map)
{
    MeaningRules rules(map);
    QStringList names;
    forEachLayer(map.layers, [&](const Layer& layer) {
        const TileRef tile = findTile(map.tilesets, layer.tiles.at({}));
        if (tile.owner && rules.ofTile(map, layer.id, tile).meaning.has(Meaning::Wall))
            names.append(layer.name);
    });
    return names.join(u' ');
}

LayerId addLayerWith(Map& map, const QString& name, Gid gid)
{
    const LayerId id = addLayer(map, LayerKind::Tiles, placeAbove(map, 0), name);
    map.layer(id)->tiles.set({}, gid);
    return id;
}

int addEmbedded(Map& map, const QString& name, const QString& image)
{
    Tileset tileset = *map.tilesets[0].tileset;
    tileset.source = nullptr;
    tileset.name = name;
    tileset.picture.path = casePath(image);
    return addTileset(map, {.path = {}, .tileset = std::make_shared<Tileset>(tileset)});
}

void renameTo(Map& map, int index, const QString& name)
{
    changeTileset(map, index, [&](Tileset& tileset) { tileset.name = name; });
}

} // namespace

class WallRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aLayersRuleFollowsCopiesAndUngrouping()
    {
        Map map = mapFrom({"1"});
        const LayerId group = groupLayers(map, {addLayerWith(map, "Fence", 1)});
        chooseBlocking(map, ruleKeyOf(*map.layer(group)), Blocking::Both);
        duplicateLayer(map, group);
        ungroupLayer(map, group);
        QCOMPARE(blockingLayersOf(map), "Fence Fence");
        removeLayers(map, {map.layers[1].id, map.layers[2].id});
        QVERIFY(map.properties.empty());
    }

    void aLayerWithoutAnIdInItsFileKeepsItsRuleWhenMoved()
    {
        for (const char* name : {"a.tmx", "a.tmj"}) {
            for (const bool hasIds : {false, true}) {
                Map map = mapFrom({"1"});
                chooseBlocking(map, ruleKeyOf(*map.layer(addLayerWith(map, "Fence", 1))), Blocking::Both);
                for (Layer& layer : map.layers)
                    layer.id = hasIds ? layer.id : 0;
                map.nextLayerId = 1;
                const QByteArray bytes = bytesOf(map, casePath(name));
                map = valueOf(parseMap(bytes, casePath(name))).map;
                QCOMPARE(bytesOf(map, casePath(name)), bytes);
                stepLayer(map, 2, false);
                const QByteArray saved = bytesOf(map, casePath(name));
                QCOMPARE(blockingLayersOf(valueOf(parseMap(saved, casePath(name))).map), "Fence");
                QCOMPARE(saved.count(" id=") + saved.count("\"id\""), 2);
            }
        }
    }

    void aTilesRuleFollowsARenameAlsoInOtherMaps()
    {
        Map map = mapFrom({"2"});
        addLayerWith(map, "Fence", 1);
        for (const char* name : {"stone", "rock"}) {
            map.properties.clear();
            chooseBlocking(map, ruleKeyOf(map.tilesets[0], 0), Blocking::Both);
            Map other = map;
            renameTo(map, 0, name);
            other.tilesets = map.tilesets;
            QCOMPARE(blockingLayersOf(map) + blockingLayersOf(other), "FenceFence");
        }
    }

    void aRuleThatNamesNoTilesetIsReported()
    {
        Map map = mapFrom({"1"});
        chooseBlocking(map, "blocks:tile:unknown:0", Blocking::Both);
        VERIFY_CONTAINS(MeaningRules(map).problems().value(0).cause, "blocks:tile:unknown:0 names none");
    }

    void aTilesetOfTheSameNameGetsNoRule()
    {
        Map map = mapFrom({"2"});
        addLayerWith(map, "Fence", 1);
        chooseBlocking(map, ruleKeyOf(map.tilesets[0], 0), Blocking::Both);
        const int index = addEmbedded(map, map.tilesets[0].name(), "big.png");
        addLayerWith(map, "Flowers", map.tilesets[index].firstGid);
        QCOMPARE(blockingLayersOf(map), "Fence");
        removeTileset(map, 0);
        QVERIFY(map.properties.empty());
    }

    void rulesFollowAMerge()
    {
        Map base = mapFrom({"2"});
        const int index = addEmbedded(base, "own", "big.png");
        addLayerWith(base, "Rock", base.tilesets[index].firstGid);
        Map ours = base;
        addLayerWith(ours, "Flowers", 1);
        renameTo(ours, index, "renamed");
        Map theirs = base;
        chooseBlocking(theirs, ruleKeyOf(*theirs.layer(addLayerWith(theirs, "Fence", 1))), Blocking::Both);
        chooseBlocking(theirs, ruleKeyOf(theirs.tilesets[index], 0), Blocking::Both);
        for (const Merged& merged : {mergeMaps(base, ours, theirs), mergeMaps(base, theirs, ours)}) {
            QVERIFY(merged.conflicts.empty());
            QCOMPARE(blockingLayersOf(merged.map), "Rock Fence");
        }
        chooseBlocking(ours, ruleKeyOf(ours.tilesets[index], 0), Blocking::Sight);
        QCOMPARE(mergeMaps(base, ours, theirs).conflicts.size(), 1U);
    }
};

TILEWRIGHT_TEST(WallRulesTest)

} // namespace tw::test

#include "WallRulesTest.moc"
