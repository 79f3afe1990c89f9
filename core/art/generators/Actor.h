/// Sprites that are built from solids: characters that face four ways and have real poses, and their loot.
#pragma once

#include "core/art/generators/Invader.h"
#include "core/art/generators/Poses.h"
#include "core/art/generators/Wardrobe.h"

namespace tw::sprite {

enum class Cast { Hero, Monster, Droid, Loot };

constexpr auto namesOf(Cast)
{
    return std::array{"hero", "monster", "droid", "loot"};
}

/// One frame of a sprite, before it is drawn.
struct Model {
    Figure figure = {};
    Abilities abilities = {};
    /// As in `Camera`.
    int roll = 0;
};

Model heroModel(const Wardrobe& wardrobe, const Motion& motion);
Model monsterModel(const Wardrobe& wardrobe, const Motion& motion);
Model droidModel(const Wardrobe& wardrobe, const Motion& motion);
Model lootModel(const Wardrobe& wardrobe);

class Actor {
public:
    static constexpr int smallest = 16;
    static constexpr int usualSize = 32;

    /// Of the recipe it takes the size, the palette, the outline and the shading.
    Actor(Cast cast, const Recipe& recipe, const Genome& genome);

    /// Loot only glints, whatever is asked for.
    std::vector<Pixels> draw(Pose pose, Facing facing) const;
    Abilities abilities() const { return modelOf({}).abilities; }

private:
    Model modelOf(const Motion& motion) const;
    std::vector<Pixels> drawLoot() const;

    Cast m_cast;
    Camera m_camera;
    Wardrobe m_wardrobe;
};

} // namespace tw::sprite
