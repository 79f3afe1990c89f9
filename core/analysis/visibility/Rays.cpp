#include "core/analysis/visibility/Rays.h"

#include "core/sight/FieldOfView.h"
#include "core/sight/Outlines.h"

namespace tw {
namespace {

using sight::Point;
using sight::Segment;

Point fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

bool isOfWholeSquares(const MeaningGrid& grid)
{
    return grid.space().isSquare() && !grid.hasOutlines();
}

/// The walls of a map as segments.
class WallOutlines {
public:
    /// Without `followsShapes`, a cell that blocks at all is a whole wall.
    WallOutlines(const MeaningGrid& grid, bool followsShapes)
        : m_grid(grid), m_space(grid.space()), m_followsShapes(followsShapes)
    {
        const Point centre = m_space.centreOf({});
        const QPolygonF corners = m_space.outlineOf({});
        for (int side = 0; side < m_space.tiling().sideCount; ++side) {
            const Point middle = (m_space.centreOf(m_space.tiling().beside({}, side)) - centre) * 0.5;
            double least = sight::unlimited;
            for (qsizetype i = 0; i < corners.size(); ++i) {
                const Segment edge{fromQt(corners[i]) - centre,
                                   fromQt(corners[(i + 1) % corners.size()]) - centre};
                if (const double distance = ((edge.from + edge.to) * 0.5 - middle).length();
                    distance < least) {
                    least = distance;
                    m_edges[side] = edge;
                }
            }
        }
    }

    bool isWall(Cell cell) const
    {
        return m_grid.blocksSight().isSolid(cell) && !(m_followsShapes && m_grid.at(cell).isOutlined);
    }
    Segment edgeOf(Cell cell, int side) const
    {
        return {m_space.centreOf(cell) + m_edges[side].from, m_space.centreOf(cell) + m_edges[side].to};
    }

    /// A point on the face of a wall moves a hair into the open. Nothing for one inside.
    std::optional<Point> inTheOpen(Point point) const
    {
        constexpr double hair = 1e-5;
        const auto isOpen = [&](Point each) { return !isWall(m_space.cellAt(each)) && !isInShape(each); };
        const std::array nudges{Point{hair, hair}, Point{-hair, -hair}, Point{hair, -hair},
                                Point{-hair, hair}};
        if (std::ranges::all_of(nudges, [&](Point nudge) { return isOpen(point + nudge); }))
            return point;
        const auto open = std::ranges::find_if(nudges, [&](Point nudge) { return isOpen(point + nudge); });
        return open == nudges.end() ? std::nullopt : std::optional(point + *open);
    }

    std::vector<Segment> around(Point point, double radius) const
    {
        std::vector<Segment> segments;
        const CellRect near = m_space.cellsAround(point, radius + 1).intersected(m_grid.area());
        for (Cell cell = near.origin(); cell.y < near.bottom(); ++cell.y)
            for (cell.x = near.x; cell.x < near.right(); ++cell.x)
                for (int side = 0; side < m_space.tiling().sideCount && !isWall(cell); ++side)
                    if (isWall(m_space.tiling().beside(cell, side)))
                        segments.push_back(edgeOf(cell, side));
        if (m_followsShapes) {
            m_grid.forEachOutline(near, [&](const Outline& outline, QPointF shift) {
                for (qsizetype i = 1; i < outline.corners.size(); ++i)
                    segments.push_back(
                        {fromQt(outline.corners[i - 1] + shift), fromQt(outline.corners[i] + shift)});
            });
        }
        return segments;
    }

private:
    bool isInShape(Point point) const
    {
        bool isInside = false;
        m_grid.forEachOutline(
            CellRect::of(m_space.cellAt(point)), [&](const Outline& outline, QPointF shift) {
                isInside = isInside || (outline.meaning.isOutlined &&
                                        outline.corners.containsPoint(toQt(point) - shift, Qt::OddEvenFill));
            });
        return isInside && m_followsShapes;
    }

    const MeaningGrid& m_grid;
    const CellSpace& m_space;
    bool m_followsShapes;
    /// From a cell's centre.
    std::array<Segment, 6> m_edges;
};

sight::Face faceOf(const Segment& segment, Point direction)
{
    const Point along = segment.to - segment.from;
    if (std::abs(along.y) > std::abs(along.x))
        return direction.x > 0 ? sight::Face::West : sight::Face::East;
    return direction.y > 0 ? sight::Face::North : sight::Face::South;
}

bool isInCone(Point way, sight::Cone cone)
{
    return cone.isFull() || dot(way, Point::towards(sight::radiansOf(cone.facing))) >=
                                way.length() * std::cos(sight::radiansOf(cone.width / 2)) - 1e-6;
}

} // namespace

sight::Hit castRayIn(const MeaningGrid& grid, Point origin, Point direction)
{
    if (isOfWholeSquares(grid))
        return sight::castRay(grid.blocksSight(), origin, direction);
    const WallOutlines walls(grid, true);
    const std::optional<Point> start = walls.inTheOpen(origin);
    if (!start || direction == Point())
        return {start ? sight::Face::None : sight::Face::Inside, grid.space().cellAt(origin), origin};
    direction = direction * (1 / std::max(std::abs(direction.x), std::abs(direction.y)));
    direction = direction * (1 / direction.length());
    sight::Hit hit{sight::Face::None, grid.space().cellAt(origin), origin, sight::unlimited};
    // The walls near by are looked at first.
    for (int reach = 8; hit.face == sight::Face::None && reach <= 16 * sight::longestSide; reach *= 4) {
        for (const Segment& segment : walls.around(*start, reach)) {
            if (const double distance = distanceTo(segment, *start, direction);
                distance <= reach && distance < hit.distance) {
                const Point point = *start + direction * distance;
                hit = {faceOf(segment, direction), grid.space().cellAt(point + direction * 1e-4), point,
                       distance};
            }
        }
    }
    hit.distance = hit.face == sight::Face::None ? 0 : hit.distance;
    return hit;
}

bool isInSight(const MeaningGrid& grid, Point from, Point to)
{
    if (isOfWholeSquares(grid))
        return sight::hasLineOfSight(grid.blocksSight(), from, to);
    const sight::Hit hit = castRayIn(grid, from, to - from);
    return hit.face == sight::Face::None ||
           (hit.face != sight::Face::Inside && hit.distance >= (to - from).length() - 1e-4);
}

sight::LitRegion litRegionIn(const MeaningGrid& grid, Point light, double radius, sight::Cone cone)
{
    if (isOfWholeSquares(grid))
        return sight::findLitRegion(grid.blocksSight(), light, radius, cone);
    const WallOutlines walls(grid, true);
    const std::optional<Point> start = walls.inTheOpen(light);
    return start && radius > 0 ? sight::Horizon(walls.around(*start, radius), *start, radius).litRegion(cone)
                               : sight::LitRegion();
}

std::vector<std::pair<Point, Point>> litFacesIn(const MeaningGrid& grid, Point light, double radius)
{
    if (isOfWholeSquares(grid))
        return sight::findLitFaces(grid.blocksSight(), light, radius);
    const WallOutlines walls(grid, true);
    const std::optional<Point> start = walls.inTheOpen(light);
    if (!start)
        return {};
    return sight::Horizon(walls.around(*start, radius), *start, radius).litFaces();
}

void findFieldOfViewIn(const MeaningGrid& grid, Cell viewer, double radius, sight::Cone cone, BitGrid& seen)
{
    const CellSpace& space = grid.space();
    if (space.isSquare()) {
        sight::findFieldOfView(grid.blocksSight(), viewer, radius, cone, seen);
        return;
    }
    const WallOutlines walls(grid, false);
    const Point eye = space.centreOf(viewer);
    const CellRect near = walls.isWall(viewer) || radius < 0
                              ? CellRect()
                              : space.cellsAround(eye, radius + 1).intersected(grid.area());
    seen.reset(near);
    const sight::Horizon horizon(near.isEmpty() ? std::vector<Segment>() : walls.around(eye, radius + 1), eye,
                                 radius + 1);
    const auto showsAFace = [&](Cell wall) {
        for (int side = 0; side < space.tiling().sideCount; ++side)
            for (const double share : {0.5, 0.1, 0.9})
                if (const Segment edge = walls.edgeOf(wall, side);
                    !walls.isWall(space.tiling().beside(wall, side)) &&
                    horizon.reaches(edge.from + (edge.to - edge.from) * share))
                    return true;
        return false;
    };
    for (Cell cell = near.origin(); cell.y < near.bottom(); ++cell.y)
        for (cell.x = near.x; cell.x < near.right(); ++cell.x)
            if (const Point way = space.centreOf(cell) - eye;
                way.length() <= radius + 1e-4 && isInCone(way, cone) &&
                (walls.isWall(cell) ? showsAFace(cell) : horizon.reaches(eye + way)))
                seen.set(cell);
}

} // namespace tw
