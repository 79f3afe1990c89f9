/// The light and the fog that lie over a game.
#pragma once

#include "core/analysis/visibility/Visibility.h"
#include "core/playtest/compositor/Surface.h"
#include "core/playtest/game/GameState.h"

namespace tw {

class FogAndLight {
public:
    static constexpr int usualRadius = 12;

    /// How many cells far the player sees; 0 for no fog.
    static double radiusOf(const Map& map);

    void setMap(const Map& map, PictureCache& pictures);
    /// Call in every tick, so that no cell that was seen is missed.
    void follow(const game::GameState& gameState);
    bool hides(Cell cell) const { return m_radius > 0 && !m_visible.at(cell); }
    /// To multiply that part of the map's picture by. It stays the same image while nothing changes.
    QImage shadeOf(const QRect& area, bool isSideView);

private:
    Visibility m_visibility;
    double m_radius = 0;
    std::shared_ptr<const game::Ground> m_ground;
    int m_tick = 0;
    Cell m_viewer;
    BitGrid m_visible;
    BitGrid m_explored;
    QRect m_area;
    QImage m_shade;
};

} // namespace tw
