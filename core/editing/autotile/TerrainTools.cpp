#include "core/editing/autotile/TerrainTools.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/tools/CellShapes.h"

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
    const WangSet::Hexagons hexagons = current->set.hexagons();
    if (hexagons != WangSet::Hexagons::None &&
        (editor.map().orientation != Orientation::Hexagonal ||
         (hexagons == WangSet::Hexagons::Flat) != (editor.map().staggerAxis == StaggerAxis::X)))
        return Problem{{}, Tr::tr("This terrain is for hexagons of another shape than the map's cells.")};
    TerrainChoice choice = *current;
    if (pointer.button == Qt::RightButton)
        choice.color = 0;
    return TerrainPainter(choice, editor.map(), QRandomGenerator::global()->generate());
}

/// Those that a brush of the chosen size covers.
CellRegion cellsOfLargeBrush(MapEditor& editor, const std::vector<Cell>& way)
{
    return brushCells(editor.geometry().projection(), way, editor.brush().options().size,
                      editor.brush().options().isRound);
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
        const Lattice& lattice = m_painter.lattice();
        const bool isLarge = m_editor.brush().options().size > 1;
        if (isLarge)
            m_painter.mark(
                cellsOfLargeBrush(m_editor, lineBetween(m_editor.geometry().projection(),
                                                        lattice.cellOf(lattice.nodeAt(way.p1())),
                                                        lattice.cellOf(lattice.nodeAt(way.p2())))));
        for (int step = 0; step <= steps && !isLarge; ++step)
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
    if (editor.brush().options().size > 1)
        return {.cells = cellsOfLargeBrush(editor, {cellUnder(editor, pointer)})};
    if (!choice || choice->set.isBlob() || pointer.holds(Qt::ControlModifier))
        return cellPreview(editor, pointer);
    const Lattice lattice(editor.map(), choice->set);
    const QPointF point = lattice.pointAt(pointOnLayer(editor, pointer));
    const QPointF shift = pointer.position - pointOnLayer(editor, pointer);
    return {.cells = cellPreview(editor, pointer).cells,
            .handles = {
                lattice.toPicture().map(lattice.pointOf(lattice.nodeAt(point), lattice.placeNear(point))) +
                shift}};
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
