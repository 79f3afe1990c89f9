/// A world's maps side by side, to be dragged about.
#pragma once

#include "core/project/WorldDocument.h"
#include "widgets/shell/MapThumbnails.h"

namespace tw {

/// A drag on the ground, or with the middle button, moves the view, and the wheel zooms it.
class WorldCanvas : public QWidget {
public:
    WorldCanvas(Shell& shell, const World& world, const FileStamp& stamp);

    WorldDocument& document() { return m_document; }
    const World& world() const { return m_document.value(); }
    /// Null for none.
    const World::Member* selected() const { return world().member(m_selected); }
    void select(const QString& mapPath);
    /// With the size that the map really has, and where a drag has taken it.
    QRect areaOf(const World::Member& member) const;
    QRect wholeArea() const;
    /// From the world's pixels to the widget's.
    QTransform view() const { return {m_zoom, 0, 0, m_zoom, m_origin.x(), m_origin.y()}; }
    void fit();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        /// Of the view, or of the map.
        QPointF origin;
        bool movesMap = false;
        /// Where the map is, once the mouse has gone far enough.
        std::optional<QPoint> place = {};
    };

    void refresh();
    void showHint();
    void paintMember(QPainter& painter, const World::Member& member) const;
    QString mapAt(QPointF place) const;
    void moveSelected(QPoint place);

    Shell& m_shell;
    WorldDocument m_document;
    MapThumbnails m_thumbnails;
    QString m_selected;
    std::optional<Drag> m_drag;
    double m_zoom = 1;
    QPointF m_origin;
    /// Until the user does something, all of it stays in view.
    bool m_fits = true;
};

} // namespace tw
