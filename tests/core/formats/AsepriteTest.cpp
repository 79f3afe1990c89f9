#include "core/art/SpriteAtlas.h"
#include "core/formats/Pictures.h"
#include "tests/support/Maps.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QColorSpace>

namespace tw::test {
namespace {

QString sampleOf(const QString& name)
{
    return sharedPath("assets/aseprite/" + name);
}

/// What is wholly transparent has no colour.
QImage withoutHiddenColors(QImage image)
{
    image.convertTo(QImage::Format_ARGB32);
    image.setColorSpace({});
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::replace_if(
        pixels, pixels + image.sizeInBytes() / 4, [](QRgb pixel) { return qAlpha(pixel) == 0; }, 0);
    return image;
}

} // namespace

class AsepriteTest : public QObject {
    Q_OBJECT

private slots:

    void filesEqualTheirOwnExports()
    {
        REQUIRE_SHARED();
        const QStringList exports = QDir(sampleOf({})).entryList({"*.png"});
        QCOMPARE(exports.size(), 7);
        for (const QString& name : exports) {
            const QImage own = valueOf(
                decodePicture(valueOf(readFile(sampleOf(name.chopped(4).remove("_01") + ".aseprite")))));
            QVERIFY2(withoutHiddenColors(own) == withoutHiddenColors(QImage(sampleOf(name))),
                     qPrintable(name));
        }
    }

    void tagsBecomeAnimationsAndSlicesTiles()
    {
        REQUIRE_SHARED();
        Problems warnings;
        const Aseprite tagged(contentsOf(sampleOf("layers_and_tags.aseprite")));
        const Tileset frames = valueOf(tilesetOfFrames(tagged, "/a.aseprite", warnings));
        QCOMPARE(frames.tiles.at(0).properties.at(0).value, "T1");
        QCOMPARE(frames.tiles.at(0).animation.size(), 2);
        const Tileset slices =
            tilesetOfSlices(Aseprite(contentsOf(sampleOf("slice.aseprite"))), "/b.aseprite");
        QCOMPARE(slices.tiles.at(0).properties.at(0).value, "Slice 1");
        QCOMPARE(slices.tiles.at(0).picture.path, "/b.aseprite");
    }

    void theCommandWritesAllFramesOrOne()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        const QString file = sampleOf("layers_and_tags.aseprite");
        QCOMPARE(cli({"asset", "convert", file, "-o", scratch.path("all.png")}).exitCode, 0);
        QCOMPARE(cli({"asset", "convert", file, "-o", scratch.path("one.png"), "--frame", "2"}).exitCode, 0);
        QCOMPARE(QImage(scratch.path("all.png")).size(), QSize(64, 16));
        QCOMPARE(QImage(scratch.path("one.png")), QImage(scratch.path("all.png")).copy(32, 0, 16, 16));
        VERIFY_CONTAINS(cli({"asset", "convert", file, "-o", scratch.path("one.png"), "--frame", "4"}).errors,
                        "from 0 to 3");
    }
};

TILEWRIGHT_TEST(AsepriteTest)

} // namespace tw::test

#include "AsepriteTest.moc"
