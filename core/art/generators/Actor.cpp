#include "core/art/generators/Actor.h"

namespace tw::sprite {

Actor::Actor(Cast cast, const Recipe& recipe, const Genome& genome)
    : m_cast(cast),
      m_camera{.size = recipe.size, .hasOutline = recipe.hasOutline, .hasShading = recipe.hasShading},
      m_wardrobe(recipe.palette, genome)
{
}

Model Actor::modelOf(const Motion& motion) const
{
    return m_cast == Cast::Loot ? lootModel(m_wardrobe)
                                : std::array{heroModel, monsterModel, droidModel}.at(
                                      static_cast<int>(m_cast))(m_wardrobe, motion);
}

std::vector<Pixels> Actor::draw(Pose pose, Facing facing) const
{
    if (m_cast == Cast::Loot)
        return drawLoot();
    Camera camera = m_camera;
    camera.side = facing == Facing::Down ? Camera::Front
                  : facing == Facing::Up ? Camera::Back
                                         : Camera::Right;
    std::vector<Pixels> frames;
    for (const Motion& motion : motionsOf(pose)) {
        const Model model = modelOf(motion);
        camera.roll = model.roll;
        camera.shutsEyes = motion.isInPain;
        camera.flashes = motion.flashes;
        Pixels& frame = frames.emplace_back(drawFigure(model.figure, camera, m_wardrobe.scheme));
        for (auto row = frame.values.begin(); facing == Facing::Left && row != frame.values.end();
             row += camera.size)
            std::reverse(row, row + camera.size);
    }
    return frames;
}

/// A streak of light crosses it.
std::vector<Pixels> Actor::drawLoot() const
{
    Camera camera = m_camera;
    camera.side = Camera::Flat;
    const Figure figure = modelOf({}).figure;
    std::vector frames(4, drawFigure(figure, camera, m_wardrobe.scheme));
    camera.flashes = true;
    const Pixels lit = drawFigure(figure, camera, m_wardrobe.scheme);
    lit.forEachCell([&](Cell cell) {
        for (const int frame : {2, 3})
            if (std::abs(cell.x + cell.y - camera.size * (2 * frame + 1) / 6) <= camera.size / 16)
                frames[frame][cell] = lit.at(cell);
    });
    return frames;
}

} // namespace tw::sprite
