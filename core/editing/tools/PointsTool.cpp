#include "core/editing/tools/PointsTool.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/Handles.h"
#include "core/editing/tools/Snapping.h"

namespace tw {
namespace {

/// The one selected polygon or polyline.
struct PointedObject {
    static std::optional<PointedObject> of(MapEditor& editor)
    {
        const std::vector<Held> held =
            editor.selectedObjects().size() == 1 ? heldObjects(editor) : std::vector<Held>();
        if (held.size() != 1 || editor.map().effective(held.front().object).points.isEmpty())
            return std::nullopt;
        const MapObject object = editor.map().effective(held.front().object);
        return PointedObject{object, QTransform::fromTranslate(object.position.x(), object.position.y()) *
                                         toPictureOf(editor, held.front())};
    }

    MapObject object;
    QTransform toPicture;
};

QPointF nearestOnEdge(const QPolygonF& points, qsizetype index, QPointF point)
{
    const QLineF edge(points[index], points[(index + 1) % points.size()]);
    return edge.pointAt(std::clamp(QPointF::dotProduct(point - edge.p1(), edge.p2() - edge.p1()) /
                                       (edge.length() * edge.length() + 1e-9),
                                   0.0, 1.0));
}

class PointDrag : public Gesture {
public:
    PointDrag(MapEditor& editor, PointedObject shape, qsizetype index)
        : m_editor(editor), m_edit(editor.document(), Tr::tr("Edit Points")), m_shape(std::move(shape)),
          m_index(index)
    {
        show();
    }

    void move(const Pointer& pointer) override
    {
        const QPointF shift = pointer.position - pointOnLayer(m_editor, pointer);
        const QPointF place = m_editor.geometry().projection().objectTransform().map(
                                  objectPointOf(m_editor, pointer, m_shape.object.shape == Shape::Polyline)) +
                              shift;
        m_shape.object.points[m_index] = tidy(m_shape.toPicture.inverted().map(place));
        show();
    }

    State release(const Pointer& /*pointer*/) override
    {
        m_edit.commit();
        return State::Over;
    }

    Preview preview() const override { return {.handles = m_shape.toPicture.map(m_shape.object.points)}; }

private:
    void show()
    {
        m_edit.replace([this](Map& map) {
            changeObjects(map, {m_shape.object.id},
                          [this](MapObject& object) { object.points = m_shape.object.points; });
        });
    }

    MapEditor& m_editor;
    Edit m_edit;
    PointedObject m_shape;
    qsizetype m_index;
};

} // namespace

Preview PointsTool::idle(MapEditor& editor, double /*unit*/)
{
    const std::optional<PointedObject> shape = PointedObject::of(editor);
    return {.handles = shape ? shape->toPicture.map(shape->object.points) : QPolygonF()};
}

Preview PointsTool::hover(MapEditor& editor, const Pointer& pointer)
{
    Preview preview = idle(editor, pointer.unit);
    preview.object = ObjectSelectTool::hover(editor, pointer).object;
    return preview;
}

Started PointsTool::press(MapEditor& editor, const Pointer& pointer)
{
    std::optional<PointedObject> shape = PointedObject::of(editor);
    if (!shape)
        return pick(editor, pointer);
    QPolygonF& points = shape->object.points;
    const QPolygonF shown = shape->toPicture.map(points);
    const bool isClosed = shape->object.shape == Shape::Polygon;
    const qsizetype index = handleUnder(shown, pointer);
    if (index >= 0 && pointer.button == Qt::LeftButton)
        return start<PointDrag>(editor, *shape, index);
    if (index >= 0) {
        if (points.size() <= (isClosed ? 3 : 2))
            return Problem{{}, Tr::tr("A polygon needs three points, and a polyline two.")};
        editor.document().change(Tr::tr("Edit Points"), [&](Map& map) {
            changeObjects(map, {shape->object.id},
                          [index](MapObject& object) { object.points.removeAt(index); });
        });
        return finished();
    }
    for (qsizetype i = 0; i < shown.size() - (isClosed ? 0 : 1) && pointer.button == Qt::LeftButton; ++i) {
        const QPointF nearest = nearestOnEdge(shown, i, pointer.position);
        if (handleUnder({nearest}, pointer) == 0) {
            points.insert(i + 1, wholePixels(shape->toPicture.inverted().map(nearest)));
            return start<PointDrag>(editor, *shape, i + 1);
        }
    }
    return pick(editor, pointer);
}

RightClick PointsTool::rightClick(MapEditor& editor, const Pointer& pointer)
{
    return handleUnder(idle(editor, pointer.unit).handles, pointer) >= 0
               ? RightClick::Own
               : ObjectSelectTool::rightClick(editor, pointer);
}

qsizetype edgeNear(MapEditor& editor, QPointF point)
{
    const std::optional<PointedObject> shape = PointedObject::of(editor);
    if (!shape)
        return 0;
    const QPolygonF shown = shape->toPicture.map(shape->object.points);
    const auto distance = [&](qsizetype edge) {
        return QLineF(point, nearestOnEdge(shown, edge, point)).length();
    };
    qsizetype best = 0;
    for (qsizetype edge = 1; edge < shown.size() - (shape->object.shape == Shape::Polygon ? 0 : 1); ++edge)
        best = distance(edge) < distance(best) ? edge : best;
    return best;
}

} // namespace tw
