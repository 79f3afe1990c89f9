/// Fields of view, shadow polygons, and keeping both up to date under the brush.
#include "core/analysis/visibility/Visibility.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/formats/MapLoader.h"
#include "core/sight/FieldOfView.h"
#include "tests/bench/Bench.h"
#include "tests/bench/peers/Cgal.h"

#include <libtcod/fov.h>

#include <random>

namespace tw::bench {
namespace {

Cell openCellOf(const BitGrid& walls, std::mt19937& random)
{
    for (;;)
        if (const Cell cell{static_cast<int>(random() % walls.area().width),
                            static_cast<int>(random() % walls.area().height)};
            !walls.at(cell))
            return cell;
}

/// libtcod clears its whole map for each query, so each scene is only as large as the radius needs.
void compareFieldsOfView(int radius, unsigned percentWalls)
{
    const int side = 2 * radius + 1;
    std::mt19937 random(1);
    std::vector<BitGrid> grids(200, BitGrid({0, 0, side, side}));
    std::vector<TCOD_Map*> maps;
    for (BitGrid& grid : grids) {
        maps.push_back(TCOD_map_new(side, side));
        for (int i = 0; i < side * side; ++i) {
            const bool isWall = random() % 100 < percentWalls && i != side * side / 2;
            grid.set({i % side, i / side}, isWall);
            TCOD_map_set_properties(maps.back(), i % side, i / side, !isWall, !isWall);
        }
    }
    BitGrid seen;
    std::array<std::vector<double>, 3> times;
    for (int round = 0; round < 31; ++round) {
        for (const int i : {0, 1})
            times[i].push_back(millisecondsOf([&] {
                for (TCOD_Map* map : maps)
                    TCOD_map_compute_fov(map, radius, radius, radius, true,
                                         i == 0 ? FOV_SHADOW : FOV_SYMMETRIC_SHADOWCAST);
            }));
        times[2].push_back(millisecondsOf([&] {
            for (const BitGrid& grid : grids)
                sight::findFieldOfView(grid, {radius, radius}, radius, {}, seen);
        }));
    }
    std::ranges::for_each(maps, TCOD_map_delete);
    const double theirs = std::min(median(times[0]), median(times[1])) * 5;
    const double ours = median(times[2]) * 5;
    printRow({compose("%1% walls, radius %2", percentWalls, radius), figure(theirs), figure(ours),
              figure(theirs / ours) + "x"});
}

} // namespace

void fieldsOfView(const QString& /*folder*/)
{
    printHeader({"Field of view", "libtcod µs", "Tilewright µs", "Speed"});
    for (const unsigned percentWalls : {0, 10})
        for (const int radius : {8, 16, 32, 64})
            compareFieldsOfView(radius, percentWalls);
}

void shadows(const QString& /*folder*/)
{
    printHeader({"Shadow polygon", "CGAL µs", "Tilewright µs", "Speed"});
    for (const QString& path : sharedGrids()) {
        const BitGrid walls = wallsOf(path);
        std::mt19937 random(1);
        std::vector<sight::Point> lights(500);
        std::ranges::generate(lights, [&] {
            return sight::Point::centreOf(openCellOf(walls, random)) + sight::Point{0.0625, 0.1875};
        });
        const PeerShadows theirs = shadowsByCgal(walls, lights);
        std::vector<double> areas;
        const double ours = millisecondsOf([&] {
            std::ranges::transform(lights, std::back_inserter(areas), [&](sight::Point light) {
                return sight::findLitRegion(walls, light).area;
            });
        });
        if (!std::ranges::equal(areas, theirs.areas,
                                [](double a, double b) { return std::abs(a - b) < 1e-5 * a; }))
            qFatal("CGAL finds other areas on %s", qPrintable(path));
        printRow({QFileInfo(path).baseName(), figure(theirs.milliseconds * 2), figure(ours * 2),
                  figure(theirs.milliseconds / ours) + "x"});
    }
}

void liveSight(const QString& folder)
{
    const Formats formats = Formats::installed();
    PictureCache pictures(formats.locations());
    std::mt19937 random(1);
    const auto anyCell = [&] {
        return Cell{static_cast<int>(random() % 1024), static_cast<int>(random() % 1024)};
    };
    Map map = randomMap(1024, folder);
    const LayerId walls = addLayer(map, LayerKind::Tiles, placeAbove(map, 0), "Walls");
    for (int i = 0; i < 50'000; ++i)
        map.layer(walls)->tiles.set(anyCell(), 1);
    const LayerId objects = addLayer(map, LayerKind::Objects, placeAbove(map, 0));
    for (int i = 0; i < 250; ++i) {
        MapObject object;
        object.className = i < 200 ? "viewer" : "light";
        object.position = Projection(map).centre(anyCell());
        object.properties = {{"radius", "int", "16"}};
        addObject(map, objects, object);
    }
    Visibility visibility;
    const double everything = millisecondsOf([&] { valueOf(visibility.update(map, pictures)); });
    Visibility emptied = visibility;
    emptied.setActors({});
    const double actorsOnly =
        millisecondsOf([&, actors = Actors::of(map, pictures)] { emptied.setActors(actors); });
    std::vector<double> steps(201);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        map.layer(walls)->tiles.set(visibility.sights()[i % 200]->viewer.cell + Cell{1, 0}, 2);
        steps[i] = millisecondsOf([&] {
            Visibility next = visibility;
            valueOf(next.update(map, pictures));
            visibility = std::move(next);
        });
    }
    printHeader({"1024², 200 viewers, 50 lights", "ms", "A brush step's share"});
    printRow({"A wall painted beside a viewer", figure(median(steps)), ""});
    printRow({"All viewers and lights", figure(actorsOnly), figure(median(steps) / actorsOnly)});
    printRow({"The same, and the grids", figure(everything), figure(median(steps) / everything)});
}

} // namespace tw::bench
