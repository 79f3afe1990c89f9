/// A cell's value as Tiled stores it: a tile id across all tilesets of the map, with four flip bits on top.
#pragma once

#include <cstdint>

namespace tw {

using Gid = std::uint32_t;

constexpr Gid noTile = 0;
constexpr Gid flipHorizontal = 0x80000000;
constexpr Gid flipVertical = 0x40000000;
/// Swaps x and y; on a hexagonal map it turns by 60 degrees instead.
constexpr Gid flipDiagonal = 0x20000000;
/// Turns by 120 degrees on a hexagonal map, and means nothing on others.
constexpr Gid turnHexagonal = 0x10000000;
constexpr Gid flipBits = 0xF0000000;
constexpr Gid highestTileId = ~flipBits;

constexpr Gid withoutFlips(Gid gid)
{
    return gid & ~flipBits;
}

constexpr Gid flipsOf(Gid gid)
{
    return gid & flipBits;
}

} // namespace tw
