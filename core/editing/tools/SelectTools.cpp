#include "core/editing/tools/SelectTools.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/tools/CellDrag.h"
#include "core/editing/tools/StampPainter.h"

namespace tw {
namespace {

CellRegion combine(const CellRegion& selection, const CellRegion& region, const Pointer& pointer)
{
    if (pointer.holds(Qt::ControlModifier))
        return pointer.holds(Qt::ShiftModifier) ? selection.intersected(region)
                                                : selection.subtracted(region);
    return pointer.holds(Qt::ShiftModifier) ? selection.united(region) : region;
}

bool grabsSelection(MapEditor& editor, const Pointer& pointer)
{
    return !pointer.modifiers && editor.selectedCells().contains(cellUnder(editor, pointer));
}

class BoxSelect : public CellDrag {
public:
    BoxSelect(MapEditor& editor, const Pointer& pointer) : CellDrag(editor, pointer), m_press(pointer) {}

    Preview preview() const override
    {
        return {.cells = box(), .erases = m_press.modifiers == Qt::ControlModifier};
    }

private:
    void finish() override
    {
        const bool isPlainClick = from() == to() && !m_press.modifiers;
        const bool clears = isPlainClick && !editor().selectedCells().isEmpty();
        editor().selectCells(clears ? CellRegion() : combine(editor().selectedCells(), box(), m_press));
    }

    Pointer m_press;
};

class SelectionMove : public CellDrag {
public:
    SelectionMove(MapEditor& editor, const Pointer& pointer)
        : CellDrag(editor, pointer), m_edit(editor.document(), Tr::tr("Move Tiles")),
          m_region(editor.selectedCells()), m_layers(editor.editableTileLayers())
    {
    }

    Preview preview() const override { return {.cells = movedRegion(), .grabs = true}; }

private:
    /// On a staggered map, rows move in pairs so that the shape stays the same.
    Cell distance() const
    {
        Cell by = to() - from();
        if (const Map& map = editor().map(); map.isStaggered())
            (map.staggerAxis == StaggerAxis::X ? by.x : by.y) &= ~1;
        return by;
    }

    CellRegion movedRegion() const
    {
        const CellRegion moved = m_region.translated(distance());
        return moved.intersected(clipped(moved.bounds()));
    }

    void update(Cell /*previous*/) override
    {
        m_edit.replace([&](Map& map) {
            const Stamp lifted = Stamp::capture(map, m_layers, m_region);
            if (lifted.isEmpty())
                return;
            for (const LayerId layer : std::as_const(m_layers))
                setCells(map, layer, m_region, noTile);
            StampPainter(map, lifted, m_layers).stamp(m_region.bounds().origin() + distance());
        });
    }

    void finish() override
    {
        m_edit.commit();
        editor().selectCells(from() == to() ? CellRegion() : movedRegion());
    }

    Edit m_edit;
    CellRegion m_region;
    QList<LayerId> m_layers;
};

} // namespace

Preview RectangleSelectTool::hover(MapEditor& editor, const Pointer& pointer)
{
    return grabsSelection(editor, pointer) ? Preview{.grabs = true} : cellPreview(editor, pointer);
}

Started RectangleSelectTool::press(MapEditor& editor, const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton) {
        editor.selectCells({});
        return finished();
    }
    if (grabsSelection(editor, pointer) && editor.editableLayer(LayerKind::Tiles))
        return start<SelectionMove>(editor, pointer);
    return start<BoxSelect>(editor, pointer);
}

Preview RegionSelectTool::hover(MapEditor& editor, const Pointer& pointer)
{
    return cellPreview(editor, pointer);
}

Started RegionSelectTool::press(MapEditor& editor, const Pointer& pointer)
{
    const Layer* layer = editor.currentLayer();
    if (pointer.button == Qt::RightButton || !layer || layer->kind != LayerKind::Tiles) {
        editor.selectCells({});
        return finished();
    }
    const Result<CellRegion> region = m_find(editor.map(), layer->id, cellUnder(editor, pointer));
    if (!region)
        return region.problem();
    editor.selectCells(combine(editor.selectedCells(), *region, pointer));
    return finished();
}

} // namespace tw
