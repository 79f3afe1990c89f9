/// How an image is cut into frames or tiles, and which of them play one after another.
#pragma once

#include "core/map/Tileset.h"

#include <QImage>

namespace tw {

struct FrameLayout {
    /// Empty where the whole image is one frame.
    QSize size = {};
    int margin = 0;
    int spacing = 0;
    /// A frame that is in none of them plays with its row, or else stands alone.
    QList<QList<QRect>> animations = {};
    bool playsRows = true;

    static FrameLayout of(const TilesetRef& tileset);

    /// The nearest, for a pixel between frames.
    QRect frameAt(QPoint pixel, QSize image) const;
    /// Those that can be stepped through from it: its row, if rows play, or else its animation.
    QList<QRect> runOf(const QRect& frame, QSize image) const;
    /// It has the frame itself.
    QList<QRect> animationOf(const QRect& frame, QSize image) const;
};

/// For an image of one row of frames: wider by a copy of that one, which comes after it.
QImage withFrameRepeated(const QImage& strip, const QRect& frame);

} // namespace tw
