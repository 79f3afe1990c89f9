#include "core/editing/autotile/ExampleRules.h"

#include "core/base/Text.h"
#include "core/editing/edits/TilesetEdits.h"

namespace tw {
namespace {

Problem nothingToLearn()
{
    return {{}, Tr::tr("The selection needs tiles on the plain layer, and on a layer that dresses it.")};
}

ExampleRule withCellsMoved(ExampleRule rule, const std::function<Cell(Cell)>& moved)
{
    const auto moveAll = [&](auto& cells) {
        for (const auto& [cell, content] : std::exchange(cells, {}))
            if (CellRect::of(rule.size).contains(moved(cell)))
                cells[moved(cell)] = content;
    };
    moveAll(rule.wants);
    for (auto& [layer, tiles] : rule.puts)
        moveAll(tiles);
    return rule;
}

void addDressing(ExampleRule& rule, const PaintedExample& example, Cell cell, Cell inRule)
{
    for (const LayerId id : example.dressedLayers)
        if (const Layer& layer = *example.map.layer(id); layer.tiles.at(cell) != noTile)
            rule.puts[layer.name][inRule] = RuleTile::of(example.map, layer.tiles.at(cell));
}

/// Returns what tells this case from others.
std::vector<Gid> addNeighbourhood(ExampleRule& rule, const Map& map, const Layer& plain, Cell cell)
{
    const Gid own = plain.tiles.at(cell);
    const auto isAlike = [&](Cell step) { return plain.tiles.at(cell + step) == own; };
    std::vector<Gid> look{own};
    rule.wants[{1, 1}] = {RuleTile::of(map, own)};
    for (const Cell step : wangPlaces) {
        // A corner shows only between two sides that are alike.
        const bool counts = step.x == 0 || step.y == 0 || (isAlike({step.x, 0}) && isAlike({0, step.y}));
        look.push_back(!counts ? 2 : isAlike(step) ? 0 : 1);
        if (counts)
            rule.wants[Cell{1, 1} + step] = {RuleTile::of(map, own), !isAlike(step)};
    }
    return look;
}

} // namespace

RuleTile RuleTile::of(const Map& map, Gid gid)
{
    const TileRef tile = findTile(map.tilesets, gid);
    return tile.owner ? RuleTile{*tile.owner, static_cast<Gid>(tile.id) | flipsOf(gid)} : RuleTile();
}

Gid RuleTile::gidIn(Map& map) const
{
    return tileset ? TileImporter(map, {*tileset})((tileset->firstGid + withoutFlips(id)) | flipsOf(id))
                   : noTile;
}

bool RuleTile::operator==(const RuleTile& other) const
{
    return id == other.id && tileset.has_value() == other.tileset.has_value() &&
           (!tileset || tileset->isSameTileset(*other.tileset));
}

ExampleRule ExampleRule::mirrored(bool inX, bool inY) const
{
    ExampleRule rule = withCellsMoved(*this, [&](Cell cell) {
        return Cell{inX ? size.width - 1 - cell.x : cell.x, inY ? size.height - 1 - cell.y : cell.y};
    });
    for (auto& [layer, tiles] : rule.puts)
        for (auto& [cell, tile] : tiles)
            tile.id ^= tile.tileset ? (inX ? flipHorizontal : 0) | (inY ? flipVertical : 0) : 0;
    return rule;
}

ExampleRule ExampleRule::resized(CellSize to) const
{
    ExampleRule rule = *this;
    rule.size = to;
    return withCellsMoved(rule, [&](Cell cell) {
        return cell +
               Cell{(to.width - 1) / 2 - (size.width - 1) / 2, (to.height - 1) / 2 - (size.height - 1) / 2};
    });
}

void renameLayer(ExampleRules& rules, const QString& from, const QString& to)
{
    for (ExampleRule& rule : rules) {
        rule.plainLayer = rule.plainLayer == from ? to : rule.plainLayer;
        if (auto node = rule.puts.extract(from))
            rule.puts[to].merge(node.mapped());
    }
}

Result<ExampleRule> PaintedExample::wholeRule() const
{
    const CellRect box = cells.bounds();
    if (std::max(box.width, box.height) > ExampleRule::largestSide)
        return Problem{
            {},
            compose(
                Tr::tr(
                    "One rule spans at most %1 cells each way. Select less, or learn a rule for each case."),
                ExampleRule::largestSide)};
    const Layer& plain = *map.layer(plainLayer);
    ExampleRule rule{plain.name, plain.name, box.size()};
    bool hasPlainTile = false;
    cells.forEachCell([&](Cell cell) {
        hasPlainTile = hasPlainTile || plain.tiles.at(cell) != noTile;
        rule.wants[cell - box.origin()] = {RuleTile::of(map, plain.tiles.at(cell))};
        addDressing(rule, *this, cell, cell - box.origin());
    });
    return hasPlainTile && !rule.puts.empty() ? Result(rule) : nothingToLearn();
}

Result<ExampleRules> PaintedExample::ruleForEachCase() const
{
    const Layer& plain = *map.layer(plainLayer);
    struct Way {
        ExampleRule rule;
        int count = 0;
    };
    // By the gids that the plain layer has, and then by those that dress it.
    std::map<std::vector<Gid>, std::map<std::vector<Gid>, Way>> cases;
    cells.intersected(map.usedArea()).forEachCell([&](Cell cell) {
        ExampleRule rule{plain.name, plain.name};
        const std::vector<Gid> look = addNeighbourhood(rule, map, plain, cell);
        addDressing(rule, *this, cell, {1, 1});
        std::vector<Gid> dressing;
        dressing.reserve(dressedLayers.size());
        for (const LayerId layer : dressedLayers)
            dressing.push_back(map.layer(layer)->tiles.at(cell));
        if (std::ranges::count(look, noTile) < std::ssize(look))
            ++cases[look].try_emplace(dressing, Way{rule}).first->second.count;
    });
    ExampleRules rules;
    for (auto& [look, ways] : cases) {
        // Each covers the ones before it, with a chance that leaves them their shares. Bare cells come first.
        int total = 0;
        for (auto& [dressing, way] : ways) {
            way.rule.chance = std::max(0.01, std::round(100.0 * way.count / (total += way.count)) / 100);

            if (!way.rule.puts.empty())
                rules.append(way.rule);
        }
    }
    if (constexpr int mostLearnt = 400; rules.size() > mostLearnt)
        return Problem{
            {},
            compose(Tr::tr("That would take %1 rules, and the limit is %2. Select less, or fewer layers."),
                    rules.size(), mostLearnt)};
    return rules.isEmpty() ? nothingToLearn() : Result(rules);
}

} // namespace tw
