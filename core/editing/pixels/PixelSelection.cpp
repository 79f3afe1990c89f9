#include "core/editing/pixels/PixelSelection.h"

#include "core/base/Text.h"

#include <QHash>

namespace tw {

void PixelSelection::select(const QRect& area)
{
    m_area = area & m_drawing.image().rect();
    m_under = {};
}

QImage PixelSelection::pixels() const
{
    return floats() ? m_piece
                    : m_drawing.image()
                          .copy(m_area & m_drawing.image().rect())
                          .convertToFormat(QImage::Format_ARGB32);
}

/// Leaves the drawing without the piece.
void PixelSelection::lift()
{
    if (floats())
        return m_drawing.restore(m_under, m_area);
    m_area &= m_drawing.image().rect();
    m_piece = pixels();
    const std::optional<uint> blank = m_drawing.valueOf(0);
    for (int y = m_area.top(); blank && y <= m_area.bottom(); ++y)
        for (int x = m_area.left(); x <= m_area.right(); ++x)
            m_drawing.put({x, y}, *blank);
    m_under = m_drawing.image();
}

void PixelSelection::lay()
{
    QHash<QRgb, uint> values;
    const QRect inside = m_area & m_drawing.image().rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            const QRgb color = m_piece.pixel(QPoint(x, y) - m_area.topLeft());
            if (qAlpha(color) == 0)
                continue;
            if (!values.contains(color))
                values.insert(color, m_drawing.valueOf(color).value_or(0));
            m_drawing.put({x, y}, values.value(color));
        }
    }
    m_version = m_drawing.image().cacheKey();
    m_drawing.show();
}

void PixelSelection::moveTo(QPoint corner)
{
    if (m_area.isNull() || corner == m_area.topLeft())
        return;
    lift();
    m_area.moveTopLeft(corner);
    lay();
}

void PixelSelection::erase(const QString& stepName)
{
    if (m_area.isNull())
        return;
    lift();
    m_under = {};
    m_drawing.commit(stepName);
}

void PixelSelection::flip(Qt::Orientation orientation)
{
    if (m_area.isNull())
        return;
    lift();
    m_piece = m_piece.transformed(orientation == Qt::Horizontal ? QTransform::fromScale(-1, 1)
                                                                : QTransform::fromScale(1, -1));
    lay();
    m_drawing.commit(Tr::tr("Flip"));
}

void PixelSelection::paste(const QImage& piece, QPoint corner)
{
    if (piece.isNull())
        return;
    m_piece = piece.convertToFormat(QImage::Format_ARGB32);
    m_area = {corner, piece.size()};
    m_under = m_drawing.image();
    lay();
    m_drawing.commit(Tr::tr("Paste"));
}

} // namespace tw
