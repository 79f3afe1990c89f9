#include "core/editing/tools/LayerTools.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/Snapping.h"
#include "core/editing/tools/StampPainter.h"
#include "core/map/WallRules.h"

namespace tw {
namespace {

class OffsetDrag : public Gesture {
public:
    OffsetDrag(MapEditor& editor, const Pointer& pointer)
        : m_editor(editor), m_edit(editor.document(), Tr::tr("Offset Layers")), m_press(pointer.position)
    {
    }

    void move(const Pointer& pointer) override
    {
        const Projection& projection = m_editor.geometry().projection();
        const QPointF travel = pointer.position - m_press;
        const QPointF by =
            snaps(m_editor, pointer)
                ? projection.centre(projection.cellAt(projection.centre({}) + travel)) - projection.centre({})
                : wholePixels(travel);
        m_edit.replace([&](Map& map) {
            for (const LayerId id : outermost(map, m_editor.selectedLayers()))
                map.layer(id)->offset += by;
        });
    }

    State release(const Pointer& pointer) override
    {
        move(pointer);
        m_edit.commit();
        return State::Over;
    }
    Preview preview() const override { return {.grabs = true}; }

private:
    MapEditor& m_editor;
    Edit m_edit;
    QPointF m_press;
};

} // namespace

LayerId nearestEditableLayer(const MapEditor& editor, LayerKind kind)
{
    if (const Result<LayerId> current = editor.editableLayer(kind))
        return *current;
    LayerId found = 0;
    forEachLayer(editor.map().layers, [&](const Layer& layer) {
        if (const LayerEffect effect = editor.map().effectOn(layer.id);
            layer.kind == kind && effect.visible && !effect.locked)
            found = layer.id;
    });
    return found;
}

LayerId layerShowingAt(MapEditor& editor, QPointF point)
{
    const MapRenderer& geometry = editor.geometry();
    LayerId found = 0;
    forEachLayer(editor.map().layers, [&](const Layer& layer) {
        if (!layer.tiles.isEmpty() && editor.map().effectOn(layer.id).visible &&
            layer.tiles.at(geometry.projection().cellAt(point - geometry.shiftOf(layer.id))) != noTile)
            found = layer.id;
    });
    return found;
}

Status layerFromSelection(MapEditor& editor, bool moves)
{
    const Layer source = *editor.currentLayer();
    if (Status editable = moves ? checkEditable(editor.map(), source.id) : Done{}; !editable)
        return editable;
    const QList<ObjectId> objects = editor.selectedObjects();
    LayerId added = 0;
    editor.document().change(Tr::tr("Layer from Selection"), [&](Map& map) {
        // It looks and blocks as its source does.
        Layer like = source;
        like.name = compose(Tr::tr("%1 part"), source.name);
        like.objects.clear();
        like.storedChunks.clear();
        like.tiles = {};
        source.tiles.forEachTile([&](Cell cell, Gid gid) {
            if (editor.selectedCells().contains(cell))
                like.tiles.set(cell, gid);
        });
        added = insertCopies(map, {like}, Properties(map.properties), placeAbove(map, source.id)).first();
        if (source.kind == LayerKind::Objects)
            moveObjectsToLayer(map, moves ? objects : duplicateObjects(map, objects, {}), added);
        else if (moves)
            setCells(map, source.id, editor.selectedCells(), noTile);
    });
    editor.selectLayers(added);
    return Done{};
}

Started OffsetTool::press(MapEditor& editor, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton || !editor.currentLayer())
        return finished();
    for (const LayerId id : editor.selectedLayers())
        if (const Status editable = checkEditable(editor.map(), id); !editable)
            return editable.problem();
    return start<OffsetDrag>(editor, pointer);
}

} // namespace tw
