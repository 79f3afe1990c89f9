#include "core/archives/Assets.h"

#include "core/archives/Preview.h"
#include "core/archives/Sheet.h"
#include "core/archives/Sound.h"
#include "core/archives/SoundReader.h"
#include "core/vfs/Binary.h"
#include "tests/support/Archives.h"
#include "tests/support/Libraries.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace tw::test {
namespace {

constexpr auto freedoom = "/usr/share/games/doom/freedoom2.wad";

Asset assetAt(const QString& location)
{
    return valueOf(decodeAsset(formats(), valueOf(assetFileAt(formats(), location)))).value();
}

QJsonObject expectedAssets()
{
    return QJsonDocument::fromJson(contentsOf(sharedPath("archives/expected-xnb.json"))).object();
}

QByteArray rgbaOf(const QImage& image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char*>(rgba.constBits()), rgba.sizeInBytes()};
}

int largestDifference(const QByteArray& a, const QByteArray& b)
{
    int largest = a.size() == b.size() ? 0 : 255;
    for (qsizetype i = 0; i < std::min(a.size(), b.size()); ++i)
        largest = std::max(largest, std::abs(static_cast<uchar>(a[i]) - static_cast<uchar>(b[i])));
    return largest;
}

QByteArray dividedByAlpha(QByteArray rgba)
{
    for (qsizetype i = 0; i < rgba.size(); ++i)
        if (const int alpha = static_cast<uchar>(rgba[i | 3]); i % 4 != 3 && alpha > 0)
            rgba[i] = static_cast<char>(std::min(255, static_cast<uchar>(rgba[i]) * 255 / alpha));
    return rgba;
}

QByteArray fuzzSeed(const QString& name)
{
    return contentsOf(projectPath("tests/data/fuzz/xnb/seed-" + name));
}

Asset assetOf(const QByteArray& bytes)
{
    return valueOf(decodeGameAsset(formats(), {"a.xnb", bytes})).value();
}

/// An XNB with one object, which `reader` reads from `body`.
QByteArray xnbOf(const QByteArray& reader, const QByteArray& body, char version = 5)
{
    const QByteArray name = "Microsoft.Xna.Framework.Content." + reader + "Reader";
    const QByteArray content = '\1' + (static_cast<char>(name.size()) + name) + u32(0) + '\0' + '\1' + body;
    return "XNBw" + QByteArray(1, version) + '\0' + u32(content.size() + 10) + content;
}

QRgb firstPixelOf(int format, int width, const char* hex, char version = 5)
{
    const QByteArray pixels = QByteArray::fromHex(hex);
    const QByteArray body = u32(format) + u32(width) + u32(1) + u32(1) + u32(pixels.size()) + pixels;
    return assetOf(xnbOf("Texture2D", body, version)).image.pixel(0, 0);
}

QJsonObject headOfGlb(const QByteArray& glb)
{
    return QJsonDocument::fromJson(glb.mid(20, qFromLittleEndian<quint32>(glb.constData() + 12))).object();
}

} // namespace

class AssetsTest : public QObject {
    Q_OBJECT

private slots:
    void texturesAndFontsHaveTheirExpectedPixels()
    {
        REQUIRE_LIBRARY(Mspack);
        REQUIRE_SHARED();
        int checked = 0;
        const QJsonObject all = expectedAssets();
        for (const QString& name : all.keys()) {
            const QJsonValue content = all[name]["content"];
            const QJsonValue texture = content["texture"].isObject() ? content["texture"] : content;
            if (texture["type"] != "Texture2D")
                continue;
            const QImage image = assetAt(sharedPath("archives/" + name)).image;
            QCOMPARE(image.size(), QSize(texture["width"].toInt(), texture["height"].toInt()));
            if (texture["rgba_sha256"].isString())
                QCOMPARE(name + sha256Of(rgbaOf(image)), name + texture["rgba_sha256"].toString());
            if (const QImage stored(sharedPath("archives/" + texture["rgba_png"].toString()));
                !stored.isNull()) {
                const bool isPremultiplied =
                    name == "xnb/Roboto.xnb" || name == "xnb/random_16px_dxt_alpha.xnb";
                const QByteArray expected = isPremultiplied ? dividedByAlpha(rgbaOf(stored)) : rgbaOf(stored);
                QVERIFY2(largestDifference(rgbaOf(image), expected) <= 2, qPrintable(name));
            }
            ++checked;
        }
        QCOMPARE(checked, 14);
        QCOMPARE(assetAt(sharedPath("archives/xnb/Roboto.xnb")).data["glyphs"].toArray().size(), 95);
    }

    void premultipliedColoursAreDividedByTheirAlpha()
    {
        const QString sample = projectPath("tests/data/faults/archives/premultiplied/premultiplied.xnb");
        QCOMPARE(assetAt(sample).image.pixel(0, 0), qRgba(255, 255, 255, 128));
        QCOMPARE(firstPixelOf(0, 2, "33110033 ffffffff"), qRgba(255, 85, 0, 51));
        QCOMPARE(firstPixelOf(3, 1, "0333"), qRgba(255, 0, 255, 51));
        // DXT3 and DXT5, whose colour has come out a little above its alpha.
        QCOMPARE(firstPixelOf(5, 4, "7777777777777777 ef7b ef7b 00000000"), qRgba(255, 255, 255, 119));
        QCOMPARE(firstPixelOf(6, 4, "8080000000000000 1084 1084 00000000"), qRgba(255, 255, 255, 128));
    }

    void otherTexturesStayAsTheyAreStored()
    {
        // A colour above its alpha anywhere, a normal map, and XNA 3.1.
        QCOMPARE(firstPixelOf(0, 2, "40404080 ffffff00"), qRgba(64, 64, 64, 128));
        QCOMPARE(firstPixelOf(6, 4, "8080000000000000 00f8 00f8 00000000"), qRgba(255, 0, 0, 128));
        QCOMPARE(firstPixelOf(8, 1, "00000040"), qRgba(128, 128, 128, 192));
        QCOMPARE(firstPixelOf(1, 1, "40404080", 4), qRgba(64, 64, 64, 128));
    }

    void aSoundKeepsItsLoop()
    {
        const auto loopOf = [](int start, int length) {
            const QByteArray body = u32(16) + pcmFormat(1, 8000, 16) + u32(200) + QByteArray(200, 0) +
                                    u32(start) + u32(length) + u32(12);
            return SoundReader::open(tw::bytesOf(assetOf(xnbOf("SoundEffect", body)).sound))->facts().loop;
        };
        QCOMPARE(loopOf(10, 50), (FrameRange{10, 50}));
        QVERIFY(!loopOf(0, 100));
    }

    void soundsKeepTheirDataAndPlayAsSoxPlaysThem()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("sox");
        const Scratch scratch;
        int checked = 0;
        const QJsonObject all = expectedAssets();
        for (const QString& name : all.keys()) {
            const QJsonValue content = all[name]["content"];
            if (content["type"] != "SoundEffect")
                continue;
            const QByteArray wav = assetAt(sharedPath("archives/" + name)).sound;
            QCOMPARE(sha256Of(wav.right(content["data_size"].toInt())), content["data_sha256"].toString());
            const Sound sound = valueOf(decodeSound(wav, name));
            QCOMPARE(sound.rate, content["rate"].toInt());
            QCOMPARE(sound.channels, content["channels"].toInt());
            QCOMPARE(
                run("sox", {"-D", scratch.write("a.wav", wav), "-t", "s16", scratch.path("a.raw")}).exitCode,
                0);
            const QByteArray theirs = contentsOf(scratch.path("a.raw"));
            QVERIFY(theirs.size() >= 44100 && std::ssize(sound.samples) >= 22050);
            for (int i = 0; i < 22050; ++i)
                QVERIFY2(std::abs(sound.samples[i] - qFromLittleEndian<qint16>(theirs.constData() + 2 * i)) <=
                             2,
                         qPrintable(name));
            ++checked;
        }
        QCOMPARE(checked, 5);
    }

    void aFezAnimationBecomesASheetWithFrameTimes()
    {
        REQUIRE_LIBRARY(Mspack);
        REQUIRE_SHARED();
        const Asset asset = assetAt(sharedPath("archives/fez/animation.xnb"));
        QCOMPARE(sha256Of(rgbaOf(asset.image)),
                 expectedAssets().value("fez/animation.xnb")["content"]["data"]["sha256"].toString());
        QCOMPARE(asset.frames.size(), 3);
        QCOMPARE(asset.frames[2].area, QRect(32, 0, 16, 16));
        QCOMPARE(asset.frames[2].milliseconds, 300);
        const Tileset tileset = valueOf(tilesetOf("blink", {{"blink", asset}}));
        QCOMPARE(tileset.tile(0)->frames().size(), 3);
    }

    void fezModelsBecomeGlb()
    {
        REQUIRE_LIBRARY(Tinygltf);
        REQUIRE_LIBRARY(Mspack);
        REQUIRE_SHARED();
        const QJsonValue geometry = expectedAssets().value("fez/artobject.xnb")["content"]["geometry"];
        const Asset box = assetAt(sharedPath("archives/fez/artobject.xnb"));
        const QJsonArray vertices = geometry["vertices"].toArray();
        QCOMPARE(std::ssize(box.model.meshes.at(0).vertices), vertices.size());
        for (int i = 0; i < vertices.size(); ++i)
            for (int axis = 0; axis < 3; ++axis)
                QCOMPARE(box.model.meshes[0].vertices[i].position[axis],
                         vertices[i]["position"][axis].toDouble());
        const QByteArray glb = valueOf(convertAsset(box, "box.glb"));
        QCOMPARE(glb.left(12), "glTF" + u32(2) + u32(glb.size()));
        QCOMPARE(headOfGlb(glb).value("images").toArray().size(), 1);
        const QByteArray triles =
            valueOf(convertAsset(assetAt(sharedPath("archives/fez/trileset.xnb")), "triles.glb"));
        QCOMPARE(headOfGlb(triles).value("meshes").toArray().size(),
                 expectedAssets().value("fez/trileset.xnb")["content"]["triles"].toArray().size());
    }

    void aFezLevelIsSeenFromFourSides()
    {
        REQUIRE_LIBRARY(Mspack);
        REQUIRE_SHARED();
        const QJsonValue expected = expectedAssets().value("fez/level.xnb")["content"];
        const Asset level = assetAt(sharedPath("archives/fez/sample.pak!/levels/sample"));
        for (const char* key : {"name", "size", "water_type", "water_height", "sky_name", "trile_set_name"})
            QCOMPARE(level.data[key], expected[key]);
        QCOMPARE(level.views.size(), 4);
        for (int side = 0; side < 4; ++side) {
            QStringList shadow(4, "........");
            for (const QJsonValue trile : expected["triles"].toArray()) {
                const int x = trile[0][0].toInt();
                const int z = trile[0][2].toInt();
                shadow[3 - trile[0][1].toInt()][std::array{x, 7 - z, 7 - x, z}[side]] = u'#';
            }
            const Map& map = level.views[side].map;
            QCOMPARE(rowsOf(map, map.layers[1].id).replaceInStrings(QRegularExpression("[^.]"), "#"), shadow);
        }
    }

    void doomLumpsFollowTheirPalette()
    {
        REQUIRE_OUTSIDE(QFile::exists(freedoom), "Debian's freedoom");
        const SharedArchive wad = openArchive(freedoom);
        const auto lump = [&](const char* name) { return wad->read(wad->find(name).value()); };
        const QByteArray palette = lump("PLAYPAL");
        QByteArray expected;
        for (const char index : lump("FLOOR4_8"))
            expected += palette.mid(3 * static_cast<uchar>(index), 3) + '\xFF';
        QCOMPARE(rgbaOf(assetAt(QString(freedoom) + "!/FLOOR4_8").image), expected);
        QCOMPARE(assetAt(QString(freedoom) + "!/titlepic").image.size(), QSize(320, 200));
        QCOMPARE(assetAt(QString(freedoom) + "!/TROOA1").image.pixelColor(0, 0).alpha(), 0);
        const Sound pistol = valueOf(decodeSound(assetAt(QString(freedoom) + "!/DSPISTOL").sound, {}));
        QCOMPARE(pistol.rate, qFromLittleEndian<quint16>(lump("DSPISTOL").constData() + 2));
    }

    void theFuzzersSeedsHoldContent()
    {
        REQUIRE_LIBRARY(Mspack);
        QCOMPARE(assetOf(fuzzSeed("lzx")).image.size(), QSize(4, 2));
        QCOMPARE(assetOf(fuzzSeed("lz4")).image, assetOf(fuzzSeed("lzx")).image);
        QCOMPARE(assetOf(fuzzSeed("cube")).image.size(), QSize(12, 2));
        QCOMPARE(assetOf(fuzzSeed("font")).data.value("glyphs").toArray().size(), 2);
        QCOMPARE(assetOf(fuzzSeed("animation")).frames.size(), 2);
        QCOMPARE(std::ssize(assetOf(fuzzSeed("artobject")).model.meshes.at(0).indices), 6);
        QCOMPARE(std::ssize(assetOf(fuzzSeed("trileset")).model.meshes), 2);
        QCOMPARE(assetOf(fuzzSeed("level")).views.at(0).map.layers.back().objects.size(), 4);
    }

    void aPlaceInALevelThatIsNoNumberBecomesZero()
    {
        const QByteArray one = u32(0x3F800000);
        const Asset level = assetOf(fuzzSeed("level").replace(one, u32(0x7FC00000)));
        QCOMPARE(level.views.at(0).map.layers.back().objects.last().position, QPointF(0, 48));
    }

    void theFacesOfACubeCountTogetherAgainstTheLimit()
    {
        const QByteArray cube = fuzzSeed("cube").replace(u32(1) + u32(2), u32(1) + u32(8192));
        VERIFY_CONTAINS(problemOf(decodeGameAsset(formats(), {"a.xnb", cube})),
                        "49152 x 8192 pixels is past");
    }

    void aDoomColumnCannotBeDrawnOverWithoutEnd()
    {
        const QByteArray post = QByteArray::fromHex("00ff") + QByteArray(257, 'p');
        const QByteArray lump = u32(1 | 4096 << 16) + u32(0) + u32(12) + post.repeated(100) + '\xFF';
        VERIFY_CONTAINS(problemOf(decodeGameAsset(formats(), {"A", lump, "doom-picture"})), "does not end");
    }

    void anAnimationTooLongForASheetIsRefusedAndNotCut()
    {
        const QByteArray frame = QByteArray::fromHex("2c 0000 0000 0100 0100 00 02 02 4401 00");
        const QByteArray head = "GIF89a" + QByteArray::fromHex("0004 0004 80 00 00 000000 ffffff");
        QCOMPARE(valueOf(decodeAsset(formats(), {"a.gif", head + frame.repeated(17) + ';'}))->frames.size(),
                 17);
        VERIFY_CONTAINS(problemOf(decodeAsset(formats(), {"a.gif", head + frame.repeated(65) + ';'})),
                        "past the limit");
    }

    void framesAreMeasuredBeforeTheyAreCopied()
    {
        Asset asset{"Animation", QImage(2048, 2048, QImage::Format_ARGB32)};
        asset.image.fill(Qt::red);
        asset.frames.fill({asset.image.rect(), 10}, 100'000);
        VERIFY_CONTAINS(problemOf(tilesetOf("a", {{"a", asset}})), "too large a sheet");
        asset.frames = {{QRect(), 10}, {QRect(0, 0, 4, 2), 10}};
        QCOMPARE(valueOf(tilesetOf("a", {{"a", asset}})).tileSize, QSize(4, 2));
    }

    void damagedAssetsFailWithoutHarm()
    {
        REQUIRE_LIBRARY(Mspack);
        REQUIRE_SHARED();
        Dice dice(3);
        int refused = 0;
        for (const QString& name : expectedAssets().keys()) {
            const QByteArray whole = contentsOf(sharedPath("archives/" + name));
            QVERIFY2(!decodeGameAsset(formats(), {name, whole.chopped(whole.size() / 3)}), qPrintable(name));
            for (int round = 0; round < 40; ++round) {
                QByteArray bytes = whole;
                bytes[dice.between(4, std::min<int>(whole.size() - 1, round % 2 == 0 ? 400 : 20000))] =
                    static_cast<char>(dice.oneOf(std::array{0, 0x7F, 0xFF}));
                const Result<std::optional<Asset>> asset = decodeGameAsset(formats(), {name, bytes});
                QVERIFY(asset || asset.problem().file == name);
                refused += asset ? 0 : 1;
            }
        }
        QVERIFY(refused > 50);
    }

    void anEntryThatCannotBePreviewedShowsWhyAndItsBytes()
    {
        const Scratch scratch;
        const QByteArray cut = "XNBw\x05" + QByteArray(1, 0) + u32(4000) + "cut";
        const EntryPreview preview =
            previewOf(formats(), openArchive(scratch.write("a.pak", quakePak({{"a.xnb", cut}}))), 0, {});
        QCOMPARE(preview.kind, EntryPreview::Kind::Bytes);
        QCOMPARE(preview.start, cut);
        VERIFY_CONTAINS(preview.description, "cut short");
    }
};

TILEWRIGHT_TEST(AssetsTest)

} // namespace tw::test

#include "AssetsTest.moc"
