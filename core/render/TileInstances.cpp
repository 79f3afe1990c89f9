#include "core/render/TileInstances.h"

#include <QtMath>

namespace tw {
namespace {

/// Grown until it touches every cell whose tile may reach into it.
QRectF anchorsFor(MapRenderer& renderer, const QRectF& area)
{
    const QRectF cell = renderer.projection().bounds({0, 0, 1, 1});
    const QRectF reach = renderer.reachOf({0, 0, 1, 1});
    return area.adjusted(cell.right() - reach.right(), cell.bottom() - reach.bottom(),
                         cell.left() - reach.left(), cell.top() - reach.top());
}

} // namespace

std::optional<QPoint> TileInstance::pixelAt(QPointF point) const
{
    const QPointF own = placement.inverted().map(point);
    const QPoint pixel = art.part.topLeft() + QPoint(qFloor(own.x()), qFloor(own.y()));
    return art.part.contains(pixel) && art.image.valid(pixel) ? std::optional(pixel) : std::nullopt;
}

QList<TileInstance> instancesAt(MapRenderer& renderer, const Layer& layer, QPointF point)
{
    const Map& map = renderer.map();
    if (!map.effectOn(layer.id).visible)
        return {};
    const QPointF shift = renderer.shiftOf(layer.id);
    const QRectF spot(point - shift, QSizeF(0.01, 0.01));
    QList<TileInstance> found;
    const auto add = [&](TileRef tile, ObjectId object, const auto& placementOf) {
        TileInstance instance{layer.id, object, tile, TileArt::of(tile, renderer.pictures()), {}};
        if (instance.art.isMissing())
            return;
        instance.placement = placementOf(instance.art) * QTransform::fromTranslate(shift.x(), shift.y());
        if (instance.pixelAt(point))
            found.prepend(instance);
    };
    renderer.projection().forEachInDrawOrder(
        anchorsFor(renderer, spot), layer.tiles.roughBounds(), [&](Cell cell) {
            const Gid gid = layer.tiles.at(cell);
            add(findTile(map.tilesets, gid), 0, [&](const TileArt& art) {
                const QSize size = art.sizeIn(map);
                return art.placement(
                    {renderer.projection().tileAnchor(cell) - QPointF(0, size.height()), size}, flipsOf(gid),
                    map.orientation);
            });
        });
    if (layer.kind == LayerKind::Objects)
        for (const ObjectIndex::Entry* entry : renderer.objectsIn(layer, spot, 1))
            if (entry->look->isVisible)
                add(map.tileOf(*entry->object), entry->id,
                    [&](const TileArt& art) { return renderer.place(*entry->object).placementOf(art); });
    return found;
}

std::optional<TileInstance> instanceShowingAt(MapRenderer& renderer, QPointF point, LayerId preferred)
{
    QList<TileInstance> all;
    forEachLayer(renderer.map().layers,
                 [&](const Layer& layer) { all = instancesAt(renderer, layer, point) + all; });
    for (const TileInstance& each : std::as_const(all))
        if (each.layer == preferred ||
            qAlpha(each.art.image.pixel(each.pixelAt(point).value_or(QPoint()))) > 0)
            return each;
    return all.isEmpty() ? std::nullopt : std::optional(all.first());
}

bool PixelUsers::shows(TileRef tile) const
{
    const auto isTouched = [&](int id) {
        const TileRef frame{tile.owner, id};
        return TileArt::pictureOf(frame).path == m_path &&
               TileArt::of(frame, m_renderer.pictures()).part.intersects(m_part);
    };
    return isTouched(tile.id) || std::ranges::any_of(tile.frames(), isTouched, &AnimationFrame::tileId);
}

bool PixelUsers::shows(Gid gid)
{
    const auto known = m_known.constFind(gid);
    return known != m_known.cend() ? *known : m_known[gid] = shows(findTile(m_renderer.map().tilesets, gid));
}

QRectF PixelUsers::boundsWithin(const QRectF& area)
{
    const Map& map = m_renderer.map();
    QRectF bounds;
    forEachLayer(map.layers, [&](const Layer& layer) {
        const QPointF shift = m_renderer.shiftOf(layer.id);
        const QRectF local = area.translated(-shift);
        if (layer.picture.path == m_path)
            bounds = area;
        if (!layer.tiles.isEmpty())
            m_renderer.projection().forEachInDrawOrder(
                anchorsFor(m_renderer, local), layer.tiles.roughBounds(), [&](Cell cell) {
                    if (const Gid gid = withoutFlips(layer.tiles.at(cell)); gid != noTile && shows(gid))
                        bounds |= m_renderer.reachOf(CellRect::of(cell)).translated(shift) & area;
                });
        if (layer.kind == LayerKind::Objects)
            for (const ObjectIndex::Entry* entry : m_renderer.objectsIn(layer, local, 1, false))
                if (!entry->look->isShape && shows(map.tileOf(*entry->object)))
                    bounds |= entry->bounds().translated(shift) & area;
    });
    return bounds;
}

} // namespace tw
