#include "core/archives/SoundReader.h"
#include "core/vfs/Binary.h"
#include "tests/support/Libraries.h"
#include "tests/support/Sounds.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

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

std::optional<FrameRange> loopIn(const QByteArray& file)
{
    return SoundReader::open(tw::bytesOf(file))->facts().loop;
}

QByteArray riffChunk(const QByteArray& name, const QByteArray& body)
{
    return name + u32Bytes(body.size()) + body + QByteArray(body.size() % 2, 0);
}

QJsonObject mixedAsJson(const QStringList& arguments)
{
    return QJsonDocument::fromJson(cli(QStringList{"audio", "mix", "--json"} + arguments).out.toUtf8())
        .object();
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

    void loopTagsAreReadInEverySpelling()
    {
        const Scratch scratch;
        const QString sample = projectPath("tests/data/faults/sound/loop-tags/underscore.ogg");
        QCOMPARE(mixedAsJson({sample, "--loop", "-o", scratch.path("a.wav")}).value("frames"), 44100);
        const QString wav = writeWav(scratch, "a.wav", sineWave(440, 9000, 16000));
        for (const auto& [tags, loop] :
             std::initializer_list<std::pair<QStringList, std::optional<FrameRange>>>{
                 {{"LOOP_START=100", "LOOP_LENGTH=50"}, {{100, 50}}},
                 {{"LoopStart=100", "LoopEnd=300"}, {{100, 200}}},
                 {{"loop-start=0:00.5", "loop-end=0:01"}, {{4000, 4000}}},
                 {{"LOOP_BEGIN=100", "LOOP_END=99999"}, {{100, 15900}}},
                 {{"COMMENT=LOOPPOINT=6000"}, {{6000, 10000}}},
                 {{"LOOPMS=1500"}, {{12000, 4000}}},
                 {{"LOOPSTART=100", "LOOPLENGTH=0"}, {{100, 15900}}},
                 {{"LOOP_END=700"}, {{0, 700}}},
                 {{"LOOPSTART=16000"}, {}},
                 {{"LOOP=yes", "TITLE=LOOPSTART=5"}, {}}}) {
            for (const char* name : {"tagged.ogg", "tagged.flac"}) {
                QStringList arguments{wav};
                for (const QString& tag : tags)
                    arguments += {"--add-comment", tag};
                QCOMPARE(run("sox", arguments << scratch.path(name)).exitCode, 0);
                QVERIFY2(loopIn(contentsOf(scratch.path(name))) == loop, qPrintable(name + tags.join(u' ')));
            }
        }
    }

    void aWavLoopsByItsSamplerCuesOrTags()
    {
        const Scratch scratch;
        const QByteArray plain = contentsOf(writeWav(scratch, "a.wav", Samples(1000)));
        const QByteArray cue = riffChunk("cue ", u32Bytes(1) + QByteArray(20, 0) + u32Bytes(100));
        const QByteArray id3 = QByteArray::fromHex("49443303000000000018") + "TXXX" +
                               QByteArray::fromHex("0000000e000000") + "LOOPSTART" + '\0' + "100";
        for (const auto& [chunks, length] : std::initializer_list<std::pair<QByteArray, int>>{
                 {riffChunk("smpl", QByteArray(28, 0) + u32Bytes(1) + QByteArray(12, 0) + u32Bytes(100) +
                                        u32Bytes(299) + QByteArray(8, 0)),
                  200},
                 {cue, 900},
                 {cue + riffChunk("LIST", "adtl" + riffChunk("ltxt", u32Bytes(1) + u32Bytes(50) + "mark")),
                  50},
                 {riffChunk("LIST", "INFO" + riffChunk("ICMT", "LOOPSTART=100 LOOPLENGTH=70")), 70},
                 {riffChunk("id3 ", id3), 900}})
            QCOMPARE(loopIn(riffChunk("RIFF", plain.mid(8) + chunks)), (FrameRange{100, length}));
        QVERIFY(!loopIn(plain));
    }

    void anOggFromTwoEncodersSoundsLikeItsMix()
    {
        REQUIRE_PROGRAM("sox");
        const Scratch scratch;
        // Plucks, so that long and short blocks take turns.
        QCOMPARE(run("sox", {"-n", "-r", "44100", "-c", "2", "-b", "16", scratch.path("a.wav"), "synth",
                             "0.37", "pluck", "220", "pluck", "330", "repeat", "11", "vol", "0.5"})
                     .exitCode,
                 0);
        QCOMPARE(cli({"audio", "mix", scratch.path("a.wav"), "-o", scratch.path("a.ogg")}).exitCode, 0);
        QCOMPARE(run("sox", {scratch.path("a.wav"), "-C", "7", scratch.path("peer.ogg")}).exitCode, 0);
        QCOMPARE(run("sox", {"--i", "-s", scratch.path("a.ogg")}).out,
                 run("sox", {"--i", "-s", scratch.path("a.wav")}).out);
        const auto errorOf = [&](const char* name) {
            const QString figures = run("sox", {"-m", "-v", "1", scratch.path("a.wav"), "-v", "-1",
                                                scratch.path(name), "-n", "stat"})
                                        .errors;
            return figures.section("RMS     amplitude:", 1).section(u'\n', 0, 0).toDouble();
        };
        QCOMPARE_GT(errorOf("a.ogg"), 0);
        QCOMPARE_LT(errorOf("a.ogg"), 1.05 * errorOf("peer.ogg"));
    }

    void anOggNeedsNoEndFlagButMustEndWithAPage()
    {
        const Scratch scratch;
        const QString path = projectPath("tests/data/faults/sound/no-end-flag/no-eos.ogg");
        const QString out = scratch.path("out.wav");
        QCOMPARE(cli({"audio", "mix", path, "-o", out}).errors, "");
        QVERIFY(largestDifference(samplesBySox(out), samplesBySox(path)) <= 1);
        const QByteArray whole = contentsOf(path);
        for (const qsizetype size : {whole.size() - 1, whole.lastIndexOf("OggS") + 2})
            VERIFY_CONTAINS(
                cli({"audio", "mix", scratch.write("cut.ogg", whole.first(size)), "-o", out}).errors,
                "cut short");
    }

    void theRateIsTheHighestOfAnyInput()
    {
        const Scratch scratch;
        const QString low = writeWav(scratch, "low.wav", Samples(800));
        const QString high = writeWav(scratch, "high.wav", sineWave(15000, 9000, 4800, 48000), 48000);
        const QString saved =
            scratch.write("a.twmix", "{\"format\": \"tilewright-mix\", \"version\": 1, \"rate\": 22050, "
                                     "\"tracks\": [{\"file\": \"high.wav\"}]}");
        const QString out = scratch.path("out.wav");
        QCOMPARE(mixedAsJson({low, high, "-o", out}).value("rate"), 48000);
        QCOMPARE(samplesBySox(out), samplesBySox(high));
        QCOMPARE(mixedAsJson({saved, "-o", out}).value("rate"), 22050);
        QCOMPARE(mixedAsJson({low, saved, "-o", out}).value("rate"), 22050);
        QCOMPARE(mixedAsJson({saved, high, "-o", out}).value("rate"), 48000);
        QCOMPARE(mixedAsJson({low, high, "--rate", "11025", "-o", out}).value("rate"), 11025);
        const QString looped = projectPath("tests/data/faults/sound/loop-tags/underscore.ogg");
        QCOMPARE(mixedAsJson({looped, high, "--loop", "-o", out}).value("frames"), 48000);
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
        REQUIRE_LIBRARY(Ebur128);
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
