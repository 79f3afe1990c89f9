/// Maps for tests: built from pictures, opened from files, and compared by meaning.
#pragma once

#include "core/formats/MapLoader.h"
#include "tests/support/Scratch.h"

#include <random>

namespace tw::test {

const Formats& formats();

/// A file of tests/data/map-cases.
QString casePath(const QString& name);
Map openMap(const QString& path);
/// What saving to `path` would write, and what it could not keep.
QByteArray bytesOf(const Content& content, const QString& path, Problems* losses = nullptr);
/// Reads bytes as if they were the file `path`.
Result<LoadedMap> parseMap(const QByteArray& bytes, const QString& path);
/// The map as a new TMX file, so that two maps that mean the same give the same text.
QString meaningOf(Map map);

/// One tile layer, with a digit for each gid and a dot for none, and the eight tiles of `t.tsx`.
Map mapFrom(const QStringList& rows, Orientation orientation = Orientation::Orthogonal);
/// Two such layers, "Plain" and over it "Dress".
Map twoLayerMap(const QStringList& lower, const QStringList& upper);
/// The reverse of `mapFrom`, without flips. Gids above 9 are letters.
QStringList rowsOf(const Map& map, LayerId layer = 0);
/// "#" for the cells of the region, within `size`.
QStringList rowsOf(const CellRegion& region, CellSize size);

/// The Tiled maps in the shared folder, relative to its `maps`.
QStringList sharedMaps();
/// A row with a `path` for each of the project's cases, and for each shared map as it lies in `copy`.
void addMapRows(const Scratch& copy);

/// Random numbers that are the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}
    /// Both ends included.
    int between(int lowest, int highest)
    {
        return lowest + static_cast<int>(m_engine() % (highest - lowest + 1));
    }
    bool oneIn(int count) { return between(1, count) == 1; }
    template <class List>
    auto oneOf(const List& list)
    {
        return list[between(0, static_cast<int>(std::size(list)) - 1)];
    }

private:
    std::mt19937 m_engine;
};

/// One of all the kinds of change that the editor makes.
void editRandomly(Map& map, Dice& dice);

} // namespace tw::test
