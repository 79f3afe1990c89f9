/// What a cell means to the game.
#pragma once

#include <algorithm>

namespace tw {

struct Meaning {
    enum Flag { BlocksMove = 1, BlocksSight = 2, Wall = 3, OneWay = 4, Ladder = 8, Hazard = 16 };

    int flags = 0;
    /// Of entering the cell; 1 or more.
    float cost = 1;
    /// In cells, for the voxel view; 0 where none is stated.
    float height = 0;

    bool has(Flag flag) const { return (flags & flag) == flag; }
    bool isPlain() const { return *this == Meaning(); }
    /// For two things in one cell.
    void add(const Meaning& other)
    {
        *this = {flags | other.flags, std::max(cost, other.cost), std::max(height, other.height)};
    }

    friend auto operator<=>(const Meaning&, const Meaning&) = default;
};

} // namespace tw
