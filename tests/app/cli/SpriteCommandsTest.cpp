#include "core/art/TextureScripts.h"
#include "tests/support/Libraries.h"
#include "tests/support/Maps.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSysInfo>

namespace tw::test {

class SpriteCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aClassicSheetRunsOnAndGivesItsSeedBack()
    {
        const Scratch scratch;
        QCOMPARE(cli({"sprite", "invader", "--style", "classic", "--seed", "1", "--count", "4", "--columns",
                      "3", "--scale", "2", "--padding", "1", "-o", scratch.path("a.png")})
                     .exitCode,
                 0);
        const QImage sheet(scratch.path("a.png"));
        QCOMPARE(sheet.size(), QSize(32, 21));
        QList<int> shapes(4);
        for (int i = 0; i < 4; ++i)
            for (int bit = 0; bit < 15; ++bit)
                shapes[i] |= qAlpha(sheet.pixel(i % 3 * 11 + bit % 3 * 2, i / 3 * 11 + bit / 3 * 2)) / 255
                             << bit;
        QCOMPARE(shapes, (QList{16385, 8193, 28673, 2049}));
        QCOMPARE(cli({"sprite", "seed", scratch.path("a.png")}).out, "1\n");
        VERIFY_CONTAINS(cli({"sprite", "seed", casePath("t.png")}).errors, "is not a classic invader");
        const Run wrong =
            cli({"sprite", "invader", "--style", "classic", "--seed", "0", "-o", scratch.path("b.png")});
        QCOMPARE(wrong.exitCode, 2);
        VERIFY_CONTAINS(wrong.errors, "from 1 to 32767");
    }

    void aCharactersPosesAreTagsAndAnimations()
    {
        const Scratch scratch;
        const QStringList command{"sprite",  "invader", "--style",   "monster",         "--facing", "four",
                                  "--count", "2",       "--palette", casePath("t.png"), "-o"};
        QCOMPARE(cli(command + QStringList{scratch.path("a.json")}).errors, "");
        const QJsonArray tags =
            QJsonDocument::fromJson(contentsOf(scratch.path("a.json")))["meta"]["frameTags"].toArray();
        QCOMPARE(tags.size(), 2 * 4 * 6);
        QVERIFY(tags[7]["name"] == "monster-1 walk-left" && tags[7]["from"] == 21 && tags[7]["to"] == 26);
        QCOMPARE(cli(command + QStringList{scratch.path("b.tsx")}).errors, "");
        const TilesetRef tileset = valueOf(MapLoader(formats()).openTileset(scratch.path("b.tsx")));
        const Tile& walk = *tileset.tileset->tile(76 + 21);
        QVERIFY(walk.className == "enemy" && findProperty(walk.properties, "pose")->value == "walk-left");
        QVERIFY(walk.animation.size() == 6 && walk.animation.last().tileId == 76 + 26);
        QCOMPARE(cli({"sprite", "invader", "--style", "hero", "--frames", "3", "-o", scratch.path("c.png")})
                     .exitCode,
                 2);
        QCOMPARE(cli({"sprite", "invader", "--facing", "side", "-o", scratch.path("c.png")}).exitCode, 2);
        VERIFY_CONTAINS(
            cli({"sprite", "invader", "--style", "hero", "--count", "30000", "-o", scratch.path("c.png")})
                .errors,
            "room for at most 13797");
    }

    void twoTextureScriptsMakeATerrain()
    {
        REQUIRE_LIBRARY(TinyCc);
        const Scratch scratch;
        const auto plain = [&](const QString& name, const QByteArray& color) {
            return scratch.write(name, "unsigned pixel(int x, int y, int w, int h, float t) { return " +
                                           color + "; }");
        };
        QCOMPARE(cli({"tileset", "autotile", plain("a.c", "0xFF00FF00"), "--ground",
                      plain("b.c", "0xFF0000FF"), "--tile", "8", "--solid", "-o", scratch.path("t.tsx")})
                     .errors,
                 "");
        const QImage sheet(scratch.path("t.png"));
        QVERIFY(sheet.size() == QSize(64, 48) && sheet.pixel(4, 4) == 0xFF00FF00 &&
                sheet.pixel(0, 0) == 0xFF0000FF);
        QCOMPARE(contentsOf(scratch.path("t.tsx")).count("\"solid\""), 47);
        VERIFY_CONTAINS(cli({"tileset", "autotile", scratch.path("a.c"), "--ground", scratch.path("t.png"),
                             "-o", scratch.path("u.tsx")})
                            .errors,
                        "has 64 x 48 pixels, but both must have 16 x 16");
        for (const TextureExample& example : textureExamples())
            QCOMPARE(cli({"tileset", "autotile", example.path, "-o", scratch.path("v.tsx")}).errors, "");
    }

    void everyExportShowsTheSameFrames()
    {
        REQUIRE_PROGRAM("convert");
        const Scratch scratch;
        const QString foreign = scratch.write("set.png", "someone else's");
        for (const char* name : {"sheet.png", "moving.gif", "atlas.json", "set.tsx", "set.tsx"})
            QCOMPARE(cli({"sprite", "invader", "--style", "robot", "--seed", "5", "--frames", "3", "-o",
                          scratch.path(name)})
                         .exitCode,
                     0);
        QCOMPARE(contentsOf(foreign), "someone else's");
        QVERIFY(!QFile::exists(scratch.path("set-3.png")));
        const QImage sheet(scratch.path("sheet.png"));
        QCOMPARE(QImage(scratch.path("atlas.png")), sheet);
        QCOMPARE(QImage(scratch.path("set-2.png")), sheet);

        QCOMPARE(run("convert", {scratch.path("moving.gif"), "-coalesce", "-background", "#0000", "-alpha",
                                 "background", "PNG32:" + scratch.path("frame%d.png")})
                     .exitCode,
                 0);
        const QJsonArray frames =
            QJsonDocument::fromJson(contentsOf(scratch.path("atlas.json")))["frames"].toArray();
        QCOMPARE(frames.size(), 3);
        for (int i = 0; i < 3; ++i) {
            const QJsonValue box = frames[i]["frame"];
            QCOMPARE(
                toPixels(QImage(scratch.path(compose("frame%1.png", i)))),
                toPixels(sheet.copy(box["x"].toInt(), box["y"].toInt(), box["w"].toInt(), box["h"].toInt())));
        }
        const Tile tile =
            *valueOf(MapLoader(formats()).openTileset(scratch.path("set.tsx"))).tileset->tile(0);
        QCOMPARE(tile.animation.size(), 3);
        QVERIFY(findProperty(tile.properties, "health") && tile.className == "enemy");
    }

    void aScriptGivesItsPixels()
    {
        REQUIRE_LIBRARY(TinyCc);
        const Scratch scratch;
        const QString script = scratch.write(
            "é 1.c",
            "\xEF\xBB\xBF#include <math.h>\r\n#include <stdint.h>\r\nPARAM(blue, 7, 0, 255)\r\n"
            "static int clamp(int v) { return v > 200 ? 200 : v; }\r\n"
            "uint32_t pixel(int x, int y, int w, int h, float t) {\r\n"
            "  return 0x80000000u | clamp(x * w) << 16 | (unsigned)-(-sqrt(y * y) - t) << 8 | (int)blue; }");
        QCOMPARE(cli({"texture", script, "--size", "30x20", "--time", "2", "--set", "blue=9", "-o",
                      scratch.path("t.png")})
                     .errors,
                 "");
        const QImage image(scratch.path("t.png"));
        for (int i = 0; i < 600; ++i)
            QCOMPARE(image.pixel(i % 30, i / 30), qRgba(std::min(i % 30 * 30, 200), i / 30 + 2, 9, 128));
    }

    void sinesAreThoseOfTheSystem()
    {
        REQUIRE_LIBRARY(TinyCc);
        const QImage image =
            valueOf(runTexture({"s.c",
                                "unsigned pixel(int x, int y, int w, int h, float t) { return (long "
                                "long)(1e9 * (y ? cos(x * 0.37 - 700) : sin(x * 0.37 - 700))); }",
                                {4000, 2}}))
                .artwork.frames.first();
        for (int x = 0; x < 4000; ++x) {
            QCOMPARE(static_cast<int>(image.pixel(x, 0)), static_cast<int>(1e9 * std::sin(x * 0.37 - 700)));
            QCOMPARE(static_cast<int>(image.pixel(x, 1)), static_cast<int>(1e9 * std::cos(x * 0.37 - 700)));
        }
    }

    void theExamplesLoop()
    {
        REQUIRE_LIBRARY(TinyCc);
        for (const char* name : {"bricks", "wood", "clouds", "water", "fire"}) {
            const Texture texture =
                valueOf(runTexture({name,
                                    contentsOf(projectPath("resources/textures") + u'/' + name + ".c"),
                                    {16, 16},
                                    3,
                                    1.5}));
            QVERIFY(texture.warnings.isEmpty() && texture.parameters.size() >= 3);
            QCOMPARE(texture.artwork.frames[2], texture.artwork.frames[0]);
            QCOMPARE(texture.artwork.frames[1] != texture.artwork.frames[0],
                     name == QString("water") || name == QString("fire"));
        }
    }

    void aBadScriptEndsWithItsNameAndCause()
    {
        REQUIRE_LIBRARY(TinyCc);
        const Scratch scratch;
        const QByteArray secret = scratch.write("secret.h", "7").toUtf8();
        for (const auto& [body, cause] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {"\n\nreturn nothing;", "bad.c:3: 'nothing' undeclared"},
                 {"\nreturn fopen(\"x\", \"w\");", "bad.c:2: undefined symbol"},
                 {"return\n#include \"" + secret + "\"\n;", "bad.c:2: include file"},
                 {"return *(int*)0;", "bad.c: crashed"},
                 {"for (;;) memset(malloc(1 << 26), 1, 1 << 26);", "bad.c: crashed"},
                 {"for (;;);", "bad.c: was stopped after 8 seconds"}}) {
            const Run result = cli(
                {"texture",
                 scratch.write("bad.c", "unsigned pixel(int x, int y, int w, int h, float t) {" + body + "}"),
                 "-o", scratch.path("t.png")});
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.errors, cause);
            QVERIFY(!QFile::exists(scratch.path("t.png")));
        }
    }

    void aScriptGetsNoFileSocketOrProcess()
    {
        REQUIRE_LIBRARY(TinyCc);
        if (QSysInfo::buildCpuArchitecture() != "x86_64")
            QSKIP("The script is written for x86-64");
        const Scratch scratch;
        // Open to read, open to create, make a socket, fork, and ask for the parent.
        const QString source = compose(
            "long call(long number, long a, long b) { long result;"
            " __asm__ volatile(\"syscall\" : \"=a\"(result) : \"a\"(number), \"D\"(a), \"S\"(b), \"d\"(0)); "
            "return result; }"
            "unsigned pixel(int x, int y, int w, int h, float t) {"
            " long calls[][3] = {{2, (long)\"%1\", 0}, {2, (long)\"%2\", 65}, {41, 1, 1}, {57}, {110}};"
            " return call(calls[x][0], calls[x][1], calls[x][2]); }",
            scratch.write("mine", "x"), scratch.path("new"));
        const QImage answers = valueOf(runTexture({"calls.c", source, {5, 1}})).artwork.frames.first();
        for (int x = 0; x < 5; ++x)
            QCOMPARE(static_cast<int>(answers.pixel(x, 0)), -EPERM);
        QVERIFY(!QFile::exists(scratch.path("new")));
    }

    void aGalaxyFollowsItsSeedAndTime()
    {
        const Scratch scratch;
        const auto draw = [&](const char* seed, const char* time) {
            cli({"galaxy", "--seed", seed, "--stars", "5000", "--time", time, "--size", "160x90", "-o",
                 scratch.path("g.png")});
            return QImage(scratch.path("g.png"));
        };
        const QImage first = draw("1", "0");
        QCOMPARE(first.size(), QSize(160, 90));
        QVERIFY(qGray(first.pixel(80, 45)) > 150 && qGray(first.pixel(0, 0)) < 20);
        QVERIFY(draw("1", "0") == first && draw("2", "0") != first && draw("1", "1.5") != first);
        VERIFY_CONTAINS(cli({"galaxy", "--stars", "0", "-o", scratch.path("g.png")}).errors,
                        "from 1 to 10000000");
    }
};

TILEWRIGHT_TEST(SpriteCommandsTest)

} // namespace tw::test

#include "SpriteCommandsTest.moc"
