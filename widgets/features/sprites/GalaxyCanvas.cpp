#include "widgets/features/sprites/GalaxyCanvas.h"

#include "core/analysis/meaning/CellSpace.h"
#include "core/art/Artwork.h"
#include "widgets/controls/Thumbnails.h"

#include <QPainter>

namespace tw {

GalaxyCanvas::GalaxyCanvas(std::function<void()> onTime) : m_onTime(std::move(onTime))
{
    setAccessibleName(Tr::tr("Galaxy"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void GalaxyCanvas::change(const std::function<void(sprite::GalaxyShape&, sprite::GalaxyView&)>& change)
{
    change(m_shape, m_view);
    redraw();
}

void GalaxyCanvas::setAnimated(bool isAnimated)
{
    m_isAnimated = isAnimated;
    m_clock.start();
    redraw();
}

void GalaxyCanvas::showEvent(QShowEvent* /*event*/)
{
    setAnimated(m_isAnimated);
}

void GalaxyCanvas::redraw()
{
    m_isStale = true;
    if (m_isDrawing || !isVisible())
        return;
    m_isDrawing = true;
    m_isStale = false;
    m_view.size = {width(), height()};
    if (m_isAnimated)
        m_view.seconds += static_cast<double>(m_clock.restart()) / 1000;
    m_onTime();
    m_job.start(
        [last = m_frame.galaxy, shape = m_shape, view = m_view](const Cancel&) {
            const auto galaxy =
                last && last->shape() == shape ? last : std::make_shared<const sprite::Galaxy>(shape);
            return Frame{galaxy, view, toImage(drawGalaxy(*galaxy, view))};
        },
        [this](const Frame& frame) {
            if (frame.galaxy != m_frame.galaxy)
                m_star = std::nullopt;
            m_frame = frame;
            m_isDrawing = false;
            update();
            if (m_isStale || m_isAnimated)
                redraw();
        });
}

void GalaxyCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_view.isTransparent ? checkerboard(palette()) : QBrush(QColor(4, 4, 13)));
    painter.drawImage(0, 0, m_frame.image);
    if (!m_star)
        return;
    const sprite::Orbit orbit = m_frame.galaxy->orbitOf(*m_star);
    QPolygonF ellipse;
    for (int degrees = 0; degrees < 360; degrees += 2)
        ellipse << toQt(m_frame.view.toPixel(orbit.at(sight::radiansOf(degrees))));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(120, 255, 190, 200), 1.5));
    painter.drawPolygon(ellipse);
    painter.setBrush(Qt::white);
    painter.drawEllipse(toQt(m_frame.view.toPixel(orbit.placeAt(m_frame.view.seconds))), 4, 4);
}

void GalaxyCanvas::wheelEvent(QWheelEvent* event)
{
    const sight::Point held = pointAt(event->position());
    m_view.zoom = std::clamp(m_view.zoom * std::pow(1.2, event->angleDelta().y() / 120.0), 0.25, 100.0);
    m_view.centre = m_view.centre + held - pointAt(event->position());
    redraw();
}

void GalaxyCanvas::mousePressEvent(QMouseEvent* event)
{
    m_grabbed = pointAt(event->position());
}

void GalaxyCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const sight::Point point = pointAt(event->position());
    if (event->buttons() == Qt::NoButton) {
        m_star = m_frame.galaxy ? m_frame.galaxy->starNear(point, m_frame.view.seconds, 6 / m_view.scale())
                                : std::nullopt;
        return update();
    }
    if (m_star && event->buttons() == Qt::LeftButton) {
        m_view.seconds = m_frame.galaxy->orbitOf(*m_star).timeOfPassing(point, m_view.seconds);
        m_clock.start();
    } else {
        m_view.centre = m_view.centre + m_grabbed - point;
    }
    redraw();
}

void GalaxyCanvas::leaveEvent(QEvent* /*event*/)
{
    m_star.reset();
    update();
}

} // namespace tw
