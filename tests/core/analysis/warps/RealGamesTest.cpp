#include "core/analysis/detect/Proposal.h"
#include "core/vfs/Paths.h"
#include "tests/support/Games.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw::test {
namespace {

QJsonObject expectedWallsOf(const QString& game)
{
    return QJsonDocument::fromJson(
               run("gzip", {"-dc", sharedPath(compose("games/%1/expected-walls.json.gz", game))})
                   .out.toUtf8())
        .object();
}

/// And how many maps there are.
std::pair<QStringList, qsizetype> mapsWithWrongWalls(const QString& game, const SharedProfile& profile)
{
    const QJsonObject expected = expectedWallsOf(game);
    MapLoader loader(formats());
    PictureCache pictures(formats().locations());
    QStringList wrong(expected.isEmpty() ? 1 : 0);
    for (const QString& name : expected.keys()) {
        LoadedMap loaded = valueOf(loader.open(sharedPath(compose("games/%1/%2", game, name))));
        loaded.map.profile = profileFor(profile, loaded.path);
        MeaningGrid grid;
        valueOf(grid.update(loaded.map, pictures));
        const QStringList rows = expected[name].toVariant().toStringList();
        bool isRight = rows.size() == grid.area().height;
        for (int y = 0; y < rows.size(); ++y)
            for (int x = 0; x < rows[y].size(); ++x)
                isRight =
                    isRight && (rows[y][x] == u'?' || (rows[y][x] == u'#') == grid.blocksMove().at({x, y}));
        if (!isRight)
            wrong.append(fileNameOf(name));
    }
    return {wrong, expected.size()};
}

} // namespace

class RealGamesTest : public QObject {
    Q_OBJECT

private slots:
    void wallsAreThoseOfTheGame_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"tmw", "tuxemon", "hawkthorne", "melonjs"})
            QTest::newRow(game) << game;
    }

    void wallsAreThoseOfTheGame()
    {
        REQUIRE_SHARED();
        QFETCH(QString, game);
        // That game takes polygons as boxes, which its profile cannot say.
        const QStringList known = game == "tuxemon" ? QStringList{"gaming_hall.tmx"} : QStringList();
        QCOMPARE(mapsWithWrongWalls(
                     game, valueOf(GameProfile::open(sharedPath(compose("games/%1/%1.twgame", game)))))
                     .first,
                 known);
        Progress progress;
        const QString path = sharedPath(compose("games/%1/proposed.twgame", game));
        const Proposal proposal = valueOf(Proposal::of(formats(), folderOf(path), path, progress));
        const auto [wrong, all] =
            mapsWithWrongWalls(game, valueOf(GameProfile::read({path, proposal.bytes})));
        QVERIFY2(5 * wrong.size() <= all, qPrintable(wrong.join(u' ')));
    }

    void theCommandGivesRowsOfWalls()
    {
        REQUIRE_SHARED();
        const QJsonObject json = cliJson({"map", "walls", sharedPath("games/tmw/maps/001-1.tmx")});
        QCOMPARE(json["origin"], (QJsonArray{0, 0}));
        QCOMPARE(
            json["move"].toVariant().toStringList().replaceInStrings("1", "#").replaceInStrings("0", "."),
            expectedWallsOf("tmw")["maps/001-1.tmx"].toVariant().toStringList());
    }

    void everyKnownFaultIsFound_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"tmw", "tuxemon", "hawkthorne"})
            QTest::newRow(game) << game;
    }

    void everyKnownFaultIsFound()
    {
        REQUIRE_SHARED();
        QFETCH(QString, game);
        const GameCheck check = checkOf(sharedPath(compose("games/%1/%1.twgame", game)));
        QStringList found;
        for (const GameFinding& finding : check.findings) {
            // The list names a dead end by its landing.
            const Warp* deadEnd =
                finding.kind == Finding::Kind::NoWayOut ? &check.graph.warps()[finding.warp] : nullptr;
            const int map = deadEnd ? deadEnd->to : check.graph.indexOf(finding.file);
            const std::optional<Cell> cell = deadEnd ? deadEnd->landing : finding.cell;
            found.append(compose("%1 %2", QString(nameOf(finding.kind)),
                                 map < 0 ? finding.file : check.graph.maps()[map]->name) +
                         (cell ? compose(" (%1, %2)", cell->x, cell->y) : QString()));
        }
        static const QRegularExpression start("^\\S+ \\S+( \\(.*?\\))?");
        QStringList expected;
        for (const QString& line :
             QString(contentsOf(sharedPath(compose("games/%1/expected-findings.txt", game))))
                 .split(u'\n', Qt::SkipEmptyParts)) {
            expected.append(start.match(line).captured());
            QVERIFY2(found.contains(expected.last()), qPrintable(line));
        }
        static const QRegularExpression complete("^(missing-|lands-)");
        QCOMPARE(found.filter(complete).size(), expected.filter(complete).size());
        QVERIFY(game == "hawkthorne" || found.filter("not-checked").isEmpty());
    }

    void anLdtkProjectGetsItsValuesByName()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        const QString profile = scratch.path("blaze.twgame");
        const QString project = sharedPath("games/nuclearblaze/res/levels/world.ldtk");
        QCOMPARE(cli({"game", "detect", sharedPath("games/nuclearblaze"), "-o", profile}).exitCode, 0);
        qsizetype walls = 0;
        for (const QFileInfo& level : QDir(project.chopped(5)).entryInfoList({"*.ldtkl"}))
            for (const QJsonValue layer :
                 QJsonDocument::fromJson(contentsOf(level.filePath()))["layerInstances"].toArray())
                if (layer["__identifier"] == "Collisions")
                    walls += layer["intGridCsv"].toArray().toVariantList().count(1);
        QVERIFY(walls > 1000);
        QCOMPARE(cliJson({"map", "walls", project, "--game", profile})["move"]
                     .toVariant()
                     .toStringList()
                     .join(QString())
                     .count(u'1'),
                 walls);
        VERIFY_CONTAINS(cli({"game", "detect", sharedPath("games/nuclearblaze"), "-o", profile}).errors,
                        "is there already");
    }

    void theSamplesAreASoundGame()
    {
        const GameCheck check = checkOf(projectPath("resources/samples/island-keep.twgame"));
        QCOMPARE(findingsOf(check), QStringList());
        QVERIFY(check.warnings.isEmpty() && check.keys.contains("gold"));
        QCOMPARE(check.graph.maps().size(), 6);
    }
};

TILEWRIGHT_TEST(RealGamesTest)

} // namespace tw::test

#include "RealGamesTest.moc"
