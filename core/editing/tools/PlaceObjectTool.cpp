#include "core/editing/tools/PlaceObjectTool.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/tools/ObjectTools.h"
#include "core/editing/tools/Snapping.h"

namespace tw {
namespace {

using Kind = PlaceObjectTool::Kind;

bool hasPoints(Kind kind)
{
    return kind == Kind::Polygon || kind == Kind::Polyline;
}
bool isDraggedOpen(Kind kind)
{
    return kind == Kind::Rectangle || kind == Kind::Ellipse || kind == Kind::Capsule;
}

QPointF objectPosition(MapEditor& editor, const Pointer& pointer, Kind kind)
{
    return objectPointOf(editor, pointer, kind == Kind::Point || kind == Kind::Polyline);
}

/// The object that a click would place, with a gid that counts from the brush's tilesets.
Result<MapObject> newObject(MapEditor& editor, const Pointer& pointer, const PlaceObjectTool::Model& model)
{
    const Kind kind = model.kind;
    MapObject object;
    object.position = objectPosition(editor, pointer, kind);
    object.templatePath = model.templatePath;
    object.shape = std::array{Shape::Point,   Shape::Rectangle, Shape::Ellipse,
                              Shape::Capsule, Shape::Polygon,   Shape::Polyline,
                              Shape::Text,    Shape::Rectangle, Shape::Rectangle}[static_cast<int>(kind)];
    if (hasPoints(kind))
        object.points = {QPointF(), QPointF()};
    if (kind == Kind::Text) {
        object.text = {.text = Tr::tr("Text"), .wrap = true};
        object.size = {96, 20};
    }
    if (kind != Kind::Tile)
        return object;
    const Map& piece = editor.brush().stamp().piece();
    for (const Layer& layer : piece.layers)
        layer.tiles.forEachTile([&](Cell, Gid gid) {
            if (object.gid == noTile)
                object.gid = gid & ~(flipDiagonal | turnHexagonal);
        });
    if (object.gid == noTile)
        return Problem{{}, Tr::tr("Pick a tile in the Tilesets dock first.")};
    Map alone = bareMapOn(editor.map());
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
    Placement(MapEditor& editor, const Pointer& pointer, const PlaceObjectTool::Model& model,
              MapObject object)
        : m_editor(editor), m_edit(editor.document(), Tr::tr("Add Object")),
          m_layer(editor.currentLayer()->id), m_model(model), m_kind(model.kind), m_object(std::move(object)),
          m_corner(m_object.position),
          m_class(m_kind == Kind::Tile || m_kind == Kind::Instance || m_kind == Kind::Text
                      ? QString()
                      : commonClassOf(*editor.currentLayer()))
    {
        Placement::move(pointer);
    }

    void move(const Pointer& pointer) override
    {
        const QPointF position = objectPosition(m_editor, pointer, m_kind);
        if (hasPoints(m_kind)) {
            m_object.points.last() = position - m_object.position;
        } else if (isDraggedOpen(m_kind)) {
            const QRectF box = QRectF(m_corner, position).normalized();
            m_object.position = box.topLeft();
            // A click without a drag gives one cell.
            const QPointF cell = m_editor.geometry().projection().objectShift({1, 1});
            m_object.size = box.isEmpty() ? QSizeF(cell.x(), cell.y()) : box.size();
        } else if (const Result<MapObject> moved = newObject(m_editor, pointer, m_model)) {
            m_object = *moved;
        }
        show();
    }

    State release(const Pointer& pointer) override
    {
        move(pointer);
        return hasPoints(m_kind) ? State::Going : finish();
    }

    State press(const Pointer& pointer) override
    {
        if (!hasPoints(m_kind))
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
        if (!hasPoints(m_kind))
            return State::Going;
        m_object.points.removeLast();
        show();
        return m_object.points.size() < (m_kind == Kind::Polygon ? 3 : 2) ? State::Over : finish();
    }

    State stepBack() override
    {
        if (!hasPoints(m_kind) || m_object.points.size() <= 2)
            return State::Over;
        m_object.points.removeAt(m_object.points.size() - 2);
        show();
        return State::Going;
    }

private:
    void show()
    {
        m_edit.replace([&](Map& map) {
            MapObject object = m_object;
            object.className = m_class;
            if (object.gid != noTile)
                object.gid = TileImporter(map, m_editor.brush().stamp().piece().tilesets)(object.gid);
            if (m_kind == Kind::Instance)
                map.templates.insert(m_model.templatePath, m_model.objectTemplate);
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
    PlaceObjectTool::Model m_model;
    Kind m_kind;
    MapObject m_object;
    QPointF m_corner;
    QString m_class;
    ObjectId m_id = 0;
};

} // namespace

Preview PlaceObjectTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const Result<MapObject> object = newObject(editor, pointer, m_model);
    if (!object || isDraggedOpen(m_model.kind))
        return {};
    Map ghost = bareMapOn(editor.map());
    ghost.tilesets = editor.brush().stamp().piece().tilesets;
    if (m_model.kind == Kind::Instance)
        ghost.templates.insert(m_model.templatePath, m_model.objectTemplate);
    addObject(ghost, addLayer(ghost, LayerKind::Objects, {}), *object);
    return {ghost};
}

Started PlaceObjectTool::press(MapEditor& editor, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return finished();
    if (const Result<LayerId> layer = editor.editableLayer(LayerKind::Objects); !layer)
        return layer.problem();
    const Result<MapObject> object = newObject(editor, pointer, m_model);
    return object ? start<Placement>(editor, pointer, m_model, *object) : object.problem();
}

RightClick PlaceObjectTool::rightClick(MapEditor& editor, const Pointer& pointer)
{
    return ObjectSelectTool().rightClick(editor, pointer);
}

} // namespace tw
