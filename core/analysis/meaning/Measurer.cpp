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
    const QPainterPath path = pathOf(object, offset);
    QList<Outline> outlines;
    if (const std::optional<Outline> own = Outline::of(m_space, path, verdict.meaning, hasArea(whole)))
        outlines.append(*own);
    if (verdict.ofShapes.empty() || path.elementCount() < 4)
        return outlines;
    const TileRef tile = m_map.tileOf(object);
    return outlines + shapesOf(tile, verdict.ofShapes, placementIn(path, tile));
}

QPainterPath Measurer::pathOf(const MapObject& object, QPointF offset)
{
    return m_space.toCells().map(
        PlacedObject(m_map, m_space.projection(), object, m_pictures).outline(1).translated(offset));
}

QTransform Measurer::placementIn(const QPainterPath& path, TileRef tile)
{
    const QPointF corner = path.elementAt(0);
    const QPointF across = path.elementAt(1) - corner;
    const QPointF down = path.elementAt(3) - corner;
    TileArt art = artOf(tile);
    art.offset = {};
    art.keepsAspect = false;
    return art.placement({0, 0, 1, 1}, tile.flips, m_map.orientation) *
           QTransform(across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y());
}

QList<Contour> Measurer::contoursOf(LayerId layer, Gid gid)
{
    const TileRef tile = findTile(m_map.tilesets, gid);
    const MeaningRules::Verdict verdict = m_rules.ofTile(m_map, layer, tile);
    const QPointF rest = shiftOf(layer).rest;
    QPainterPath cell;
    cell.addRect({rest, QSizeF(1, 1)});
    const bool isKnown = tile.owner && tile.owner->tileset;
    return contoursWithin({cell, true, verdict.meaning}, verdict, isKnown ? tile : TileRef(),
                          isKnown ? placementOnLayer(tile) * QTransform::fromTranslate(rest.x(), rest.y())
                                  : QTransform());
}

QList<Contour> Measurer::contoursOf(const Layer& layer, QPointF offset, const MapObject& object)
{
    Problems ignored;
    const MeaningRules::Verdict verdict = m_rules.ofObject(m_map, layer.id, object, ignored);
    if (verdict.meaning.isPlain() && verdict.ofShapes.empty())
        return {};
    const MapObject whole = m_map.effective(object);
    if (!hasArea(whole) && whole.shape != Shape::Polyline)
        return {};
    const QPainterPath path = pathOf(object, offset);
    const TileRef tile = m_map.tileOf(object);
    const bool isTile = tile.owner && tile.owner->tileset && path.elementCount() >= 4;
    return contoursWithin({path, hasArea(whole), verdict.meaning}, verdict, isTile ? tile : TileRef(),
                          isTile ? placementIn(path, tile) : QTransform());
}

/// Whether it is less than the whole of its cell or its box.
bool Measurer::followsItsTile(const Meaning& meaning, TileRef tile) const
{
    if (!m_map.profile)
        return !meaning.isPlain() && !meaning.has(Meaning::BlocksMove) && tile.tile() &&
               tile.tile()->collision;
    Problems ignored;
    return meaning.rule >= 0 && PropertyReader(m_map.profile->game->rules[meaning.rule].figures, {}, ignored)
                                    .flag("outline")
                                    .value_or(meaning.has(Meaning::Slope));
}

/// In the tile's own pixels.
QPainterPath Measurer::opaquePartOf(TileRef tile)
{
    constexpr int leastAlpha = 64;
    const TileArt art = TileArt::of(tile, m_pictures);
    const QImage image = art.image.copy(art.part).convertToFormat(QImage::Format_Alpha8);
    QPainterPath path;
    for (int x = 0; x < image.width(); ++x) {
        for (int y = 0, top = 0; y <= image.height(); ++y) {
            if (y < image.height() && image.constScanLine(y)[x] >= leastAlpha)
                continue;
            if (y > top)
                path.addRect(x, top, 1, y - top);
            top = y + 1;
        }
    }
    return path;
}

QList<Contour> Measurer::contoursWithin(const Contour& whole, const MeaningRules::Verdict& verdict,
                                        TileRef tile, const QTransform& placement)
{
    const bool follows = tile.owner && followsItsTile(whole.meaning, tile);
    const QList<MapObject> shapes =
        tile.tile() && tile.tile()->collision ? tile.tile()->collision->objects.toList() : QList<MapObject>();
    QList<Contour> contours;
    if (follows && shapes.isEmpty() && !TileArt::of(tile, m_pictures).isMissing())
        contours.append({placement.map(opaquePartOf(tile)), true, whole.meaning});
    else if (!whole.meaning.isPlain() && (!follows || shapes.isEmpty()))
        contours.append(whole);
    for (qsizetype i = 0; i < shapes.size(); ++i) {
        const Meaning own = i < std::ssize(verdict.ofShapes) ? verdict.ofShapes[i] : Meaning();
        if (!own.isPlain() || follows)
            contours.append({pathOf(shapes[i], placement), hasArea(m_map.effective(shapes[i])),
                             own.isPlain() ? whole.meaning : own});
    }
    return contours;
}

/// Its size holds even when its image is missing.
TileArt Measurer::artOf(TileRef tile)
{
    const Tileset& tileset = *tile.owner->tileset;
    TileArt art{
        {}, {QPoint(), tileset.tileSize}, tileset.tileOffset, tileset.keepsAspect, tileset.drawsAtGridSize};
    if (const Tile* own = tile.tile(); own && !own->picture.isNull())
        art.part.setSize(!own->part.isEmpty()           ? own->part.size()
                         : !own->picture.size.isEmpty() ? own->picture.size
                                                        : m_pictures.image(own->picture).size());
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
