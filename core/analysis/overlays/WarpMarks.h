/// The warps, landings and other roles of one map of a game: where they are, and how they are drawn.
#pragma once

#include "core/analysis/warps/GameCheck.h"

class QPainter;

namespace tw {

class WarpMarks {
public:
    /// `game` may be null, and may be a step behind the level.
    WarpMarks(std::shared_ptr<const Level> level, std::shared_ptr<const GameCheck> game);

    const std::shared_ptr<const GameCheck>& game() const { return m_game; }
    const Level& level() const { return *m_level; }
    /// Null for none.
    const MapRole* warpAt(Cell cell) const;
    /// What the game knows of that one; null while it does not.
    const Warp* warpOf(const MapRole& role) const;
    /// The warps of maps, not of scripts, that land there.
    QList<const Warp*> landingAt(Cell cell) const;
    /// Where it leads or comes from, and what is wrong with it. Empty where there is neither.
    QString describe(Cell cell) const;
    /// The painter works in the map's picture.
    void draw(QPainter& painter, const QRectF& exposed) const;
    static void drawLanding(QPainter& painter, const Projection& projection, Cell cell, const QColor& color);

private:
    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const GameCheck> m_game;

    QList<const Warp*> m_landings;
    /// For each of the level's roles.
    QList<const Warp*> m_warps;
    QHash<const Warp*, QString> m_faults;
};

} // namespace tw
