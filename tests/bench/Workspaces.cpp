/// Each workspace in the real window, on The Mana World and on ten times as much.
#include "core/base/Text.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Desktop.h"

namespace tw::bench {
namespace {

using Timings = QList<std::pair<QString, Desktop::Timing>>;

Timings timeWorkspaces(Desktop& desktop, const QString& folder, int copies)
{
    writeCopiesOfGame(folder, copies);
    const QString town = folder + (copies == 1 ? "/maps/0_019-1.tmx" : "/maps/0_099-8.tmx");
    costOf("sh",
           {"-c", R"(cd "$0" && zip -qr a.zip maps && sox -n -r 44100 -c 2 a.ogg synth $1 pinknoise vol 0.2)",
            folder, toText(20 * copies)},
           1);

    Timings timings;
    const auto start = [&](const QString& name, const QString& program, const QString& path) {
        desktop.clear();
        timings.append({name, desktop.time([&] { desktop.start(program, path); })});
    };
    const auto press = [&](const QString& name, const QString& keys, bool goesOn = false) {
        timings.append({name, desktop.time([&] { desktop.press(keys); }, goesOn)});
    };
    const QString ours = QCoreApplication::applicationDirPath() + "/tilewright";
    start("Tiled: start with a town", "tiled", town);
    start("Paint: start with a town", ours, town);
    press("Sight", "Alt_L+2");
    press("Paths", "Alt_L+3");
    press("Game", "Alt_L+8");
    press("Atlas", "Alt_L+9");
    press("Sprites", "Alt_L+5", true);
    press("Play", "Alt_L+7", true);
    press("F5", "F5", true);
    start("Assets: start with a ZIP of the maps", ours, folder + "/a.zip");
    start("Audio: start with a sound", ours, folder + "/a.ogg");
    return timings;
}

} // namespace

void workspaces(const QString& folder)
{
    Desktop desktop(folder);
    const Timings usual = timeWorkspaces(desktop, folder + "/1", 1);
    const Timings large = timeWorkspaces(desktop, folder + "/10", 10);
    printHeader(
        {"Workspace", "Shown ms", "Stall ms", "At rest ms", "Ten times: shown ms", "Stall ms", "At rest ms"});
    for (qsizetype i = 0; i < usual.size(); ++i) {
        QStringList row{usual[i].first};
        for (const Desktop::Timing timing : {usual[i].second, large[i].second})
            row += {figure(timing.milliseconds), figure(timing.stall),
                    figure(std::max(timing.milliseconds, timing.busy))};
        printRow(row);
    }
}

} // namespace tw::bench
