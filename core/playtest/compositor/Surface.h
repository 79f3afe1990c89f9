/// A picture as a tree of surfaces. It is a value that is made anew for each frame.
#pragma once

#include "core/render/RenderOptions.h"

#include <QImage>
#include <QPainter>

namespace tw {

struct Surface {
    enum class Fill {
        /// One frame of the image, which is a row of frames of the box's size.
        Sprite,
        Wallpaper,
        /// The image's thirds: its corners stay, and its edges and middle repeat.
        NineSlice,
    };
    /// Draws what touches `exposed`, both from the box's corner.
    using Painting = std::function<Animated(QPainter& painter, const QRect& exposed)>;

    /// The same from frame to frame, and no other surface's.
    qint64 id = 0;
    /// From its parent's corner.
    QRect box = {};
    QImage image = {};
    Fill fill = Fill::Sprite;
    int frameMilliseconds = 200;
    bool isMirrored = false;
    double opacity = 1;
    QPainter::CompositionMode blend = QPainter::CompositionMode_SourceOver;
    /// Added to its parent's. The camera moves it by 1 / (1 + depth) of its own way; infinity fixes it in
    /// view.
    double depth = 0;
    /// In place of an image. `version` must change whenever it would draw something else, unless it said
    /// when.
    Painting painting = {};
    qint64 version = 0;
    /// Drawn over it, in order.
    std::vector<Surface> children = {};
};

inline QImage plainImage(const QColor& color, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(color);
    return image;
}

} // namespace tw
