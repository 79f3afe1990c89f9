#include "core/editing/autotile/TerrainPainter.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TemplateEdits.h"
#include "core/editing/tools/Clipboard.h"
#include "core/editing/tools/Handles.h"
#include "core/editing/tools/Mirror.h"
#include "core/editing/tools/PointsTool.h"
#include "core/editing/tools/Prefab.h"
#include "core/editing/tools/SelectTools.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

struct Workbench {
    explicit Workbench(const MapObject& object)
        : editor(formats(), {withObject(object), {}, {}, {}}, brush, pictures)
    {
        editor.selectLayers(2);
        editor.selectObjects({1});
    }

    static Map withObject(const MapObject& object)
    {
        Map map = mapFrom({"....", "...."});
        addObject(map, addLayer(map, LayerKind::Objects, placeAbove(map, 0), "things"), object);
        return map;
    }

    void drag(Tool& tool, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton)
    {
        if (const std::unique_ptr<Gesture> gesture = valueOf(tool.press(editor, {from, {}, button, 0.25}))) {
            gesture->move({to, {}, button, 0.25});
            gesture->release({to, {}, button, 0.25});
        }
    }

    const MapObject& object() const { return *editor.map().object(1); }

    Brush brush;
    PictureCache pictures{formats().locations()};
    MapEditor editor;
};

MapObject objectBoxAt(const QRectF& box, Gid gid = noTile)
{
    MapObject object;
    std::tie(object.position, object.size, object.gid) = std::tuple(box.topLeft(), box.size(), gid);
    return object;
}

} // namespace

class ObjectToolsTest : public QObject {
    Q_OBJECT

private slots:
    void handlesResizeAboutTheOppositeCornerAndTurnAboutTheMiddle()
    {
        ObjectSelectTool tool;
        for (const Gid gid : {noTile, Gid{1}}) {
            Workbench bench(objectBoxAt({10, 30, 20, 10}, gid));
            const auto bounds = [&] {
                return bench.editor.geometry().place(bench.object()).outline(1).boundingRect();
            };
            const QRectF first = bounds();
            bench.drag(tool, handlesOf(bench.editor, 0.25)[0],
                       handlesOf(bench.editor, 0.25)[0] - QPointF(4, 6));
            QCOMPARE(bounds(), first.adjusted(-4, -6, 0, 0));
            const QPointF centre = bounds().center();
            bench.drag(tool, handlesOf(bench.editor, 0.25)[8], centre + QPointF(50, 0));
            QCOMPARE(bench.object().rotation, 90.0);
            QCOMPARE(bounds().center(), centre);
            bench.drag(tool, handlesOf(bench.editor, 0.25)[5],
                       handlesOf(bench.editor, 0.25)[5] + QPointF(0, 6));
            QCOMPARE(bench.object().size, QSizeF(30, 16));
        }
    }

    void pointsAreMovedAddedAndRemoved()
    {
        MapObject polygon = objectBoxAt({10, 10, 0, 0});
        polygon.shape = Shape::Polygon;
        polygon.points = {{0, 0}, {20, 0}, {0, 20}};
        Workbench bench(polygon);
        PointsTool tool;
        bench.drag(tool, {20, 10}, {20, 4});
        bench.drag(tool, {10, 30}, {12, 33});
        bench.drag(tool, {10, 10}, {}, Qt::RightButton);
        QCOMPARE(bench.object().points, (QPolygonF{{10, -6}, {20, 0}, {2, 23}}));
    }

    void anInstanceOverridesOnlyWhatChanged()
    {
        const Scratch scratch;
        Map map = Workbench::withObject(objectBoxAt({0, 16, 16, 16}, 3));
        map.object(1)->name = "chest";
        valueOf(saveAsTemplate(formats(), map, 1, scratch.path("chest.tx")));
        changeObjects(map, {1}, [](MapObject& object) { object.rotation = 45; });
        const QByteArray bytes = bytesOf(map, scratch.path("a.tmx"));
        VERIFY_CONTAINS(bytes, "<object id=\"1\" template=\"chest.tx\" x=\"0\" y=\"16\" rotation=\"45\"/>");
        map = valueOf(parseMap(bytes, scratch.path("a.tmx"))).map;
        detachObjects(map, {1});
        QCOMPARE(compose("%1 %2 %3", map.object(1)->name, map.object(1)->gid, map.object(1)->rotation),
                 "chest 3 45");
    }

    void objectsAreAlignedAndOrdered()
    {
        Workbench bench(objectBoxAt({10, 0, 20, 10}));
        bench.editor.document().change({}, [](Map& map) {
            for (const double x : {3.0, 40.0})
                addObject(map, 2, objectBoxAt({x, x, 5, 5}));
            raiseObjects(map, {1}, true, false);
        });
        bench.editor.selectObjects({1, 2, 3});
        alignObjects(bench.editor, Qt::AlignRight);
        QStringList found;
        for (const MapObject& object : bench.editor.map().layers[1].objects)
            found.append(compose("%1:%2", object.id, object.position.x()));
        QCOMPARE(found.join(u' '), "2:40 1:25 3:40");
    }

    void aPrefabBringsItsLayersAndKeepsItsReferences()
    {
        Map map = mapFrom({"12..", "34.."});
        addMarker(map, "lever", {0, 0}, {{"opens", "object", toText(addMarker(map, "door", {1, 1}))}});
        const Map prefab =
            valueOf(parseMap(bytesOf(capturePrefab(map, CellRegion(CellRect{0, 0, 2, 2})), casePath("p.tmx")),
                             casePath("p.tmx")))
                .map;
        valueOf(placePrefab(map, prefab, {2, 0}));
        QCOMPARE(rowsOf(map), (QStringList{"1212", "3434"}));
        QCOMPARE(homeCellOf(map, *map.object(map.object(4)->properties[0].value.toInt())), (Cell{3, 1}));
    }

    void cuttingObjectsLeavesTheCellsThatItDoesNotCopy()
    {
        Workbench bench(objectBoxAt({0, 0, 8, 8}));
        bench.editor.document().change({}, [](Map& map) { map.layers[0].tiles.set({0, 0}, 1); });
        bench.editor.selectLayers(2, {1});
        bench.editor.selectCells(CellRegion(CellRect{0, 0, 2, 2}));
        deleteSelection(bench.editor, {});
        QVERIFY(!bench.editor.map().object(1));
        QCOMPARE(rowsOf(bench.editor.map()), (QStringList{"1...", "...."}));
    }

    void aSelectionTooWideToLiftStaysButCanBeDeleted()
    {
        Workbench bench(objectBoxAt({}));
        bench.editor.document().change({}, [](Map& map) {
            map.infinite = true;
            for (const int place : {0, 500'000})
                map.layers[0].tiles.set({place, place}, 1);
        });
        const TileGrid before = bench.editor.map().layers[0].tiles;
        bench.editor.selectLayers(1);
        selectAll(bench.editor);
        RectangleSelectTool tool;
        bench.drag(tool, {8, 8}, {40, 8});
        QVERIFY(bench.editor.map().layers[0].tiles == before);
        selectAll(bench.editor);
        deleteSelection(bench.editor, {});
        QVERIFY(bench.editor.map().layers[0].tiles.isEmpty());
    }

    void paintingIsMirrored()
    {
        const Map before = mapFrom({".....", "....."});
        Map map = before;
        map.layers[0].tiles.set({1, 0}, 2);
        Mirror{true, true, true, {}}.apply(before, map);
        QCOMPARE(rowsOf(map), (QStringList{".2.2.", ".2.2."}));
        QCOMPARE(flipsOf(map.layers[0].tiles.at({3, 1})), flipHorizontal | flipVertical);
    }

    void anyRunOfEditsUndoneSavesTheOriginalBytes()
    {
        const QString path = projectPath("resources/samples/island.tmx");
        for (unsigned seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            MapDocument document(formats(), valueOf(MapLoader(formats()).open(path)));
            const Map prefab = capturePrefab(document.map(), CellRegion(CellRect{20, 5, 8, 8}));
            for (int step = 0; step < 12; ++step)
                document.change({}, [&](Map& map) {
                    const TerrainChoice choice{
                        prefab.tilesets[0], prefab.tilesets[0].tileset->wangSets.first(), dice.between(0, 3)};
                    const Layer* ground = layerNamed(map, "Ground", LayerKind::Tiles);
                    TerrainPainter painter(choice, map, seed);
                    painter.mark(CellRegion(CellRect{dice.between(0, 30), dice.between(0, 20), 3, 3}));
                    if (step % 4 == 0 && ground)
                        painter.paint(map, ground->id);
                    else if (step % 4 != 1 ||
                             !placePrefab(map, prefab, {dice.between(0, 30), dice.between(0, 20)}))
                        editRandomly(map, dice);
                });
            QVERIFY(bytesOf(document.map(), path) != contentsOf(path));
            document.goTo(0);
            QCOMPARE(bytesOf(document.map(), path), contentsOf(path));
        }
    }
};

TILEWRIGHT_TEST(ObjectToolsTest)

} // namespace tw::test

#include "ObjectToolsTest.moc"
