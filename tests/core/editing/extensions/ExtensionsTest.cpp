#include "core/editing/extensions/Extensions.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/extensions/ExtensionFiles.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

/// Of an action with that body, in which the map is `map`.
Result<ExtensionOutcome> outcomeOf(const Map& map, const QByteArray& body)
{
    const Scratch scratch;
    Extensions extensions(formats());
    valueOf(extensions.load(
        scratch.write("a.js",
                      "tiled.registerAction('A', () => { const map = tiled.activeAsset;\n" + body + "\n});"),
        {}));
    return extensions.react({{{"key", scratch.path("a.tmx"), map}}, 0}, "A", {}, {});
}

} // namespace

class ExtensionsTest : public QObject {
    Q_OBJECT

private slots:
    void layersAndObjectsAreMadeMovedAndPutBack()
    {
        Map map = twoLayerMap({"12", "34"}, {"5.", ".."});
        const ObjectId id =
            addObject(map, addLayer(map, LayerKind::Objects, placeAbove(map, 0), "Things"), {});
        const ExtensionOutcome outcome = valueOf(outcomeOf(
            map,
            "const made = new TileLayer('Made'), edit = made.edit(), group = new GroupLayer('G'), things = "
            "map.layerAt(2);"
            "edit.setTile(1, 0, map.layerAt(0).tileAt(0, 1), Tile.FlippedVertically); edit.setTile(7, 7, "
            "map.tilesets[0].tile(0)); edit.apply();"
            "map.macro('Arrange', () => { group.addLayer(made); map.insertLayerAt(0, group); });"
            "const old = things.objectAt(0), fresh = new MapObject('fresh');"
            "fresh.tile = made.tileAt(1, 0); fresh.setProperty('to', old); fresh.setProperty('tint', "
            "tiled.color('red')); things.insertObjectAt(0, fresh);"
            "map.removeLayer(things); group.addLayer(things); old.x = 5;"
            "map.selectedObjects = [fresh]; map.currentLayer = made; map.selectedArea.set(made.region());"
            "if (made.parentLayer !== group || old.layer !== things || fresh.property('to') !== old) throw "
            "'they are other things';"));
        const ExtensionAsset& asset = outcome.state.assets.first();
        const Layer& group = asset.map.layers.front();
        QCOMPARE(outcome.undoName, "Arrange");
        QCOMPARE(group.children.at(0).tiles.at({1, 0}), 3 | flipVertical);
        QCOMPARE(group.children.at(0).tiles.bounds(), CellRect({1, 0, 1, 1}));
        QCOMPARE(group.children.at(1).id, map.layers.back().id);
        QCOMPARE(asset.map.object(id)->position.x(), 5);
        const MapObject& fresh = group.children.at(1).objects.first();
        QCOMPARE(fresh.gid, 3);
        QCOMPARE(findProperty(fresh.properties, "to")->value, toText(id));
        QCOMPARE(findProperty(fresh.properties, "tint")->typeName, "color");
        QCOMPARE(asset.selectedObjects, QList{fresh.id});
        QCOMPARE(asset.currentLayer, group.children.at(0).id);
        QCOMPARE(asset.selectedCells.bounds(), CellRect({1, 0, 1, 1}));
        QCOMPARE(asset.map.tilesets.size(), 1);
    }

    void aTilesetIsEditedOnACopy()
    {
        const Map map = mapFrom({"12"});
        const Tileset before = *map.tilesets.first().tileset;
        const ExtensionOutcome outcome = valueOf(outcomeOf(
            map,
            "const tile = map.layerAt(0).tileAt(1, 0), shapes = new ObjectGroup(), box = new MapObject();"
            "tile.setProperty('hp', 1.5); tile.frames = [{ tileId: 2, duration: 50 }];"
            "tile.objectGroup = shapes; box.size = Qt.size(3, 4); shapes.addObject(box); "
            "tile.objectGroup.objectAt(0).x = 2;"
            "const set = tile.tileset.addWangSet('W', WangSet.Edge); set.colorCount = 1; set.setWangId(tile, "
            "[1, 0, 0, 0, 1, 0, 0, 0]);"));
        const Tileset& after = *outcome.state.assets.first().map.tilesets.first().tileset;
        QVERIFY(outcome.state.assets.first().isChanged);
        QCOMPARE(findProperty(after.tile(1)->properties, "hp")->typeName, "float");
        QCOMPARE(after.tile(1)->animation.first().milliseconds, 50);
        const MapObject box = after.tile(1)->collision.value_or(Layer()).objects.toList().value(0);
        QCOMPARE(QRectF(box.position, box.size), QRectF(2, 0, 3, 4));
        QCOMPARE(after.wangSets.last().tiles.at(1)[4], 1);
        QVERIFY(*map.tilesets.first().tileset == before);
    }

    void aWrongValueIsRefusedWithItsLine()
    {
        for (const char* wrong :
             {"map.tileWidth = 0", "map.layerAt(0).offset = { x: NaN, y: 0 }", "map.orientation = 17",
              "map.setSize(-1, 1)", "map.insertLayerAt(9, new TileLayer())", "map.tilesets[0].addTile()",
              "new Image(99999, 99999, 5)"})
            VERIFY_CONTAINS(problemOf(outcomeOf(mapFrom({"12"}), wrong)), "a.js:2: ");
    }

    void theFingerprintFollowsImportsOutOfTheFolder()
    {
        const Scratch scratch;
        scratch.write("x/a.mjs", "import { b } from\n'../lib/b.mjs';");
        scratch.write("lib/b.mjs", "export * from './c'");
        scratch.write("lib/c", "1");
        const QString before = fingerprintOf(extensionCodeIn(scratch.path("x")));
        scratch.write("x/notes.txt", "no code");
        QCOMPARE(fingerprintOf(extensionCodeIn(scratch.path("x"))), before);
        scratch.write("lib/c", "2");
        QVERIFY(fingerprintOf(extensionCodeIn(scratch.path("x"))) != before);
    }
};

TILEWRIGHT_TEST(ExtensionsTest)

} // namespace tw::test

#include "ExtensionsTest.moc"
