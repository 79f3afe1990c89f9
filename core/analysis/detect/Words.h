/// What the words in the names of layers, classes and properties suggest.
#pragma once

#include <QStringList>

namespace tw {

enum class Hint {
    /// Such as "collision", which is seldom anything else.
    Blocks,
    /// Such as "walls", which may be only a picture of them.
    MayBlock,
    /// Such as "ground", which blocks in a side view and is walked on from above.
    Terrain,
    Walkable,
    Water,
    OneWay,
    Ladder,
    Slope,
    Hazard,
    SideView,
    Overhead,
    Warp,
    Anchor,
    Entrance,
    Player,
    Exit,
    FirstMap,
    Enter,
    Leave,
    /// It is about something else than the player's feet, such as "camera_bounds".
    Unrelated
};

/// In lower case and without accents or digits: "oneWay_2" is "one" and "way".
QStringList wordsIn(const QString& name);
/// Also for two words that run together. A negated word, as in "non_blocking", does not count.
bool hints(const QString& name, Hint hint);
/// Whether it has such a word, and negates it.
bool denies(const QString& name, Hint hint);

} // namespace tw
