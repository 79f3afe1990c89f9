/// Shows a map, and lets the user pan and zoom it.
#pragma once

#include "core/editing/tools/MapEditor.h"
#include "core/render/ViewCache.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>
#include <QWheelEvent>
#include <QWidget>

namespace tw {

/// What the View menu switches, for all maps.
struct ViewOptions {
    bool showsGrid = true;
    bool showsShapes = true;
    bool showsAnimations = true;
    bool hasParallax = true;
    bool showsNames = true;
    bool highlightsLayer = false;
};

class MapView : public QWidget {
    Q_OBJECT

public:
    MapView(std::unique_ptr<MapEditor> editor, PictureCache& pictures);

    MapEditor& editor() const { return *m_editor; }
    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);
    /// Null while the map's own effect scripts are off.
    const std::shared_ptr<const ProgrammedEffects>& programmedEffects() const { return m_programmed; }
    void setProgrammedEffects(std::shared_ptr<const ProgrammedEffects> effects);

    double zoom() const { return m_zoom; }
    /// Keeps the point under `anchor`, a place in the widget, where it is.
    void setZoom(double zoom, QPointF anchor);
    void setZoom(double zoom) { setZoom(zoom, QRectF(rect()).center()); }
    void fitMap();
    void centreOn(QPointF point);

    /// The part of the map's picture that is in view.
    QRectF visibleArea() const { return m_viewport.pictureRect(); }
    QPointF toPicture(QPointF place) const { return m_viewport.toPicture(place * devicePixelRatioF()); }
    QTransform pictureToWidget() const;
    /// Whether the mouse is moving the view, or Space is held so that it would.
    bool isPanning() const { return m_panStart || m_holdsSpace; }

signals:
    void viewChanged();

protected:
    /// Drawn over the map, with a painter that works in the map's picture.
    virtual void paintOverlays(QPainter& /*painter*/, const QRectF& /*exposed*/) {}

    /// In place of the map, until it changes or nothing is given.
    void showDraft(const std::optional<Map>& draft);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void scrollTo(QPointF scroll);
    void updateLook();
    void updateDeviceArea(const QRect& area);
    void holdSpace(bool isHeld);
    void updatePanCursor();

    std::unique_ptr<MapEditor> m_editor;
    ViewCache m_cache;
    Viewport m_viewport;
    ViewOptions m_options;
    std::shared_ptr<const ProgrammedEffects> m_programmed;
    double m_zoom = 1;
    /// Until the user pans or zooms, the whole map stays in view as the window is resized.
    bool m_keepsFitted = true;
    bool m_holdsSpace = false;
    bool m_showsDraft = false;
    std::optional<QPointF> m_panStart;
    int m_wheelTurn = 0;
    QTimer m_animation;
    QElapsedTimer m_clock;
};

} // namespace tw
