/// Drawing one value for each cell, at a cost that the view's size bounds.
#pragma once

#include "core/analysis/meaning/CellSpace.h"

#include <QPainter>

namespace tw {

/// For a painter that works in cells.
inline double pixelsPerCell(const QPainter& painter)
{
    return std::sqrt(std::abs(painter.transform().determinant()));
}

/// The cells of an area, in blocks that are at least a pixel large.
struct Sampling {
    Sampling(const QPainter& painter, const CellSpace& cellSpace, CellRect wanted)
        : space(cellSpace),
          step(static_cast<int>(std::ceil(1 / std::clamp(pixelsPerCell(painter), 1e-4, 1.0)))),
          area(wanted.alignedTo({step, step})), size(area.width / step, area.height / step)
    {
    }

    Cell cellOf(Cell sample) const { return {area.x + sample.x * step, area.y + sample.y * step}; }

    /// `colorOf(sample)` gives a colour with straight alpha.
    template <class ColorOf>
    void draw(QPainter& painter, ColorOf colorOf) const
    {
        QImage image(size, QImage::Format_ARGB32);
        for (int y = 0; y < size.height(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0; x < size.width(); ++x)
                line[x] = colorOf(Cell{x, y});
        }
        drawSamples(painter, image);
    }

    /// From the plane to samples, counted from 0,0. On staggered maps it is right to half a cell.
    QTransform toSamples() const;
    /// One pixel for each sample.
    void drawSamples(QPainter& painter, const QImage& image) const;

    const CellSpace& space;
    int step;
    CellRect area;
    QSize size;
};

/// An ordered dither: from 0 to 1, evenly spread over any 4 x 4 pixels.
inline double ditherAt(int x, int y)
{
    const auto pair = [](int a, int b) { return ((a ^ b) & 1) * 2 + (b & 1); };
    return (pair(x, y) * 4 + pair(x >> 1, y >> 1) + 0.5) / 16;
}

} // namespace tw
