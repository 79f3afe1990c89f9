#include "core/map/StoredExport.h"
#include "core/vfs/Paths.h"
#include "tests/support/Maps.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace tw::test {
namespace {

/// A Lua file is read by Lua itself.
QJsonValue loadedExport(const QString& path)
{
    const QString script = projectPath("tests/data/lua-as-json.lua");
    return QJsonDocument::fromJson(extensionOf(path) == "lua" ? run("luajit", {script, path}).out.toUtf8()
                                                              : contentsOf(path))
        .object();
}

/// Tiled sorts a list of properties, while we keep its order.
QJsonValue byName(const QJsonValue& properties)
{
    QJsonObject named;
    for (const QJsonArray list = properties.toArray(); const QJsonValue property : list)
        named[property["name"].toString()] = property;
    return properties.isArray() ? named : properties;
}

/// Where the first lies, or empty. Tiled rounds numbers and compresses in its own way, and 1.8 omits the size
/// of an image layer.
QString differenceOf(const QJsonValue& a, const QJsonValue& b, const QString& place = {})
{
    if (a.isObject() && b.isObject()) {
        const bool isPacked = a["data"].isString() && a["compression"].toString() != "";
        for (const QString& key : a.toObject().keys() + b.toObject().keys()) {
            if (key.endsWith("version") || (isPacked && key == "data") ||
                (a["type"] == "imagelayer" && (key == "imagewidth" || key == "imageheight")))
                continue;
            const auto valueIn = [&](const QJsonValue& part) {
                return key == "properties" ? byName(part[key]) : part[key];
            };
            if (QString found = differenceOf(valueIn(a), valueIn(b), place + '/' + key); !found.isEmpty())
                return found;
        }
        return a.toObject().isEmpty() && place.isEmpty() ? "nothing was read" : QString();
    }
    if (a.isArray() && a.toArray().size() == b.toArray().size()) {
        for (int i = 0; a != b && i < a.toArray().size(); ++i)
            if (QString found = differenceOf(a[i], b[i], compose("%1/%2", place, i)); !found.isEmpty())
                return found;
        return {};
    }
    const bool isRounded = a.isDouble() && b.toDouble() != std::floor(b.toDouble()) &&
                           std::abs(a.toDouble() - b.toDouble()) <= 1e-5 * std::abs(a.toDouble());
    return a == b || isRounded ? QString() : place;
}

} // namespace

class ExportCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void realMapsHaveTheContentOfTiledsExport_data()
    {
        QTest::addColumn<QString>("map");
        for (const char* map :
             {"games/tmw/maps/009-1.tmx", "games/tmw/maps/099-3.tmx",
              "games/tuxemon/mods/tuxemon/maps/route1.tmx", "games/hawkthorne/src/maps/deans-office-2.tmx",
              "games/melonjs/platformer/data/map/map1.tmx"})
            QTest::newRow(map) << sharedPath(map);
    }

    void realMapsHaveTheContentOfTiledsExport()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("tiled");
        REQUIRE_PROGRAM("luajit");
        QFETCH(QString, map);
        const Scratch scratch;
        const QStringList options{"--embed-tilesets", "--detach-templates", "--resolve-types-and-properties"};
        for (const QString format : {"json", "lua"}) {
            QCOMPARE(run("tiled",
                         options + QStringList{"--export-map", format, map, scratch.path("theirs." + format)})
                         .exitCode,
                     0);
            QCOMPARE(
                cli(QStringList{"map", "convert", map, "-o", scratch.path("ours." + format), "--minimize"} +
                    options)
                    .exitCode,
                0);
            QCOMPARE(differenceOf(loadedExport(scratch.path("theirs." + format)),
                                  loadedExport(scratch.path("ours." + format))),
                     "");
        }
        QCOMPARE(run("tiled", {"--export-map", "csv", map, scratch.path("theirs.csv")}).exitCode, 0);
        QCOMPARE(cli({"map", "convert", map, "-o", scratch.path("ours.csv")}).exitCode, 0);
        const QStringList sheets = QDir(scratch.path()).entryList({"theirs*.csv"});
        QCOMPARE(QDir(scratch.path()).entryList({"ours*.csv"}).size(), sheets.size());
        for (const QString& name : sheets)
            QCOMPARE(contentsOf(scratch.path("ours" + name.mid(6))), contentsOf(scratch.path(name)));
    }

    void anInstanceTakesAllItInheritsIntoLua()
    {
        REQUIRE_PROGRAM("luajit");
        const Scratch scratch;
        scratch.copyIn(casePath({}));
        Map map = openMap(scratch.path("02-template-tileset-not-in-map.tmx"));
        const QString awkward = QString("]] \"\\\n\r%1"
                                        "1é")
                                    .arg(QChar(1));
        map.properties.append({"a\"]", "string", awkward});
        valueOf(formats().writeFile(map, scratch.path("a.tmj")));
        QCOMPARE(
            cli({"map", "convert", scratch.path("a.tmj"), "-o", scratch.path("a.lua"), "--preset", "love"})
                .exitCode,
            0);
        const QJsonValue lua = loadedExport(scratch.path("a.lua"));
        QCOMPARE(lua["properties"]["a\"]"].toString(), awkward);
        const QJsonArray tilesets = lua["tilesets"].toArray();
        const QJsonValue object =
            lua["layers"].toArray().last().toObject().value("objects").toArray().first();
        QVERIFY(object["gid"].toInt() >= tilesets.last().toObject().value("firstgid").toInt());
        QVERIFY(tilesets.last().toObject().contains("image"));
    }

    void aMinimalFileMeansTheSame()
    {
        const Scratch scratch;
        Map map = twoLayerMap({"12", "34"}, {"5.", ".6"});
        map.properties.append({"text", "string", "two\n lines"});
        valueOf(formats().writeFile(map, scratch.path("a.tmx")));
        for (const QString name : {"b.tmx", "b.json"}) {
            QCOMPARE(cli({"map", "convert", scratch.path("a.tmx"), "-o", scratch.path(name), "--minimize"})
                         .exitCode,
                     0);
            QCOMPARE(meaningOf(openMap(scratch.path(name))), meaningOf(map));
            QCOMPARE(contentsOf(scratch.path(name)).count('\n'), name == "b.tmx" ? 1 : 0);
        }
    }

    void whatCannotGoInFailsAndKeepsTheOldExport()
    {
        const Scratch scratch;
        const QString output = scratch.write("a.json", "old");
        const Run missing =
            cli({"map", "convert", casePath("01-missing-tilesets.tmx"), "-o", output, "--embed-tilesets"});
        QCOMPARE(missing.exitCode, 1);
        VERIFY_CONTAINS(missing.errors, "not exported: the tileset");
        VERIFY_CONTAINS(
            cli({"map", "convert", casePath("08-numbers.tmx"), "-o", output, "--preset", "love"}).errors,
            "reads the format \"lua\"");
        QCOMPARE(contentsOf(output), "old");
        valueOf(formats().writeFile(mapFrom({"1"}), scratch.path("a.tmx")));
        VERIFY_CONTAINS(
            cli({"map", "convert", scratch.path("a.tmx"), "-o", scratch.path("a.tmx"), "--embed-tilesets"})
                .errors,
            "cannot replace it");
    }

    void aProjectGoesToItsStoredTargetsButNotOutOfIt()
    {
        const Scratch scratch;
        const QString project = scratch.write("game/g.tiled-project", R"({"folders": ["."]})");
        const auto addMap = [&](const QString& name, const QString& target) {
            Map map = mapFrom({"12"});
            StoredExport{target.isEmpty() ? target : scratch.path(target), "json"}.putInto(map.extras);
            map.properties.append({"export:options", "string", "Phaser, minimize"});
            valueOf(formats().writeFile(map, scratch.path("game/" + name)));
        };
        addMap("a.tmx", "game/out/a.json");
        addMap("far.tmx", "far.json");
        addMap("none.tmx", {});
        addMap("twin1.tmx", "game/twin.json");
        addMap("twin2.tmx", "game/twin.json");
        const Run first = cli({"map", "export", project});
        QCOMPARE(first.exitCode, 1);
        QCOMPARE(first.out, "Exported 1 map\n");
        VERIFY_CONTAINS(first.errors, "lies outside the project");
        VERIFY_CONTAINS(first.errors, "none.tmx: warning: not exported");
        VERIFY_CONTAINS(first.errors, "also belongs to twin1.tmx");
        QVERIFY(!QFile::exists(scratch.path("far.json")) && !QFile::exists(scratch.path("game/twin.json")));
        const QByteArray exported = contentsOf(scratch.path("game/out/a.json"));
        QVERIFY(exported.contains("\"image\"") && !exported.contains("export") && !exported.contains('\n'));
        QCOMPARE(cli({"map", "export", project, "--root", scratch.path()}).out, "Exported 2 maps\n");

        // The second run does not take the first one's files for maps.
        for (int turn = 0; turn < 2; ++turn)
            QCOMPARE(cli({"map", "export", project, "-o", scratch.path("game/out"), "--preset", "pytmx"}).out,
                     "Exported 5 maps\n");
    }

    void noMapIsPassedOverInSilence()
    {
        const Scratch scratch;
        for (const char* name : {"a.tmx", "web/a.json", "web/b.tmx"})
            valueOf(formats().writeFile(mapFrom({"12"}), scratch.write(name, {})));
        scratch.write("cut.json", contentsOf(scratch.path("web/a.json")).chopped(5));
        const Run result = cli({"map", "export", scratch.path(), "-o", scratch.path("web")});
        QCOMPARE(result.out, "Exported 2 maps\n");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, "cut.json");
    }

    void exportsStayWhereTheyAreAndNeverBecomeSources()
    {
        const Scratch scratch;
        const QString project = scratch.write("g.tiled-project", R"({"folders": ["."]})");
        const auto addMap = [&](const QString& name) {
            valueOf(formats().writeFile(mapFrom({"12"}), scratch.write(name, {})));
        };
        addMap("maps/town/a.tmx");
        for (const char* folder : {"web", "build", "web"})
            QCOMPARE(cli({"map", "export", project, "-o", scratch.path(folder)}).out, "Exported 1 map\n");
        QVERIFY(QFile::remove(scratch.path("web/maps/town/a.json")));
        addMap("b.tmx");
        QCOMPARE(cli({"map", "export", project, "-o", scratch.path("web")}).out, "Exported 2 maps\n");
        QCOMPARE(contentsOf(scratch.path("web/.exported-maps")), "b.json\nmaps/town/a.json\n");
    }

    void aGamesDataHasTheWarpsOfItsCheck()
    {
        REQUIRE_PROGRAM("luajit");
        const Scratch scratch;
        const QString profile = projectPath("resources/samples/island-keep.twgame");
        for (const char* name : {"a.json", "a.lua"})
            QCOMPARE(cli({"game", "export", profile, "-o", scratch.path(name)}).exitCode, 0);
        const QJsonValue data = loadedExport(scratch.path("a.json"));
        const QJsonObject check = cliJson({"game", "check", profile});
        QCOMPARE(data["warps"].toArray().size(), check["warps"].toArray().size());
        QCOMPARE(data["warps"][0]["landing"]["x"], check["warps"][0]["landing"][0]);
        QVERIFY(!data["maps"][0]["walls"].toArray().isEmpty());
        QCOMPARE(differenceOf(data, loadedExport(scratch.path("a.lua"))), "");
    }
};

TILEWRIGHT_TEST(ExportCommandsTest)

} // namespace tw::test

#include "ExportCommandsTest.moc"
