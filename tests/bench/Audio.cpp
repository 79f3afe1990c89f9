/// Mixing beside sox, its memory for a long track, and playback while the window paints.
#include "core/audio/Export.h"
#include "core/audio/Player.h"
#include "tests/bench/Bench.h"
#include "tests/support/SoundServer.h"
#include "widgets/canvas/MapCanvas.h"

#include <QMediaDevices>

namespace tw::bench {
namespace {

QString noiseStem(const QString& path, int seconds, int pitch)
{
    QProcess::execute("sox", {"-n", "-r", "44100", "-c", "2", path, "synth", toText(seconds), "pinknoise",
                              "square", toText(pitch), "vol", "0.08"});
    return path;
}

} // namespace

void mixing(const QString& folder)
{
    QStringList stems;
    for (int i = 0; i < 8; ++i)
        stems.append(noiseStem(compose("%1/%2.ogg", folder, i), 180, 110 + 55 * i));
    const QString out = folder + "/out.wav";
    printHeader({"Stems of three minutes", "sox s", "Tilewright s", "Speed"});
    const auto compare = [&](const QString& name, const QStringList& inputs, const QString& output) {
        // At the quality that we encode with.
        const QStringList quality = output.endsWith("ogg") ? QStringList{"-C", "7"} : QStringList();
        const Cost theirs = costOf("sox", QStringList{"-m"} + inputs + quality + QStringList{output}, 3);
        const Cost ours = costOf(cliPath(), QStringList{"audio", "mix", "-o", output} + inputs, 3);
        printRow({name, figure(theirs.seconds), figure(ours.seconds),
                  figure(theirs.seconds / ours.seconds) + "x"});
    };
    compare("Eight Ogg to WAV", stems, out);
    compare("Eight Ogg to Ogg", stems, folder + "/out.ogg");
    compare("Two WAV to Ogg",
            {noiseStem(folder + "/a.wav", 180, 110), noiseStem(folder + "/b.wav", 180, 220)},
            folder + "/out.ogg");

    printHeader({"One stem", "MiB"});
    printRow({"Three minutes",
              figure(costOf(cliPath(), {"audio", "mix", "-o", out, stems.first()}, 1).peakMebibytes)});
    printRow(
        {"An hour",
         figure(costOf(cliPath(), {"audio", "mix", "-o", out, noiseStem(folder + "/long.ogg", 3600, 110)}, 1)
                    .peakMebibytes)});
}

void playback(const QString& folder)
{
    const test::SoundServer server;
    const Formats formats = Formats::installed();
    Mix mix;
    mix.rate = test::SoundServer::rate;
    for (const QString stem = noiseStem(folder + "/a.ogg", 20, 220); mix.tracks.size() < 32;)
        mix.track(mix.add(trackFor(stem)))->echo = {0.01 * static_cast<double>(mix.tracks.size()), 0.1, 0.2};
    Stems stems;
    openStems(formats, mix, stems);
    Progress progress;
    valueOf(exportMix(mix, stems, folder + "/mix.wav", false, progress));

    Brush brush;
    PictureCache pictures(formats.locations());
    MapCanvas canvas(
        std::make_unique<MapEditor>(formats, LoadedMap{randomMap(1024, folder), {}, {}, {}}, brush, pictures),
        pictures);
    canvas.resize(1920, 1080);
    canvas.show();
    Player player;
    valueOf(player.play(QMediaDevices::defaultAudioOutput(), mix, stems));
    int strokes = 0;
    for (; player.isPlaying(); ++strokes) {
        canvas.editor().document().change({}, [&](Map& map) {
            map.layers[0].tiles.fill({strokes * 7 % 900, strokes * 13 % 900, 100, 100}, 1 + strokes % 200);
        });
        QCoreApplication::processEvents();
    }
    printHeader({"Playing while painting", "Strokes", "Recording equals the export"});
    printRow({"32 resampled Ogg tracks with echoes, 20 s", toText(strokes),
              server.heard().contains(valueOf(readFile(folder + "/mix.wav")).bytes.mid(44)) ? "yes" : "no"});
}

} // namespace tw::bench
