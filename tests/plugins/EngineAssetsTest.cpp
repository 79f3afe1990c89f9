#include "core/archives/Assets.h"
#include "core/archives/Extraction.h"
#include "core/archives/Sound.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "tests/support/Archives.h"
#include "tests/support/Libraries.h"

#include <cmath>

namespace tw::test {
namespace {

Result<std::optional<Asset>> decodedAs(const QString& type, const QByteArray& bytes,
                                       const QByteArray& palette = {})
{
    return decodeAsset(formats(), {"a." + type, bytes, type, [&](const QString&) { return palette; }});
}

QImage readByImageMagick(const QString& path)
{
    run("convert", {path + "[0]", "-auto-orient", "png32:" + path + ".png"});
    return QImage(path + ".png").convertToFormat(QImage::Format_ARGB32);
}

int largestChannelGap(const QImage& a, const QImage& b)
{
    int largest = a.size() == b.size() && !a.isNull() ? 0 : 255;
    for (qsizetype i = 0; largest < 255 && i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

QMap<QString, QByteArray> convertedFilesOf(const QString& archivePath)
{
    const Scratch scratch;
    const SharedArchive archive = openArchive(archivePath);
    Progress progress;
    valueOf(extract(formats(), archive, allEntries(*archive), scratch.path(), {.converts = true}, progress));
    return filesBelow(scratch.path());
}

/// Colour n is n, 0, 255 - n.
QByteArray rampPalette()
{
    QByteArray palette;
    for (int n = 0; n < 256; ++n)
        palette += u32(n | (255 - n) << 16).left(3);
    return palette;
}

} // namespace

class EngineAssetsTest : public QObject {
    Q_OBJECT

private slots:
    void picturesEqualImageMagicks_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("slack");
        const auto add = [](const char* type, const char* options, int slack = 0) {
            QTest::addRow("%s %s", type, options) << type << options << slack;
        };
        for (const char* options :
             {"-compress none", "-compress rle", "-compress rle -alpha off",
              "-alpha off -colors 50 -type palette", "-alpha off -colorspace gray -compress rle",
              "-orient bottom-left", "-orient top-right"})
            add("tga", options);
        for (const char* options :
             {"-alpha off -type truecolor", "-alpha off -colors 50", "-alpha off -monochrome"})
            add("pcx", options);
        add("dds", "-define dds:compression=none");
        add("dds", "-alpha off -define dds:compression=none");
        add("dds", "-alpha off -define dds:compression=dxt1", 1);
        add("dds", "-define dds:compression=dxt5", 1);
    }

    void picturesEqualImageMagicks()
    {
        REQUIRE_PROGRAM("convert");
        QFETCH(QString, type);
        QFETCH(QString, options);
        QFETCH(int, slack);
        const Scratch scratch;
        const QString path = scratch.path("a." + type);
        run("convert",
            QStringList{projectPath("resources/samples/starter.png"), "-crop", "133x61+3+50", "+repage"} +
                options.split(u' ') + QStringList{path});
        const QByteArray bytes = contentsOf(path);
        QCOMPARE_LE(largestChannelGap(valueOf(decodedAs(type, bytes)).value().image, readByImageMagick(path)),
                    slack);
        QVERIFY(!decodedAs(type, bytes.left(bytes.size() / 3)));
    }

    void aVtfGivesTheFirstFrameOfItsLargestLevel()
    {
        // 2 x 1 in BGR, two frames, two levels, and a thumbnail of one DXT1 block.
        const QByteArray header = QByteArray("VTF\0", 4) + u32(7) + u32(2) + u32(80) + u32(0x10002) + u32(0) +
                                  u32(2) + QByteArray(24, '\0') + u32(3) + '\2' + u32(13) + "\1\1\1";
        const QByteArray file =
            header.leftJustified(80, '\0') + "8 bytes." + "aaabbb" + "\1\2\3\4\5\6" + "cccddd";
        const QImage image = valueOf(decodedAs("vtf", file)).value().image;
        QCOMPARE(image.size(), QSize(2, 1));
        QCOMPARE(image.pixel(1, 0), qRgb(6, 5, 4));
    }

    void quakesPicturesTakeTheGamesPalette()
    {
        REQUIRE_SHARED();
        const QByteArray lump = contentsOf(sharedPath("assets/quake/test.lmp"));
        VERIFY_CONTAINS(valueOf(decodedAs("lmp", lump)).value().shortcoming, "gfx/palette.lmp");
        const QImage picture = valueOf(decodedAs("lmp", lump, rampPalette())).value().image;
        QCOMPARE(picture.size(), QSize(64, 64));
        QCOMPARE(picture.pixel(0, 0), qRgb(0xF4, 0, 255 - 0xF4));

        // The same picture lies in the WAD.
        const SharedArchive wad = openArchive(sharedPath("assets/quake/test.wad"));
        QCOMPARE(valueOf(decodedAs(wad->entries().front().type, wad->read(0), rampPalette())).value().image,
                 picture);

        const Asset sprite =
            valueOf(decodedAs("spr", contentsOf(sharedPath("assets/quake/test.spr")), rampPalette())).value();
        QCOMPARE(sprite.frames.size(), 1);
        QCOMPARE(sprite.image.size(), QSize(16, 16));
        QCOMPARE(qAlpha(sprite.image.pixel(0, 0)), 0);
    }

    void aTrackerModuleIsPlayedAtItsPitch()
    {
        REQUIRE_LIBRARY(Openmpt);
        // One pattern of 64 rows, 7.68 s, that holds a square wave of 32 bytes at the period 428: 8287 Hz
        // / 32.
        QByteArray module(1084 + 1024, '\0');
        module.replace(42, 8, QByteArray::fromHex("0010004000000010"))
            .replace(950, 1, "\1")
            .replace(1080, 8, "M.K." + QByteArray::fromHex("01AC1000"));
        module += QByteArray(16, 100) + QByteArray(16, -100);
        const Sound sound = valueOf(decodeSound(valueOf(decodedAs("mod", module)).value().sound, {}));
        QVERIFY(std::abs(sound.seconds() - 7.68) < 0.2);
        int rises = 0;
        for (qint64 frame = sound.rate; frame < qint64{2} * sound.rate; ++frame)
            rises += sound.samples[frame * 2] <= 0 && sound.samples[frame * 2 + 2] > 0 ? 1 : 0;
        QVERIFY2(std::abs(rises - 259) <= 3, qPrintable(toText(rises)));
    }

    void halfLifesTexturesHaveTheirOwnPalette()
    {
        const QByteArray texture =
            QByteArray("{grate").leftJustified(16, '\0') + u32(8) + u32(8) + u32(40) + u32(104) + u32(120) +
            u32(124) + QByteArray("\xFF").leftJustified(85, '\7') + u32(256).left(2) + rampPalette();
        const QImage image = valueOf(decodedAs("half-life-texture", texture)).value().image;
        QCOMPARE(qAlpha(image.pixel(0, 0)), 0);
        QCOMPARE(image.pixel(7, 7), qRgb(7, 0, 248));
    }

    void godotsPicturesAndSoundsComeOutUnderTheirOwnNames()
    {
        REQUIRE_SHARED();
        const auto three = convertedFilesOf(sharedPath("assets/godot/platformer-3.5.3.pck"));
        const auto plain = convertedFilesOf(sharedPath("archives/pck/platformer-4.3.0.pck"));
        const auto packed = convertedFilesOf(sharedPath("archives/pck/platformer-4.5.1.pck"));
        for (const QString& name : three.keys() + plain.keys() + packed.keys())
            QVERIFY2(!QRegularExpression("\\.([sc]tex|sample|ogg\\w*str)$").match(name).hasMatch(),
                     qPrintable(name));
        QCOMPARE(valueOf(decodePicture({"a.png", plain["player/robot.png"]})).size(), QSize(512, 512));

        // Godot 3 keeps the Ogg file itself, and Godot 4 only its packets.
        QVERIFY(valueOf(decodeSound(packed["music.ogg"], {})).samples ==
                valueOf(decodeSound(three["assets/audio/music/music.ogg"], {})).samples);

        // One pack has these as plain samples, and the other in QOA, which loses a little.
        for (const char* name : {"player/jump.wav", "player/shoot.wav", "player/coin_pickup.wav",
                                 "enemy/hit.wav", "enemy/explode.wav"}) {
            const Sound exact = valueOf(decodeSound(plain[name], name));
            const Sound lossy = valueOf(decodeSound(packed[name], name));
            QCOMPARE(lossy.rate, exact.rate);
            QCOMPARE(lossy.samples.size(), exact.samples.size());
            double signal = 0;
            double noise = 0;
            for (std::size_t i = 0; i < exact.samples.size(); ++i) {
                signal += std::pow(exact.samples[i], 2);
                noise += std::pow(exact.samples[i] - lossy.samples[i], 2);
            }
            QCOMPARE_LT(noise * 50, signal);
        }
    }

    void musicInAWadGetsItsExtension()
    {
        const Scratch scratch;
        const QByteArray wad =
            "PWAD" + u32(1) + u32(16) + "MThd" + u32(12) + u32(4) + QByteArray("D_E1M1\0\0", 8);
        QCOMPARE(convertedFilesOf(scratch.write("a.wad", wad)).keys(), QStringList{"D_E1M1.mid"});
    }
};

TILEWRIGHT_TEST(EngineAssetsTest)

} // namespace tw::test

#include "EngineAssetsTest.moc"
