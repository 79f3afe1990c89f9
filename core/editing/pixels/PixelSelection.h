/// A rectangle of pixels, to move, flip, copy and paste.
#pragma once

#include "core/editing/pixels/Drawing.h"

namespace tw {

/// What has been moved or pasted floats: until something else changes the drawing, moving it on brings back
/// what it covered.
class PixelSelection {
public:
    explicit PixelSelection(Drawing& drawing) : m_drawing(drawing) {}

    /// Null for none.
    const QRect& area() const { return m_area; }
    void select(const QRect& area);
    QImage pixels() const;
    /// Nothing outside it is changed, such as the tiles beside the one in view. Null for the whole image.
    void keepWithin(const QRect& limit) { m_limit = limit; }

    /// Shows it there. The step is left for the caller to commit.
    void moveTo(QPoint corner);
    // Each of these is a step.
    void erase(const QString& stepName);
    void flip(Qt::Orientation orientation);
    void paste(const QImage& piece, QPoint corner);

private:
    bool floats() const { return !m_under.isNull() && m_version == m_drawing.image().cacheKey(); }
    QRect inside() const { return m_area & m_drawing.image().rect() & (m_limit.isNull() ? m_area : m_limit); }
    void lift();
    void lay();

    Drawing& m_drawing;
    QRect m_area;
    QRect m_limit;
    /// Indexed if it was lifted from an image that is, so that colours which are alike keep their indices.
    QImage m_piece;
    QImage m_under;
    qint64 m_version = 0;
};

} // namespace tw
