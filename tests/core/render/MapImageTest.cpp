#include "core/project/MapPack.h"
#include "core/render/MapPicture.h"
#include "core/vfs/Paths.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

const QString mapAsSheet = "tests/data/faults/maps/map-as-sheet";

QImage croppedPictureOf(const Map& map)
{
    PictureCache pictures(formats().locations());
    return valueOf(renderPicture(map, pictures, {.crop = true}));
}

/// Two cells of 16 pixels, with an image layer for each of the files.
QByteArray mapShowing(const QStringList& images)
{
    QString text = "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>";
    for (const QString& image : images)
        text += "<imagelayer><image source='" + image + "'/></imagelayer>";
    return (text + "</map>").toUtf8();
}

} // namespace

class MapImageTest : public QObject {
    Q_OBJECT

private slots:
    void aMapServesAsASheetOrAnImageLayer()
    {
        const Scratch scratch;
        scratch.copyIn(projectPath(mapAsSheet));
        const QImage sheet(scratch.path("sheet.png"));
        const LoadedMap loaded = valueOf(MapLoader(formats()).open(scratch.path("map.tmx")));
        QVERIFY(loaded.problems.isEmpty());
        QCOMPARE(loaded.map.tilesets[0].sheetSize, QSize(32, 16));
        const QImage tiles = croppedPictureOf(loaded.map);
        QCOMPARE(tiles.pixel(12, 12), sheet.pixel(20, 4));
        QCOMPARE(tiles.pixel(28, 12), sheet.pixel(4, 4));
        QCOMPARE(croppedPictureOf(openMap(scratch.write("layer.tmx", mapShowing({"map.tmx"})))), tiles);
    }

    void whatThatMapNeedsIsNeededToo()
    {
        const Scratch scratch;
        scratch.copyIn(projectPath(mapAsSheet));
        QStringList names;
        for (const Dependency& each : valueOf(dependenciesOf(formats(), scratch.path("map.tmx"))))
            names.append(fileNameOf(each.path));
        QCOMPARE(names, (QStringList{"map.tmx", "blocks.tmx", "sheet.png"}));
        QCOMPARE(cli({"map", "pack", scratch.path("map.tmx"), "-o", scratch.path("a.zip")}).exitCode, 0);
        const QImage expected = croppedPictureOf(openMap(scratch.path("map.tmx")));
        QVERIFY(QFile::remove(scratch.path("sheet.png")));
        QCOMPARE(croppedPictureOf(openMap(scratch.path("a.zip!/map.tmx"))), expected);
        VERIFY_CONTAINS(valueOf(MapLoader(formats()).open(scratch.path("map.tmx"))).problems.value(0).text(),
                        "blocks.tmx: the image sheet.png is missing");
    }

    void mapsThatNeverEndAreNamed()
    {
        const Scratch scratch;
        scratch.write("a.tmx", mapShowing({"b.tmx"}));
        scratch.write("b.tmx", mapShowing({"a.tmx"}));
        for (int i = 0; i < 40; ++i)
            scratch.write(compose("%1.tmx", i),
                          mapShowing({compose("%1.tmx", i + 1), compose("%1.tmx", i + 2)}));
        for (const auto& [name, message] : {std::pair("a.tmx", "is a map that needs itself as an image"),
                                            std::pair("0.tmx", "limit of 64 maps")}) {
            const LoadedMap loaded = valueOf(MapLoader(formats()).open(scratch.path(name)));
            VERIFY_CONTAINS(loaded.problems.value(0).text(), message);
            QCOMPARE(croppedPictureOf(loaded.map).pixel(8, 8), 0U);
        }
    }
};

TILEWRIGHT_TEST(MapImageTest)

} // namespace tw::test

#include "MapImageTest.moc"
