#include "core/art/Artwork.h"
#include "core/art/Slicing.h"
#include "core/art/SpriteAtlas.h"
#include "core/editing/edits/References.h"
#include "core/map/FlippedImage.h"
#include "core/project/Project.h"
#include "core/project/World.h"
#include "core/render/MapPicture.h"
#include "tests/support/Grids.h"

#include <QJsonDocument>
#include <QPainter>
#include <QTransform>

namespace tw::test {
namespace {

QImage pictureOfFile(const QString& path)
{
    PictureCache pictures(formats().locations());
    return valueOf(renderPicture(openMap(path), pictures, {.crop = true}))
        .convertToFormat(QImage::Format_ARGB32);
}

/// A copy of the map cases, with a map of those rows that uses the copy of t.tsx.
QString writeLevel(const Scratch& scratch, const QString& name, const QStringList& rows)
{
    if (!QFile::exists(scratch.path("t.tsx")))
        for (const char* file : {"t.tsx", "t.png", "coin.tx"})
            scratch.write(file, contentsOf(casePath(file)));
    Map map = mapFrom(rows);
    addMarker(map, "thing", {}, {{"hp", "int", "5"}});
    relocate(map, casePath("t.tsx"), scratch.path("t.tsx"));
    return scratch.write(name, bytesOf(map, scratch.path(name)));
}

} // namespace

class ProjectCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptChangesTheMapOrNothing()
    {
        const Scratch scratch;
        const QString map = writeLevel(scratch, "a.tmx", {"1..", "..."});
        const auto script = [&](const QByteArray& text) {
            return cli({"script", scratch.write("s.js", text), map, "-o", map, "--timeout", "1"});
        };
        const Run done =
            script("const l = map.layers[0]; l.fill(1, 0, 9, 1, l.get(0, 0) + 1); const [o] = "
                   "map.layers[1].objects; o.setProperty('hp', o.property('hp') * 2);"
                   "map.layers[1].addObject({shape: 'polygon', points: [{x: 0, y: 0}, {x: 4, y: 0}, {x: 0, "
                   "y: 4}], properties: {ok: true}}); console.log(map.width, typeof require, {a: 1})");
        QCOMPARE(done.errors + done.out, "3 undefined {\"a\":1}\n");
        const Map changed = openMap(map);
        QCOMPARE(rowsOf(changed), (QStringList{"122", "..."}));
        QCOMPARE(changed.object(1)->properties[0].value + changed.object(2)->properties[0].typeName +
                     toText(changed.object(2)->points.size()),
                 "10bool3");
        const QByteArray saved = contentsOf(map);
        for (const auto& [text, cause] : {std::pair("\nthrow 'no'", "s.js:2: no"),
                                          {"\n\nmap.layers[0].set(0, 0, 99)", "s.js:3: Error: gid 99"},
                                          {"\nlet = = 1", "s.js:2: SyntaxError"},
                                          {"for (;;) try { for (;;); } catch (e) {}", "was stopped"},
                                          {"map.layers[1].get(0, 0)", "not a tile layer"},
                                          {"(function f() { f(); f(); })()", "RangeError"}}) {
            const Run failed = script(QByteArray("map.layers[0].set(0, 1, 4);") + text);
            QCOMPARE(failed.exitCode, 1);
            VERIFY_CONTAINS(failed.errors, cause);
            QCOMPARE(contentsOf(map), saved);
        }
    }

    void aSlipOfTheHandLosesNothing()
    {
        const Scratch scratch;
        const QString map = writeLevel(scratch, "a.tmx", {"1."});
        QCOMPARE(cli({"map", "pack", map, "-o", map}).exitCode, 1);
        QCOMPARE(cli({"script", scratch.write("flip.js", "map.layers[0].set(1, 0, 1 | 0x80000000)"), map,
                      "-o", map})
                     .errors,
                 "");
        QCOMPARE(openMap(map).layers[0].tiles.at({1, 0}), 1 | flipHorizontal);
        VERIFY_CONTAINS(cli({"script", scratch.write("grow.js", "map.resize(99, 99)"),
                             casePath("05-infinite-chunks.tmx"), "-o", map})
                            .errors,
                        "no size to change");
    }

    void aScriptKeepsTrackOfObjectsAsOthersGo()
    {
        const Scratch scratch;
        const QString map = writeLevel(scratch, "a.tmx", {"1"});
        const Run done =
            cli({"script",
                 scratch.write(
                     "s.js",
                     "const l = map.layers[1];"
                     "const all = ['a', 'b', 'c', 'd'].map(name => l.addObject({name}));"
                     "l.objects[0].remove(); all[2].remove(); all[0].remove(); all[3].gid = 1 | 0x80000000;"
                     "console.log(l.objects.map(o => o.name).join(), all[3].gid); all[2].name"),
                 map});
        QCOMPARE(done.out, "b,d 2147483649\n");
        VERIFY_CONTAINS(done.errors, "has been removed");
    }

    void theExampleScriptsRunAndFollowTheirSeed()
    {
        const Scratch scratch;
        const QString map = writeLevel(scratch, "a.tmx", QStringList(24, QString(24, u'.')));
        const auto after = [&](const QString& name, const QString& seed) {
            const Run result = cli({"script", projectPath("resources/scripts/" + name), map, "--seed", seed,
                                    "-o", scratch.path("b.tmx")});
            return result.errors + rowsOf(openMap(scratch.path("b.tmx"))).join("");
        };
        const QString cave = after("cave.js", "1");
        QVERIFY(cave.startsWith(QString(25, u'1')) && cave.count(u'.') > 100 &&
                cave == after("cave.js", "1") && cave != after("cave.js", "2"));
        const QString untouched = after("count-tiles.js", "1");
        QCOMPARE(after("scatter-pickups.js", "1"), untouched);
        QCOMPARE(contentsOf(scratch.path("b.tmx")).count("\"pickup\""), 10);
    }

    void aPictureComesBackFromItsMap()
    {
        const Scratch scratch;
        QImage tile(8, 8, QImage::Format_ARGB32);
        QImage picture(32, 24, QImage::Format_ARGB32);
        picture.fill(0U);
        for (int i = 0; i < 64; ++i)
            tile.setPixel(i % 8, i / 8, qRgb(i * 4, 0, 9));
        for (int i = 0; i < 8; ++i)
            QPainter(&picture).drawImage(
                i % 4 * 8, i / 4 * 8,
                flipped(tile, i >= 4, false).transformed(QTransform().rotate(90 * (i % 4))));
        picture.save(scratch.path("p.png"));
        QCOMPARE(
            cli({"map", "from-image", scratch.path("p.png"), "--tile", "8x8", "-o", scratch.path("p.tmx")})
                .errors,
            "");
        QCOMPARE(openMap(scratch.path("p.tmx")).tilesets[0].idCount(), 1);
        QCOMPARE(toPixels(pictureOfFile(scratch.path("p.tmx"))), toPixels(picture));
    }

    void aReplacementChangesAllFilesOrNone()
    {
        const Scratch scratch;
        const QString a = writeLevel(scratch, "a.tmx", {"121"});
        const QString b = writeLevel(scratch, "deep/b.tmj", {"213"});
        const QStringList replace{"map",
                                  "find",
                                  scratch.path(),
                                  "--tile",
                                  scratch.path("t.tsx:1"),
                                  "--with-tile",
                                  scratch.path("t.tsx:6")};
        VERIFY_CONTAINS(cli(replace).out, "--write would change");
        const QString broken = scratch.write("z.tmx", "<map");
        QCOMPARE(cli(replace + QStringList{"--write"}).exitCode, 1);
        QCOMPARE(rowsOf(openMap(a)).first(), "121");
        QFile::remove(broken);
        QCOMPARE(cli(replace + QStringList{"--write"}).errors, "");
        QCOMPARE(rowsOf(openMap(a)).first() + rowsOf(openMap(b)).first(), "171713");
        VERIFY_CONTAINS(contentsOf(scratch.path("coin.tx")), "gid=\"7\"");
        QCOMPARE(
            cli({"map", "find", scratch.path(), "--property", "hp", "--with-property", "hp=many", "--write"})
                .exitCode,
            1);
        cli({"map", "find", scratch.path(), "--property", "hp=5", "--with-property", "health=8", "--write"});
        QCOMPARE(findProperty(openMap(b).object(1)->properties, "health")->value, "8");
    }

    void whatIsMissingOrDamagedIsNamed()
    {
        const Scratch scratch;
        const QString map = writeLevel(scratch, "a.tmx", {"1"});
        QCOMPARE(cli({"map", "find", "--property", "hp"}).exitCode, 2);
        scratch.write("a.tiled-project", "{");
        VERIFY_CONTAINS(cli({"map", "automap", map, "-o", map}).errors, "a.tiled-project:");
        VERIFY_CONTAINS(cli({"script", scratch.write("s.js", "1"), map, "--layer", "Sky"}).errors,
                        "no tile layer \"Sky\"");
    }

    void aPackedMapOpensAnywhere()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("unzip");
        const Scratch scratch;
        for (const QString& map :
             {sharedPath("maps/tiled/examples/sticker-knight/map/sandbox.tmx"),
              scratch.write("absolute.tmx",
                            bytesOf(mapFrom({"12"}), "/x.tmx").replace("source=\"", "source=\"/"))}) {
            const Scratch elsewhere;
            const Run packed = cli({"map", "pack", map, "-o", elsewhere.path("a.zip")});
            QCOMPARE(packed.errors, "");
            QCOMPARE(packed.out.count(u'\n'), cli({"map", "deps", map}).out.count(u'\n') + 1);
            run("unzip", {"-q", elsewhere.path("a.zip"), "-d", elsewhere.path("out")});
            const QString copy = elsewhere.path("out/" + packed.out.section(u'\n', 0, 0));
            QCOMPARE(pictureOfFile(copy), pictureOfFile(map));
            QVERIFY(std::ranges::all_of(referencedFiles(openMap(copy)), [&](const QString& path) {
                return path.startsWith(elsewhere.path());
            }));
        }
        VERIFY_CONTAINS(
            cli({"map", "pack", casePath("01-missing-tilesets.tmx"), "-o", scratch.path("b.zip")}).errors,
            "which is missing");
    }

    void aTemplateThatRefersToItselfIsNamed()
    {
        const Scratch scratch;
        scratch.write("self.tx", "<template><object template=\"self.tx\"/></template>");
        Map map = mapFrom({"."});
        map.object(addMarker(map, "thing", {}))->templatePath = scratch.path("self.tx");
        VERIFY_CONTAINS(
            cli({"map", "info", scratch.write("a.tmx", bytesOf(map, scratch.path("a.tmx")))}).errors,
            "self.tx:1: a template cannot be an instance of a template");
    }

    void tiledsProjectsAndWorldsAreRead()
    {
        REQUIRE_SHARED();
        for (const char* name : {"tiled/examples/examples.tiled-project",
                                 "tileson/test-maps/project-v1.10/test.tiled-project"}) {
            const SourceFile file = valueOf(readFile(sharedPath("maps") + u'/' + name));
            QCOMPARE(QJsonDocument::fromJson(valueOf(Project::read(file)).bytes())["propertyTypes"],
                     QJsonDocument::fromJson(file.bytes)["propertyTypes"]);
        }
        const World world = valueOf(World::read(
            valueOf(readFile(sharedPath("maps/pytiled_parser/world_tests/pattern_matched/world.world")))));
        QVERIFY(world.members.size() > 1 && world.members[1].area.size() == QSize(160, 160) &&
                world.members[1].area.topLeft().manhattanLength() == 160);
        VERIFY_CONTAINS(valueOf(World::read({"/w.world", "{\"maps\": [{\"fileName\": \"gone.tmx\"}]}"}))
                            .missingMembers()
                            .first()
                            .text(),
                        "gone.tmx is missing");
    }

    void atlasesAndLooseSpritesBecomeTilesets()
    {
        const Scratch scratch;
        cli({"sprite", "invader", "--count", "3", "--frames", "3", "--padding", "2", "-o",
             scratch.path("a.json")});
        const Tileset atlas =
            valueOf(readAtlas(formats().locations(), valueOf(readFile(scratch.path("a.json")))));
        QCOMPARE(atlas.picture.path + toText(atlas.spacing), scratch.path("a.png") + "2");
        QCOMPARE(atlas.tile(3)->animation, (QList<AnimationFrame>{{3, 140}, {4, 140}, {5, 140}}));
        QCOMPARE(valueOf(sliceByTransparency({}, {}, QImage(scratch.path("a.png")))).tileCount, 9);
        const QByteArray packed =
            "{\"frames\": {\"a 9\": {\"frame\": {\"x\":0,\"y\":0,\"w\":9,\"h\":9}, \"sourceSize\": "
            "{\"w\":16,\"h\":16}, \"duration\": 1},"
            "\"a 10\": {\"frame\": {\"x\":9,\"y\":0,\"w\":5,\"h\":5}, \"duration\": 2}, \"a 11\": "
            "{\"frame\": {\"x\":9,\"y\":5,\"w\":5,\"h\":5}, \"duration\": 3}},"
            "\"meta\": {\"image\": \"a.png\", \"frameTags\": [{\"name\": \"walk\", \"from\": 0, \"to\": 2, "
            "\"direction\": \"pingpong\"}]}}";
        QCOMPARE(
            valueOf(readAtlas(formats().locations(), {scratch.path("b.json"), packed})).tile(0)->animation,
            (QList<AnimationFrame>{{0, 1}, {1, 2}, {2, 3}, {1, 2}}));
        const QByteArray renamed = QByteArray(packed).replace("a 10", "\\u00e9").replace("a 11", "x");
        QCOMPARE(
            valueOf(readAtlas(formats().locations(), {scratch.path("b.json"), renamed})).tile(0)->animation,
            (QList<AnimationFrame>{{0, 1}, {1, 2}, {2, 3}, {1, 2}}));
    }
};

TILEWRIGHT_TEST(ProjectCommandsTest)

} // namespace tw::test

#include "ProjectCommandsTest.moc"
