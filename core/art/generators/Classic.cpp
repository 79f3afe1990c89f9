#include "core/art/generators/Classic.h"

#include <map>
#include <utility>

namespace tw::sprite {
namespace {

/// Each channel holds five bits, in a range that shows on dark and on light ground.
constexpr int darkest = 72;
constexpr int channelStep = 4;

std::optional<int> seedOfColor(Color color)
{
    int seed = 0;
    for (const int shift : {16, 8, 0})
        seed = seed << 5 | ((channelOf(color, shift) - darkest) / channelStep & 31);
    return seed != 0 && colorOfSeed(seed) == color ? std::optional(seed) : std::nullopt;
}

/// Where the invader's square begins, if all pixels of its colour, which lie in `box`, have its shape.
std::optional<Cell> cornerOf(const Pixels& picture, int seed, CellRect box)
{
    const Pixels invader = classicInvader(seed);
    CellRect own;
    invader.forEachCell([&](Cell cell) {
        if (invader.at(cell) != 0)
            own = own.united(CellRect::of(cell));
    });
    const int scale = box.width / own.width;
    if (box.size() != CellSize{own.width * scale, own.height * scale})
        return std::nullopt;
    for (int y = 0; y < box.height; ++y)
        for (int x = 0; x < box.width; ++x)
            if ((picture.at({box.x + x, box.y + y}) == colorOfSeed(seed)) !=
                (invader.at({own.x + x / scale, own.y + y / scale}) != 0))
                return std::nullopt;
    return Cell{box.x - own.x * scale, box.y - own.y * scale};
}

} // namespace

int takeShape(int& state)
{
    int shape = 0;
    for (int bit = 0; bit < 15; ++bit) {
        shape |= (state & 1) << bit;
        state = state >> 1 ^ ((state & 1) != 0 ? 0x6000 : 0);
    }
    return shape;
}

Color colorOfSeed(int seed)
{
    const auto channel = [seed](int shift) { return darkest + channelStep * (seed >> shift & 31); };
    return opaque(channel(10), channel(5), channel(0));
}

Pixels classicInvader(int seed)
{
    const Color color = colorOfSeed(seed);
    const int shape = takeShape(seed);
    Pixels pixels({classicSide, classicSide});
    pixels.forEachCell([&](Cell cell) {
        pixels[cell] = (shape >> (3 * cell.y + std::min(cell.x, 4 - cell.x)) & 1) != 0 ? color : 0;
    });
    return pixels;
}

std::optional<int> classicSeedOf(const Pixels& picture)
{
    std::map<int, CellRect> boxes;
    std::optional<Color> ground;
    bool hasPlainGround = true;
    picture.forEachCell([&](Cell cell) {
        const Color color = picture.at(cell);
        if (const std::optional<int> seed = seedOfColor(color))
            boxes[*seed] = boxes[*seed].united(CellRect::of(cell));
        else if (channelOf(color, 24) != 0)
            hasPlainGround = std::exchange(ground, color).value_or(color) == color && hasPlainGround;
    });
    std::map<Cell, int> seeds;
    for (const auto& [seed, box] : boxes) {
        const std::optional<Cell> corner = cornerOf(picture, seed, box);
        if (!corner || !hasPlainGround)
            return std::nullopt;
        seeds.emplace(*corner, seed);
    }
    return seeds.empty() ? std::nullopt : std::optional(seeds.begin()->second);
}

} // namespace tw::sprite
