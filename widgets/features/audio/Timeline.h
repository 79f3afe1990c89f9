/// The tracks in time. The ruler seeks, the lane under it sets the loop, a clip is dragged, and so are its
/// ends and the handles of its fades. The wheel with Ctrl zooms.
#pragma once

#include "widgets/features/audio/Studio.h"

#include <QAbstractScrollArea>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace tw {

class Timeline : public QAbstractScrollArea {
public:
    explicit Timeline(Studio& studio);

    /// In the viewport.
    QRectF rectOf(const Track& track) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void layOut();
    int rowHeight() const;
    void grabLoop(double x);
    double xOf(double seconds) const;
    double secondsAt(double x) const;
    /// Drawn to the ends of other clips when they are near.
    double snapped(double seconds, int movedId) const;
    void grabClip(const Track& track, QPointF place);
    void paintRuler(QPainter& painter) const;
    void paintClip(QPainter& painter, const Track& track) const;
    void paintWave(QPainter& painter, const Track& track, const QRectF& box) const;

    Studio& m_studio;
    /// 1 shows the whole mix.
    double m_zoom = 1;
    double m_pixelsPerSecond = 1;
    /// Gets the time under the pointer, while a button is down.
    std::function<void(double)> m_drag;
};

} // namespace tw
