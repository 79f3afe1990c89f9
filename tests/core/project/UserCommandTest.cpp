#include "core/project/UserCommand.h"

#include "tests/support/Maps.h"

namespace tw::test {

class UserCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aValueStaysWithinItsArgument()
    {
        const UserCommand command{"Run", "\"my game\" -v", "--map=%mapfile \"%layername x\" %objectid 100%"};
        const UserCommand::Call call =
            valueOf(command.call({{"mapfile", "/a b/\"c\"; %layername.tmx"}, {"layername", "$(x)"}}));
        QCOMPARE(call.program, "my game");
        QCOMPARE(call.arguments,
                 QStringList({"-v", "--map=/a b/\"c\"; %layername.tmx", "$(x) x", "", "100%"}));
        QCOMPARE(problemOf(UserCommand{"Run"}.call({})), "Run: names no program");
    }

    void keysThatWeDoNotKnowAreKept()
    {
        const QJsonArray stored =
            UserCommand::listAsJson(UserCommand::listFrom({QJsonObject{{"command", "love"}, {"later", 1}}}));
        QCOMPARE(stored[0]["later"].toInt(), 1);
        QCOMPARE(stored[0]["command"].toString(), "love");
    }
};

TILEWRIGHT_TEST(UserCommandTest)

} // namespace tw::test

#include "UserCommandTest.moc"
