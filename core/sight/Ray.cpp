#include "core/sight/Ray.h"

namespace tw::sight {
namespace {

/// A ray's course along one axis, in steps.
struct Axis {
    Axis(std::int64_t origin, std::int64_t direction)
        : sign(direction < 0 ? -1 : 1), speed(std::abs(direction))
    {
        const std::int64_t inside = (origin % steps + steps) % steps;
        const bool startsBehind = inside == 0 && direction < 0;
        cell = static_cast<int>((origin - inside) / steps) - (startsBehind ? 1 : 0);
        ahead = startsBehind ? steps : direction < 0 ? inside : steps - inside;
        runsOnLine = inside == 0 && direction == 0;
    }

    void advance()
    {
        cell += sign;
        passed = ahead;
        ahead += steps;
    }

    int sign;
    std::int64_t speed;
    int cell;
    /// From the origin to the grid line that was crossed last, and to the next one.
    std::int64_t passed = 0;
    std::int64_t ahead;
    bool runsOnLine;
};

struct Stop {
    Face face = Face::None;
    Cell cell = {};
    /// The place, as a fraction of the direction.
    std::int64_t passed = 0;
    std::int64_t speed = 1;
};

std::int64_t inSteps(double cells)
{
    return std::llround(cells * steps);
}

/// Between the two rows, or columns, on either side of a grid line.
Stop walkOnLine(const BitGrid& walls, Axis along, int line, bool isHorizontal, bool isSegment)
{
    const auto cellAt = [&](int side) {
        return isHorizontal ? Cell{along.cell, line - side} : Cell{line - side, along.cell};
    };
    const Face face = isHorizontal ? (along.sign > 0 ? Face::West : Face::East)
                                   : (along.sign > 0 ? Face::North : Face::South);
    for (int before = 0; !isSegment || along.passed < along.speed; along.advance()) {
        const int sides = (walls.isSolid(cellAt(0)) ? 1 : 0) | (walls.isSolid(cellAt(1)) ? 2 : 0);
        if ((sides | before) == 3)
            return {along.passed == 0 ? Face::Inside
                    : sides == 3      ? face
                                      : Face::Corner,
                    cellAt(sides == 2 ? 1 : 0), along.passed, along.speed};
        before = sides;
    }
    return {};
}

/// A segment ends after one length of its direction.
Stop walk(const BitGrid& walls, Axis x, Axis y, bool isSegment)
{
    if (x.speed == 0 && y.speed == 0) {
        const Cell other{x.cell - (x.runsOnLine ? 1 : 0), y.cell - (y.runsOnLine ? 1 : 0)};
        const bool isInside = walls.isSolid({x.cell, y.cell}) && walls.isSolid(other) &&
                              walls.isSolid({other.x, y.cell}) && walls.isSolid({x.cell, other.y});
        return {isInside ? Face::Inside : Face::None, {x.cell, y.cell}};
    }
    if (x.runsOnLine || y.runsOnLine)
        return y.runsOnLine ? walkOnLine(walls, x, y.cell, true, isSegment)
                            : walkOnLine(walls, y, x.cell, false, isSegment);
    if (walls.isSolid({x.cell, y.cell}))
        return {Face::Inside, {x.cell, y.cell}};
    // Below zero, the next line across x comes first.
    std::int64_t lead = x.ahead * y.speed - y.ahead * x.speed;
    for (;;) {
        const bool crossesX = lead <= 0;
        const bool crossesY = lead >= 0;
        const Axis& crossed = crossesX ? x : y;
        if (isSegment && crossed.ahead >= crossed.speed)
            return {};
        const Cell left{x.cell, y.cell};
        if (crossesX) {
            x.advance();
            lead += steps * y.speed;
        }
        if (crossesY) {
            y.advance();
            lead -= steps * x.speed;
        }
        const Cell entered{x.cell, y.cell};
        const bool isBlockedInX = crossesX && walls.isSolid({entered.x, left.y});
        const bool isBlockedInY = crossesY && walls.isSolid({left.x, entered.y});
        if (!walls.isSolid(entered) && !(isBlockedInX && isBlockedInY))
            continue;
        const Face face = isBlockedInX == isBlockedInY ? Face::Corner
                          : isBlockedInX               ? (x.sign > 0 ? Face::West : Face::East)
                                                       : (y.sign > 0 ? Face::North : Face::South);
        return {face, walls.isSolid(entered) ? entered : Cell{entered.x, left.y}, crossed.passed,
                crossed.speed};
    }
}

} // namespace

Hit castRay(const BitGrid& walls, Point origin, Point direction)
{
    if (!origin.isIn(walls.area()))
        return {Face::Inside, origin.cell(), origin};
    // Scaled by a power of two, so that the ratio of round numbers stays exact.
    int exponent = 0;
    std::frexp(std::max(std::abs(direction.x), std::abs(direction.y)), &exponent);
    const std::int64_t dx = inSteps(std::ldexp(direction.x, 16 - exponent));
    const std::int64_t dy = inSteps(std::ldexp(direction.y, 16 - exponent));
    const Stop stop = walk(walls, {inSteps(origin.x), dx}, {inSteps(origin.y), dy}, false);
    const auto reach = [&](std::int64_t speed) {
        return static_cast<double>(stop.passed) *
               (static_cast<double>(speed) / static_cast<double>(stop.speed));
    };
    const Point way{reach(dx), reach(dy)};
    const Point point{(static_cast<double>(inSteps(origin.x)) + way.x) / steps,
                      (static_cast<double>(inSteps(origin.y)) + way.y) / steps};
    return {stop.face, stop.cell, point, way.length() / steps};
}

bool hasLineOfSight(const BitGrid& walls, Point from, Point to)
{
    if (!from.isIn(walls.area()) || !to.isIn(walls.area()))
        return false;
    const std::int64_t x = inSteps(from.x);
    const std::int64_t y = inSteps(from.y);
    return walk(walls, {x, inSteps(to.x) - x}, {y, inSteps(to.y) - y}, true).face == Face::None;
}

} // namespace tw::sight
