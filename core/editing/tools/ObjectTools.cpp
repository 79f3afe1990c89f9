#include "core/editing/tools/ObjectTools.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/Handles.h"
#include "core/editing/tools/Snapping.h"

#include <cmath>

namespace tw {
namespace {

/// Screen pixels that the pointer must travel before a click becomes a drag.
constexpr double dragThreshold = 4;

/// Calls `visit(entry, shift)` for the objects near `area` that can be edited, from back to front.
void forEachPickable(MapEditor& editor, const QRectF& area, double unit, const auto& visit)
{
    MapRenderer& geometry = editor.geometry();

    forEachLayer(geometry.map().layers, [&](const Layer& layer) {
        if (layer.objects.isEmpty() || !geometry.map().effectOn(layer.id).isEditable())
            return;
        const QPointF shift = geometry.shiftOf(layer.id);
        for (const ObjectIndex::Entry* entry : geometry.objectsIn(layer, area.translated(-shift), unit))
            if (entry->look->isVisible)
                visit(*entry, shift);
    });
}

/// The topmost one, except that a shape gives way to a smaller object under it, which could not be reached
/// otherwise.
ObjectId objectUnder(MapEditor& editor, const Pointer& pointer)
{
    const QList<ObjectId> all = objectsUnder(editor, pointer);
    const qsizetype selected =
        all.indexOf(editor.selectedObjects().value(editor.selectedObjects().size() - 1));
    if (pointer.holds(Qt::AltModifier) && selected >= 0)
        return all[(selected + 1) % all.size()];
    ObjectId found = 0;
    double foundArea = INFINITY;
    forEachPickable(editor, {pointer.position, QSizeF()}, pointer.unit,
                    [&](const ObjectIndex::Entry& entry, QPointF shift) {
                        const PlacedObject placed = editor.geometry().place(*entry.object);
                        const double area = placed.bounds().width() * placed.bounds().height();
                        if ((!placed.isShape() || area <= foundArea) &&
                            placed.isHitBy(pointer.position - shift, pointer.unit)) {
                            found = placed.object().id;
                            foundArea = area;
                        }
                    });
    return found;
}

class BandSelect : public Gesture {
public:
    BandSelect(MapEditor& editor, const Pointer& pointer) : m_editor(editor), m_press(pointer) {}

    void move(const Pointer& pointer) override
    {
        m_band = QRectF(m_press.position, pointer.position).normalized();
    }
    Preview preview() const override { return {.band = m_band}; }

    State release(const Pointer& pointer) override
    {
        move(pointer);
        QList<ObjectId> ids =
            m_press.holds(Qt::ShiftModifier) ? m_editor.selectedObjects() : QList<ObjectId>();
        const QSet<ObjectId> kept(ids.begin(), ids.end());
        forEachPickable(m_editor, m_band, pointer.unit, [&](const ObjectIndex::Entry& entry, QPointF shift) {
            const QRectF band = m_band.translated(-shift);
            if (!band.isEmpty() && !kept.contains(entry.id) &&
                (band.contains(entry.bounds()) ||
                 m_editor.geometry().place(*entry.object).outline(pointer.unit).intersects(band)))
                ids.append(entry.id);
        });
        m_editor.selectObjects(ids);
        return State::Over;
    }

private:
    MapEditor& m_editor;
    Pointer m_press;
    QRectF m_band;
};

class ObjectDrag : public Gesture {
public:
    ObjectDrag(MapEditor& editor, const Pointer& pointer, ObjectId grabbed, ObjectId clicked)
        : m_editor(editor), m_edit(editor.document(), Tr::tr("Move Objects")), m_press(pointer),
          m_clicked(clicked), m_grabbed(editor.map().effective(*editor.map().object(grabbed)))
    {
    }

    Preview preview() const override { return {.grabs = true}; }

    void move(const Pointer& pointer) override
    {
        const QPointF travel = pointer.position - m_press.position;
        m_isDragging = m_isDragging || travel.manhattanLength() > dragThreshold * pointer.unit;
        if (!m_isDragging)
            return;
        const Projection& projection = m_editor.geometry().projection();
        const QPointF target = projection.objectTransform().map(m_grabbed.position) + travel;
        const bool toCentre = m_grabbed.shape == Shape::Point || m_grabbed.shape == Shape::Polyline;
        const QPointF by = snaps(m_editor, pointer)
                               ? snapped(m_editor, target, toCentre) - m_grabbed.position
                               : offTheGrid(m_editor, projection.toObject(target) - m_grabbed.position);
        if (std::exchange(m_by, by) != by)
            m_edit.replace([&](Map& map) { moveObjects(map, m_editor.selectedObjects(), by); });
    }

    State release(const Pointer& pointer) override
    {

        move(pointer);
        m_edit.commit();
        if (!m_isDragging) {
            m_editor.selectLayers(m_editor.map().layerOfObject(m_clicked)->id);
            m_editor.selectObjects({m_clicked});
        }
        return State::Over;
    }

private:
    MapEditor& m_editor;
    Edit m_edit;
    Pointer m_press;
    /// What is selected if the pointer does not move.
    ObjectId m_clicked;
    MapObject m_grabbed;

    QPointF m_by;
    bool m_isDragging = false;
};

} // namespace

QList<ObjectId> objectsUnder(MapEditor& editor, const Pointer& pointer)
{
    QList<ObjectId> ids;
    forEachPickable(
        editor, {pointer.position, QSizeF()}, pointer.unit,
        [&](const ObjectIndex::Entry& entry, QPointF shift) {
            if (editor.geometry().place(*entry.object).isHitBy(pointer.position - shift, pointer.unit))
                ids.prepend(entry.id);
        });
    return ids;
}

RightClick ObjectSelectTool::rightClick(MapEditor& editor, const Pointer& pointer)
{
    if (pointer.holds(Qt::ControlModifier))
        return RightClick::OwnOrPicksLayer;
    const auto isSelected = [&](ObjectId id) { return editor.selectedObjectSet().contains(id); };
    if (const ObjectId id = objectUnder(editor, pointer);
        id != 0 && std::ranges::none_of(objectsUnder(editor, pointer), isSelected)) {
        editor.selectLayers(editor.map().layerOfObject(id)->id);
        editor.selectObjects({id});
    }
    return RightClick::Menu;
}

Preview ObjectSelectTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const ObjectId id = objectUnder(editor, pointer);
    return {.object = id, .grabs = id != 0, .handles = handlesOf(editor, pointer.unit)};
}

Preview ObjectSelectTool::idle(MapEditor& editor, double unit)
{
    return {.handles = handlesOf(editor, unit)};
}

Started ObjectSelectTool::press(MapEditor& editor, const Pointer& pointer)
{
    std::unique_ptr<Gesture> onHandle = grabHandle(editor, pointer);
    return onHandle ? std::move(onHandle) : pick(editor, pointer);
}

Started ObjectSelectTool::pick(MapEditor& editor, const Pointer& pointer)
{
    ObjectId id = objectUnder(editor, pointer);
    if (id == 0)
        return start<BandSelect>(editor, pointer);
    // One that was reached under another can then be dragged.
    const ObjectId clicked = id;
    if (const ObjectId only = editor.selectedObjects().size() == 1 ? editor.selectedObjects().first() : 0;
        !pointer.holds(Qt::AltModifier) && !pointer.holds(Qt::ShiftModifier) &&
        objectsUnder(editor, pointer).contains(only))
        id = only;
    QList<ObjectId> selected = editor.selectedObjects();
    const bool wasSelected = selected.removeOne(id);
    if (pointer.holds(Qt::ShiftModifier)) {
        editor.selectObjects(wasSelected ? selected : selected << id);
        return finished();
    }
    editor.selectLayers(editor.map().layerOfObject(id)->id);
    editor.selectObjects(wasSelected ? selected << id : QList{id});
    return pointer.button == Qt::LeftButton ? start<ObjectDrag>(editor, pointer, id, clicked) : finished();
}

} // namespace tw
