#include "core/tools/ObjectTools.h"

#include "core/document/Edit.h"
#include "core/document/LayerEdits.h"
#include "core/document/ObjectEdits.h"
#include "core/document/TilesetEdits.h"

#include <cmath>

namespace tw {
namespace {

using Kind = PlaceObjectTool::Kind;

/// Screen pixels that the pointer must travel before a click becomes a drag.
constexpr double dragThreshold = 4;

bool snaps(const MapEditor& editor, const Pointer& pointer)
{
    return editor.brush().options().snapsToGrid != pointer.holds(Qt::ControlModifier);
}

QPointF wholePixels(QPointF point)
{
    return {std::round(point.x()), std::round(point.y())};
}

/// The middle of the cell under a point of the picture, or its nearest corner, in object coordinates.
QPointF snapped(const Projection& projection, QPointF point, bool toCentre)
{
    const Cell cell = projection.cellAt(point);
    const QPolygonF corners = toCentre ? QPolygonF({projection.centre(cell)}) : projection.outline(cell);
    const QPointF nearest =
        std::ranges::min(corners, {}, [&](QPointF corner) { return QLineF(corner, point).length(); });
    return wholePixels(projection.toObject(nearest) * 2) / 2;
}

QPointF objectPosition(MapEditor& editor, const Pointer& pointer, Kind kind)
{
    const Projection& projection = editor.geometry().projection();
    const QPointF point = pointOnLayer(editor, pointer);
    return snaps(editor, pointer) ? snapped(projection, point, kind == Kind::Point || kind == Kind::Polyline)
                                  : wholePixels(projection.toObject(point));
}

/// Calls `visit(placed, shift)` for the objects near `area` that can be edited, from back to front.
void forEachPickable(MapEditor& editor, const QRectF& area, double unit, const auto& visit)
{
    MapRenderer& geometry = editor.geometry();
    const double margin = PlacedObject::overhang * unit;
    forEachLayer(geometry.map().layers, [&](const Layer& layer) {
        const LayerEffect effect = geometry.map().effectOn(layer.id);
        if (layer.objects.isEmpty() || !effect.visible || effect.locked)
            return;
        const QPointF shift = geometry.shiftOf(layer.id);
        for (const MapObject* object :
             geometry.objectsIn(layer, area.translated(-shift).adjusted(-margin, -margin, margin, margin)))
            if (const PlacedObject placed = geometry.place(*object); placed.object().visible)
                visit(placed, shift);
    });
}

/// The topmost one, except that a shape gives way to a smaller object under it, which could not be reached
/// otherwise.
ObjectId objectUnder(MapEditor& editor, const Pointer& pointer)
{
    ObjectId found = 0;
    double foundArea = INFINITY;
    forEachPickable(editor, {pointer.position, QSizeF()}, pointer.unit,
                    [&](const PlacedObject& placed, QPointF shift) {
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
        forEachPickable(m_editor, m_band, pointer.unit, [&](const PlacedObject& placed, QPointF shift) {
            if (!m_band.isEmpty() && !kept.contains(placed.object().id) &&
                placed.outline(pointer.unit).intersects(m_band.translated(-shift)))
                ids.append(placed.object().id);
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
    ObjectDrag(MapEditor& editor, const Pointer& pointer, ObjectId grabbed)
        : m_editor(editor), m_edit(editor.document(), Tr::tr("Move Objects")), m_press(pointer),
          m_grabbed(editor.map().effective(*editor.map().object(grabbed)))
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
                               ? snapped(projection, target, toCentre) - m_grabbed.position
                               : wholePixels(projection.toObject(target) - m_grabbed.position);
        m_edit.redo([&](Map& map) { moveObjects(map, m_editor.selectedObjects(), by); });
    }

    State release(const Pointer& pointer) override
    {
        move(pointer);
        m_edit.commit();
        if (!m_isDragging)
            m_editor.selectObjects({m_grabbed.id});
        return State::Over;
    }

private:
    MapEditor& m_editor;
    Edit m_edit;
    Pointer m_press;
    MapObject m_grabbed;
    bool m_isDragging = false;
};

/// The object that a click would place, with a gid that counts from the brush's tilesets.
Result<MapObject> newObject(MapEditor& editor, const Pointer& pointer, Kind kind)
{
    MapObject object;
    object.position = objectPosition(editor, pointer, kind);
    object.shape = kind == Kind::Point      ? Shape::Point
                   : kind == Kind::Polyline ? Shape::Polyline
                                            : Shape::Rectangle;
    if (kind == Kind::Polyline)
        object.points = {QPointF(), QPointF()};
    if (kind != Kind::Tile)
        return object;

    const Map& piece = editor.brush().stamp().piece();
    for (const Layer& layer : piece.layers)
        layer.tiles.forEachTile([&](Cell, Gid gid) {
            object.gid = object.gid == noTile ? gid & ~(flipDiagonal | turnHexagonal) : object.gid;
        });
    if (object.gid == noTile)
        return Problem{{}, Tr::tr("Pick a tile in the Tilesets dock first.")};
    Map alone;
    static_cast<MapGrid&>(alone) = static_cast<const MapGrid&>(editor.map());
    alone.tilesets = piece.tilesets;
    const PlacedObject placed(alone, editor.geometry().projection(), object, editor.geometry().pictures());
    object.size = placed.object().size;
    // The tile is held by its middle, wherever its anchor is.
    Pointer atAnchor = pointer;
    atAnchor.position +=
        editor.geometry().projection().objectTransform().map(object.position) - placed.bounds().center();
    object.position = objectPosition(editor, atAnchor, kind);
    return object;
}

class Placement : public Gesture {
public:
    Placement(MapEditor& editor, const Pointer& pointer, Kind kind, MapObject object)
        : m_editor(editor), m_edit(editor.document(), Tr::tr("Add Object")),
          m_layer(editor.currentLayer()->id), m_kind(kind), m_object(std::move(object)),
          m_corner(m_object.position)
    {
        Placement::move(pointer);
    }

    void move(const Pointer& pointer) override
    {
        const QPointF position = objectPosition(m_editor, pointer, m_kind);
        if (m_kind == Kind::Polyline) {
            m_object.points.last() = position - m_object.position;
        } else if (m_kind == Kind::Rectangle) {
            const QRectF box = QRectF(m_corner, position).normalized();
            m_object.position = box.topLeft();
            // A click without a drag gives one cell.
            const QPointF cell = m_editor.geometry().projection().objectShift({1, 1});
            m_object.size = box.isEmpty() ? QSizeF(cell.x(), cell.y()) : box.size();
        } else if (const Result<MapObject> moved = newObject(m_editor, pointer, m_kind)) {
            m_object = *moved;
        }
        show();
    }

    State release(const Pointer& pointer) override
    {
        move(pointer);
        return m_kind == Kind::Polyline ? State::Going : finish();
    }

    State press(const Pointer& pointer) override
    {
        if (m_kind != Kind::Polyline)
            return State::Over;
        if (pointer.button == Qt::RightButton)
            return confirm();
        move(pointer);
        if (const QPointF last = m_object.points.last(); last != m_object.points[m_object.points.size() - 2])
            m_object.points.append(last);
        return State::Going;
    }

    State confirm() override
    {
        if (m_kind != Kind::Polyline)
            return State::Going;
        m_object.points.removeLast();
        show();
        return m_object.points.size() < 2 ? State::Over : finish();
    }

private:
    void show()
    {
        m_edit.redo([&](Map& map) {
            MapObject object = m_object;
            if (object.gid != noTile)
                object.gid = TileImporter(map, m_editor.brush().stamp().piece().tilesets)(object.gid);
            m_id = addObject(map, m_layer, object);
        });
    }

    State finish()
    {
        m_edit.commit();
        if (m_editor.map().object(m_id))
            m_editor.selectObjects({m_id});
        return State::Over;
    }

    MapEditor& m_editor;
    Edit m_edit;
    LayerId m_layer;
    Kind m_kind;
    MapObject m_object;
    QPointF m_corner;
    ObjectId m_id = 0;
};

} // namespace

Preview ObjectSelectTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const ObjectId id = objectUnder(editor, pointer);
    return {.object = id, .grabs = id != 0};
}

Started ObjectSelectTool::press(MapEditor& editor, const Pointer& pointer)
{
    const ObjectId id = objectUnder(editor, pointer);
    if (id == 0)
        return start<BandSelect>(editor, pointer);
    QList<ObjectId> selected = editor.selectedObjects();
    const bool wasSelected = selected.removeOne(id);
    if (pointer.holds(Qt::ShiftModifier)) {
        editor.selectObjects(wasSelected ? selected : selected << id);
        return finished();
    }
    editor.selectLayers(editor.map().layerOfObject(id)->id);
    editor.selectObjects(wasSelected ? selected << id : QList{id});
    return pointer.button == Qt::LeftButton ? start<ObjectDrag>(editor, pointer, id) : finished();
}

Preview PlaceObjectTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const Result<MapObject> object = newObject(editor, pointer, m_kind);
    if (!object || m_kind == Kind::Rectangle)
        return {};
    Map ghost;
    static_cast<MapGrid&>(ghost) = static_cast<const MapGrid&>(editor.map());
    ghost.tilesets = editor.brush().stamp().piece().tilesets;
    addObject(ghost, addLayer(ghost, LayerKind::Objects, {}), *object);
    return {ghost};
}

Started PlaceObjectTool::press(MapEditor& editor, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return finished();
    if (const Result<LayerId> layer = editor.editableLayer(LayerKind::Objects); !layer)
        return layer.problem();
    const Result<MapObject> object = newObject(editor, pointer, m_kind);
    return object ? start<Placement>(editor, pointer, m_kind, *object) : object.problem();
}

} // namespace tw
