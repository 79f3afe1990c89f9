/// Anything in the game that moves or can be touched.
#pragma once

#include "core/playtest/game/Stage.h"

#include <memory>

namespace tw::game {

/// A planned way: cells in a top-down view, and legs in a side view.
struct Route {
    Cell goal = {};
    std::vector<Cell> cells = {};
    std::vector<path::Leg> legs = {};
    std::size_t next = 0;

    bool isOver() const { return next >= cells.size() + legs.size(); }
};

struct Entity {
    int id = 0;
    Kind kind = Kind::Prop;
    std::shared_ptr<const Role> role = {};
    /// Its middle. For a bullet, the heading is its way in one tick.
    Vec at = {};
    Vec heading{one, 0};
    Vec half{88, 88};
    int health = 1;
    /// It is gone at the end of the tick.
    bool isSpent = false;
    bool isHostile = false;
    // Ticks until it can fire, can be hurt, and stops looking for the player.
    int reload = 0;
    int shield = 0;
    int alarm = 0;

    /// In a side view it glides from `from` to this pose, which it has reached when `beat` is 0.
    path::Pose pose = {};
    Vec from = {};
    int beat = 0;
    Buttons held = 0;
    /// Pressed since its last step began, so that a short tap counts.
    Buttons tapped = 0;
    /// Where its hook holds, and where that will bring it.
    std::optional<Vec> anchor = {};
    Vec landing = {};

    Route route = {};
    int waypoint = 0;
    Cell lastSeen = {};

    Box box() const { return Box::around(at, half); }
    bool isFoe() const { return kind == Kind::Guard || kind == Kind::Enemy; }
    bool isHero() const { return kind == Kind::Player || kind == Kind::Companion; }
    /// For messages. A companion and a bullet have none.
    int object() const { return role ? role->object : 0; }
};

} // namespace tw::game
