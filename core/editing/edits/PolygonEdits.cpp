#include "core/editing/edits/PolygonEdits.h"

#include "core/base/Text.h"
#include "core/editing/edits/ObjectEdits.h"

#include <QLineF>
#include <QPainterPath>
#include <QTransform>

namespace tw {
namespace {

QTransform placementOf(const MapObject& object)
{
    return QTransform::fromTranslate(object.position.x(), object.position.y()).rotate(object.rotation);
}

void setOutline(Map& map, ObjectId id, Shape shape, const QPolygonF& points)
{
    changeObjects(map, {id}, [&](MapObject& object) {
        object.shape = shape;
        object.points = points;
        object.size = {0, 0};
    });
}

QPolygonF chainOf(QList<QPolygonF> lines)
{
    lines.removeIf(std::mem_fn(&QPolygonF::isEmpty));
    QPolygonF chain = lines.isEmpty() ? QPolygonF() : lines.takeFirst();
    while (!lines.isEmpty()) {
        const auto reach = [](QPointF end, const QPolygonF& line) {
            return std::min(QLineF(end, line.first()).length(), QLineF(end, line.last()).length());
        };
        const auto nearest = std::ranges::min_element(lines, {}, [&](const QPolygonF& line) {
            return std::min(reach(chain.first(), line), reach(chain.last(), line));
        });
        QPolygonF next = lines.takeAt(nearest - lines.begin());
        if (reach(chain.first(), next) < reach(chain.last(), next))
            std::ranges::reverse(chain);
        if (QLineF(chain.last(), next.last()).length() < QLineF(chain.last(), next.first()).length())
            std::ranges::reverse(next);
        chain += next.sliced(next.first() == chain.last() ? 1 : 0);
    }
    return chain;
}

Result<QPolygonF> unionOf(const QList<QPolygonF>& polygons)
{
    QPainterPath all;
    for (const QPolygonF& polygon : polygons) {
        QPainterPath own;
        own.addPolygon(polygon);
        own.closeSubpath();
        all = all.united(own);
    }
    QList<QPolygonF> pieces = all.simplified().toSubpathPolygons();
    if (polygons.size() < 2 || pieces.size() != 1)
        return Problem{{},
                       Tr::tr("Only two or more shapes that touch, and leave no hole, make one polygon.")};
    if (pieces[0].isClosed())
        pieces[0].removeLast();
    return pieces[0];
}

} // namespace

void splitEdge(Map& map, ObjectId id, qsizetype edge)
{
    changeObjects(map, {id}, [edge](MapObject& object) {
        object.points.insert(edge + 1,
                             (object.points[edge] + object.points[(edge + 1) % object.points.size()]) / 2);
    });
}

Result<QList<ObjectId>> removeEdge(Map& map, ObjectId id, qsizetype edge)
{
    const MapObject whole = map.effective(*map.object(id));
    QPolygonF head = whole.points.first(edge + 1);
    QPolygonF tail = whole.points.sliced(edge + 1);
    if (whole.shape == Shape::Polygon)
        head = std::exchange(tail, {}) + head;
    if (head.size() < 2)
        std::swap(head, tail);
    if (head.size() < 2)
        return Problem{{}, Tr::tr("A polygon needs three points, and a polyline two.")};
    QList<ObjectId> ids{id};
    if (tail.size() >= 2)
        ids += duplicateObjects(map, {id}, {});
    for (const ObjectId each : std::as_const(ids))
        setOutline(map, each, Shape::Polyline, each == id ? head : tail);
    return ids;
}

Status joinShapes(Map& map, const QList<ObjectId>& ids)
{
    const MapObject first = map.effective(*map.object(ids.first()));
    const bool areLines = first.shape == Shape::Polyline;
    QList<QPolygonF> parts;
    for (const ObjectId id : ids) {
        const MapObject object = map.effective(*map.object(id));
        const bool isBox = object.shape == Shape::Rectangle && object.gid == noTile;
        if ((areLines ? object.shape != Shape::Polyline : !isBox && object.shape != Shape::Polygon) ||
            map.layerOfObject(id) != map.layerOfObject(first.id))
            return Problem{{}, Tr::tr("Select polylines, or polygons and rectangles, of one layer.")};
        parts.append((placementOf(object) * placementOf(first).inverted())
                         .map(isBox ? QPolygonF(QRectF(QPointF(), object.size)) : object.points));
    }
    const Result<QPolygonF> joined = areLines ? chainOf(parts) : unionOf(parts);
    if (!joined)
        return joined.problem();
    const bool isClosed = !areLines || ids.size() == 1;
    if (isClosed && joined->size() < 3)
        return Problem{{}, Tr::tr("A polygon needs three points, and a polyline two.")};
    setOutline(map, first.id, isClosed ? Shape::Polygon : Shape::Polyline, *joined);
    for (const ObjectId id : ids.sliced(1))
        for (const Property& property : Properties(map.object(id)->properties))
            if (!findProperty(map.object(first.id)->properties, property.name))
                putProperty(map.object(first.id)->properties, property);
    removeObjects(map, ids.sliced(1));
    QHash<ObjectId, ObjectId> heirs;
    for (const ObjectId id : ids)
        heirs.insert(id, first.id);
    changeObjectIds(map, heirs);
    return Done{};
}

} // namespace tw
