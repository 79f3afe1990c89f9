/// A level as the game reads it, in whole numbers.
#pragma once

#include "core/art/generators/Invader.h"
#include "core/path/Mobility.h"
#include "core/playtest/game/Units.h"
#include "core/sight/BitGrid.h"

namespace tw::game {

enum class Kind { Player, Companion, Guard, Enemy, Bullet, Pickup, Key, Door, Exit, Trigger, Prop };

constexpr auto namesOf(Kind)
{
    return std::array{"player", "companion", "guard", "enemy",   "bullet", "pickup",
                      "key",    "door",      "exit",  "trigger", "prop"};
}

/// What an object of the map is to be in the game.
struct Role {
    Kind kind = Kind::Prop;
    int object = 0;
    Vec at = {};
    /// What must be touched, or what a door shuts.
    CellRect cells = {};
    std::string lock = {};
    sprite::Abilities abilities = {};
    /// How far, which way and how widely it looks; the last two in degrees.
    int radius = 8 * one;
    int facing = 0;
    int cone = 360;
    std::vector<Cell> patrol = {};
    /// It appears only when a scene spawns it.
    bool isDormant = false;

    [[nodiscard]] Role movedTo(Cell cell) const
    {
        Role moved = *this;
        moved.at = Vec::centreOf(cell);
        moved.cells = cells.translated(cell - at.cell());
        return moved;
    }

    friend bool operator==(const Role&, const Role&) = default;
};

struct Lamp {
    Vec at;
    int radius = 0;
    int facing = 0;
    int cone = 360;
};

struct Stage {
    bool isSideView = false;
    /// Its cells also tell a top-down view where hazards are.
    path::Mobility mobility;
    /// Those that the player has from the start.
    std::set<std::string> abilities;
    /// What stops a walk in a top-down view, and what stops sight and bullets.
    BitGrid walls;
    BitGrid opaque;
    /// By how much a cell divides the speed.
    std::function<int(Cell)> slownessAt = [](Cell) { return 1; };
    /// Whether the step to the next cell in a row or column crosses no fence or closed side. Null for all.
    std::function<bool(Cell from, Cell to)> mayStep;
    /// Full light is `one`.
    int ambient = one;
    std::vector<Lamp> lamps;
    /// The player's is the first.
    std::vector<Role> roles;
    int hookLength = 6 * one;
};

} // namespace tw::game
