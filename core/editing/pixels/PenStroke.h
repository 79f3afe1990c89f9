/// One press of the pen, on a canvas or across the tiles of a map.
#pragma once

#include "core/base/Cell.h"
#include "core/base/Result.h"
#include "core/editing/pixels/Drawing.h"
#include "core/editing/pixels/Pen.h"

#include <QPointer>

namespace tw {

/// A pixel of the drawing, and the tile or frame that it is mirrored and filled within.
struct SheetPixel {
    QPoint pixel;
    QRect frame;
};

/// It moves over a plane of pixels, which `PixelFinder` lays onto the drawing. So a line stays straight
/// where it passes from one tile into another. A stroke that is not finished is taken back.
class PenStroke {
public:
    using PixelFinder = std::function<std::optional<SheetPixel>(Cell)>;
    struct Ground {
        PixelFinder find;
        /// Nothing outside is painted, unless it is null.
        QRect limit = {};
        /// What the eraser leaves.
        QRgb blank = 0;
    };

    /// For the tools that paint.
    static Result<std::unique_ptr<PenStroke>> begin(Drawing& drawing, const PenOptions& pen, Ground ground,
                                                    Cell start);
    PenStroke(Drawing& drawing, const PenOptions& pen, Ground ground, Cell start, uint value);
    ~PenStroke();
    Q_DISABLE_COPY_MOVE(PenStroke)

    void moveTo(Cell place);
    void finish();

private:
    void dab(Cell place);
    void putMirrored(const SheetPixel& at);
    void fillFrom(const SheetPixel& at);

    QPointer<Drawing> m_drawing;
    PenOptions m_pen;
    Ground m_ground;
    Cell m_from;
    uint m_value;
};

/// The pixels that a pen of that size covers.
CellRect penTipAt(Cell place, int size);

} // namespace tw
