/// The tiles that show one character's poses.
#pragma once

#include "core/map/Tileset.h"
#include "core/playtest/Acting.h"

#include <QMap>

namespace tw {

/// They have the same `sprite`, and a `pose` such as "walk" or "walk-left". The `name` of an Aseprite tag
/// serves as well.
class PoseTiles {
public:
    struct Shown {
        int tile = 0;
        bool isMirrored = false;
    };

    /// Those that belong with that one.
    explicit PoseTiles(TileRef placed);

    bool isEmpty() const { return m_poses.isEmpty(); }
    /// That many milliseconds into the act. A pose that it lacks gives way to walking, and that to standing.
    Shown at(const Act& act, qint64 milliseconds) const;

private:
    QMap<QString, QList<AnimationFrame>> m_poses;
};

} // namespace tw
