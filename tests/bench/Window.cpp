/// The same work in our window and in Tiled's, each timed until its pixels are on the screen.
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Formats.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Desktop.h"

#include <QRegularExpression>

#include <random>

namespace tw::bench {
namespace {

struct Step {
    /// One without a name only prepares the next.
    QString name;
    std::function<void(Desktop&)> action;
    /// Tiled has none, and it never comes to rest.
    bool isPlaytest = false;
    /// From here on Tiled never comes to rest, since its outlines move.
    bool selects = false;
};

Step keyStep(const QString& name, const QString& keys)
{
    return {name, [keys](Desktop& desktop) { desktop.press(keys); }};
}

std::vector<Step> objectSteps()
{
    const auto drag = [](int to) {
        return [to](Desktop& desktop) {
            desktop.setButton(1, true);
            desktop.moveTo(30, 10);
            desktop.moveTo(to, 20);
            desktop.setButton(1, false);
        };
    };
    return {keyStep({}, "s"),
            keyStep("zoom to 100%", "Control_L+0"),
            keyStep("fit", "Control_L+slash"),
            {.name = {}, .action = [](Desktop& desktop) { desktop.click(1); }, .selects = true},
            {"drag one", drag(60)},
            keyStep("undo that", "Control_L+z"),
            keyStep("select all", "Control_L+a"),
            keyStep("an arrow key", "Right"),
            {"drag all", drag(0)},
            keyStep("undo that", "Control_L+z")};
}

std::vector<Step> fillSteps()
{
    const auto clickAt = [](int x, int button) {
        return [=](Desktop& desktop) {
            desktop.moveTo(x, 0);
            desktop.click(button);
        };
    };
    return {{{}, clickAt(-150, 3)},
            keyStep({}, "w"),
            {"wand", clickAt(150, 1)},
            keyStep({}, "Control_L+Shift_L+a"),
            keyStep({}, "f"),
            {"fill", clickAt(160, 1)},
            {"F5", [](Desktop& desktop) { desktop.press("F5"); }, true}};
}

/// A ground, and a twentieth of the cells on each layer above it.
Map manyLayers(const QString& folder)
{
    std::mt19937 random(1);
    Map map = randomMap(256, folder);
    map.layers.resize(1);
    while (map.layers.size() < 200) {
        TileGrid& tiles = map.layer(addLayer(map, LayerKind::Tiles, placeAbove(map, 0)))->tiles;
        for (int i = 0; i < 256 * 256 / 20; ++i)
            tiles.set({static_cast<int>(random() % 256), static_cast<int>(random() % 256)},
                      1 + random() % 256);
    }
    return map;
}

Map manyTilesets(const QString& folder)
{
    std::mt19937 random(1);
    Map map = randomMap(128, folder);
    const TilesetRef first = map.tilesets.first();
    for (int i = 1; i < 100; ++i) {
        Tileset tileset = *first.tileset;
        tileset.name = toText(i);
        tileset.picture.path = compose("%1/%2.png", folder, i);
        QFile::copy(first.tileset->picture.path, tileset.picture.path);
        addTileset(map,
                   {.path = {}, .tileset = std::make_shared<Tileset>(tileset), .sheetSize = first.sheetSize});
    }
    for (Layer& layer : map.layers)
        layer.tiles.transform([&](Gid) { return static_cast<Gid>(1 + random() % 25600); });
    return map;
}

/// One tile on the left, and another on the right.
Map twoHalves(const QString& folder)
{
    Map map = randomMap(2048, folder);
    map.layers.resize(1);
    map.layers.front().tiles.fill({0, 0, 1024, 2048}, 1);
    map.layers.front().tiles.fill({1024, 0, 1024, 2048}, 240);
    return map;
}

/// For opening, and then for each step.
std::vector<Desktop::Timing> timeSteps(Desktop& desktop, const QString& program, const QString& path,
                                       const std::vector<Step>& steps)
{
    desktop.clear();
    desktop.moveTo(0, 0);
    std::vector<Desktop::Timing> timings{desktop.time([&] { desktop.start(program, path); })};
    bool hasMovingOutlines = false;
    for (const Step& step : steps) {
        hasMovingOutlines = hasMovingOutlines || (step.selects && program == "tiled");
        const bool isStuck =
            timings.back().milliseconds >= Desktop::mostMilliseconds || timings.back().milliseconds < 0;
        if (isStuck || (step.isPlaytest && program == "tiled"))
            timings.push_back({-1});
        else
            timings.push_back(
                desktop.time([&] { step.action(desktop); }, step.isPlaytest || hasMovingOutlines));
    }
    return timings;
}

/// Step by step, the median of several runs. A program that got stuck is not asked again.
std::vector<Desktop::Timing> usualTimings(Desktop& desktop, const QString& program, const QString& path,
                                          const std::vector<Step>& steps)
{
    std::vector<std::vector<Desktop::Timing>> runs{timeSteps(desktop, program, path, steps)};
    const bool isSlow =
        std::ranges::any_of(runs[0], [](Desktop::Timing each) { return each.milliseconds > 5000; });
    while (!isSlow && runs.size() < (steps.empty() ? 7 : 3))
        runs.push_back(timeSteps(desktop, program, path, steps));
    std::vector<Desktop::Timing> usual;
    for (std::size_t i = 0; i < runs[0].size(); ++i) {
        std::vector<double> times;
        std::vector<double> stalls;
        for (const std::vector<Desktop::Timing>& run : runs) {
            times.push_back(run[i].milliseconds);
            stalls.push_back(run[i].stall);
        }
        usual.push_back({median(times), median(stalls)});
    }
    return usual;
}

void compareWindows(Desktop& desktop, const QString& name, const std::function<QString()>& writeMap,
                    const std::vector<Step>& steps)
{
    if (!name.contains(QRegularExpression(qEnvironmentVariable("TILEWRIGHT_ROWS"))))
        return;
    const QString path = writeMap();
    const std::vector<Desktop::Timing> theirs = usualTimings(desktop, "tiled", path, steps);
    const std::vector<Desktop::Timing> ours =
        usualTimings(desktop, QCoreApplication::applicationDirPath() + "/tilewright", path, steps);
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const QString step = i == 0 ? "start and open" : steps[i - 1].name;
        const double their = theirs[i].milliseconds;
        const QString atLeast = their >= Desktop::mostMilliseconds ? "over " : "";
        // A step that changes no pixel has not been done.
        if (!step.isEmpty())
            printRow({i == 0 ? name : QString(), step, their > 0 ? atLeast + figure(their) : "–",
                      figure(ours[i].milliseconds),
                      their > 0 && ours[i].milliseconds > 0
                          ? atLeast + figure(their / ours[i].milliseconds) + "x"
                          : "–",
                      figure(ours[i].stall)});
    }
}

} // namespace

void window(const QString& folder)
{
    Desktop desktop(folder);
    const auto written = [&](const Map& map) {
        valueOf(Formats::installed().writeFile(map, folder + "/map.tmx"));
        return folder + "/map.tmx";
    };
    printHeader({"Map", "Step", "Tiled ms", "Tilewright ms", "Speed", "Our longest stall ms"});
    compareWindows(
        desktop, "100,000 objects", [&] { return written(objectMap(100'000, folder)); }, objectSteps());
    compareWindows(
        desktop, "10,000 objects", [&] { return written(objectMap(10'000, folder)); }, objectSteps());
    compareWindows(
        desktop, "2,000 objects", [&] { return written(objectMap(2000, folder)); }, objectSteps());
    compareWindows(desktop, "200 layers of 256 x 256", [&] { return written(manyLayers(folder)); },
                   {keyStep("zoom to 100%", "Control_L+0"), keyStep("fit", "Control_L+slash"),
                    keyStep("hide one", "Control_L+h")});
    compareWindows(desktop, "100 tilesets", [&] { return written(manyTilesets(folder)); }, {});
    compareWindows(
        desktop, "2048 x 2048", [&] { return written(twoHalves(folder)); }, fillSteps());
    compareWindows(desktop, "64 x 64", [&] { return written(randomMap(64, folder)); }, {});
}

} // namespace tw::bench
