#include "plugins/ldtk/Patches.h"

#include "core/base/Cell.h"
#include "core/base/Text.h"
#include "core/vfs/ByteSource.h"

namespace tw {
namespace {

/// The lengths of the picture and the box, and the settings, along x or along y.
struct FitAxis {
    int picture = 0;
    int box = 0;
    double pivot = 0;
    std::pair<int, int> borders;
};

/// A patch along one axis.
struct Strip {
    int source = 0;
    int sourceLength = 0;
    double target = 0;
    double targetLength = 0;
};

Strip unscaledStrip(int source, int length, int target)
{
    return {source, length, static_cast<double>(target), static_cast<double>(length)};
}

void checkPatchCount(qint64 count, qint64 most)
{
    if (count > most)
        throw Malformed{Tr::tr("its backgrounds and entities repeat their pictures too often")};
}

/// Fills from `start` to `end` with a part of the picture, of which the first copy lacks `skipped` pixels.
QList<Strip> repeatedStrips(int source, int length, int start, int end, int skipped, qint64 most)
{
    QList<Strip> strips;
    while (length > 0 && start < end) {
        const int shown = std::min(length - skipped, end - start);
        strips.append(unscaledStrip(source + skipped, shown, start));
        checkPatchCount(strips.size(), most);
        start += shown;
        skipped = 0;
    }
    return strips;
}

QList<Strip> nineSliceStrips(const FitAxis& axis, qint64 most)
{
    const int first = std::clamp(axis.borders.first, 0, axis.picture);
    const int last = std::clamp(axis.borders.second, 0, axis.picture - first);
    QList<Strip> strips = repeatedStrips(first, axis.picture - first - last, first, axis.box - last, 0, most);
    if (first > 0)
        strips.prepend(unscaledStrip(0, first, 0));
    if (last > 0)
        strips.append(unscaledStrip(axis.picture - last, last, axis.box - last));
    return strips;
}

QList<Strip> stripsOf(const QString& mode, const FitAxis& axis, double scale, qint64 most)
{
    if (mode == "NineSlice")
        return nineSliceStrips(axis, most);
    if (mode == "Repeat") {
        const int skipped = floorMod(qRound((axis.picture - axis.box) * axis.pivot), axis.picture);
        return repeatedStrips(0, axis.picture, 0, axis.box, skipped, most);
    }
    const double box = axis.box;
    const double scaled = axis.picture * scale;
    const bool crops = mode == "Cover" || mode == "FullSizeCropped";
    if (crops && scaled > box) {
        const int shown = std::max(1, qRound(box / scale));
        return {{qRound((axis.picture - shown) * axis.pivot), shown, 0, box}};
    }
    if (crops || mode == "FitInside" || mode == "FullSizeUncropped")
        return {{0, axis.picture, (box - scaled) * axis.pivot, scaled}};
    return {{0, axis.picture, 0, box}};
}

} // namespace

QList<Patch> patchesOf(const QRect& picture, const QRect& box, const PictureFit& fit, qint64 most)
{
    if (picture.isEmpty() || box.isEmpty())
        return {};
    const double across = static_cast<double>(box.width()) / picture.width();
    const double down = static_cast<double>(box.height()) / picture.height();
    double scale = 1;
    if (fit.mode == "FitInside")
        scale = std::min(across, down);
    else if (fit.mode == "Cover")
        scale = std::max(across, down);
    const QList<Strip> columns = stripsOf(
        fit.mode, {picture.width(), box.width(), fit.pivot.x(), {fit.borders.left(), fit.borders.right()}},
        scale, most);
    const QList<Strip> rows = stripsOf(
        fit.mode, {picture.height(), box.height(), fit.pivot.y(), {fit.borders.top(), fit.borders.bottom()}},
        scale, most);
    checkPatchCount(columns.size() * rows.size(), most);
    QList<Patch> patches;
    for (const Strip& row : rows)
        for (const Strip& column : columns)
            patches.append({{picture.topLeft() + QPoint(column.source, row.source),
                             QSize(column.sourceLength, row.sourceLength)},
                            {box.topLeft() + QPointF(column.target, row.target),
                             QSizeF(column.targetLength, row.targetLength)}});
    return patches;
}

} // namespace tw
