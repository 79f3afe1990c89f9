#include "core/editing/tools/PaintTools.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/tools/CellDrag.h"
#include "core/editing/tools/CellShapes.h"
#include "core/editing/tools/StampPainter.h"

#include <QRandomGenerator>

namespace tw {
namespace {

/// The brush and the selection as they were when a gesture began.
class Paint {
public:
    explicit Paint(MapEditor& editor)
        : m_stamp(editor.brush().stamp()), m_options(editor.brush().options()),
          m_mask(editor.selectedCells()),
          m_layers(m_stamp.piece().layers.size() > 1 ? editor.editableTileLayers()
                                                     : QList{editor.currentLayer()->id})
    {
    }

    void along(Map& map, const std::vector<Cell>& cells) const
    {
        StampPainter painter(map, m_stamp, m_layers, m_mask);
        if (m_options.isRandom || (m_options.size > 1 && m_stamp.size() == CellSize{1, 1}))
            over(map, brushCells(Projection(map), cells, m_options.size, m_options.isRound));
        else
            for (const Cell cell : cells)
                painter.stamp(cell - m_stamp.handle());
    }

    void over(Map& map, const CellRegion& region) const
    {
        StampPainter painter(map, m_stamp, m_layers, m_mask);
        if (m_options.isRandom)
            painter.scatter(region, m_seed);
        else
            painter.fill(region);
    }

private:
    Stamp m_stamp;
    Brush::Options m_options;
    CellRegion m_mask;
    QList<LayerId> m_layers;
    std::uint32_t m_seed = QRandomGenerator::global()->generate();
};

Status checkCanPaint(const MapEditor& editor)
{
    if (const Result<LayerId> layer = editor.editableLayer(LayerKind::Tiles); !layer)
        return layer.problem();
    if (editor.brush().stamp().isEmpty())
        return Problem{{},
                       Tr::tr("Pick a tile in the Tilesets dock, or right-drag on the map to capture some.")};
    return Done{};
}

CellRegion cellsUnderBrush(MapEditor& editor, const std::vector<Cell>& way)
{
    const Brush::Options& options = editor.brush().options();
    const Layer* layer = editor.currentLayer();
    return brushCells(editor.geometry().projection(), way, options.size, options.isRound)
        .intersected(layer ? editor.map().paintableArea(*layer) : CellRect());
}

std::vector<Cell> lineOrCircle(const Projection& projection, Cell from, Cell to, bool isCircle)
{
    return isCircle ? circleThrough(from, to) : lineBetween(projection, from, to);
}

Preview stampPreview(MapEditor& editor, Cell cell)
{
    const Stamp stamp = editor.brush().stamp().on(editor.map());
    if (stamp.isEmpty() || editor.brush().options().isRandom)
        return {.cells = cellsUnderBrush(editor, {cell})};
    const CellRect area = editor.map().isStaggered()
                              ? CellRect::of(cell)
                              : CellRect::of(stamp.size()).translated(cell - stamp.handle());
    Preview preview{.cells =
                        stamp.size() == CellSize{1, 1} ? cellsUnderBrush(editor, {cell}) : CellRegion(area)};
    if (checkCanPaint(editor)) {
        Map draft = editor.map();
        Paint(editor).along(draft, {cell});
        // A new layer or tileset would have the whole view drawn again at every move.
        if (!ChangeSet::between(editor.map(), draft).changesStructure()) {
            preview.draft = std::move(draft);
            return preview;
        }
    }
    preview.ghost = stamp.piece();
    preview.ghostShift =
        editor.geometry().projection().centre(cell) - Projection(stamp.piece()).centre(stamp.handle());
    return preview;
}

class Capture : public CellDrag {
public:
    using CellDrag::CellDrag;

    Preview preview() const override { return {.cells = box()}; }

private:
    void finish() override
    {
        const Map& map = editor().map();
        QList<LayerId> layers = editor().selectedLayers();
        if (holds(Qt::ShiftModifier))
            forEachLayer(map.layers, [&](const Layer& layer) {
                if (map.effectOn(layer.id).visible && !layers.contains(layer.id))
                    layers.append(layer.id);
            });
        if (Stamp stamp = Stamp::capture(map, layers, box()); !stamp.isEmpty())
            editor().brush().setStamp(std::move(stamp));
    }
};

class Stroke : public CellDrag {
public:
    Stroke(MapEditor& editor, const Pointer& pointer, std::optional<Cell>& lineStart)
        : CellDrag(editor, pointer), m_edit(editor.document(), Tr::tr("Paint")), m_paint(editor),
          m_isLine(pointer.holds(Qt::ShiftModifier)), m_isCircle(pointer.holds(Qt::ControlModifier)),
          m_lineStart(lineStart)
    {
        Stroke::update(from());
    }

private:
    void update(Cell previous) override
    {
        const Projection& projection = editor().geometry().projection();
        if (m_isLine) {
            const std::vector<Cell> line = lineOrCircle(
                projection, to() == from() ? m_lineStart.value_or(from()) : from(), to(), m_isCircle);
            m_edit.replace([&](Map& map) { m_paint.along(map, line); });
        } else {
            const std::vector<Cell> line = lineBetween(projection, previous, to());
            m_edit.apply([&](Map& map) { m_paint.along(map, line); });
        }
    }

    void finish() override
    {
        m_lineStart = to();
        m_edit.commit();
    }

    Edit m_edit;
    Paint m_paint;
    bool m_isLine;
    bool m_isCircle;
    std::optional<Cell>& m_lineStart;
};

class ShapeDrag : public CellDrag {
public:
    ShapeDrag(MapEditor& editor, const Pointer& pointer)
        : CellDrag(editor, pointer), m_edit(editor.document(), Tr::tr("Shape Fill")), m_paint(editor)
    {
        ShapeDrag::update(from());
    }

    Preview preview() const override { return {.cells = m_shape}; }

private:
    void update(Cell /*previous*/) override
    {
        Cell span = to() - from();
        if (holds(Qt::ShiftModifier)) {
            const int side = std::max(std::abs(span.x), std::abs(span.y));
            span = {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
        }
        const CellRect rect =
            CellRect::spanning(holds(Qt::AltModifier) ? from() - span : from(), from() + span);
        if (!checkSize(clipped(rect).size()))
            return;
        m_shape = (editor().brush().options().fillsEllipse ? ellipseIn(rect) : CellRegion(rect))
                      .intersected(clipped(rect));
        m_edit.replace([&](Map& map) { m_paint.over(map, m_shape); });
    }

    void finish() override { m_edit.commit(); }

    Edit m_edit;
    Paint m_paint;
    CellRegion m_shape;
};

class Erasure : public CellDrag {
public:
    Erasure(MapEditor& editor, const Pointer& pointer)
        : CellDrag(editor, pointer), m_edit(editor.document(), Tr::tr("Erase")),
          m_isBox(pointer.button == Qt::RightButton), m_layers(editor.editableTileLayers())
    {
        forEachLayer(editor.map().layers, [&](const Layer& layer) {
            if (pointer.holds(Qt::ShiftModifier) && layer.kind == LayerKind::Tiles &&
                editor.map().effectOn(layer.id).isEditable())
                m_layers.append(layer.id);
        });
        Erasure::update(from());
    }

    Preview preview() const override
    {
        return {.cells = m_isBox ? box() : cellsUnderBrush(editor(), {to()}), .erases = true};
    }

private:
    void update(Cell previous) override
    {
        CellRegion cells =
            m_isBox
                ? box()
                : cellsUnderBrush(editor(), lineBetween(editor().geometry().projection(), previous, to()));
        if (!editor().selectedCells().isEmpty())
            cells = cells.intersected(editor().selectedCells());
        const auto erase = [&](Map& map) {
            for (const LayerId layer : std::as_const(m_layers))
                setCells(map, layer, cells, noTile);
        };
        if (m_isBox)
            m_edit.replace(erase);
        else
            m_edit.apply(erase);
    }

    void finish() override { m_edit.commit(); }

    Edit m_edit;
    bool m_isBox;
    QList<LayerId> m_layers;
};

/// Captures on a right press; otherwise calls `paint` if painting is possible.
Started paintOrCapture(MapEditor& editor, const Pointer& pointer, const std::function<Started()>& paint)
{
    if (pointer.button == Qt::RightButton)
        return start<Capture>(editor, pointer);
    const Status canPaint = checkCanPaint(editor);
    return canPaint ? paint() : canPaint.problem();
}

Result<CellRegion> regionToFill(MapEditor& editor, const Pointer& pointer)
{
    if (pointer.holds(Qt::ShiftModifier) && !editor.selectedCells().isEmpty())
        return editor.selectedCells();
    return floodRegion(editor.map(), editor.currentLayer()->id, cellUnder(editor, pointer));
}

} // namespace

Preview StampTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const Cell cell = cellUnder(editor, pointer);
    if (!pointer.holds(Qt::ShiftModifier) && m_lineStart != cell)
        m_lineStart.reset();
    Preview preview = stampPreview(editor, cell);
    if (m_lineStart && *m_lineStart != cell)
        preview.cells = CellRegion::ofCells(lineOrCircle(editor.geometry().projection(), *m_lineStart, cell,
                                                         pointer.holds(Qt::ControlModifier)));
    return preview;
}

Started StampTool::press(MapEditor& editor, const Pointer& pointer)
{
    return paintOrCapture(editor, pointer, [&] { return start<Stroke>(editor, pointer, m_lineStart); });
}

Preview FillTool::hover(MapEditor& editor, const Pointer& pointer)
{
    // On a larger map, flooding at every move of the pointer would be felt.
    constexpr std::int64_t largestPreviewed = 1 << 18;
    if (checkCanPaint(editor) &&
        editor.map().usedArea().united(CellRect::of(cellUnder(editor, pointer))).area() <= largestPreviewed)
        if (const Result<CellRegion> region = regionToFill(editor, pointer))
            return {.cells = editor.selectedCells().isEmpty() ? *region
                                                              : region->intersected(editor.selectedCells())};
    return cellPreview(editor, pointer);
}

Started FillTool::press(MapEditor& editor, const Pointer& pointer)
{
    return paintOrCapture(editor, pointer, [&]() -> Started {
        const Result<CellRegion> region = regionToFill(editor, pointer);
        if (!region)
            return region.problem();
        editor.document().change(Tr::tr("Fill"), [&](Map& map) { Paint(editor).over(map, *region); });
        return finished();
    });
}

Preview ShapeFillTool::hover(MapEditor& editor, const Pointer& pointer)
{
    return cellPreview(editor, pointer);
}

Started ShapeFillTool::press(MapEditor& editor, const Pointer& pointer)
{
    return paintOrCapture(editor, pointer, [&] { return start<ShapeDrag>(editor, pointer); });
}

Preview EraserTool::hover(MapEditor& editor, const Pointer& pointer)
{
    return {.cells = cellsUnderBrush(editor, {cellUnder(editor, pointer)}), .erases = true};
}

Started EraserTool::press(MapEditor& editor, const Pointer& pointer)
{
    const Result<LayerId> layer = editor.editableLayer(LayerKind::Tiles);
    return layer ? start<Erasure>(editor, pointer) : layer.problem();
}

} // namespace tw
