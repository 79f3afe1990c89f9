/// How LDtk fits a picture into a box, as parts of the picture and the places where they are drawn.
#pragma once

#include <QList>
#include <QMargins>
#include <QRect>
#include <QString>

namespace tw {

struct Patch {
    QRect source;
    QRectF target;
};

struct PictureFit {
    /// One of LDtk's tile render modes. Any other stretches.
    QString mode;
    /// The point that picture and box have in common, from 0 to 1 along each side.
    QPointF pivot = {};
    /// For `NineSlice`.
    QMargins borders = {};
};

/// Throws `Malformed` when there would be more than `most`.
QList<Patch> patchesOf(const QRect& picture, const QRect& box, const PictureFit& fit, qint64 most);

} // namespace tw
