#include "core/vfs/OutputFolder.h"

#include "tests/support/Scratch.h"

namespace tw::test {
namespace {

OutputFolder outputFolderAt(const QString& path)
{
    QFETCH_GLOBAL(bool, isPortable);
    QDir().mkpath(path);
    return OutputFolder(isPortable ? openPortableFolder(path) : openSystemFolder(path));
}

/// "written", "skipped", or why it failed.
QString outcomeOfWriting(const OutputFolder& folder, const QString& path, bool overwrites,
                         const ByteProducer& produce)
{
    const auto outcome = guarded({}, [&] { return folder.write(path, overwrites, produce); });
    if (!outcome)
        return outcome.problem().cause;
    return *outcome == OutputFolder::Outcome::Written ? "written" : "skipped";
}

ByteProducer producerOf(const char* text)
{
    return [text](const ByteSink& sink) { sink(text); };
}

} // namespace

class OutputFolderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isPortable");
        QTest::newRow("this system's") << false;
        QTest::newRow("portable") << true;
    }

    void replacesAFileOnlyWhenAsked()
    {
        const Scratch scratch;
        const OutputFolder folder = outputFolderAt(scratch.path());
        QCOMPARE(outcomeOfWriting(folder, "a/größe/c", false, producerOf("first")), "written");
        QCOMPARE(outcomeOfWriting(folder, "a/größe/c", false, producerOf("second")), "skipped");
        QCOMPARE(contentsOf(scratch.path("a/größe/c")), "first");
        QCOMPARE(outcomeOfWriting(folder, "a/größe/c", true, producerOf("third")), "written");
        QCOMPARE(contentsOf(scratch.path("a/größe/c")), "third");
    }

    void leavesNothingOfAFileThatFailedOrWasOvertaken()
    {
        const Scratch scratch;
        const OutputFolder folder = outputFolderAt(scratch.path());
        const auto failing = [](const ByteSink& sink) {
            sink("half");
            throw Malformed{"damaged"};
        };
        QCOMPARE(outcomeOfWriting(folder, "a", false, failing), "damaged");
        const auto overtaken = [&](const ByteSink&) { scratch.write("b", "theirs"); };
        QCOMPARE(outcomeOfWriting(folder, "b", false, overtaken), "skipped");
        QCOMPARE(contentsOf(scratch.path("b")), "theirs");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"b"});
    }

    void followsNoLink()
    {
        const Scratch scratch;
        const OutputFolder folder = outputFolderAt(scratch.path("out"));
        const QString kept = scratch.write("beside/kept", "old");
        QVERIFY(QFile::link(scratch.path("beside"), scratch.path("out/folder")));
        QVERIFY(QFile::link(kept, scratch.path("out/file")));
        QVERIFY(QFile::link(scratch.path("beside/absent"), scratch.path("out/dangling")));
        VERIFY_CONTAINS(outcomeOfWriting(folder, "folder/kept", true, producerOf("new")), "not a folder");
        QCOMPARE(outcomeOfWriting(folder, "dangling", false, producerOf("new")), "skipped");
        QCOMPARE(outcomeOfWriting(folder, "file", true, producerOf("new")), "written");
        VERIFY_CONTAINS(outcomeOfWriting(folder, "file/inner", true, producerOf("new")), "not a folder");
        QCOMPARE(contentsOf(kept), "old");
        QCOMPARE(QDir(scratch.path("beside")).entryList(QDir::Files | QDir::Hidden), QStringList{"kept"});
    }
};

TILEWRIGHT_TEST(OutputFolderTest)

} // namespace tw::test

#include "OutputFolderTest.moc"
