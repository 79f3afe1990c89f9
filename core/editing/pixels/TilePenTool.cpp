#include "core/editing/pixels/TilePenTool.h"

#include <QtMath>

namespace tw {
namespace {

std::optional<TileInstance> tileUnder(MapEditor& editor, const Pointer& pointer)
{
    return instanceShowingAt(editor.geometry(), pointer.position,
                             editor.currentLayer() ? editor.currentLayer()->id : 0);
}

/// `plane` leads from one tile's pixels, which go on past its edges, to the picture.
Cell placeOn(const QTransform& plane, const Pointer& pointer)
{
    const QPointF place = plane.inverted().map(pointer.position);
    return {qFloor(place.x()), qFloor(place.y())};
}

QRectF tipOn(const QTransform& plane, const Pointer& pointer, int size)
{
    const CellRect tip = penTipAt(placeOn(plane, pointer), size);
    return plane.mapRect(QRectF(tip.x, tip.y, tip.width, tip.height));
}

class StrokeOnMap : public Gesture {
public:
    StrokeOnMap(std::unique_ptr<PenStroke> stroke, const QTransform& plane, int size, const Pointer& pointer)
        : m_stroke(std::move(stroke)), m_plane(plane), m_size(size), m_pointer(pointer)
    {
    }

    void move(const Pointer& pointer) override { m_stroke->moveTo(placeOn(m_plane, m_pointer = pointer)); }

    State release(const Pointer& pointer) override
    {
        move(pointer);
        m_stroke->finish();
        return State::Over;
    }

    Preview preview() const override { return {.band = tipOn(m_plane, m_pointer, m_size)}; }

private:
    std::unique_ptr<PenStroke> m_stroke;
    QTransform m_plane;
    int m_size;
    Pointer m_pointer;
};

} // namespace

Preview TilePenTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const std::optional<TileInstance> tile = tileUnder(editor, pointer);
    if (!tile)
        return {};
    return {.band = m_pen.options().tool == PenOptions::Tool::Select
                        ? tile->placement.mapRect(QRectF(QPointF(), tile->art.part.size()))
                        : tipOn(tile->placement, pointer, m_pen.options().size)};
}

Started TilePenTool::press(MapEditor& editor, const Pointer& pointer)
{
    const std::optional<TileInstance> tile = tileUnder(editor, pointer);
    if (!tile)
        return Problem{{}, Tr::tr("There is no tile here.")};
    PenOptions pen = m_pen.options();
    if (pointer.holds(Qt::ControlModifier))
        pen.tool = PenOptions::Tool::Picker;
    else if (pointer.button == Qt::RightButton)
        pen.tool = PenOptions::Tool::Eraser;
    const bool paints = pen.tool != PenOptions::Tool::Picker && pen.tool != PenOptions::Tool::Select;
    const Result<Drawing*> drawing = m_open(*tile, paints);
    if (!drawing)
        return drawing.problem();
    if (const std::optional<QPoint> pixel = tile->pixelAt(pointer.position);
        pen.tool == PenOptions::Tool::Picker && pixel && (*drawing)->image().valid(*pixel))
        m_pen.take((*drawing)->image().pixel(*pixel));
    if (!paints)
        return finished();
    // A stray dot that cannot be seen would be saved with the map.
    if (std::sqrt(std::abs(tile->placement.determinant())) < 2 * pointer.unit)
        return Problem{{},
                       Tr::tr("Its pixels are too small to paint here. Zoom in, or paint in the Tile dock.")};
    const Picture picture = TileArt::pictureOf(tile->tile);
    const auto find = [&renderer = editor.geometry(), path = picture.path, layerId = tile->layer,
                       object = tile->object,
                       plane = tile->placement](Cell place) -> std::optional<SheetPixel> {
        const QPointF point = plane.map(QPointF(place.x + 0.5, place.y + 0.5));
        const Layer* layer = renderer.map().layer(layerId);
        for (const TileInstance& each : layer ? instancesAt(renderer, *layer, point) : QList<TileInstance>())
            if (const std::optional<QPoint> pixel = each.pixelAt(point);
                pixel && each.object == object && TileArt::pictureOf(each.tile).path == path)
                return SheetPixel{*pixel, each.art.part};
        return std::nullopt;
    };
    Result<std::unique_ptr<PenStroke>> stroke = PenStroke::begin(
        **drawing, pen, {find, {}, picture.transparent.isValid() ? picture.transparent.rgb() : 0},
        placeOn(tile->placement, pointer));
    if (!stroke)
        return stroke.problem();
    return start<StrokeOnMap>(std::move(*stroke), tile->placement, pen.size, pointer);
}

} // namespace tw
