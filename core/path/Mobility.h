/// A character on the ground of one level, from which its `Movement` follows for any keys that it holds.
#pragma once

#include "core/path/Jumper.h"
#include "core/path/MoveGraph.h"
#include "core/path/Physics.h"

#include <map>
#include <set>
#include <string>

namespace tw::path {

/// Touching any of its keys opens all its doors, and grants the ability of its name.
struct Lock {
    std::vector<CellRect> keys;
    std::vector<CellRect> doors;

    friend bool operator==(const Lock&, const Lock&) = default;
};

using Locks = std::map<std::string, Lock>;

struct Mobility {
    CellRect area = {};
    Jumper::KindAt kindAt = [](Cell) { return 0; };
    Character character = {};
    /// With both of these it moves in pixels.
    std::optional<Physics> physics = {};
    std::shared_ptr<const Scenery> scenery = {};
    /// By the names of their locks: the physics with that one alone.
    std::map<std::string, Physics> abilities = {};

    Jumper jumper() const { return {area, kindAt, character}; }
    /// `walls` are the doors that are shut, and `held` the locks that are open.
    std::shared_ptr<const Movement> movementWith(std::vector<CellRect> walls = {},
                                                 const std::set<std::string>& held = {}) const;
    Setting settingFor(const Locks& locks, const std::set<std::string>& held,
                       const std::vector<CellRect>& targets) const;
};

} // namespace tw::path
