#include "tests/support/Archives.h"
#include "tests/support/Maps.h"

#include <QFileInfo>

namespace tw::test {

class LinkedOutputTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveThatRunsOutOfRoomLeavesTheOldFileAndOneThatFitsKeepsLinksAndPermissions()
    {
        const Scratch scratch;
        scratch.copyIn(projectPath("resources/samples"));
        const QString real = scratch.path("island.tmx");
        const QFile::Permissions permissions = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup;
        QVERIFY(QFile::link(real, scratch.path("link.tmx")) && QFile::setPermissions(real, permissions));
        const QMap<QString, QByteArray> before = filesBelow(scratch.path());
        const QStringList paint{"map",  "paint", real,    "-o", scratch.path("link.tmx"), "--layer", "Ground",
                                "--at", "0,0",   "--gid", "7"};
        VERIFY_CONTAINS(cliUnder("-f 4", paint).errors, "cannot be written");
        QCOMPARE(filesBelow(scratch.path()), before);
        QCOMPARE(cli(paint).exitCode, 0);
        QVERIFY(QFileInfo(scratch.path("link.tmx")).isSymLink() && contentsOf(real) != before["island.tmx"]);
        QCOMPARE(QFile::permissions(real) & ~(QFile::ReadUser | QFile::WriteUser), permissions);
    }
};

TILEWRIGHT_TEST(LinkedOutputTest)

} // namespace tw::test

#include "LinkedOutputTest.moc"
