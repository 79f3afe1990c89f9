#include "widgets/features/assets/PictureView.h"

#include "core/base/Text.h"
#include "widgets/canvas/Zoom.h"

#include <QGuiApplication>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace tw {

PictureView::PictureView()
{
    setAccessibleName(Tr::tr("Picture"));
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &PictureView::advance);
}

QBrush PictureView::checks()
{
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(0xFF9A9FAA);
    squares.setPixel(0, 0, 0xFF7E838E);
    squares.setPixel(1, 1, 0xFF7E838E);
    return squares.scaled(16, 16);
}

void PictureView::showPicture(const QImage& image, const QList<Asset::Frame>& frames, QPoint origin)
{
    m_origin = origin;
    m_image = image;
    m_frames = frames;
    m_model = {};
    m_frame = -1;
    m_zoom.reset();
    m_pan = {};
    advance();
}

void PictureView::showModel(const Model& model)
{
    showPicture({});
    m_model = model;
    m_turn = -30;
    advance();
}

void PictureView::advance()
{
    constexpr int turnTick = 40;
    m_timer.stop();
    if (!m_model.meshes.empty()) {
        m_turn += QGuiApplication::mouseButtons() == Qt::NoButton ? 1.5F : 0;
        m_timer.start(turnTick);
    } else if (!m_frames.isEmpty()) {
        m_frame = (m_frame + 1) % static_cast<int>(m_frames.size());
        m_timer.start(std::max(20, m_frames[m_frame].milliseconds));
    }
    update();
}

QRect PictureView::shownPart() const
{
    return m_frames.isEmpty() ? m_image.rect() : m_frames[m_frame].area;
}

double PictureView::zoom() const
{
    const QSize size = shownPart().size().expandedTo({1, 1});
    const double exact = std::min((width() - 16.0) / size.width(), (height() - 48.0) / size.height());
    return m_zoom.value_or(exact < 1 ? exact : std::min(std::floor(exact), 8.0));
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (!m_model.meshes.empty()) {
        const int side = std::min(width(), height());
        painter.drawImage((width() - side) / 2, (height() - side) / 2,
                          renderTurntable(m_model, m_turn, side));
        return;
    }
    if (m_image.isNull())
        return;
    QRectF target(QPointF(), QSizeF(shownPart().size()) * zoom());
    target.moveCenter(QRectF(rect()).center() + m_pan);
    target.moveTopLeft(target.topLeft().toPoint());
    painter.fillRect(target & QRectF(rect()), checks());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    painter.drawImage(target, m_image, shownPart());
    if (!m_origin.isNull()) {
        const QPointF origin = target.topLeft() + QPointF(m_origin) * zoom();
        painter.setPen(QPen(palette().highlight(), 2));
        for (const QPointF arm : {QPointF(8, 0), QPointF(0, 8)})
            painter.drawLine(origin - arm, origin + arm);
    }
    const QString percent = compose(Tr::tr("%1%"), qRound(zoom() * 100));
    QRect label(QPoint(), fontMetrics().size(0, percent) + QSize(10, 4));
    label.moveBottomRight(rect().bottomRight());
    painter.fillRect(label, palette().dark());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(label, Qt::AlignCenter, percent);
}

void PictureView::wheelEvent(QWheelEvent* event)
{
    if (event->angleDelta().y() == 0)
        return;
    const double before = zoom();
    m_zoom = nextZoom(before, event->angleDelta().y() > 0);
    const QPointF anchor = event->position() - QRectF(rect()).center();
    m_pan = anchor - (anchor - m_pan) * zoom() / before;
    update();
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    m_mouse = event->position();
}

void PictureView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF travel = event->position() - std::exchange(m_mouse, event->position());
    m_pan += travel;
    m_turn += static_cast<float>(travel.x());
    update();
}

void PictureView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_zoom.reset();
    m_pan = {};
    update();
}

} // namespace tw
