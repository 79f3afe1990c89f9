#include "core/audio/Export.h"
#include "core/audio/Player.h"
#include "tests/support/Maps.h"
#include "tests/support/SoundServer.h"
#include "tests/support/Sounds.h"

#include <QMediaDevices>
#include <QSignalSpy>

namespace tw::test {

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void playbackGivesTheSamplesOfTheExport()
    {
        REQUIRE_PROGRAM("pulseaudio");
        SoundServer server;
        const Scratch scratch;
        Mix mix;
        mix.rate = SoundServer::rate;
        mix.add({.name = {},
                 .clip = {.location = {}, .tone = {.wave = dsp::Wave::Noise, .length = 0.4}},
                 .fader = {9, -0.3},
                 .echo = {0.05, 0.3, 0.5}});
        mix.add(trackFor(writeWav(scratch, "a.wav", sineWave(330, 20000, 6000))));
        Stems stems;
        openStems(formats(), mix, stems);
        Progress progress;
        valueOf(exportMix(mix, stems, scratch.path("mix.wav"), false, progress));
        const QByteArray exported = contentsOf(scratch.path("mix.wav")).mid(44);
        QVERIFY(exported.size() > SoundServer::rate * 3);

        Player player;
        const QSignalSpy stops(&player, &Player::stopped);
        // A machine that is busy with other tests can starve the server itself, so it gets three tries.
        for (int run = 1; run <= 3 && !server.heard().contains(exported); ++run) {
            valueOf(player.play(QMediaDevices::defaultAudioOutput(), mix, stems));
            QTRY_COMPARE_WITH_TIMEOUT(stops.size(), run, 30'000);
            QCOMPARE(stops.last().first(), "");
            QTest::qWait(300);
        }
        QVERIFY(server.heard().contains(exported));

        mix.loops = true;
        valueOf(player.play(QMediaDevices::defaultAudioOutput(), mix, stems));
        server.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!player.isPlaying(), 30'000);
        VERIFY_CONTAINS(stops.last().first().toString(), "The audio device has stopped");
    }
};

TILEWRIGHT_TEST(PlaybackTest)

} // namespace tw::test

#include "PlaybackTest.moc"
