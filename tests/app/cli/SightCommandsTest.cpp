#include "tests/support/Grids.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw::test {
namespace {

QJsonObject answerOf(const QStringList& arguments)
{
    return QJsonDocument::fromJson(cli(arguments + QStringList{"--json"}).out.toUtf8()).object();
}

QString gridFile(const Scratch& scratch)
{
    return scratch.write("a.map", "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n...\n");
}

} // namespace

class SightCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void fogGivesRowsAndCodes()
    {
        const Scratch scratch;
        const QJsonObject fog =
            answerOf({"fog", gridFile(scratch), "--viewer", "0,1,9", "-o", scratch.path("fog.png")});
        QCOMPARE(fog["visible"].toArray(), (QJsonArray{"110", "110", "110"}));
        QCOMPARE(fog["overlay"][1].toArray(), (QJsonArray{0, 6, 16}));
        QVERIFY(!QImage(scratch.path("fog.png")).isNull());
        for (const QStringList& viewers : {QStringList{"--viewer", "0,0,0", "2,2,1"},
                                           QStringList{"--viewer", "0,0,0", "--viewer", "2,2,1"}})
            QCOMPARE(answerOf(QStringList{"fog", gridFile(scratch)} + viewers).value("visible").toArray(),
                     (QJsonArray{"100", "001", "011"}));
    }

    void shadowAndRayGiveTheKnownAnswers()
    {
        const Scratch scratch;
        QCOMPARE(answerOf({"shadow", gridFile(scratch), "--light", "0.5,1"}).value("area").toDouble(), 5.25);
        const QJsonObject disc =
            answerOf({"shadow", gridFile(scratch), "--light", "0.5,0.5", "--radius", "0.5"});
        QVERIFY(std::abs(disc["area"].toDouble() - std::numbers::pi / 4) < 1e-9);
        QCOMPARE(answerOf({"ray", gridFile(scratch), "--from", "2.5,1.5", "--dir", "-1,0"}),
                 (QJsonObject{{"hit", true},
                              {"point", QJsonArray{2, 1.5}},
                              {"distance", 0.5},
                              {"cell", QJsonArray{1, 1}},
                              {"face", "east"}}));
    }

    void badInputGetsAMessage()
    {
        const Scratch scratch;
        const QString map = gridFile(scratch);
        QCOMPARE(cli({"fog", map, "--viewer", "0,0,-1"}).exitCode, 2);
        QCOMPARE(cli({"ray", map, "--from", "nan,0", "--dir", "1,0"}).exitCode, 2);
        VERIFY_CONTAINS(cli({"fog", map, "--viewer", "1,1,4"}).errors, "inside a wall");
        VERIFY_CONTAINS(cli({"shadow", map, "--light", "1e300,1"}).errors, "off the map");
        QCOMPARE(
            cli({"view", map, "--from", "1.5,1.5", "--angle", "0", "-o", scratch.path("a.png")}).exitCode, 1);
        QCOMPARE(cli({"view", map, "--from", "0.5,0.5", "--angle", "1e300", "--voxel", "-o",
                      scratch.path("a.png")})
                     .exitCode,
                 0);
    }
};

TILEWRIGHT_TEST(SightCommandsTest)

} // namespace tw::test

#include "SightCommandsTest.moc"
