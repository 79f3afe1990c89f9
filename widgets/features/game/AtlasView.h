/// The atlas of the current game, in which the user picks two places to see the way between them.
#pragma once

#include "core/analysis/atlas/Atlas.h"
#include "widgets/shell/GameSession.h"
#include "widgets/shell/MapThumbnails.h"

namespace tw {

/// A drag moves the view and the wheel zooms it.
class AtlasView : public QWidget {
    Q_OBJECT

public:
    explicit AtlasView(Shell& shell);

    /// Null until the first is laid out. The atlas is of this check.
    const GameCheck* game() const { return m_game.get(); }
    const Atlas& atlas() const { return m_atlas; }
    /// Nothing until both of its ends are chosen.
    const std::optional<GameRoute>& route() const { return m_route; }
    GamePlace from() const { return m_from; }
    GamePlace to() const { return m_to; }
    void setEnds(GamePlace from, GamePlace to);
    void fit();
    void centreOn(int map);
    /// From the atlas to the widget.
    QTransform view() const { return {m_zoom, 0, 0, m_zoom, m_origin.x(), m_origin.y()}; }

signals:
    /// Another atlas, or another route.
    void changed();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void layOut();
    void take(const std::shared_ptr<const GameCheck>& game, const Atlas& atlas);
    GamePlace placeAt(QPointF point) const;

    Shell& m_shell;
    std::shared_ptr<const GameCheck> m_game;
    Atlas m_atlas;
    MapThumbnails m_thumbnails;
    GamePlace m_from;
    GamePlace m_to;
    std::optional<GameRoute> m_route;
    int m_lit = Warp::noMap;
    double m_zoom = 1;
    QPointF m_origin;
    /// Until the user pans or zooms, all of it stays in view.
    bool m_fits = true;
    /// Where the button went down, and the origin then.
    std::optional<std::pair<QPointF, QPointF>> m_press;
    bool m_isPanning = false;
    LatestJob m_layout;
    LatestJob m_walk;
};

} // namespace tw
