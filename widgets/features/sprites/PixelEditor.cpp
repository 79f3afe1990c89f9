#include "widgets/features/sprites/PixelEditor.h"

#include "core/editing/tools/CellShapes.h"
#include "widgets/canvas/ArrowKeys.h"
#include "widgets/controls/Thumbnails.h"

#include <QPainter>
#include <QtMath>

namespace tw {

PixelEditor::PixelEditor(const QString& name, std::function<void()> onStroke,
                         std::function<void(QRgb)> onPick)
    : m_onStroke(std::move(onStroke)), m_onPick(std::move(onPick))
{
    setAccessibleName(name);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(192, 196);
}

void PixelEditor::setImage(const QImage& image)
{
    m_image = m_before = image;
    update();
}

QRect PixelEditor::rectOf(QPoint pixel) const
{
    const int side =
        std::max(1, std::min(width(), height()) / std::max({1, m_image.width(), m_image.height()}));
    return {QPoint(width() - side * m_image.width(), height() - side * m_image.height()) / 2 + pixel * side,
            QSize(side, side)};
}

Cell PixelEditor::pixelAt(QPointF place) const
{
    const QRect first = rectOf({});
    return {floorDiv(qFloor(place.x()) - first.x(), first.width()),
            floorDiv(qFloor(place.y()) - first.y(), first.width())};
}

void PixelEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect whole = m_image.isNull() ? rect() : rectOf({}) | rectOf(m_image.rect().bottomRight());
    painter.fillRect(whole, checkerboard(palette()));
    painter.drawImage(whole, m_image);
    painter.setPen(QPen(palette().link(), 2));
    if (hasFocus() && m_image.valid(m_keyPixel.x, m_keyPixel.y))
        painter.drawRect(rectOf({m_keyPixel.x, m_keyPixel.y}));
}

void PixelEditor::mousePressEvent(QMouseEvent* event)
{
    const Cell pixel = pixelAt(event->position());
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        m_last = pixel;
        mouseMoveEvent(event);
    } else if (m_onPick && m_image.valid(pixel.x, pixel.y) && qAlpha(m_image.pixel(pixel.x, pixel.y)) > 0) {
        m_onPick(m_color = m_image.pixel(pixel.x, pixel.y));
    }
}

void PixelEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_last)
        return;
    const Cell to = pixelAt(event->position());
    for (const Cell pixel : lineBetween(Projection(MapGrid()), *std::exchange(m_last, to), to))
        put(pixel, event->buttons().testFlag(Qt::RightButton));
}

void PixelEditor::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_last.reset();
    endStroke();
}

void PixelEditor::keyPressEvent(QKeyEvent* event)
{
    if (const Cell step = arrowStep(event->key()); step != Cell() && !m_image.isNull()) {
        m_keyPixel = {std::clamp(m_keyPixel.x + step.x, 0, m_image.width() - 1),
                      std::clamp(m_keyPixel.y + step.y, 0, m_image.height() - 1)};
        update();
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Backspace) {
        put(m_keyPixel, event->key() == Qt::Key_Backspace);
        endStroke();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PixelEditor::put(Cell pixel, bool erases)
{
    for (const int x : {pixel.x, m_mirrors ? m_image.width() - 1 - pixel.x : pixel.x})
        if (m_image.valid(x, pixel.y))
            m_image.setPixel(x, pixel.y, erases ? 0 : m_color);
    update();
}

void PixelEditor::endStroke()
{
    if (std::exchange(m_before, m_image) != m_image)
        m_onStroke();
}

} // namespace tw
