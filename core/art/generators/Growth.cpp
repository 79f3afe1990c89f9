#include "core/art/generators/Growth.h"

#include "core/base/Random.h"

#include <utility>

namespace tw::sprite {
namespace {

constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// `valueAt` between whole places, which lie 256 apart.
int interpolated(int x, int y, const auto& valueAt)
{
    const Cell corner{x >> 8, y >> 8};
    const auto row = [&](int down) {
        return valueAt(corner + Cell{0, down}) * (256 - (x & 255)) +
               valueAt(corner + Cell{1, down}) * (x & 255);
    };
    return (row(0) * (256 - (y & 255)) + row(1) * (y & 255)) >> 16;
}

/// Decides each `Maybe`. In later frames the limbs decide again, and flames flicker.
Mask decided(Mask mask, const Recipe& recipe, const Genome& genome, int frame)
{
    const Mask plan = mask;
    mask.forEachCell([&](Cell cell) {
        const Cell own{std::min(cell.x, mask.size.width - 1 - cell.x), cell.y};
        const int band = cell.y * 3 / mask.size.height;
        const bool isLimb = recipe.body == Body::Creature &&
                            (cell.y * 5 >= mask.size.height * 4 || own.x * 7 < mask.size.width);
        const auto firm =
            std::ranges::count_if(sides, [&](Cell side) { return plan.at(cell + side) > Part::Maybe; });
        const std::uint32_t roll =
            hashAt(genome.genes[Genome::Head + band] + (isLimb ? frame : 0), own.x, own.y) % 100;
        if (plan.at(cell) == Part::Maybe)
            mask[cell] = roll < (firm > 0 ? 52U : 44U) ? Part::Solid : Part::Empty;
        else if (plan.at(cell) == Part::Flame && frame % 2 == 1 && plan.at(cell + Cell{0, 1}) != Part::Flame)
            mask[cell] = Part::Empty;
    });
    return mask;
}

/// The part under the centre of a pixel. Rounded, its corners follow curves instead of the mask's cells.
Part sampled(const Mask& mask, Cell pixel, int side, bool isRounded)
{
    const int x = (2 * pixel.x + 1) * mask.size.width * 128 / side;
    const int y = (2 * pixel.y + 1) * mask.size.height * 128 / side;
    if (!isRounded)
        return mask.at({x >> 8, y >> 8});
    const auto shareOf = [&](const auto& test) {
        return interpolated(x - 128, y - 128, [&](Cell cell) { return test(mask.at(cell)) ? 255 : 0; });
    };
    if (shareOf([](Part part) { return part != Part::Empty; }) < 118)
        return Part::Empty;
    return std::ranges::max({Part::Solid, Part::Accent, Part::Eye, Part::Flame}, {}, [&](Part wanted) {
        return shareOf([wanted](Part part) { return part == wanted; });
    });
}

std::vector<std::vector<Cell>> piecesOf(Mask shape)
{
    std::vector<std::vector<Cell>> pieces;
    shape.forEachCell([&](Cell first) {
        if (std::exchange(shape[first], Part::Empty) == Part::Empty)
            return;
        std::vector<Cell>& piece = pieces.emplace_back(1, first);
        for (std::size_t i = 0; i < piece.size(); ++i)
            for (const Cell side : sides)
                if (const Cell next = piece[i] + side;
                    shape.contains(next) && std::exchange(shape[next], Part::Empty) != Part::Empty)
                    piece.push_back(next);
    });
    return pieces;
}

/// Drops crumbs, and leads a stalk from each other piece towards the middle until all are one.
void joinPieces(Mask& shape, Symmetry symmetry)
{
    const int side = shape.size.width;
    const Cell middle{side / 2, side / 2};
    const auto offCentre = [&](Cell cell) {
        return std::abs(2 * cell.x + 1 - side) + std::abs(2 * cell.y + 1 - side);
    };
    const auto fill = [&](Cell filled) {
        shape.forEachCell([&, source = sourceOf(filled, side, symmetry)](Cell cell) {
            if (shape.at(cell) == Part::Empty && sourceOf(cell, side, symmetry) == source)
                shape[cell] = Part::Solid;
        });
    };
    for (const std::vector<Cell>& piece : piecesOf(shape))
        if (std::ssize(piece) <= side * side / 90)
            for (const Cell cell : piece)
                shape[cell] = Part::Empty;
    for (auto pieces = piecesOf(shape); pieces.size() != 1; pieces = piecesOf(shape)) {
        Cell tip = middle;
        for (const std::vector<Cell>& piece : pieces)
            tip = std::max(tip, std::ranges::min(piece, {}, offCentre),
                           [&](Cell a, Cell b) { return offCentre(a) < offCentre(b); });
        const Cell way = middle - tip;
        fill(tip + (std::abs(2 * tip.x + 1 - side) > std::abs(2 * tip.y + 1 - side)
                        ? Cell{way.x > 0 ? 1 : -1, 0}
                        : Cell{0, std::clamp(way.y, -1, 1)}));
    }
}

} // namespace

Cell sourceOf(Cell cell, int side, Symmetry symmetry)
{
    const Cell opposite{side - 1 - cell.x, side - 1 - cell.y};
    if (symmetry == Symmetry::Rotational)
        return std::ranges::min({cell, Cell{opposite.y, cell.x}, opposite, Cell{cell.y, opposite.x}}, {},
                                [](Cell each) { return std::pair(std::max(each.x, each.y), each.y); });
    return {std::min(cell.x, opposite.x),
            symmetry == Symmetry::FourWay ? std::min(cell.y, opposite.y) : cell.y};
}

int smoothNoise(std::uint32_t seed, int x, int y, int span)
{
    return interpolated(x * 256 / span, y * 256 / span,
                        [seed](Cell cell) { return static_cast<int>(hashAt(seed, cell.x, cell.y) & 255); });
}

Mask growShape(const Recipe& recipe, const Genome& genome, int frame)
{
    const Mask mask = decided(recipe.mask ? *recipe.mask : maskOf(recipe.body, genome.genes[Genome::Plan]),
                              recipe, genome, frame);
    const int side = recipe.size - (recipe.hasOutline ? 2 : 0);
    const bool isRounded = side > mask.size.width && recipe.body != Body::Robot;
    // What walks sinks at the knees in every other frame.
    const bool walks = recipe.body == Body::Creature || recipe.body == Body::Robot;
    const int sag = walks && frame % 2 == 1 ? std::max(1, side / maskSide) : 0;
    Mask shape({side, side});
    shape.forEachCell([&](Cell cell) {
        Cell source = sourceOf(cell, side, recipe.symmetry);
        // A top quarter alone would give only heads, so these take the mask's upper two thirds.
        if (recipe.symmetry != Symmetry::Mirror)
            source.y = source.y * 4 / 3;
        source.y -= source.y * 4 < side * 3 ? sag : 0;
        shape[cell] = source.y < 0 ? Part::Empty : sampled(mask, source, side, isRounded);
    });
    joinPieces(shape, recipe.symmetry);
    return shape;
}

} // namespace tw::sprite
