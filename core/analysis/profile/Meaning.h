/// What a cell means to the game.
#pragma once

#include <algorithm>
#include <cstdint>

namespace tw {

struct Meaning {
    enum Flag {
        BlocksMove = 1,
        BlocksSight = 2,
        Wall = 3,
        OneWay = 4,
        Ladder = 8,
        Hazard = 16,
        Slope = 32,
        Gate = 64,
        Floor = 128,
        /// Of a line. It is never a cell's.
        Fence = 256,
    };
    static constexpr std::int16_t noRule = -1;
    /// A property or a stored choice said so, in a game that has a profile.
    static constexpr std::int16_t stated = -2;

    int flags = 0;
    /// Of entering the cell; 1 or more.
    float cost = 1;
    /// In cells, for the voxel view; 0 where none is stated.
    float height = 0;
    /// A bit for each side of a `Tiling`.
    std::uint8_t sidesNotEntered = 0;
    std::uint8_t sidesNotLeft = 0;
    std::uint8_t fencedSides = 0;
    /// What blocks sight here has an outline of its own, and does not fill the cell.
    bool isOutlined = false;
    /// The rule of the game's profile that decided it.
    std::int16_t rule = noRule;
    /// Of a gate: an index into the locks of its map's rules.
    std::int16_t lock = 0;

    bool has(Flag flag) const { return (flags & flag) == flag; }
    bool isPlain() const { return *this == Meaning(); }
    bool hasClosedSides() const { return (sidesNotEntered | sidesNotLeft | fencedSides) != 0; }

    /// For two things in one cell, of which either can block.
    void add(const Meaning& other)
    {
        if (other.has(BlocksSight))
            isOutlined = other.isOutlined && (isOutlined || !has(BlocksSight));
        if (other.rule != noRule && (other.has(BlocksMove) || !has(BlocksMove)))
            rule = other.rule;
        lock = other.has(Gate) ? other.lock : lock;
        flags |= other.flags;
        cost = std::max(cost, other.cost);
        height = std::max(height, other.height);
        sidesNotEntered |= other.sidesNotEntered;
        sidesNotLeft |= other.sidesNotLeft;
        fencedSides |= other.fencedSides;
    }

    /// For a thing on top that decides alone. Floors and fences stay.
    void cover(const Meaning& other)
    {
        if (other.rule == noRule || other.fencedSides != 0) {
            add(other);
            return;
        }
        const Meaning below = *this;
        *this = other;
        flags |= below.flags & Floor;
        fencedSides = below.fencedSides;
    }

    friend auto operator<=>(const Meaning&, const Meaning&) = default;
};

} // namespace tw
