/// The quadtree beside all pairs, and a frame that is redrawn in part beside one that is redrawn whole.
#include "core/base/Installation.h"
#include "core/formats/MapLoader.h"
#include "core/playtest/Screen.h"
#include "tests/bench/Bench.h"

namespace tw::bench {
namespace {

/// One for each four cells.
std::vector<game::Box> crowdOf(int count, std::uint64_t seed)
{
    Random random(seed);
    const auto side = static_cast<int>(2 * game::one * std::sqrt(count));
    std::vector<game::Box> boxes(count);
    for (game::Box& box : boxes)
        box = game::Box::around({random.below(side), random.below(side)},
                                random.below(2) == 0 ? game::Vec{88, 88} : game::Vec{24, 24});
    return boxes;
}

std::vector<game::Quadtree::Pair> allPairsOf(const std::vector<game::Box>& boxes)
{
    std::vector<game::Quadtree::Pair> pairs;
    for (int a = 0, count = static_cast<int>(boxes.size()); a < count; ++a)
        for (int b = a + 1; b < count; ++b)
            if (boxes[a].overlaps(boxes[b]))
                pairs.emplace_back(a, b);
    return pairs;
}

} // namespace

void collisions(const QString& /*folder*/)
{
    printHeader({"Things", "Quadtree, ms", "All pairs, ms", "Ratio"});
    game::Quadtree tree;
    for (const int count : {5000, 50'000}) {
        std::vector<double> ours(21);
        for (int round = 0; round < 21; ++round) {
            const std::vector<game::Box> boxes = crowdOf(count, round);
            ours[round] = millisecondsOf([&] { tree.overlapsAmong(boxes); });
        }
        const std::vector<game::Box> boxes = crowdOf(count, 0);
        std::vector<game::Quadtree::Pair> expected;
        std::vector<double> theirs(3);
        for (double& time : theirs)
            time = millisecondsOf([&] { expected = allPairsOf(boxes); });
        std::vector<game::Quadtree::Pair> found = tree.overlapsAmong(boxes);
        std::ranges::sort(found);
        if (found != expected)
            qFatal("The pairs differ");
        printRow({toText(count), figure(median(ours)), figure(median(theirs)),
                  figure(median(theirs) / median(ours))});
    }
}

void redrawing(const QString& /*folder*/)
{
    printHeader({"Sample", "Microtiles, ms", "Whole, ms", "Ratio"});
    const Formats formats = Formats::installed();
    PictureCache pictures(formats.locations());
    for (const QString name : {"island", "cliffs"}) {
        const Map map = valueOf(MapLoader(formats).open(dataPath(compose("samples/%1.tmx", name)))).map;
        Playtest playtest(valueOf(Staged::of(map, pictures, formats.locations())), {});
        Screen partial(pictures);
        Screen whole(pictures);
        constexpr int ticks = 600;
        std::array<double, 2> sums{};
        for (int tick = 0; tick < ticks; ++tick) {
            playtest.step(0);
            whole.compositor().forget();
            for (Screen* screen : {&partial, &whole}) {
                screen->follow(playtest, {480, 320});
                sums[screen == &whole ? 1 : 0] += millisecondsOf([&] { screen->show(playtest); });
            }
            if (partial.compositor().frame() != whole.compositor().frame())
                qFatal("The frames differ");
        }
        printRow({name, figure(sums[0] / ticks), figure(sums[1] / ticks), figure(sums[1] / sums[0])});
    }
}

} // namespace tw::bench
