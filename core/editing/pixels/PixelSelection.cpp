#include "core/editing/pixels/PixelSelection.h"

#include "core/base/Text.h"

#include <QHash>

namespace tw {
namespace {

uint valueAt(const QImage& image, QPoint pixel)
{
    return image.depth() == 8 ? static_cast<uint>(image.pixelIndex(pixel)) : image.pixel(pixel);
}

QImage flipped(const QImage& image, Qt::Orientation orientation)
{
    QImage result = image;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            result.setPixel(orientation == Qt::Horizontal ? QPoint(image.width() - 1 - x, y)
                                                          : QPoint(x, image.height() - 1 - y),
                            valueAt(image, {x, y}));
    return result;
}

} // namespace

void PixelSelection::select(const QRect& area)
{
    m_area = area & m_drawing.image().rect();
    m_under = {};
}

QImage PixelSelection::pixels() const
{
    return (floats() ? m_piece : m_drawing.image().copy(inside())).convertToFormat(QImage::Format_ARGB32);
}

/// Leaves the drawing without the piece.
void PixelSelection::lift()
{
    if (floats())
        return m_drawing.restore(m_under, m_area);
    m_area = inside();
    m_piece = m_drawing.image().copy(m_area);
    const std::optional<uint> blank = m_drawing.valueOf(0);
    for (int y = m_area.top(); blank && y <= m_area.bottom(); ++y)
        for (int x = m_area.left(); x <= m_area.right(); ++x)
            m_drawing.put({x, y}, *blank);
    m_under = m_drawing.image();
}

void PixelSelection::lay()
{
    QHash<QRgb, uint> values;
    const QRect laid = inside();
    for (int y = laid.top(); y <= laid.bottom(); ++y) {
        for (int x = laid.left(); x <= laid.right(); ++x) {
            const QPoint own = QPoint(x, y) - m_area.topLeft();
            if (qAlpha(m_piece.pixel(own)) == 0)
                continue;
            const uint value = valueAt(m_piece, own);
            if (!values.contains(value))
                values.insert(value, m_piece.depth() == 8 ? value : m_drawing.valueOf(value).value_or(0));
            m_drawing.put({x, y}, values.value(value));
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
    if (floats()) {
        lift();
        m_piece = flipped(m_piece, orientation);
        lay();
    } else {
        // In place, so that a palette needs no transparent colour.
        const QRect area = inside();
        const QImage piece = flipped(m_drawing.image().copy(area), orientation);
        for (int y = 0; y < area.height(); ++y)
            for (int x = 0; x < area.width(); ++x)
                m_drawing.put(area.topLeft() + QPoint(x, y), valueAt(piece, {x, y}));
    }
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
