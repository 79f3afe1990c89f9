#include "core/art/generators/Invader.h"

#include "core/art/generators/Growth.h"
#include "core/base/Random.h"

namespace tw::sprite {
namespace {

class Painter {
public:
    Painter(const Recipe& recipe, const Genome& genome, int frame)
        : m_recipe(recipe), m_genome(genome), m_frame(frame), m_shape(growShape(recipe, genome, frame)),
          m_side(m_shape.size.width), m_unit(std::max(1, (m_side + 5) / maskSide)),
          m_scheme(schemeOf(recipe.palette, genome.genes[Genome::Colors], recipe.body != Body::Creature))
    {
        m_shape.forEachCell([&](Cell cell) {
            if (m_shape.at(cell) == Part::Eye && sourceOf(cell, m_side, recipe.symmetry) == cell)
                m_eye = m_eye.united(CellRect::of(cell));
        });
        // A small sprite has fewer pixels than its mask has cells, and may have missed the eye.
        if (m_eye.isEmpty() && !recipe.mask)
            m_eye = CellRect::of(Cell{m_side / 3, m_side * 2 / 5});
    }

    Pixels paint() const
    {
        const int margin = m_recipe.hasOutline ? 1 : 0;
        Pixels pixels({m_recipe.size, m_recipe.size});
        pixels.forEachCell([&](Cell pixel) {
            const Cell cell = pixel - Cell{margin, margin};
            const auto isBody = [&](Cell step) {
                return m_shape.at(cell + step) != Part::Empty && m_shape.at(cell + step) != Part::Flame;
            };
            if (m_shape.at(cell) != Part::Empty)
                pixels[pixel] = colorAt(sourceOf(cell, m_side, m_recipe.symmetry));
            else if (margin > 0 && (isBody({1, 0}) || isBody({-1, 0}) || isBody({0, 1}) || isBody({0, -1})))
                pixels[pixel] = m_scheme.dark;
        });
        return pixels;
    }

private:
    /// How many steps that way the part goes on for.
    int depth(Cell cell, Cell step, bool endsAtOtherParts) const
    {
        int steps = 0;
        for (Cell next = cell + step;
             endsAtOtherParts ? m_shape.at(next) == m_shape.at(cell) : m_shape.at(next) != Part::Empty;
             next = next + step)
            ++steps;
        return steps;
    }

    /// An index into a ramp, with the light from above.
    int toneAt(Cell cell) const
    {
        const bool isOwnPart = m_shape.at(cell) > Part::Solid;
        const int above = depth(cell, {0, -1}, isOwnPart);
        const int below = depth(cell, {0, 1}, isOwnPart);
        const int beside = std::min(depth(cell, {1, 0}, false), depth(cell, {-1, 0}, false));
        // A glint runs down an item.
        if (m_recipe.body == Body::Item && m_frame > 0 &&
            cell.y / m_unit == m_frame * (m_side / m_unit) / (m_recipe.frames + 1))
            return 3;
        if (!m_recipe.hasShading || above + below == 0)
            return 1;
        if (above < std::min(m_unit, below))
            return m_unit > 1 && above == 0 && beside > m_unit ? 3 : 2;
        return below < m_unit || (beside < m_unit / 2 + 1 && above > below && above > 2 * m_unit) ||
                       hasSeamAt(cell)
                   ? 0
                   : 1;
    }

    /// Machines are made of plates.
    bool hasSeamAt(Cell cell) const
    {
        const std::uint32_t seed = m_genome.genes[Genome::Markings];
        const int plate = 3 * m_unit + 1;
        return (m_recipe.body == Body::Ship || m_recipe.body == Body::Robot) &&
               m_shape.at(cell) == Part::Solid && (cell.y % plate == 0 || cell.x % plate == 0) &&
               hashAt(seed, cell.x / plate, cell.y / plate) % 5 < 2;
    }

    /// Plain, spotted or striped.
    bool isMarkedAt(Cell cell) const
    {
        const std::uint32_t seed = m_genome.genes[Genome::Markings];
        switch (m_recipe.body == Body::Item ? 0 : seed % 4) {
        case 1: return smoothNoise(seed, cell.x, cell.y, 2 * m_unit) > 185;
        case 2:
            return m_recipe.body == Body::Creature
                       ? cell.y > m_eye.bottom() + 2 * m_unit && cell.y / m_unit % 3 == 0
                       : cell.x / m_unit % 7 == static_cast<int>(seed / 4 % 6);
        default: return false;
        }
    }

    /// Two eyes where the mask has one, or a single large one in the middle, and perhaps a mouth.
    std::optional<Color> faceAt(Cell cell) const
    {
        if (m_eye.isEmpty() || m_recipe.body != Body::Creature || !m_recipe.hasEyes)
            return std::nullopt;
        Random random(m_genome.genes[Genome::Face]);
        const int half = (m_side + 1) / 2;
        const int size = m_side < 12 ? 1 : 2 * m_unit;
        const bool isSingle = random.below(5) == 0;
        const int height = size + (size > 1 && (isSingle || random.below(3) == 0) ? m_unit : 0);
        const CellRect eye{isSingle ? half - size : std::min(m_eye.x, half - size - 1),
                           m_eye.bottom() - height, size, height};
        const Color white = random.below(3) == 0 ? m_scheme.glow[3] : m_scheme.light;
        const bool frowns = random.below(3) == 0;
        const Cell in = cell - eye.origin();
        const bool isCorner =
            m_unit > 1 && (in.x == 0 || (in.x == size - 1 && !isSingle)) && (in.y == 0 || in.y == height - 1);
        if (eye.contains(cell) && !isCorner)
            return size > 1 && in.x >= size / 2 &&
                           in.y >= (height + m_unit) / 2 - m_unit / 2 - height / m_unit % 2
                       ? m_scheme.dark
                       : white;
        if (frowns && size > 1 && in.y == -1 && in.x >= 0 && in.x < size)
            return m_scheme.dark;
        const int mouth = random.below(3) * m_unit;
        if (size > 1 && CellRect{half - mouth, eye.bottom() + m_unit, mouth, m_unit}.contains(cell))
            return mouth > m_unit && cell.x < half - mouth + (m_unit + 1) / 2 ? m_scheme.light
                                                                              : m_scheme.dark;
        return std::nullopt;
    }

    Color colorAt(Cell cell) const
    {
        const Part part = m_shape.at(cell);
        if (const std::optional<Color> face = faceAt(cell))
            return *face;
        if (part == Part::Flame)
            return m_scheme.flame[depth(cell, {0, -1}, true) < m_unit ? 3 - m_frame % 2 : 1];
        if (part == Part::Eye && m_recipe.body != Body::Creature && m_recipe.hasEyes)
            return m_scheme
                .glow[std::min(3, toneAt(cell) + 1 + (m_recipe.body == Body::Item ? -1 : m_frame % 2))];
        return (part == Part::Accent || isMarkedAt(cell) ? m_scheme.accent : m_scheme.body)[toneAt(cell)];
    }

    const Recipe& m_recipe;
    const Genome& m_genome;
    int m_frame;
    Mask m_shape;
    int m_side;
    /// The pixels that a cell of the mask takes.
    int m_unit;
    Scheme m_scheme;
    CellRect m_eye;
};

} // namespace

std::vector<Pixels> drawInvader(const Recipe& recipe, const Genome& genome)
{
    std::vector<Pixels> frames;
    frames.reserve(recipe.frames);
    for (int frame = 0; frame < recipe.frames; ++frame)
        frames.push_back(Painter(recipe, genome, frame).paint());
    return frames;
}

Abilities abilitiesOf(const Pixels& sprite, Body body, std::uint32_t seed)
{
    CellRect box;
    int mass = 0;
    sprite.forEachCell([&](Cell cell) {
        if (sprite.at(cell) != 0) {
            box = box.united(CellRect::of(cell));
            ++mass;
        }
    });
    int feet = 0;
    int shoulders = 0;
    for (int x = box.x; x < box.right(); ++x) {
        feet += sprite.at({x, box.bottom() - 1}) != 0 && sprite.at({x - 1, box.bottom() - 1}) == 0 ? 1 : 0;
        shoulders +=
            sprite.at({x, box.y + box.height / 3}) != 0 && sprite.at({x, box.y + box.height * 4 / 5}) == 0
                ? 1
                : 0;
    }
    Random random(seed);
    const int bulk = mass * 10 / std::max(1, sprite.size.width * sprite.size.height);
    Abilities abilities{.speed = std::clamp(7 - bulk * 2 / 3 - random.below(2), 1, 6),
                        .health = std::clamp(bulk - 4 + random.below(3), 1, 9),
                        .weapon = static_cast<Weapon>(body == Body::Creature ? 1 + random.below(4) / 3
                                                                             : 2 + random.below(3) / 2),
                        .movement = body == Body::Ship || shoulders * 5 > box.width * 2 ? Movement::Fly
                                    : feet > 1                                          ? Movement::Walk
                                                                                        : Movement::Hop};
    return body == Body::Item ? Abilities{0, 1, Weapon::None, Movement::Still} : abilities;
}

} // namespace tw::sprite
