#include "core/editing/autotile/RuleRegions.h"

#include "core/map/Projection.h"
#include "core/render/PlacedObject.h"

namespace tw {
namespace {

/// In the coordinates that objects are stored in.
QRectF storedBoxOf(const Map& map, const MapObject& placed)
{
    const MapObject object = map.effective(placed);
    if (object.gid == noTile)
        return QRectF(object.position, object.size).normalized();
    const TileRef tile = map.tileOf(placed);
    const QSizeF size = object.size.isEmpty() ? QSizeF(map.tileSize) : object.size;
    const QPointF anchor = anchorOfTileObject(tile, map.orientation);
    return {object.position - QPointF(anchor.x() * size.width(), anchor.y() * size.height()), size};
}

} // namespace

CellRect cellsUnder(const Map& map, const MapObject& object)
{
    const Projection projection(map);
    const auto cellAt = [&](QPointF point) {
        return projection.cellAt(projection.objectTransform().map(point));
    };
    // A box that ends on a line between cells does not reach over it.
    const QPointF inset(0.001, 0.001);
    const QRectF box = storedBoxOf(map, object);
    const QPointF first = box.topLeft() + inset;
    const QPointF last = box.bottomRight() - inset;
    return CellRect::spanning(cellAt(first),
                              cellAt({std::max(first.x(), last.x()), std::max(first.y(), last.y())}));
}

std::vector<CellRegion> piecesOf(const CellRegion& region)
{
    using Run = CellRegion::Run;
    std::vector<bool> isTaken(region.runs().size());
    const auto take = [&](const Run& run, std::vector<Run>& piece) {
        const std::size_t index = &run - region.runs().data();
        if (!isTaken[index])
            piece.push_back(run);
        isTaken[index] = true;
    };
    std::vector<CellRegion> pieces;
    for (const Run& first : region.runs()) {
        std::vector<Run> piece;
        take(first, piece);
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Run run = piece[i];
            for (const int y : {run.y - 1, run.y + 1}) {
                const std::span<const Run> row = region.runsInRows(y, y + 1);
                for (auto other = std::ranges::lower_bound(row, run.left, {}, &Run::right);
                     other != row.end() && other->left <= run.right; ++other)
                    take(*other, piece);
            }
        }
        if (!piece.empty())
            pieces.emplace_back(std::move(piece));
    }
    std::ranges::stable_sort(pieces, std::less(),
                             [](const CellRegion& piece) { return piece.bounds().origin(); });
    return pieces;
}

CellRegion spreadBy(const CellRegion& region, const CellRegion& by)
{
    CellRegion spread;
    for (const CellRegion::Run step : by.runs()) {
        std::vector<CellRegion::Run> moved;
        moved.reserve(region.runs().size());
        for (const CellRegion::Run run : region.runs())
            moved.push_back({run.y + step.y, run.left + step.left, run.right + step.right - 1});
        std::vector<CellRegion::Run> both;
        std::ranges::merge(spread.runs(), moved, std::back_inserter(both), [](auto a, auto b) {
            return Cell{a.left, a.y} < Cell{b.left, b.y};
        });
        spread = CellRegion(std::move(both));
    }
    return spread;
}

void CellCollector::add(Cell cell)
{
    if (!m_runs.empty() && m_runs.back().y == cell.y && m_runs.back().right == cell.x)
        ++m_runs.back().right;
    else
        m_runs.push_back({cell.y, cell.x, cell.x + 1});
}

void CellCollector::add(CellRect area)
{
    for (int y = area.y; y < area.bottom(); ++y)
        m_runs.push_back({y, area.x, area.right()});
}

} // namespace tw
