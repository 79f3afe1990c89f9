#include "core/analysis/reach/Surfaces.h"

#include "core/analysis/reach/Lifts.h"
#include "core/analysis/reach/Raster.h"

namespace tw {
namespace {

void forEachSquare(CellRect pixels, const auto& visit)
{
    for (int y = pixels.y >> 8; y <= (pixels.bottom() - 1) >> 8; ++y)
        for (int x = pixels.x >> 8; x <= (pixels.right() - 1) >> 8; ++x)
            visit(Cell{x, y});
}

std::vector<path::Piece::Kind> pieceKindsOf(const Meaning& meaning, const GameRule* rule)
{
    using path::Piece;
    if (rule && (rule->is == RuleKind::Spring || rule->is == RuleKind::Liquid))
        return {rule->is == RuleKind::Spring ? Piece::Spring : Piece::Liquid};
    std::vector<Piece::Kind> kinds;
    for (const auto& [flag, kind] :
         {std::pair{Meaning::OneWay, Piece::Platform}, {Meaning::Ladder, Piece::Ladder}})
        if (meaning.has(flag))
            kinds.push_back(kind);
    if (kinds.empty() && (meaning.flags & (Meaning::BlocksMove | Meaning::Slope | Meaning::Fence)) != 0)
        kinds.push_back(Piece::Solid);
    if (meaning.has(Meaning::Hazard))
        kinds.push_back(Piece::Hazard);
    return kinds;
}

/// `properties` are those of its tile or its object.
void addPieces(std::vector<path::Piece>& pieces, const Map& map, const Contour& contour,
               const Properties& properties, CellRect within)
{
    const GameRule* rule =
        contour.meaning.rule >= 0 ? &map.profile->game->rules[contour.meaning.rule] : nullptr;
    const QPainterPath path =
        QTransform::fromScale(map.tileSize.width(), map.tileSize.height()).map(contour.path);
    Problems ignored;
    const double speed = rule && rule->is == RuleKind::Spring
                             ? PropertyReader(overridden(rule->figures, properties), {}, ignored)
                                   .number("speed", 1, path::Physics::fastest)
                                   .value_or(0)
                             : 0;
    // A solid top of a hazard could be stood on without touching it.
    for (const path::Piece::Kind kind : pieceKindsOf(contour.meaning, rule))
        for (const CellRect pixels :
             pixelsOf(path, contour.hasArea && !contour.meaning.has(Meaning::Fence), within))
            pieces.push_back({kind == path::Piece::Hazard && contour.meaning.has(Meaning::BlocksMove)
                                  ? pixels.grown(1)
                                  : pixels,
                              kind, qRound(speed)});
}

} // namespace

void Surfaces::update(const MeaningGrid& meaningGrid, const ChangeSet* changes, PictureCache& pictures)
{
    const Map& map = meaningGrid.map();
    if (!changes || !m_rules) {
        *this = {};
        changes = nullptr;
    }
    MeaningRules& rules = m_rules ? *m_rules : m_rules.emplace(map);
    Measurer measurer(map, rules, pictures);
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (!changes && layer.kind == LayerKind::Tiles && rules.mayMatter(layer.id))
            addTiles(measurer, map, layer, nullptr);
    });
    for (const ChangeSet::Cells& cells : changes ? changes->cells : std::vector<ChangeSet::Cells>())
        if (m_layers.contains(cells.layer))
            addTiles(measurer, map, *map.layer(cells.layer), &cells.areas);
    if (changes && changes->objects.isEmpty())
        return;
    m_problems.clear();
    findObjects(measurer, meaningGrid);
    m_lifts = liftsOf(map, pictures, m_problems);
}

void Surfaces::addTiles(Measurer& measurer, const Map& map, const Layer& layer,
                        const std::vector<CellRect>* only)
{
    constexpr int farthest = 32;
    const path::Scenery grid{{}, {map.tileSize.width(), map.tileSize.height()}, {}};
    OfLayer& own = m_layers[layer.id];
    own.shift = measurer.shiftOf(layer.id).cells;
    Gid last = noTile;
    const auto add = [&](Cell, Gid gid) {
        if (std::exchange(last, gid) == gid || withoutFlips(gid) == noTile || own.tiles.contains(gid))
            return;
        OfTile& tile = own.tiles[gid];
        for (const Contour& contour : measurer.contoursOf(layer.id, gid)) {
            addPieces(tile.pieces, map, contour, Thing::of(map, findTile(map.tilesets, gid)).properties,
                      grid.pixelsOf(CellRect::of(Cell()).grown(farthest)));
            tile.rule = contour.meaning.rule;
        }
        for (const path::Piece& piece : tile.pieces) {
            const CellRect cells = grid.cellsOf(piece.pixels);
            m_reach = std::max({m_reach, -cells.x, -cells.y, cells.right() - 1, cells.bottom() - 1});
        }
    };
    if (!only)
        return layer.tiles.forEachTile(add);
    for (const CellRect area : *only)
        for (int i = 0; i < area.area(); ++i)
            add({}, layer.tiles.at(area.origin() + Cell{i % area.width, i / area.width}));
}

void Surfaces::findObjects(Measurer& measurer, const MeaningGrid& meaningGrid)
{
    const Map& map = meaningGrid.map();
    const CellRect within =
        path::Scenery{{}, {map.tileSize.width(), map.tileSize.height()}, {}}.pixelsOf(meaningGrid.area());
    std::map<Cell, Pieces> squares;
    forEachLayer(map.layers, [&](const Layer& layer) {
        const QPointF offset = map.effectOn(layer.id).offset;
        for (const MapObject& object : layer.objects) {
            Pieces pieces;
            for (const Contour& contour : measurer.contoursOf(layer, offset, object))
                addPieces(pieces, map, contour, resolvedProperties(map, object), within);
            for (const path::Piece& piece : pieces)
                forEachSquare(piece.pixels, [&](Cell square) { squares[square].push_back(piece); });
        }
    });
    m_objects = std::make_shared<const std::map<Cell, Pieces>>(std::move(squares));
}

void Surfaces::visitTiles(const MeaningGrid& meaningGrid, CellRect cells,
                          const std::function<void(const path::Piece&)>& visit) const
{
    const Map& map = meaningGrid.map();
    const bool isTopDeciding = m_rules && m_rules->isTopDeciding();
    const CellRect around = cells.grown(m_reach);
    std::vector<Gid> row(around.width);
    for (const auto& [id, own] : m_layers.asKeyValueRange()) {
        const TileGrid& tiles = map.layer(id)->tiles;
        for (int y = around.y; y < around.bottom() && !own.tiles.empty(); ++y) {
            tiles.readRow(Cell{around.x, y} - own.shift, row);
            for (int x = around.x; const Gid gid : row) {
                const Cell cell{x++, y};
                const auto tile = gid == noTile ? own.tiles.end() : own.tiles.find(gid);
                if (tile == own.tiles.end() ||
                    (isTopDeciding && meaningGrid.at(cell).rule != Meaning::noRule &&
                     meaningGrid.at(cell).rule != tile->second.rule))
                    continue;
                for (path::Piece piece : tile->second.pieces) {
                    piece.pixels = piece.pixels.translated(
                        {cell.x * map.tileSize.width(), cell.y * map.tileSize.height()});
                    visit(piece);
                }
            }
        }
    }
}

std::shared_ptr<const path::Scenery> Surfaces::sceneryOf(const MeaningGrid& meaningGrid) const
{
    const QSize tileSize = meaningGrid.map().tileSize;
    const path::Scenery grid{meaningGrid.area(), {tileSize.width(), tileSize.height()}, {}};
    const auto forEachPiece = [own = *this, meaningGrid,
                               grid](CellRect pixels, const std::function<void(const path::Piece&)>& visit) {
        own.visitTiles(meaningGrid, grid.cellsOf(pixels), visit);
        forEachSquare(pixels, [&](Cell square) {
            if (const auto found = own.m_objects->find(square); found != own.m_objects->end())
                std::ranges::for_each(found->second, visit);
        });
    };
    return std::make_shared<const path::Scenery>(path::Scenery{grid.area, grid.cell, forEachPiece, m_lifts});
}

} // namespace tw
