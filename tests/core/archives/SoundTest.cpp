#include "core/archives/Sound.h"

#include "core/archives/SoundReader.h"
#include "tests/support/Sounds.h"

namespace tw::test {

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void aLongOggIsDecodedInStretchesAsInOneGo()
    {
        REQUIRE_PROGRAM("sox");
        const Scratch scratch;
        const QString path = scratch.path("a.ogg");
        QCOMPARE(
            run("sox", {"-R", "-n", "-r", "44100", "-c", "2", path, "synth", "12", "pinknoise", "vol", "0.2"})
                .exitCode,
            0);
        const QByteArray file = contentsOf(path);
        const Samples theirs = samplesBySox(path);
        const Samples ours = valueOf(decodeSound(file, path)).samples;
        QCOMPARE(ours.size(), theirs.size());
        QVERIFY(largestDifference(ours, theirs) <= 1);

        // Among these pages are those where one stretch ends and the next begins.
        for (qsizetype page = file.indexOf("OggS", 10'000); page < file.lastIndexOf("OggS");
             page = file.indexOf("OggS", page + 1)) {
            const Result<Sound> damaged =
                decodeSound(file.left(page) + file.mid(file.indexOf("OggS", page + 1)), path);
            QVERIFY2(!damaged, qPrintable(QString::number(page)));
        }
    }

    void samplesAreRoundedToEvenAndHeldInRange()
    {
        for (int quarter = -140'000; quarter <= 140'000; ++quarter)
            QCOMPARE(toInt16(static_cast<float>(quarter) / 4 / 32768),
                     std::clamp<long>(std::lrint(quarter / 4.0), -32768, 32767));
    }
};

TILEWRIGHT_TEST(SoundTest)

} // namespace tw::test

#include "SoundTest.moc"
