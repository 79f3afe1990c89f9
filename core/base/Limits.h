/// The largest input that is accepted. docs/formats.md and docs/archives.md state these figures to users.
#pragma once

#include <cstdint>

namespace tw::limits {

constexpr std::int64_t fileBytes = std::int64_t{4} << 30;
/// Cells along one side of a finite map, and from the origin to any cell of an infinite one.
constexpr int mapSide = 1 << 20;
constexpr std::int64_t layerCells = std::int64_t{1} << 28;
constexpr std::int64_t mapCells = std::int64_t{1} << 30;
/// Pixels along one side of a tile.
constexpr int tileSide = 1 << 14;
/// Pixels from the origin to any object, point or layer offset.
constexpr double coordinate = 1e10;
/// Levels of elements, or of JSON objects and arrays, inside each other.
constexpr int nesting = 256;
constexpr int attributesPerElement = 1024;
/// Pixels in a picture that is read or written.
constexpr std::int64_t picturePixels = std::int64_t{1} << 28;
constexpr int archiveEntries = 1 << 23;
constexpr int archiveNesting = 8;
/// An entry, asset or sound that has to be held in memory as a whole.
constexpr std::int64_t bytesInMemory = std::int64_t{1} << 30;
/// How many times its own size an archive may unpack to. Deflate reaches 1,032.
constexpr std::int64_t unpackRatio = 1100;

} // namespace tw::limits
