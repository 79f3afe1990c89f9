#include "core/editing/autotile/RuleMatcher.h"

#include "core/editing/autotile/RuleRegions.h"
#include "core/editing/edits/LayerEdits.h"

namespace tw {
namespace {

bool isSameImage(const Picture& a, const Picture& b)
{
    return a.path == b.path && a.embedded == b.embedded;
}

bool haveSameImagesAndGrid(const TilesetRef& first, const TilesetRef& second)
{
    if (!first.tileset || !second.tileset)
        return false;
    const Tileset& a = *first.tileset;
    const Tileset& b = *second.tileset;
    if (!isSameImage(a.picture, b.picture) || a.tileOffset != b.tileOffset)
        return false;
    if (a.isCollection())
        return std::ranges::equal(a.tiles, b.tiles, [](const auto& x, const auto& y) {
            return x.first == y.first && isSameImage(x.second.picture, y.second.picture) &&
                   x.second.part == y.second.part;
        });
    return a.tileSize == b.tileSize && a.spacing == b.spacing && a.margin == b.margin;
}

const TilesetRef* findSameTileset(const QList<TilesetRef>& known, const TilesetRef& wanted)
{
    for (const TilesetRef& ref : known)
        if (ref.isSameTileset(wanted))
            return &ref;
    for (const TilesetRef& ref : known)
        if ((ref.path.isEmpty() || wanted.path.isEmpty()) && haveSameImagesAndGrid(ref, wanted))
            return &ref;
    return nullptr;
}

} // namespace

QList<TilesetRef> tilesetsSharedWith(const Map& map, const QList<TilesetRef>& ruleTilesets)
{
    QList<TilesetRef> shared;
    for (const TilesetRef& own : ruleTilesets) {
        const QList<TilesetRef> known = map.tilesets + shared;
        const TilesetRef* same = findSameTileset(known, own);
        shared.append(same ? *same : own);
        shared.last().firstGid = own.firstGid;
    }
    return shared;
}

RuleMatcher::RuleMatcher(const Map& map, const RuleMap& rules, QList<TilesetRef> tilesets)
    : m_map(map), m_options(rules.options), m_ruleTilesets(std::move(tilesets)), m_mapTilesets(map.tilesets),
      m_snapshots(rules.inputLayers.size())
{
    for (qsizetype i = 0; i < rules.inputLayers.size(); ++i) {
        const Layer* layer = layerNamed(map, rules.inputLayers[i], LayerKind::Tiles);
        if (layer && !m_options.matchesInOrder)
            m_snapshots[i] = layer->tiles;
        m_inputs.push_back(layer && m_options.matchesInOrder ? &layer->tiles : &m_snapshots[i]);
    }
}

CellRegion RuleMatcher::shiftsOnto(const MappingRule& rule, const CellRegion& where) const
{
    const CellRect input = rule.inputBounds;
    const CellRect backwards{1 - input.right(), 1 - input.bottom(), input.width, input.height};
    CellRegion shifts = spreadBy(where, CellRegion(backwards));
    if (m_map.infinite || m_options.border != RuleMapOptions::Border::None)
        return shifts;
    return shifts.intersected(CellRect{-input.x, -input.y, m_map.size.width - input.width + 1,
                                       m_map.size.height - input.height + 1});
}

void RuleMatcher::setRule(const MappingRule& rule)
{
    m_rule = &rule;
    m_tests = rule.inputs;
    for (std::vector<MappingRule::Test>& tests : m_tests)
        for (MappingRule::Test& test : tests)
            test.tiles = inGidsOfMap(test.tiles);
}

void RuleMatcher::followTilesets()
{
    if (!m_options.matchesInOrder || m_mapTilesets == m_map.tilesets)
        return;
    m_mapTilesets = m_map.tilesets;
    setRule(*m_rule);
}

/// A tile has no gid in a map that lacks its tileset, and several in one that lists it twice.
std::vector<TilePattern> RuleMatcher::inGidsOfMap(const std::vector<TilePattern>& tiles) const
{
    std::vector<TilePattern> result;
    for (const TilePattern pattern : tiles) {
        const TileRef tile = findTile(m_ruleTilesets, pattern.gid);
        if (!tile.owner) {
            result.push_back(pattern);
            continue;
        }
        for (const TilesetRef& ref : m_mapTilesets) {
            const Gid gid = ref.firstGid + tile.id;
            if (ref.isSameTileset(*tile.owner) && findTile(m_mapTilesets, gid).owner == &ref)
                result.push_back({gid | tile.flips, pattern.mask});
        }
    }
    return result;
}

Cell RuleMatcher::withinBorder(Cell cell) const
{
    const CellSize size = m_map.size;
    if (m_map.infinite || CellRect::of(size).isEmpty())
        return cell;
    if (m_options.border == RuleMapOptions::Border::Wrap)
        return {floorMod(cell.x, size.width), floorMod(cell.y, size.height)};
    if (m_options.border == RuleMapOptions::Border::Overflow)
        return {std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)};
    return cell;
}

bool RuleMatcher::matches(Cell shift) const
{
    const RuleOptions& options = m_rule->options;
    const Cell phase = m_rule->inputBounds.origin() + shift - options.offset;
    if (phase.x % options.modulus.x != 0 || phase.y % options.modulus.y != 0)
        return false;
    const auto passes = [&](const MappingRule::Test& test) {
        const Gid gid = m_inputs[test.layer]->at(withinBorder(test.cell + shift));
        const bool isListed =
            std::ranges::any_of(test.tiles, [gid](TilePattern tile) { return tile.matches(gid); });
        return isListed != test.wantsNone;
    };
    return std::ranges::any_of(m_tests,
                               [&](const auto& tests) { return std::ranges::all_of(tests, passes); });
}

} // namespace tw
