#include "core/exports/WallShapes.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"

#include <cmath>
#include <map>

namespace tw {
namespace {

/// Corners are found again by their place, so the noise of a transform must not show in it.
QPointF tidied(QPointF point)
{
    return {std::round(point.x() * 1024) / 1024, std::round(point.y() * 1024) / 1024};
}

double crossOf(QPointF a, QPointF b)
{
    return a.x() * b.y() - a.y() * b.x();
}

/// Each is as wide as it can be, and then as high.
std::vector<CellRect> rectanglesOver(BitGrid rest)
{
    std::vector<CellRect> found;
    const CellRect area = rest.area();
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; (x = rest.row(y).find<true>(x, area.width)) < area.width;) {
            const int right = rest.row(y).find<false>(x, area.width);
            int bottom = y;
            for (; bottom < area.height && rest.row(bottom).find<false>(x, right) == right; ++bottom)
                for (int column = x; column < right; ++column)
                    rest.set(area.origin() + Cell{column, bottom}, false);
            found.push_back(CellRect::fromEdges(x, y, right, bottom).translated(area.origin()));
        }
    }
    return found;
}

/// From their starts to their ends, with the wall on the right.
using WallEdges = std::multimap<std::pair<double, double>, QPointF>;

WallEdges edgesOf(const BitGrid& walls, const CellSpace& space)
{
    const Projection& projection = space.projection();
    WallEdges edges;
    walls.forEachSet(walls.area(), [&](Cell cell) {
        for (int side = 0; side < space.tiling().sideCount; ++side) {
            const Cell beside = space.tiling().beside(cell, side);
            if (walls.at(beside))
                continue;
            // The edge that they share has the two corners that the other cell has too.
            QPolygonF shared;
            const QPolygonF theirs = projection.outline(beside);
            for (const QPointF corner : projection.outline(cell))
                if (std::ranges::any_of(theirs,
                                        [&](QPointF other) { return tidied(other) == tidied(corner); }) &&
                    !shared.contains(corner))
                    shared.append(corner);
            if (shared.size() != 2)
                continue;
            if (crossOf(shared[1] - shared[0], projection.centre(cell) - shared[0]) < 0)
                std::swap(shared[0], shared[1]);
            const QPointF start = tidied(projection.toObject(shared[0]));
            edges.insert({{start.y(), start.x()}, tidied(projection.toObject(shared[1]))});
        }
    });
    return edges;
}

QList<WallShapes::Line> outlinesAround(const BitGrid& walls, const CellSpace& space)
{
    QList<WallShapes::Line> lines;
    for (WallEdges edges = edgesOf(walls, space); !edges.empty();) {
        // The topmost corner that is left is a true corner of its outline.
        const QPointF first(edges.begin()->first.second, edges.begin()->first.first);
        QPolygonF points{first};
        QPointF at = edges.extract(edges.begin()).mapped();
        double area = 0;
        while (at != first) {
            const auto [begin, end] = edges.equal_range({at.y(), at.x()});
            const auto turnOf = [&](const WallEdges::value_type& edge) {
                return crossOf(at - points.last(), edge.second - at);
            };
            // Where two walls touch at a corner, it stays with its own.
            const auto next = std::ranges::max_element(begin, end, {}, turnOf);
            if (next == end)
                break;
            if (std::abs(turnOf(*next)) > 1e-6) {
                area += crossOf(points.last() - first, at - first);
                points.append(at);
            }
            at = edges.extract(next).mapped();
        }
        lines.append({points, true, area < 0});
    }
    return lines;
}

} // namespace

WallShapes WallShapes::of(const MeaningGrid& grid)
{
    const CellSpace& space = grid.space();
    const QTransform toObjects = space.toPicture() * space.projection().objectTransform().inverted();
    WallShapes shapes;
    if (space.isSquare())
        for (const CellRect cells : rectanglesOver(grid.blocksMove()))
            shapes.rectangles.append(QPolygonF{tidied(toObjects.map(toQt(cells).topLeft())),
                                               tidied(toObjects.map(toQt(cells).bottomRight()))}
                                         .boundingRect());
    shapes.outlines = outlinesAround(grid.blocksMove(), space);

    BitGrid wholeCells = grid.blocksSight();
    grid.blocksSight().forEachSet(grid.area(),
                                  [&](Cell cell) { wholeCells.set(cell, !grid.at(cell).isOutlined); });
    shapes.occluders = outlinesAround(wholeCells, space);
    grid.forEachOutline(grid.area(), [&](const Outline& outline, QPointF shift) {
        Line line{toObjects.map(outline.corners.translated(shift)), outline.corners.isClosed()};
        std::ranges::transform(line.points, line.points.begin(), tidied);
        if (line.isClosed)
            line.points.removeLast();
        if (line.points.isEmpty())
            return;
        shapes.occluders.append(line);
        if (outline.meaning.has(Meaning::Fence))
            shapes.outlines.append(line);
    });
    return shapes;
}

void WallShapes::addTo(Map& map) const
{
    const auto newLayer = [&](const char* name) {
        const LayerId id = addLayer(map, LayerKind::Objects, placeAbove(map, 0), name);
        map.layer(id)->visible = false;
        return id;
    };
    const LayerId walls = newLayer("tilewright-walls");
    for (const QRectF& rectangle : rectangles) {
        MapObject object;
        object.position = rectangle.topLeft();
        object.size = rectangle.size();
        addObject(map, walls, object);
    }
    for (const auto& [name, lines] :
         {std::pair{"tilewright-outlines", &outlines}, {"tilewright-occluders", &occluders}}) {
        const LayerId layer = newLayer(name);
        for (const Line& line : *lines) {
            MapObject object;
            object.position = line.points.first();
            object.shape = line.isClosed ? Shape::Polygon : Shape::Polyline;
            object.points = line.points.translated(-object.position);
            if (line.isHole)
                object.properties.append({"hole", "bool", "true"});
            addObject(map, layer, object);
        }
    }
}

} // namespace tw
