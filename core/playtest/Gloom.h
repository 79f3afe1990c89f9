/// The light and the fog that lie over a game.
#pragma once

#include "core/analysis/visibility/Survey.h"
#include "core/playtest/compositor/Surface.h"
#include "core/playtest/game/World.h"

namespace tw {

class Gloom {
public:
    void setMap(const Map& map, PictureCache& pictures);
    /// Call in every tick, so that no cell that was seen is missed.
    void follow(const sim::World& world);
    bool hides(Cell cell) const { return m_radius > 0 && !m_visible.at(cell); }
    /// To multiply that part of the map's picture by. It stays the same image while nothing changes.
    QImage shadeOf(const QRect& area, bool isSideView);

private:
    Survey m_survey;
    double m_radius = 0;
    std::shared_ptr<const sim::Ground> m_ground;
    int m_tick = 0;
    Cell m_viewer;
    BitGrid m_visible;
    BitGrid m_explored;
    QRect m_area;
    QImage m_shade;
};

} // namespace tw
