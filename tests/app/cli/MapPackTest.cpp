#include "tests/support/Archives.h"

namespace tw::test {
namespace {

QByteArray mapNaming(const QStringList& files, const QByteArray& more = {})
{
    QByteArray map =
        R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><properties>)";
    for (qsizetype i = 0; i < files.size(); ++i)
        map += compose(R"(<property name="p%1" type="file" value="%2"/>)", i, files[i]).toUtf8();
    return map + "</properties>" + more + "</map>";
}

/// Packs `game/maps/a.tmx`, and gives the names of the files in the ZIP without their folders.
QStringList packedNames(const Scratch& scratch, const QStringList& options = {}, QString* errors = nullptr)
{
    const Run ran = cli(
        QStringList{"map", "pack", scratch.path("game/maps/a.tmx"), "-o", scratch.path("a.zip")} + options);
    if (errors)
        *errors = ran.errors;
    if (ran.exitCode != 0)
        return {ran.errors};
    QStringList names;
    const SharedArchive zip = openArchive(scratch.path("a.zip"));
    for (const ArchiveEntry& entry : zip->entries())
        names.append(entry.path.section(u'/', -1));
    names.sort();
    return names;
}

} // namespace

class MapPackTest : public QObject {
    Q_OBJECT

private slots:
    void theProjectOrElseGitOrElseTheFolderBoundsWhatPropertiesName()
    {
        const Scratch scratch;
        for (const char* name : {"game/maps/near", "game/sibling", "outer"})
            scratch.write(name, "x");
        scratch.write("game/maps/a.tmx", mapNaming({"near", "../sibling", "../../outer"}));
        QString errors;
        QCOMPARE(packedNames(scratch, {}, &errors), (QStringList{"a.tmx", "near"}));
        VERIFY_CONTAINS(errors, "sibling was left out: it lies outside the project");
        VERIFY_CONTAINS(errors, "outer was left out");
        QCOMPARE(valueOf(formats().locations().readFile(scratch.path("a.zip!/a.tmx"))).bytes,
                 contentsOf(scratch.path("game/maps/a.tmx")));
        QCOMPARE(packedNames(scratch, {"--root", scratch.path("game")}),
                 (QStringList{"a.tmx", "near", "sibling"}));

        scratch.write(".git/HEAD", "");
        QCOMPARE(packedNames(scratch), (QStringList{"a.tmx", "near", "outer", "sibling"}));
        scratch.write("game/g.tiled-project", "{}");
        QCOMPARE(packedNames(scratch), (QStringList{"a.tmx", "near", "sibling"}));
    }

    void noWayOfNamingASecretPacksIt()
    {
        const Scratch scratch;
        scratch.write("game/g.tiled-project", "{}");
        for (const char* name : {".ssh/key", "diary/today", "game/.env", "game/.git/config"})
            scratch.write(name, "secret");
        scratch.write("diary/vault.pak", quakePak({{"entry", "secret"}}));
        scratch.write("game/maps/b.tmx", mapNaming({"../../diary/today"}));
        for (const auto& [link, target] : {std::pair{"game/maps/file", "diary/today"},
                                           {"game/maps/folder", "diary"},
                                           {"game/maps/plain", "game/.env"},
                                           {"game/maps/v.pak", "diary/vault.pak"}})
            QVERIFY(QFile::link(scratch.path(target), scratch.path(link)));
        scratch.write("game/maps/a.tmx",
                      mapNaming({"../../.ssh/key", scratch.path("diary/today"), R"(..\..\DIARY\today)",
                                 "../.env", "../.git/config", "file", "FILE", "folder/today", "plain",
                                 "v.pak!/entry", "../../diary/vault.pak!/entry", "b.tmx", "."},
                                R"(<imagelayer id="1"><image source="../../.ssh/key"/></imagelayer>)"));
        QString errors;
        QCOMPARE(packedNames(scratch, {}, &errors), (QStringList{"a.tmx", "b.tmx"}));
        QCOMPARE(errors.count("was left out"), 12);

        QCOMPARE(packedNames(scratch, {"--root", scratch.path()})
                     .filter(QRegularExpression("key|env|config|plain")),
                 QStringList());
        QVERIFY(packedNames(scratch, {"--root", scratch.path(".ssh")}).contains("key"));
    }

    void tilesetsAndImagesComeFromAnywhereAndAreNamedRelatively()
    {
        const Scratch scratch;
        scratch.write("art/t.tsx", contentsOf(casePath("t.tsx")));
        scratch.write("art/t.png", contentsOf(casePath("t.png")));
        scratch.write(
            "game/maps/a.tmx",
            mapNaming({},
                      compose(R"(<tileset firstgid="1" source="%1"/>)", scratch.path("art/t.tsx")).toUtf8()));
        QCOMPARE(packedNames(scratch), (QStringList{"a.tmx", "t.png", "t.tsx"}));
        VERIFY_CONTAINS(valueOf(formats().locations().readFile(scratch.path("a.zip!/game/maps/a.tmx"))).bytes,
                        "\"../../art/t.tsx\"");
    }

    void theProjectsClassesGoAlongWithTheFilesOfTheirDefaults()
    {
        const Scratch scratch;
        scratch.write(
            "game/g.tiled-project",
            R"({"commands": [{"command": "upload --token secret"}], "folders": [".", "/elsewhere"], "propertyTypes": [)"
            R"({"id": 1, "name": "Door", "type": "class", "members": [{"name": "sound", "type": "file", "value": "creak.wav"}]}]})");
        scratch.write("game/creak.wav", "x");
        scratch.write("game/maps/a.tmx",
                      mapNaming({}, R"(<objectgroup id="1"><object id="1" type="Door"/></objectgroup>)"));
        QCOMPARE(packedNames(scratch), (QStringList{"a.tmx", "creak.wav", "g.tiled-project"}));

        const QByteArray project =
            valueOf(formats().locations().readFile(scratch.path("a.zip!/g.tiled-project"))).bytes;
        QVERIFY(!project.contains("secret") && !project.contains("elsewhere"));
        const Map packed = openMap(scratch.path("a.zip!/maps/a.tmx"));
        QCOMPARE(classDefaults(packed.types, "Door").at(0).value, scratch.path("a.zip!/creak.wav"));
    }
};

TILEWRIGHT_TEST(MapPackTest)

} // namespace tw::test

#include "MapPackTest.moc"
