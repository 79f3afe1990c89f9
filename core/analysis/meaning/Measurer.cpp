#include "core/analysis/meaning/Measurer.h"

#include "core/base/Text.h"
#include "core/render/PlacedObject.h"

namespace tw {
namespace {

/// Collision shapes count up to this many cells from their tile's own.
constexpr int longestReach = 32;

bool hasArea(const MapObject& object)
{
    return object.gid != noTile ||
           (object.shape != Shape::Point && object.shape != Shape::Polyline && object.shape != Shape::Text);
}

} // namespace

Measurer::Measurer(const Map& map, MeaningRules& rules, PictureCache& pictures)
    : m_map(map), m_space(map), m_rules(rules), m_pictures(pictures)
{
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (layer.kind == LayerKind::Tiles)
            m_shifts.insert(layer.id, m_space.shiftBy(map.effectOn(layer.id).offset));
    });
}

const Footprint& Measurer::footprintOf(LayerId layer, Gid gid)
{
    const auto [found, isNew] = m_footprints.try_emplace(keyOf(layer, gid));
    Footprint& footprint = found->second;
    if (!isNew)
        return footprint;
    const TileRef tile = findTile(m_map.tilesets, gid);
    const MeaningRules::Verdict verdict = m_rules.ofTile(m_map, layer, tile);
    footprint.own = verdict.meaning;
    // A tile that is a fence has one all around.
    if (footprint.own.has(Meaning::Fence))
        footprint.own = {.flags = Meaning::Wall, .rule = footprint.own.rule};
    footprint.isOwnMeant = !footprint.own.isPlain();
    for (int parity = 0; !verdict.ofShapes.empty() && parity < (m_space.isSquare() ? 1 : 2); ++parity) {
        const Cell home{parity, parity};
        const QPointF shift = shiftOf(layer).rest + toQt(m_space.centreOf(home) - m_space.centreOf({}));
        for (const Outline& shape :
             shapesOf(tile, verdict.ofShapes,
                      placementOnLayer(tile) * QTransform::fromTranslate(shift.x(), shift.y()))) {
            shape.forEachCell(m_space, CellRect::of(home).grown(longestReach),
                              [&](Cell cell, const Meaning& meaning) {
                                  footprint.covered[parity].emplace_back(cell - home, meaning);
                              });
            if (parity == 0 && shape.stopsRays())
                footprint.outlines.append(shape);
        }
    }
    return footprint;
}

int Measurer::reach()
{
    CellRect all = CellRect::of(Cell());
    bool hasShapes = false;
    for (const TilesetRef& ref : m_map.tilesets) {
        if (!ref.tileset)
            continue;
        for (const auto& [id, tile] : ref.tileset->tiles) {
            for (Gid flips = 0; tile.collision && flips < 8; ++flips) {
                hasShapes = true;
                const QTransform placement = placementOnLayer({&ref, id, flips << 29});
                for (const MapObject& shape : tile.collision->objects)
                    all = all.united(m_space.cellsAround(
                        pathOf(shape, placement).boundingRect().adjusted(0.4, 0.4, -0.4, -0.4).normalized()));
            }
        }
    }
    int margin = 0;
    for (const LayerShift& shift : std::as_const(m_shifts))
        if (hasShapes && !shift.rest.isNull())
            margin = std::max(
                margin, m_space.isSquare() ? 1 : 2 + static_cast<int>(2 * shift.rest.manhattanLength()));
    // Fences reach the cells on both of their sides.
    margin += hasShapes && m_map.profile ? 1 : 0;
    all = all.grown(std::min(margin, longestReach));
    return std::min(longestReach, std::max({-all.x, -all.y, all.right() - 1, all.bottom() - 1}));
}

QList<Outline> Measurer::outlinesOf(const Layer& layer, QPointF offset, const MapObject& object,
                                    Problems& problems)
{
    const MeaningRules::Verdict verdict = m_rules.ofObject(m_map, layer.id, object, problems);
    if (verdict.meaning.isPlain() && verdict.ofShapes.empty())
        return {};
    const MapObject whole = m_map.effective(object);
    if (!hasArea(whole) && whole.shape == Shape::Polyline && (verdict.meaning.flags & Meaning::Wall) != 0)
        problems.append(
            {{},
             compose(Tr::tr("%1 should block, but a line covers no cell; make it a polygon or a rectangle"),
                     describe(object))});
    if (!hasArea(whole) && whole.shape != Shape::Polyline)
        return {};
    const QPainterPath path = m_space.toCells().map(
        PlacedObject(m_map, m_space.projection(), object, m_pictures).outline(1).translated(offset));
    QList<Outline> outlines;
    if (const std::optional<Outline> own = Outline::of(m_space, path, verdict.meaning, hasArea(whole)))
        outlines.append(*own);
    if (verdict.ofShapes.empty() || path.elementCount() < 4)
        return outlines;
    const TileRef tile = m_map.tileOf(object);
    const QPointF corner = path.elementAt(0);
    const QPointF across = path.elementAt(1) - corner;
    const QPointF down = path.elementAt(3) - corner;
    TileArt art = artOf(tile);
    art.offset = {};
    art.keepsAspect = false;
    const QTransform placement =
        art.placement({0, 0, 1, 1}, tile.flips, m_map.orientation) *
        QTransform(across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y());
    return outlines + shapesOf(tile, verdict.ofShapes, placement);
}

/// Its size holds even when its image is missing.
TileArt Measurer::artOf(TileRef tile)
{
    const Tileset& tileset = *tile.owner->tileset;
    TileArt art{
        {}, {QPoint(), tileset.tileSize}, tileset.tileOffset, tileset.keepsAspect, tileset.drawsAtGridSize};
    if (const Tile& own = *tile.tile(); !own.picture.isNull())
        art.part.setSize(!own.part.isEmpty()           ? own.part.size()
                         : !own.picture.size.isEmpty() ? own.picture.size
                                                       : m_pictures.image(own.picture).size());
    art.part.setSize(art.part.size().expandedTo({1, 1}));
    return art;
}

QTransform Measurer::placementOnLayer(TileRef tile)
{
    const TileArt art = artOf(tile);
    const QSizeF size = art.drawsAtGridSize ? m_map.tileSize : art.part.size();
    const QRectF box(m_space.projection().tileAnchor({}) - QPointF(0, size.height()), size);
    return art.placement(box, tile.flips, m_map.orientation) * m_space.toCells();
}

QPainterPath Measurer::pathOf(const MapObject& shape, const QTransform& placement)
{
    const MapObject whole = m_map.effective(shape);
    if (whole.gid != noTile || (!hasArea(whole) && whole.shape != Shape::Polyline))
        return {};
    return placement.map(PlacedObject(m_flat, m_flatProjection, whole, m_pictures).outline(1));
}

QList<Outline> Measurer::shapesOf(TileRef tile, const std::vector<Meaning>& meanings,
                                  const QTransform& placement)
{
    QList<Outline> outlines;
    for (std::size_t i = 0; const MapObject& shape : tile.tile()->collision->objects)
        if (const std::optional<Outline> outline = Outline::of(
                m_space, pathOf(shape, placement), meanings[i++], hasArea(m_map.effective(shape))))
            outlines.append(*outline);
    return outlines;
}

} // namespace tw
