#include "core/analysis/overlays/SightTools.h"

#include "core/analysis/meaning/Actors.h"
#include "core/base/Text.h"
#include "core/editing/documents/Edit.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/PropertyReader.h"

namespace tw {
namespace {

bool isEditable(const Map& map, const Layer& layer)
{
    return layer.kind == LayerKind::Objects && map.effectOn(layer.id).visible &&
           !map.effectOn(layer.id).locked;
}

ObjectId actorUnder(MapEditor& editor, const Pointer& pointer, const QStringList& classes)
{
    const Map& map = editor.map();
    const CellSpace space(map);
    ObjectId found = 0;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (!isEditable(map, layer))
            return;
        for (const MapObject& object : layer.objects) {
            if (!classes.contains(classOf(map, object), Qt::CaseInsensitive))
                continue;
            const QPointF place =
                space.toPicture().map(toQt(placeOf(map, space, layer, object, editor.geometry().pictures())));
            if (QLineF(place, pointer.position).length() < 12 * pointer.unit ||
                editor.geometry().place(object).isHitBy(
                    pointer.position - editor.geometry().shiftOf(layer.id), pointer.unit))
                found = object.id;
        }
    });
    return found;
}

/// The current layer if it takes objects, else the top one that does and is not for collisions, else a new
/// one.
LayerId layerForActors(Map& map, const Layer* current)
{
    LayerId found = 0;
    forEachLayer(std::as_const(map.layers), [&](const Layer& layer) {
        if (isEditable(map, layer) && !layer.name.startsWith("collision", Qt::CaseInsensitive) &&
            (!current || found != current->id))
            found = layer.id;
    });
    return found != 0 ? found : addLayer(map, LayerKind::Objects, placeAbove(map, 0), Tr::tr("Markers"));
}

class ActorDrag : public Gesture {
public:
    ActorDrag(MapEditor& editor, const Pointer& pointer, ObjectId id, MapObject object)
        : m_editor(editor), m_id(id),
          m_edit(editor.document(), m_id != 0 ? Tr::tr("Move Objects") : Tr::tr("Place Object")),
          m_last(pointer.position)
    {
        if (m_id == 0)
            m_edit.apply([&](Map& map) {
                const LayerId layer = layerForActors(map, editor.currentLayer());
                const Projection projection(map);
                object.position = projection.toObject(projection.centre(projection.cellAt(pointer.position)) -
                                                      map.effectOn(layer).offset);
                m_id = addObject(map, layer, object);
            });
        editor.selectObjects({m_id});
    }

    void move(const Pointer& pointer) override
    {
        const Projection projection(m_editor.map());
        const QPointF by = (projection.toObject(pointer.position) - projection.toObject(m_last)).toPoint();
        m_last = projection.objectTransform().map(projection.toObject(m_last) + by);
        if (!by.isNull())
            m_edit.apply([&](Map& map) { moveObjects(map, {m_id}, by); });
    }

    State release(const Pointer& /*pointer*/) override
    {
        m_edit.commit();
        return State::Over;
    }

private:
    MapEditor& m_editor;
    ObjectId m_id;
    Edit m_edit;
    QPointF m_last;
};

class ProbeDrag : public Gesture {
public:
    ProbeDrag(const MapGrid& grid, const Pointer& pointer, ProbeTool::Report report)
        : m_space(grid), m_from(pointOf(pointer)), m_report(std::move(report))
    {
        m_report(m_from, m_from);
    }

    void move(const Pointer& pointer) override { m_report(m_from, pointOf(pointer)); }
    State release(const Pointer& /*pointer*/) override { return State::Over; }

private:
    sight::Point pointOf(const Pointer& pointer) const
    {
        const sight::Point point = m_space.pointAt(pointer.position);
        return pointer.holds(Qt::ControlModifier) ? m_space.centreOf(m_space.cellAt(point)) : point;
    }

    CellSpace m_space;
    sight::Point m_from;
    ProbeTool::Report m_report;
};

} // namespace

ActorTool::ActorTool(const QString& className, const Properties& properties, QStringList dragged,
                     Aliases aliases)
    : m_dragged(std::move(dragged)), m_aliases(aliases)
{
    m_placed.shape = Shape::Point;
    m_placed.className = className;
    m_placed.properties = properties;
}

QStringList ActorTool::classesIn(const Map& map, const QStringList& usual) const
{
    QStringList classes;
    for (const QString& name : usual)
        classes += m_aliases ? m_aliases(map, name) : QStringList{name};
    return classes;
}

Preview ActorTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const ObjectId id = actorUnder(editor, pointer, classesIn(editor.map(), m_dragged));
    return {.object = id, .grabs = id != 0};
}

Started ActorTool::press(MapEditor& editor, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return finished();
    MapObject placed = m_placed;
    placed.className = classesIn(editor.map(), {placed.className}).value(0, placed.className);
    return start<ActorDrag>(editor, pointer, actorUnder(editor, pointer, classesIn(editor.map(), m_dragged)),
                            placed);
}

Started ProbeTool::press(MapEditor& editor, const Pointer& pointer)
{
    return start<ProbeDrag>(editor.map(), pointer, m_report);
}

Started ClickTool::press(MapEditor& /*editor*/, const Pointer& pointer)
{
    m_report(pointer);
    return finished();
}

} // namespace tw
