/// What terrain, automapping and a dragged object cost on a large map beside a small one, and a merge beside
/// a save.
#include "core/base/Installation.h"
#include "core/editing/autotile/Automap.h"
#include "core/editing/autotile/TerrainPainter.h"
#include "core/editing/documents/Edit.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/tools/ObjectTools.h"
#include "core/map/Names.h"
#include "tests/bench/Bench.h"
#include "widgets/canvas/MapCanvas.h"

#include <cmath>

namespace tw::bench {
namespace {

/// Milliseconds for a step of a terrain stroke, and for one of a plain stroke that rules follow.
std::pair<double, double> strokeCosts(int side, const Formats& formats)
{
    const TilesetRef tileset = valueOf(MapLoader(formats).openTileset(dataPath("samples/starter.tsx")));
    Map map = valueOf(makeMap({.size = {side, side}, .skew = {}}));
    addTileset(map, tileset);
    Map rules = map;
    map.layers[0].name = "a";
    map.layers[0].tiles.fill({0, 0, side, side}, 1);
    rules.layers[0].name = "input_a";
    Layer& output = *rules.layer(addLayer(rules, LayerKind::Tiles, {}, "output_b"));
    for (int rule = 0; rule < 40; ++rule) {
        rules.layers[1].tiles.fill({3 * rule, 0, 2, 2}, 1 + rule);
        output.tiles.set({3 * rule, 1}, 50);
    }
    const RuleBook book{{valueOf(RuleMap::of(rules, {}))}, {}};
    MapDocument document(formats, {map, {}, {}, {}});
    TerrainPainter painter({tileset, tileset.tileset->wangSets.first(), 2}, map, 1);
    const auto costOfSteps = [&](const std::function<void(Map&, int)>& step) {
        Edit edit(document, {});
        std::vector<double> times(200);
        for (int i = 0; i < 200; ++i)
            times[i] = millisecondsOf([&] { edit.apply([&](Map& painted) { step(painted, i + 20); }); });
        return median(times);
    };
    const double terrain = costOfSteps([&](Map& painted, int at) {
        painter.mark(QPointF(at, at), true);
        painter.paint(painted, 1);
    });
    document.setFollowUp([&](const Map& before, Map& painted) { automapChanges(before, painted, book, 1); });
    return {terrain, costOfSteps([](Map& painted, int at) { painted.layers[0].tiles.set({at, at}, 2); })};
}

/// Milliseconds for a step with its frame, and for the press and release together.
std::pair<double, double> dragCosts(int count, const Formats& formats, const QString& folder)
{
    Map map = randomMap(1024, folder);
    const LayerId layer = addLayer(map, LayerKind::Objects, placeAbove(map, 0));
    const int columns = static_cast<int>(std::sqrt(count));
    for (MapObject object; map.nextObjectId <= count; addObject(map, layer, object))
        std::tie(object.position, object.size) =
            std::pair(QPointF(map.nextObjectId % columns, std::floor(1.0 * map.nextObjectId / columns)) * 48,
                      QSizeF(24, 24));
    Brush brush;
    PictureCache pictures(formats.locations());
    MapCanvas canvas(std::make_unique<MapEditor>(formats, LoadedMap{map, {}, {}, {}}, brush, pictures),
                     pictures);
    ObjectSelectTool tool;
    canvas.resize(1280, 800);
    canvas.show();
    canvas.setTool(&tool);
    canvas.setZoom(1);
    canvas.centreOn({684, 444});
    const auto send = [&](QEvent::Type type, int step) {
        return millisecondsOf([&] {
            const QPointF place(640 + step, 400);
            QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                              Qt::LeftButton, {});
            QCoreApplication::sendEvent(&canvas, &event);
            QCoreApplication::processEvents();
        });
    };
    send(QEvent::MouseMove, 0);
    const double press = send(QEvent::MouseButtonPress, 0);
    std::vector<double> steps(200);
    for (int step = 0; step < 200; ++step)
        steps[step] = send(QEvent::MouseMove, step);
    const double release = send(QEvent::MouseButtonRelease, 200);
    if (!canvas.editor().document().isModified())
        qFatal("Nothing was dragged");
    return {median(steps), press + release};
}

} // namespace

void editing(const QString& folder)
{
    const Formats formats = Formats::installed();
    const auto row = [](const QString& name, double small, double large) {
        printRow({name, figure(small), figure(large), figure(large / small) + "x"});
    };
    printHeader({"Step", "Small ms", "Large ms", "Cost"});
    const auto [terrain, rules] = strokeCosts(256, formats);
    const auto [largeTerrain, largeRules] = strokeCosts(4096, formats);
    row("Terrain stroke, 256 and 4096 cells a side", terrain, largeTerrain);
    row("Stroke with 40 live rules, the same", rules, largeRules);
    const auto [step, ends] = dragCosts(1000, formats, folder);
    const auto [largeStep, largeEnds] = dragCosts(100'000, formats, folder);
    row("Dragging one of 1,000 and of 100,000 objects", step, largeStep);
    row("Its press and release", ends, largeEnds);
}

void merging(const QString& folder)
{
    const Formats formats = Formats::installed();
    Map map = randomMap(2048, folder);
    printHeader({"Merging", "Open and save s", "Merge s", "Cost"});
    for (const Encoding encoding : {Encoding::Csv, Encoding::Zlib}) {
        setEncoding(map, encoding);
        QStringList paths;
        for (int side = 0; side < 3; ++side) {
            Map version = map;
            for (Layer& layer : version.layers)
                layer.tiles.fill({side * 600, 100, side == 0 ? 0 : 500, 500}, side);
            valueOf(formats.writeFile(version, paths.emplace_back(compose("%1/%2.tmx", folder, side))));
        }
        const double save = costOf(cliPath(), {"map", "paint", paths[0], "-o", folder + "/out.tmx", "--layer",
                                               "Tile Layer 2", "--at", "9,9", "--gid", "0"})
                                .seconds;
        const double merge =
            costOf(cliPath(), QStringList{"map", "merge", "-o", folder + "/out.tmx"} + paths).seconds;
        printRow({compose("2048 x 2048 x 4, %1", QString(nameOf(encoding))), figure(save), figure(merge),
                  figure(merge / save) + "x"});
    }

    map = objectMap(100'000, folder);
    addLayer(map, LayerKind::Tiles, {}, "Ground");
    QStringList paths;
    for (int side = 0; side < 3; ++side) {
        Map version = map;
        QList<ObjectId> moved;
        for (ObjectId id = side; side > 0 && id < map.nextObjectId; id += 100)
            moved.append(id);
        moveObjects(version, moved, {16, 0});
        removeObjects(version, {50 * side});
        valueOf(formats.writeFile(version, paths.emplace_back(compose("%1/%2.tmx", folder, side))));
    }
    const QString out = folder + "/out.tmx";
    const double save = costOf(cliPath(), {"map", "paint", paths[0], "-o", out, "--layer", "Ground", "--at",
                                           "9,9", "--gid", "1"})
                            .seconds;
    const double merge = costOf(cliPath(), QStringList{"map", "merge", "-o", out} + paths).seconds;
    // Unlike `map diff`, this succeeds where the maps differ.
    const double diff =
        costOf(cliPath(), {"map", "git-diff", paths[0], paths[0], "0", "100644", paths[1], "0", "100644"})
            .seconds;
    printRow({"100,000 objects, 1,000 moved on each side", figure(save), figure(merge),
              figure(merge / save) + "x"});
    printRow({"their diff", figure(save), figure(diff), figure(diff / save) + "x"});
}

} // namespace tw::bench
