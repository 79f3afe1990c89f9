#include "core/analysis/detect/ProfileDocument.h"
#include "core/analysis/profile/ScriptLinks.h"
#include "core/editing/documents/DocumentStore.h"
#include "tests/support/Games.h"

namespace tw::test {
namespace {

QByteArray storedProfile()
{
    return contentsOf(projectPath("tests/data/stored/1.twgame"));
}

} // namespace

class GameProfileTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeGetsItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* from, const char* to, const char* expected) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(expected);
        };
        row("\"stack\"", "\"stak\"", "g.twgame:9: the key \"stak\" is not one of");
        row("\"layer\"", "\"layr\"", "g.twgame:12: the key \"layr\" is not one of");
        row("\"wall\"}", "\"wal\"}", "g.twgame:12: \"wal\" is not one of: wall, water");
        row("\"0,2-7,9-\"", "[]", "g.twgame:12: \"id\" is empty");
        row("[1, 2]", "\"1,2\"", "g.twgame:16: \"cell\" must be two numbers");
        row("2-7", "7-2", "g.twgame:12: \"7-2\" is not a range");
        row("{map},", "{mapp},", "g.twgame:13: {mapp} is not one of");
        row("\"directions\": 4", "\"directions\": 5", "g.twgame:10: \"5\" is not one of: 4, 8");
        row("\"stem\",", "\"stem\"", "g.twgame:6:");
        row("\"version\": 1", "\"version\": 2", "needs a newer");
        row("\"stack\": \"top\"", "\"links\": \"gone.tsv\"", "g.twgame:9: gone.tsv");
    }

    void aMistakeGetsItsLineAndCause()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(problemOf(GameProfile::read({"g.twgame", storedProfile().replace(from, to)})),
                        expected);
    }

    void theFirstVersionOpensHoweverItWasSaved()
    {
        for (const QByteArray& bytes :
             {storedProfile(), "\xEF\xBB\xBF" + storedProfile()
                                                    .replace("\n", "\r\n")
                                                    .replace("caves/", "caves\\\\")
                                                    .replace("\"top\"", "\"Top\"")}) {
            const SharedProfile profile = valueOf(GameProfile::read({"/game/g.twgame", bytes}));
            QCOMPARE(profile->startMap, "level");
            QCOMPARE(profile->startCell, (Cell{1, 0}));
            QCOMPARE(profile->rules.at(2).line, 14);
            QCOMPARE(profile->accepted.at(0).reason, "the end");
            QVERIFY(profile->isTopDeciding && !profile->hasDiagonals() && profile->warnings.isEmpty());
            QVERIFY(profileFor(profile, "/game/Caves/a/b.tmx")->isSideView() &&
                    !profileFor(profile, "/game/b.tmx")->isSideView());
        }
    }

    void patternsMatchWholeTextsAndCapture()
    {
        Captures captures;
        const TextPattern pattern = valueOf(TextPattern::parse("teleport {map},{x},{y}*"));
        QVERIFY(pattern.matches("TELEPORT a.b,c.tmx, 14,-70,0.3", &captures));
        QCOMPARE((QStringList{captures[Slot::Map].text, captures[Slot::X].text, captures[Slot::Y].text}),
                 (QStringList{"a.b,c.tmx", "14", "-70"}));
        QVERIFY(!pattern.matches("no teleport a,1,2") && !valueOf(TextPattern::parse("a.c*")).matches("abc"));
    }

    void aMapTakesTheNearestProfileThatHoldsIt()
    {
        const Scratch scratch;
        const QString far = scratch.write("far.twgame", storedProfile().replace("*.tmx", "**/*.tmx"));
        const QString near = scratch.write("maps/near.twgame", storedProfile().replace("*.tmx", "cave*.tmx"));
        const auto nearest = [](const QString& map) { return findProfile(map, profileFilesAbove(map)); };
        QCOMPARE(valueOf(nearest(scratch.write("maps/cave1.tmx", "")))->path, near);
        QCOMPARE(valueOf(nearest(scratch.write("maps/town.tmx", "")))->path, far);
        QVERIFY(!valueOf(nearest(scratch.path("maps/town.tmj"))));
        QCOMPARE(valueOf(GameProfile::open(far))->mapFiles(),
                 (QStringList{scratch.path("maps/cave1.tmx"), scratch.path("maps/town.tmx")}));
    }

    void linksNameTheirMistakes()
    {
        const QList<ScriptLink> links =
            valueOf(readScriptLinks({"l.tsv", "\xEF\xBB\xBFTo\tfrom\r\nb\ta\r\n"}));
        QCOMPARE((QStringList{links.at(0).from, links.at(0).to}), (QStringList{"a", "b"}));
        VERIFY_CONTAINS(problemOf(readScriptLinks({"l.tsv", "\na\t1\tx\t\t\tb"})), "l.tsv:2: y is \"x\"");
        VERIFY_CONTAINS(problemOf(readScriptLinks({"l.tsv", "a 1 1 1 1 b 2 2"})), "separated by tabs");
    }

    void anEditChangesOnlyItsOwnLinesAndSurvivesACrash()
    {
        const auto store = std::make_shared<DocumentStore>(formats());
        const SharedProfile first = valueOf(GameProfile::read({"/game/g.twgame", storedProfile()}));
        ProfileDocument document(store, first);
        valueOf(document.change("Start", [](QJsonObject& json) { json["start"] = "cave"; }));
        QCOMPARE(document.value()->source.bytes, storedProfile().replace("level,1,0", "cave"));
        VERIFY_CONTAINS(problemOf(document.change("Bad", [](QJsonObject& json) { json["stack"] = "none"; })),
                        "is not one of");
        ProfileDocument recovered(store, first);
        valueOf(recovered.recover(document.unsavedWork().value_or(UnsavedWork()).file));
        QVERIFY(recovered.isModified() && recovered.value()->startMap == "cave");
        document.undo();
        QVERIFY(!document.isModified());
    }
};

TILEWRIGHT_TEST(GameProfileTest)

} // namespace tw::test

#include "GameProfileTest.moc"
