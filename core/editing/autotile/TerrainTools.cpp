#include "core/editing/autotile/TerrainTools.h"

#include "core/editing/documents/Edit.h"

#include <QRandomGenerator>

#include <cmath>

namespace tw {
namespace {

Result<TerrainPainter> terrainPainterFor(MapEditor& editor, const TerrainChoice* current,
                                         const Pointer& pointer)
{
    if (const Result<LayerId> layer = editor.editableLayer(LayerKind::Tiles); !layer)
        return layer.problem();
    if (!current)
        return Problem{{}, Tr::tr("Pick a terrain in the Terrains dock first.")};
    if (editor.map().orientation == Orientation::Hexagonal)
        return Problem{{}, Tr::tr("Terrains have four edges, and so do not fit a hexagonal map.")};
    TerrainChoice choice = *current;
    if (pointer.button == Qt::RightButton)
        choice.color = 0;
    return TerrainPainter(choice, editor.map(), QRandomGenerator::global()->generate());
}

class TerrainStroke : public Gesture {
public:
    TerrainStroke(MapEditor& editor, const Pointer& pointer, TerrainPainter painter)
        : m_editor(editor), m_edit(editor.document(), Tr::tr("Paint Terrain")),
          m_layer(editor.currentLayer()->id), m_painter(std::move(painter)), m_last(pointOf(pointer))
    {
        TerrainStroke::move(pointer);
    }

    void move(const Pointer& pointer) override
    {
        const QLineF way(std::exchange(m_last, pointOf(pointer)), pointOf(pointer));
        const int steps = 1 + static_cast<int>(std::min(way.length() * 4, 1e5));
        for (int step = 0; step <= steps; ++step)
            m_painter.mark(way.pointAt(static_cast<double>(step) / steps),
                           pointer.holds(Qt::ControlModifier));
        m_edit.apply([this](Map& map) { m_painter.paint(map, m_layer, m_editor.selectedCells()); });
    }

    State release(const Pointer& /*pointer*/) override
    {
        m_edit.commit();
        return State::Over;
    }

private:
    QPointF pointOf(const Pointer& pointer) const
    {
        return m_painter.lattice().pointAt(pointOnLayer(m_editor, pointer));
    }

    MapEditor& m_editor;
    Edit m_edit;
    LayerId m_layer;
    TerrainPainter m_painter;
    QPointF m_last;
};

} // namespace

Preview TerrainBrush::hover(MapEditor& editor, const Pointer& pointer)
{
    const TerrainChoice* choice = m_current();
    if (!choice || choice->set.isBlob() || pointer.holds(Qt::ControlModifier))
        return cellPreview(editor, pointer);
    const Lattice lattice(editor.map());
    const QPointF point = lattice.pointAt(pointOnLayer(editor, pointer));
    const QPointF corner(std::floor(point.x()), std::floor(point.y()));
    const Cell place = wangPlaces[choice->set.placeNear(point - corner)];
    const QPointF shift = pointer.position - pointOnLayer(editor, pointer);
    return {.cells = cellPreview(editor, pointer).cells,
            .handles = {lattice.toPicture().map(corner + QPointF(place.x + 1, place.y + 1) / 2) + shift}};
}

Started TerrainBrush::press(MapEditor& editor, const Pointer& pointer)
{
    Result<TerrainPainter> painter = terrainPainterFor(editor, m_current(), pointer);
    return painter ? start<TerrainStroke>(editor, pointer, std::move(*painter)) : painter.problem();
}

Started TerrainFill::press(MapEditor& editor, const Pointer& pointer)
{
    Result<TerrainPainter> painter = terrainPainterFor(editor, m_current(), pointer);
    if (!painter)
        return painter.problem();
    const LayerId layer = editor.currentLayer()->id;
    const bool fillsSelection = pointer.holds(Qt::ShiftModifier) && !editor.selectedCells().isEmpty();
    const Result<CellRegion> region =
        fillsSelection ? editor.selectedCells()
                       : painter->regionAround(editor.map(), layer, cellUnder(editor, pointer));
    if (!region)
        return region.problem();
    if (constexpr int mostCells = 1 << 20; region->cellCount() > mostCells)
        return Problem{
            {},
            compose(Tr::tr("A terrain fill takes at most %1 cells. Select a part, and fill it with Shift."),
                    mostCells)};
    painter->mark(*region);
    editor.document().change(Tr::tr("Fill Terrain"), [&](Map& map) {
        painter->paint(map, layer, fillsSelection ? CellRegion() : editor.selectedCells());
    });
    return finished();
}

} // namespace tw
