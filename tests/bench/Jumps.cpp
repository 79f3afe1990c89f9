/// The check of a side view, against a plain search over every pose.
#include "core/analysis/reach/ReachCheck.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/formats/MapLoader.h"
#include "tests/bench/Bench.h"
#include "tests/support/EveryPose.h"

#include <random>

namespace tw::bench {
namespace {

/// A platform of a few cells in every third row, with the start and the exit in opposite corners.
Map platformsOf(CellSize size)
{
    Map map;
    map.size = size;
    map.tileSize = {16, 16};
    map.properties = {{"view", "string", "side"}};
    map.layers.resize(2);
    Layer& walls = map.layers[0];
    walls.id = map.nextLayerId++;
    walls.name = "Collision";
    walls.tiles.fill({0, size.height - 1, size.width, 1}, 1);
    std::mt19937 random(1);
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    for (int y = size.height - 4; y > 1; y -= 3)
        for (int x = below(6), width = 0; x < size.width; x += width + 3 + below(4))
            walls.tiles.fill(CellRect{x, y, width = 3 + below(6), 1}.intersected(CellRect::of(size)), 1);
    map.layers[1].kind = LayerKind::Objects;
    map.layers[1].id = map.nextLayerId++;
    for (const auto& [name, cells] :
         {std::pair{"start", CellRect{0, size.height - 2, 1, 1}}, {"exit", {size.width - 6, 1, 4, 4}}}) {
        MapObject object;
        object.className = name;
        object.position = QPoint(cells.x, cells.y) * 16;
        object.size = QSize(cells.width, cells.height) * 16;
        addObject(map, map.layers[1].id, object);
    }
    return map;
}

} // namespace

void jumps(const QString& /*folder*/)
{
    const Formats formats = Formats::installed();
    PictureCache pictures(formats.locations());
    printHeader({"Level", "Figures", "Every pose ms", "Stretches ms", "Speed", "After a stroke ms", "Share"});
    for (const CellSize size : {CellSize{250, 50}, {1000, 200}, {2000, 400}}) {
        for (const QString& figures : QStringList{"3 by 4", "5 by 7", "pixels"}) {
            Map map = platformsOf(size);
            storeCharacter(map, figures == "5 by 7" ? path::Character{{1, 1}, 5, 7} : path::Character());
            if (figures == "pixels")
                storeFigures(map, figuresLike({}, map.tileSize));
            Level level;
            valueOf(level.update(map, pictures));
            bool isComplete = false;
            const double plain = millisecondsOf([&] {
                const path::EveryPose poses(level.mobility().jumper(), {0, size.height - 2});
                BitGrid exit(level.mobility().area);
                exit.fill(level.markers(Marker::Kind::Exit).first().cells);
                isComplete = poses.isComplete() && poses.strandedFrom(exit).isAllClear();
            });
            JumpMemory memory;
            const auto check = [&] {
                valueOf(level.update(map, pictures));
                if (!checkReach(level, memory).isEmpty())
                    qFatal("the level cannot be finished");
            };
            const double whole = millisecondsOf(check);
            std::vector<double> strokes;
            for (int i = 1; i < 10; ++i) {
                map.layers[0].tiles.fill({size.width * i / 10, size.height * i / 10, 1, 1}, 1);
                strokes.push_back(millisecondsOf(check));
            }
            printRow({compose("%1 x %2", size.width, size.height), figures,
                      isComplete ? figure(plain) : "refused", figure(whole),
                      isComplete ? figure(plain / whole) + "x" : "", figure(median(strokes)),
                      figure(median(strokes) / whole)});
        }
    }
}

} // namespace tw::bench
