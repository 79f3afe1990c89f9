#include "tests/support/Sounds.h"

#include <QFile>
#include <QJsonDocument>

namespace tw::test {
namespace {

QString synthesised(const Scratch& scratch, const QString& name, const QStringList& format = {})
{
    run("sox",
        QStringList{"-R", "-n", "-r", "44100", "-c", "2"} +
            (name.endsWith("ogg") ? QStringList() : QStringList{"-b", "16"}) + format +
            QStringList{scratch.path(name), "synth", "6", "sine", "300-900", "pinknoise", "vol", "0.4"});
    return scratch.path(name);
}

} // namespace

class AudioCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_PROGRAM("sox"); }

    void soundsDecodeAndResampleAsSoxDoes()
    {
        const Scratch scratch;
        const QString out = scratch.path("out.wav");
        for (const QString& path : {synthesised(scratch, "a.ogg"), synthesised(scratch, "a.flac"),
                                    synthesised(scratch, "a.wav", {"-b", "24"})}) {
            QCOMPARE(cli({"audio", "mix", path, "-o", out}).errors, "");
            QVERIFY(largestDifference(samplesBySox(out), samplesBySox(path)) <= 1);
        }
        const QString mono = writeWav(scratch, "mono.wav", sineWave(440, 9000, 8000));
        QCOMPARE(
            cli({"audio", "mix", writeWav(scratch, "silence.wav", {0, 0}, 44100, 2), mono, "-o", out}).errors,
            "");
        QVERIFY(largestDifference(
                    samplesBySox(out, {"trim", "0.05", "-0.05"}),
                    samplesBySox(mono, {"rate", "44100", "channels", "2", "trim", "0.05", "-0.05"})) <= 2);
    }

    void loopTagsGiveOneLoop()
    {
        const Scratch scratch;
        const QString path = synthesised(
            scratch, "a.ogg", {"--comment", "LOOPSTART=1000", "--add-comment", "looplength=50000"});
        QCOMPARE(cli({"audio", "mix", path, "--loop", "-o", scratch.path("loop.flac")}).errors, "");
        QVERIFY(largestDifference(samplesBySox(scratch.path("loop.flac")),
                                  samplesBySox(path, {"trim", "1000s", "50000s"})) <= 1);
    }

    void aSoloOutlastsASnapshotAndKeepsToItsOwnMix()
    {
        const Scratch scratch;
        writeWav(scratch, "a.wav", {100});
        writeWav(scratch, "b.wav", {20});
        const QString mix = scratch.write(
            "a.twmix", "{\"format\": \"tilewright-mix\", \"version\": 1, \"rate\": 8000,"
                       "\"tracks\": [{\"id\": 1, \"file\": \"a.wav\", \"solo\": true}, {\"id\": 2, \"file\": "
                       "\"b.wav\"}],"
                       "\"snapshots\": [{\"name\": \"all\", \"levels\": [{\"id\": 1}, {\"id\": 2}]}]}");
        const QString out = scratch.path("out.wav");
        QCOMPARE(
            cli({"audio", "mix", mix, writeWav(scratch, "c.wav", {3}), mix, "--snapshot", "all", "-o", out})
                .errors,
            "");
        QCOMPARE(samplesBySox(out), Samples{203});
    }

    void loudnessIsThatOfTheStandard()
    {
        // EBU Tech 3341, case 1: a stereo sine of 1 kHz at -23 dBFS.
        const Scratch scratch;
        run("sox", {"-n", "-r", "48000", "-c", "2", "-b", "16", scratch.path("a.wav"), "synth", "20", "sine",
                    "1000", "vol", "-23dB"});
        const Run result =
            cli({"audio", "mix", scratch.path("a.wav"), "--json", "-o", scratch.path("b.ogg")});
        QVERIFY(std::abs(QJsonDocument::fromJson(result.out.toUtf8())["lufs"].toDouble() + 23) <= 0.1);
        QCOMPARE(samplesBySox(scratch.path("b.ogg")).size(), 48000U * 2 * 20);
    }

    void damageIsNeverPassedOffAsWhole()
    {
        const Scratch scratch;
        const QByteArray ogg = contentsOf(synthesised(scratch, "a.ogg"));
        const QByteArray wav = contentsOf(synthesised(scratch, "a.wav"));
        const QByteArray flac = contentsOf(synthesised(scratch, "a.flac"));
        run("sox", {scratch.path("a.wav"), "-r", "22050", scratch.path("b.ogg")});
        const QByteArray other = contentsOf(scratch.path("b.ogg"));
        const auto holed = [](QByteArray bytes) {
            return bytes.replace(bytes.size() / 2, 300, QByteArray(300, 'x'));
        };
        for (const auto& [bytes, cause] :
             std::initializer_list<std::pair<QByteArray, QString>>{{ogg.first(ogg.size() / 2), "cut short"},
                                                                   {wav.first(wav.size() / 2), "cut short"},
                                                                   {flac.first(flac.size() / 2), "damaged"},
                                                                   {holed(ogg), "damaged"},
                                                                   {holed(flac), "damaged"},
                                                                   {ogg + other, "chains"},
                                                                   {"", "empty"},
                                                                   {wav.first(44), "cut short"},
                                                                   {"hello", "not a sound"}}) {
            const Run result = cli({"audio", "mix", scratch.path("a.wav"), scratch.write("bad.ogg", bytes),
                                    "-o", scratch.path("out.wav")});
            QVERIFY2(result.exitCode == 1 && result.errors.contains("bad.ogg: ") &&
                         result.errors.contains(cause),
                     qPrintable(cause + result.errors));
            QVERIFY(!QFile::exists(scratch.path("out.wav")));
        }
        QCOMPARE(cli({"audio", "mix", scratch.write("mislabelled.ogg", wav), "-o", scratch.path("out.wav")})
                     .errors,
                 "");
        QCOMPARE(samplesBySox(scratch.path("out.wav")), samplesBySox(scratch.path("a.wav")));
    }

    void gameSoundsComeOutOfTheirArchives()
    {
        const QString lump = "/usr/share/games/doom/freedoom2.wad!/DSPISTOL";
        REQUIRE_OUTSIDE(QFile::exists(lump.section(u'!', 0, 0)), "the package freedoom");
        const Scratch scratch;
        QCOMPARE(cli({"audio", "mix", lump, "-o", scratch.path("mixed.wav")}).errors, "");
        cli({"asset", "convert", lump, "-o", scratch.path("plain.wav")});
        QCOMPARE(samplesBySox(scratch.path("mixed.wav")), samplesBySox(scratch.path("plain.wav")));
    }
};

TILEWRIGHT_TEST(AudioCommandsTest)

} // namespace tw::test

#include "AudioCommandsTest.moc"
