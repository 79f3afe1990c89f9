/// Shows a galaxy. The wheel zooms and a drag pans; a star that is dragged round its orbit takes time along.
#pragma once

#include "core/art/generators/Starlight.h"
#include "widgets/controls/LatestJob.h"

#include <QElapsedTimer>
#include <QImage>
#include <QMouseEvent>
#include <QWheelEvent>

#include <functional>
#include <memory>

namespace tw {

class GalaxyCanvas : public QWidget {
public:
    /// `onTime` is called when time has moved.
    explicit GalaxyCanvas(std::function<void()> onTime);

    const sprite::GalaxyShape& shape() const { return m_shape; }
    const sprite::GalaxyView& view() const { return m_view; }
    void change(const std::function<void(sprite::GalaxyShape&, sprite::GalaxyView&)>& change);
    bool isAnimated() const { return m_isAnimated; }
    void setAnimated(bool isAnimated);
    /// The star whose orbit shows.
    std::optional<int> star() const { return m_star; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { redraw(); }
    void showEvent(QShowEvent* /*event*/) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Frame {
        std::shared_ptr<const sprite::Galaxy> galaxy;
        sprite::GalaxyView view;
        QImage image;
    };

    /// One frame is drawn at a time, so that a slow one is still shown.
    void redraw();
    sight::Point pointAt(QPointF place) const { return m_view.fromPixel({place.x(), place.y()}); }

    std::function<void()> m_onTime;
    sprite::GalaxyShape m_shape;
    sprite::GalaxyView m_view;
    Frame m_frame;
    std::optional<int> m_star;
    sight::Point m_grabbed;
    bool m_isAnimated = false;
    bool m_isDrawing = false;
    bool m_isStale = false;
    QElapsedTimer m_clock;
    LatestJob m_job;
};

} // namespace tw
