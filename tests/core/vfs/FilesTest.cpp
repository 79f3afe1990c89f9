#include "core/vfs/Files.h"

#include "core/vfs/Paths.h"
#include "core/vfs/SafeNames.h"
#include "core/vfs/SettingsFile.h"
#include "tests/support/DiskFaults.h"
#include "tests/support/Scratch.h"

namespace tw::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void resolvesAndSpellsReferences()
    {
        QCOMPARE(resolveReference("/game/maps", R"(..\art\t.png)"), "/game/art/t.png");
        QCOMPARE(resolveReference("/game/maps", "ext:rules.tsx"), "ext:rules.tsx");
        QCOMPARE(resolveReference("/game/maps", "C:/art/t.png"), "C:/art/t.png");
        QCOMPARE(makeReference("/game/other/deep", "/game/art/t.png"), "../../art/t.png");
        QCOMPARE(makeReference("/game", "/game/a:b.png"), "./a:b.png");
    }

    void safeNamesAreNoneThatWindowsReserves()
    {
        QCOMPARE(SafeNames::sanitised("con/NUL.tar.gz/com1.txt/console.txt"),
                 "_con/_NUL.tar.gz/_com1.txt/console.txt");
        QCOMPARE(SafeNames::sanitised(QString(229, u'a') + " and more"), QString(229, u'a') + u'_');
    }

    void findsAFileInAnotherLetterCase()
    {
        const Scratch scratch;
        scratch.write("Art/Größe.PNG", "x");
        QCOMPARE(contentsOf(scratch.path("art/größe.png")), "x");
        VERIFY_CONTAINS(problemOf(readFile(scratch.path("art/other.png"))), "other.png: no such file");
    }

    void refusesWhatIsNotARegularFile()
    {
        VERIFY_CONTAINS(problemOf(readFile(QDir::tempPath())), "is a folder");
        VERIFY_CONTAINS(problemOf(writeFile(QDir::tempPath(), "x")), "not a regular file");
    }

    void anAbandonedWriteLeavesTheOldFileAndNothingElse()
    {
        const Scratch scratch;
        const QString path = scratch.write("map.tmx", "old");
        valueOf(FileBatch().add(path, "new"));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"map.tmx"});
    }

    void aBatchWithAFailedFileCannotBeCommitted()
    {
        const Scratch scratch;
        FileBatch files;
        valueOf(files.add(scratch.write("a", "old"), "new"));
        QVERIFY(!files.add(scratch.path("no folder/b"), "new"));
        VERIFY_CONTAINS(problemOf(files.commit()), "b: cannot be written: No such file or directory");
        QCOMPARE(filesBelow(scratch.path()).values(), QByteArrayList{"old"});
    }

    void settingsWaitForRoom()
    {
        const Scratch scratch;
        const QByteArray old = "[General]\nkey=" + QByteArray(900, 'x') + '\n';
        const QString path = scratch.write("settings.ini", old);
        const SettingsFile file(std::make_unique<QSettings>(path, QSettings::IniFormat));
        {
            // Room for the lock, but not for the file.
            const FailingFolder full({DiskFault::Write, 500}, scratch.path());
            file.settings().setValue("theme", "dark");
            QCoreApplication::processEvents();
        }
        QCOMPARE(contentsOf(path), old);
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(path).contains("theme=dark"), 60'000);
    }

    void writingKeepsPermissionsAndLinks()
    {
        const Scratch scratch;
        const QString path = scratch.write("map.tmx", "old");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QFile::Permissions permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, scratch.path("link.tmx")));
        valueOf(writeFile(scratch.path("link.tmx"), "new"));
        QCOMPARE(contentsOf(path), "new");
        QCOMPARE(QFile::permissions(path), permissions);
        QVERIFY(QFileInfo(scratch.path("link.tmx")).isSymLink());
    }
};

TILEWRIGHT_TEST(FilesTest)

} // namespace tw::test

#include "FilesTest.moc"
