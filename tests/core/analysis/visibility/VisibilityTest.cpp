#include "core/analysis/visibility/FirstPerson.h"
#include "core/analysis/visibility/FogPicture.h"
#include "core/analysis/visibility/LightPicture.h"
#include "core/editing/edits/LayerEdits.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

Visibility surveyOf(const Map& map)
{
    Visibility visibility;
    PictureCache pictures(formats().locations());
    valueOf(visibility.update(map, pictures));
    return visibility;
}

QString cellsOf(const Visibility& visibility, const QString& team,
                BitGrid Visibility::Sight::*cells = &Visibility::Sight::visible)
{
    return textOf(visibility.seenBy(team, cells, visibility.meaningGrid().area()));
}

} // namespace

class VisibilityTest : public QObject {
    Q_OBJECT

private slots:
    void eachTeamHasItsOwnFog()
    {
        for (const Orientation orientation : {Orientation::Orthogonal, Orientation::Isometric}) {
            Map map = walledMap({"...1...."}, orientation);
            addMarker(map, "Viewer", {0, 0});
            addMarker(map, "guard", {6, 0},
                      {{"cone", "int", "90"}, {"facing", "string", "180"}, {"radius", "float", "2"}});
            QCOMPARE(surveyOf(map).teams(), (QStringList{"player", "guards"}));
            QCOMPARE(cellsOf(surveyOf(map), "player"), "####....");
            QCOMPARE(cellsOf(surveyOf(map), "guards"), "....###.");
        }
    }

    void aPathLeavesAnExploredTrail()
    {
        Map map = walledMap({"........"});
        const ObjectId path = addMarker(map, "", {3, 0});
        map.object(path)->shape = Shape::Polyline;
        map.object(path)->points = QList<QPointF>{{0, 0}, {2.0 * map.tileSize.width(), 0}};
        addMarker(map, "viewer", {0, 0}, {{"path", "object", toText(path)}, {"radius", "int", "1"}});
        QCOMPARE(cellsOf(surveyOf(map), "player"), "##......");
        QCOMPARE(cellsOf(surveyOf(map), "player", &Visibility::Sight::explored), "#######.");
    }

    void badActorsAreNamed()
    {
        Map map = walledMap({".1"});
        addMarker(map, "viewer", {0, 0}, {{"radius", "int", "-3"}, {"cone", "string", "wide"}});
        addMarker(map, "viewer", {1, 0});
        addMarker(map, "light", {-5, 0}, {{"color", "string", "nan"}});
        QString all;
        for (const Problem& problem : surveyOf(map).problems())
            all += problem.cause;
        for (const char* part : {"radius is \"-3\"", "cone is \"wide\"", "color is \"nan\"",
                                 "(object 2) is inside a wall", "(object 3) is off the map"})
            VERIFY_CONTAINS(all, part);
    }

    void aBrushStepRecomputesOnlyWhatItReaches()
    {
        Dice dice(4);
        Map map = walledMap(QStringList(70, QString(70, u'.')));
        for (int i = 0; i < 30; ++i)
            addMarker(map, i % 2 == 0 ? "viewer" : "light", randomCell(dice, CellRect::of(map.size)));
        PictureCache pictures(formats().locations());
        Visibility visibility = surveyOf(map);
        for (int step = 0; step < 150; ++step) {
            const Cell cell = randomCell(dice, CellRect::of(map.size));
            map.layers[0].tiles.fill(CellRect::of(cell).grown(1).intersected(CellRect::of(map.size)),
                                     dice.between(0, 1));
            const Visibility before = visibility;
            valueOf(visibility.update(map, pictures));
            const Visibility fresh = surveyOf(map);
            QCOMPARE(cellsOf(visibility, {}), cellsOf(fresh, {}));
            for (int i = 0; i < 15; ++i) {
                QVERIFY(std::abs(visibility.litAreas()[i]->region.area - fresh.litAreas()[i]->region.area) <
                        1e-7);
                QVERIFY(visibility.sights()[i] == before.sights()[i] ||
                        CellRect::of(cell).grown(10).contains(visibility.sights()[i]->viewer.cell));
            }
        }
    }

    void lightsAddUpOverTheAmbientLevel()
    {
        Map map = walledMap({"..1."});
        map.properties = {{"ambient", "float", "0.2"}};
        for (const char* color : {"#640000", "#00c800", "#320000"})
            addMarker(map, "light", {0, 0}, {{"color", "color", color}, {"radius", "int", "1000"}});
        const QImage light = lightMapOf(surveyOf(map), {}, {4, 1}, Falloff::Smooth);
        QVERIFY(std::abs(qRed(light.pixel(1, 0)) - 201) <= 2 &&
                std::abs(qGreen(light.pixel(1, 0)) - 251) <= 2);
        QCOMPARE(light.pixel(3, 0), qRgb(51, 51, 51));
    }

    void everyFogTileKeepsAClearCentreAndCoversItsCorners()
    {
        const QImage sheet = classicFogSheet(16);
        for (int code = 0; code <= 16; ++code) {
            QCOMPARE(qAlpha(sheet.pixel(16 * code + 8, 8)) > 0, code == 16);
            int bit = 8;
            for (const QPoint corner : {QPoint(0, 0), QPoint(14, 0), QPoint(14, 14), QPoint(0, 14)})
                QCOMPARE(qAlpha(sheet.pixel(corner + QPoint(16 * code, 0))) > 0,
                         code == 16 || (code & std::exchange(bit, bit / 2)) != 0);
        }
    }

    void bakedFogIsALayerOfCodes()
    {
        const Scratch scratch;
        Map map = walledMap({"..1."});
        addMarker(map, "viewer", {0, 0});
        valueOf(bakeFog(map, surveyOf(map), "player", classicFogSheet(), scratch.path()));
        const Gid first = map.tilesets.last().firstGid;
        const TileGrid& tiles = map.layers.back().tiles;
        QCOMPARE((QList{tiles.at({1, 0}), tiles.at({2, 0}), tiles.at({3, 0})}),
                 (QList{noTile, first + 6, first + 16}));
        QCOMPARE(QImage(scratch.path("fog.png")).width(), 17 * map.tileSize.width());
    }

    void aWallIsAsHighAsPerspectiveSays()
    {
        PictureCache pictures(formats().locations());
        const Visibility visibility = surveyOf(walledMap({"....1", "....1", "....1"}));
        const auto pictureFrom = [&](double x) {
            return renderFirstPerson(visibility.meaningGrid(), pictures, {{x, 1.5}}, {200, 200});
        };
        // At a focus of 150 pixels, a wall 3 cells away rises 25 above the horizon, and one 1.5 away 50.
        const QImage far = pictureFrom(1);
        const QImage near = pictureFrom(2.5);
        QCOMPARE(far.pixel(100, 49), near.pixel(100, 49));
        QVERIFY(far.pixel(100, 50) != near.pixel(100, 50));
        const Camera walked = Camera{{3.5, 1.5}, 45}.walked(visibility.meaningGrid(), 1, 0);
        QVERIFY(walked.point.x == 3.5 && walked.point.y > 2.2);
    }
};

TILEWRIGHT_TEST(VisibilityTest)

} // namespace tw::test

#include "VisibilityTest.moc"
