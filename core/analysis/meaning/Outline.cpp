#include "core/analysis/meaning/Outline.h"

namespace tw {
namespace {

/// A centre on an edge goes to one side only, so two shapes that meet there leave no gap.
QPointF nudged(sight::Point centre)
{
    return {centre.x + 0.000001, centre.y + 0.000002};
}

QPolygonF cornersOf(const QPainterPath& path)
{
    // Qt flattens curves to a part of a pixel, and so they are enlarged for it.
    constexpr double fineness = 32;
    const QList<QPolygonF> parts = path.toSubpathPolygons(QTransform::fromScale(fineness, fineness));
    return QTransform::fromScale(1 / fineness, 1 / fineness).map(parts.value(0));
}

bool followsTheGrid(const QPolygonF& corners)
{
    const auto isWhole = [](double number) { return std::abs(number - std::round(number)) < 1e-6; };
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const QPointF edge = corners[(i + 1) % corners.size()] - corners[i];
        if (!isWhole(corners[i].x()) || !isWhole(corners[i].y()) ||
            std::min(std::abs(edge.x()), std::abs(edge.y())) > 1e-6)
            return false;
    }
    return true;
}

/// Those of a long line that come near a small part of the map.
std::vector<QLineF> segmentsNear(const QPolygonF& line, const CellSpace& space, CellRect part)
{
    std::vector<QLineF> near;
    for (qsizetype i = 1; i < line.size(); ++i)
        if (!space.cellsAround(QRectF(line[i - 1], line[i]).normalized())
                 .grown(2)
                 .intersected(part)
                 .isEmpty())
            near.emplace_back(line[i - 1], line[i]);
    return near;
}

bool crosses(const std::vector<QLineF>& segments, const QLineF& step)
{
    return std::ranges::any_of(segments, [&](const QLineF& each) {
        return step.intersects(each, nullptr) == QLineF::BoundedIntersection;
    });
}

} // namespace

std::optional<Outline> Outline::of(const CellSpace& space, const QPainterPath& path, Meaning meaning,
                                   bool hasArea)
{
    const bool isFence = meaning.has(Meaning::Fence);
    // A platform that is a line has the cells under it.
    if (!hasArea && meaning.flags == Meaning::OneWay && space.isSquare()) {
        const QPolygonF line = cornersOf(path);
        QPolygonF band = line.translated(0, 1);
        std::ranges::reverse(band);
        QPainterPath under;
        under.addPolygon(line + band);
        return of(space, under, meaning, true);
    }
    if (meaning.isPlain() || (!hasArea && !isFence))
        return std::nullopt;
    Outline outline{path, meaning, space.cellsAround(path.boundingRect()).grown(isFence ? 2 : 0), {}};
    if (isFence || meaning.has(Meaning::BlocksSight))
        outline.corners = cornersOf(path);
    if (!isFence && space.isSquare() && followsTheGrid(outline.corners))
        outline.corners.clear();
    outline.meaning.isOutlined = !isFence && outline.stopsRays();
    return outline;
}

void Outline::forEachCell(const CellSpace& space, CellRect within,
                          const std::function<void(Cell, const Meaning&)>& visit) const
{
    const Tiling& tiling = space.tiling();
    const CellRect part = bounds.intersected(within);
    const std::vector<QLineF> fence =
        meaning.has(Meaning::Fence) ? segmentsNear(corners, space, part) : std::vector<QLineF>();
    for (Cell cell = part.origin(); cell.y < part.bottom(); ++cell.y) {
        for (cell.x = part.x; cell.x < part.right(); ++cell.x) {
            const QPointF centre = nudged(space.centreOf(cell));
            if (!meaning.has(Meaning::Fence)) {
                if (!path.contains(centre))
                    continue;
                // What lies wholly under a slope is solid.
                Meaning own = meaning;
                if (own.has(Meaning::Slope) && space.isSquare() &&
                    path.contains(toQt(CellRect::of(cell)).adjusted(0.01, 0.01, -0.01, -0.01)))
                    own.flags = (own.flags & ~Meaning::Slope) | Meaning::Wall;
                visit(cell, own);
                continue;
            }
            Meaning fenced{.rule = meaning.rule};
            for (int side = 0; side < tiling.sideCount; ++side)
                if (crosses(fence, {centre, nudged(space.centreOf(tiling.beside(cell, side)))}))
                    fenced.fencedSides |= 1 << side;
            if (fenced.fencedSides != 0)
                visit(cell, fenced);
        }
    }
}

} // namespace tw
