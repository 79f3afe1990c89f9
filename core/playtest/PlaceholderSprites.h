/// How things look that the map gives no tile.
#pragma once

#include "core/playtest/compositor/Surface.h"
#include "core/playtest/game/Entity.h"

namespace tw {

class PlaceholderSprites {
public:
    /// Without its id and place. `side` is that of a cell, in pixels.
    Surface surfaceOf(const game::Entity& entity, int side);
    /// A heart, full or empty.
    QImage heart(bool isFull);

private:
    std::map<std::pair<int, int>, QImage> m_sheets;
    std::array<QImage, 2> m_hearts;
};

} // namespace tw
