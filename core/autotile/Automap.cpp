#include "core/autotile/Automap.h"

#include "core/base/Random.h"
#include "core/document/LayerEdits.h"
#include "core/document/ObjectEdits.h"
#include "core/map/ChangeSet.h"
#include "core/map/Projection.h"
#include "core/tools/StampPainter.h"

#include <QSet>

#include <numeric>
#include <set>

namespace tw {
namespace {

CellRegion spreadBy(const CellRegion& region, CellRect by)
{
    std::vector<CellRegion::Run> runs;
    for (const CellRegion::Run run : region.runs())
        for (int y = by.y; y < by.bottom(); ++y)
            runs.push_back({run.y + y, run.left + by.x, run.right + by.right() - 1});
    return CellRegion(runs);
}

/// One rule map on one map.
class Mapping {
public:
    Mapping(Map& map, const RuleMap& rules, std::uint32_t seed)
        : m_map(map), m_rules(rules), m_seed(seed), m_area(CellRect::of(map.size))
    {
    }

    void run(const CellRegion& where, const Cancel& cancel)
    {
        readInputs();
        if (m_rules.deletesTiles)
            clearOutputs(where);
        for (const MappingRule& rule : m_rules.rules) {
            const CellRect& bounds = rule.inputBounds;
            CellRegion shifts =
                spreadBy(where, {1 - bounds.right(), 1 - bounds.bottom(), bounds.width, bounds.height});
            if (!m_map.infinite && m_rules.border == RuleMap::Border::None)
                shifts = shifts.intersected(CellRect{-bounds.x, -bounds.y, m_area.width - bounds.width + 1,
                                                     m_area.height - bounds.height + 1});
            m_taken.clear();
            ++m_seed;
            translate(rule);
            shifts.forEachCell([&](Cell shift) {
                if (!cancel.stop_requested() && matches(rule, shift))
                    apply(rule, shift);
            });
        }
    }

private:
    void readInputs()
    {
        m_inputs.clear();
        for (const QString& name : m_rules.inputLayers) {
            const Layer* layer = layerNamed(m_map, name, LayerKind::Tiles);
            m_inputs.push_back(layer ? layer->tiles : TileGrid());
        }
        m_inputTilesets = m_map.tilesets;
    }

    /// Where any input layer has a tile.
    void clearOutputs(const CellRegion& where)
    {
        std::vector<Cell> cells;
        where.forEachCell([&](Cell cell) {
            if (std::ranges::any_of(m_inputs,
                                    [cell](const TileGrid& tiles) { return tiles.at(cell) != noTile; }))
                cells.push_back(cell);
        });
        const CellRegion region = CellRegion::ofCells(cells);
        for (const QString& name : m_rules.outputLayers) {
            for (const LayerKind kind : {LayerKind::Tiles, LayerKind::Objects}) {
                const Layer* layer = layerNamed(m_map, name, kind);
                if (!layer || m_map.effectOn(layer->id).locked)
                    continue;
                setCells(m_map, layer->id, region, noTile);
                m_map.layer(layer->id)->objects.removeIf(
                    [&](const MapObject& object) { return region.contains(homeCellOf(m_map, object)); });
            }
        }
        if (m_rules.matchesInOrder)
            readInputs();
    }

    /// The rule's tests, in the gids of the inputs. A tile of a tileset that the map lacks matches nothing.
    void translate(const MappingRule& rule)
    {
        m_tests = rule.inputs;
        const auto toInput = [this](Gid& gid) {
            if (const TileRef tile = findTile(m_rules.tilesets, gid); gid != noTile) {
                const auto same =
                    std::ranges::find_if(std::as_const(m_inputTilesets), [&](const TilesetRef& ref) {
                        return tile.owner && ref.isSameTileset(*tile.owner);
                    });
                gid =
                    same == m_inputTilesets.cend() ? highestTileId : (same->firstGid + tile.id) | tile.flips;
            }
        };
        for (std::vector<MappingRule::Test>& tests : m_tests) {
            for (MappingRule::Test& test : tests) {
                std::ranges::for_each(test.anyOf, toInput);
                std::ranges::for_each(test.noneOf, toInput);
            }
        }
    }

    Cell withinBorder(Cell cell, bool isOutput = false) const
    {
        if (m_map.infinite || m_area.isEmpty())
            return cell;
        if (m_rules.border == RuleMap::Border::Wrap)
            return {floorMod(cell.x, m_area.width), floorMod(cell.y, m_area.height)};
        return m_rules.border == RuleMap::Border::Overflow && !isOutput
                   ? Cell{std::clamp(cell.x, 0, m_area.width - 1), std::clamp(cell.y, 0, m_area.height - 1)}
                   : cell;
    }

    double chanceAt(Cell shift, int draw) const
    {
        return hashAt(std::uint64_t{m_seed} * 2 + draw, shift.x, shift.y) / 0x1p32;
    }

    bool matches(const MappingRule& rule, Cell shift) const
    {
        const Cell phase = rule.inputBounds.origin() + shift + rule.options.offset;
        const auto passes = [&](const MappingRule::Test& test) {
            const Gid gid = m_inputs[test.layer].at(withinBorder(test.cell + shift));
            return (test.anyOf.empty() || std::ranges::count(test.anyOf, gid) > 0) &&
                   std::ranges::count(test.noneOf, gid) == 0;
        };
        return phase.x % rule.options.modulus.x == 0 && phase.y % rule.options.modulus.y == 0 &&
               std::ranges::any_of(m_tests,
                                   [&](const auto& tests) { return std::ranges::all_of(tests, passes); }) &&
               chanceAt(shift, 0) < rule.options.probability;
    }

    void apply(const MappingRule& rule, Cell shift)
    {
        double roll = chanceAt(shift, 1) *
                      std::accumulate(rule.outputs.begin(), rule.outputs.end(), 0.0,
                                      [](double sum, const auto& each) { return sum + each.probability; });
        const MappingRule::Output& output =
            *std::find_if(rule.outputs.begin(), rule.outputs.end() - 1,
                          [&](const auto& each) { return (roll -= each.probability) < 0; });
        std::vector<std::vector<std::pair<Cell, Gid>>>& parts = m_cellsOf[&output];
        for (std::size_t i = parts.size(); i < output.layers.size(); ++i) {
            auto& cells = parts.emplace_back();
            output.layers[i].tiles.forEachTile([&](Cell cell, Gid gid) { cells.emplace_back(cell, gid); });
            for (const Cell cell : output.erased[i])
                cells.emplace_back(cell, noTile);
        }
        if (rule.options.avoidsOverlap && !claim(output, shift))
            return;
        for (std::size_t i = 0; i < parts.size(); ++i)
            write(output.layers[i], parts[i], shift, rule.options.ignoresLock);
        if (m_rules.matchesInOrder && m_inputTilesets != m_map.tilesets) {
            readInputs();
            translate(rule);
        }
    }

    /// Returns false, and takes nothing, where this rule has written before.
    bool claim(const MappingRule::Output& output, Cell shift)
    {
        std::vector<std::pair<QString, Cell>> wanted;
        for (std::size_t i = 0; i < output.layers.size(); ++i)
            for (const auto& [cell, gid] : m_cellsOf[&output][i])
                wanted.emplace_back(output.layers[i].name, cell + shift);
        if (std::ranges::any_of(wanted, [this](const auto& place) { return m_taken.contains(place); }))
            return false;
        m_taken.insert(wanted.begin(), wanted.end());
        return true;
    }

    void write(const Layer& part, const std::vector<std::pair<Cell, Gid>>& cells, Cell shift,
               bool ignoresLock)
    {
        const Layer* named = layerNamed(m_map, part.name, part.kind);
        if (named && m_map.effectOn(named->id).locked && !ignoresLock)
            return;
        const LayerId id = named ? named->id : addLayer(m_map, part.kind, placeAbove(m_map, 0), part.name);
        Layer& layer = *m_map.layer(id);
        const qsizetype input = m_rules.matchesInOrder && part.kind == LayerKind::Tiles
                                    ? m_rules.inputLayers.indexOf(part.name)
                                    : -1;
        for (const Property& property : part.properties)
            if (const Property* old = findProperty(layer.properties, property.name);
                !old || old->value != property.value)
                putProperty(layer.properties, property);
        for (const auto& [place, gid] : cells) {
            if (const Cell cell = withinBorder(place + shift, true);
                m_map.paintableArea(layer).contains(cell)) {
                layer.tiles.set(cell, m_import(gid));
                if (input >= 0)
                    m_inputs[input].set(cell, m_import(gid));
            }
        }
        if (!part.objects.isEmpty())
            placeObjects(part.objects, layer, Projection(m_map).objectShift(shift));
    }

    /// A second run does not place the same object again.
    void placeObjects(QList<MapObject> objects, const Layer& layer, QPointF by)
    {
        const auto keyOf = [](const MapObject& object, QPointF position) {
            return compose("%1,%2\n%3\n%4", QString::number(position.x(), 'g', 12),
                           QString::number(position.y(), 'g', 12), object.name, object.className);
        };
        QSet<QString>& keys = m_objectKeys[layer.id];
        if (keys.isEmpty())
            for (const MapObject& object : layer.objects)
                keys.insert(keyOf(object, object.position));
        objects.removeIf(
            [&](const MapObject& object) { return keys.contains(keyOf(object, object.position + by)); });
        for (const MapObject& object : std::as_const(objects))
            keys.insert(keyOf(object, object.position + by));
        if (!objects.isEmpty())
            insertObjects(m_map, layer.id, objects, m_rules.tilesets, by);
    }

    Map& m_map;
    const RuleMap& m_rules;
    std::uint32_t m_seed;
    CellRect m_area;
    TileImporter m_import{m_map, m_rules.tilesets};
    /// As they were at the start, unless rules match in order.
    std::vector<TileGrid> m_inputs;
    QList<TilesetRef> m_inputTilesets;
    std::vector<std::vector<MappingRule::Test>> m_tests;
    std::map<const MappingRule::Output*, std::vector<std::vector<std::pair<Cell, Gid>>>> m_cellsOf;
    std::set<std::pair<QString, Cell>> m_taken;
    /// Of the objects in each layer that has been written to.
    QHash<LayerId, QSet<QString>> m_objectKeys;
};

} // namespace

void automap(Map& map, const RuleBook& book, std::uint32_t seed, const CellRegion& where,
             const Cancel& cancel)
{
    for (const RuleMap& rules : book.maps)
        Mapping(map, rules, seed += 1 << 16)
            .run(where.isEmpty() ? CellRegion(map.usedArea()) : where, cancel);
}

Status automapUntilSettled(Map& map, const RuleBook& book, std::uint32_t seed, const CellRegion& where,
                           const Cancel& cancel)
{
    constexpr int mostPasses = 200;
    std::vector<Map> versions{map};
    for (Map next = map;; versions.push_back(next)) {
        automap(next, book, seed, where, cancel);
        if (cancel.stop_requested())
            return cancelled({});
        const auto same = std::ranges::find_if(
            versions, [&](const Map& earlier) { return ChangeSet::between(earlier, next).isEmpty(); });
        if (same == versions.end() - 1) {
            map = next;
            return Done{};
        }
        if (same != versions.end() || versions.size() == mostPasses)
            return Problem{
                book.maps.front().path,
                compose(Tr::tr("the rules never settle: pass %1 still changes the map"), versions.size())};
    }
}

void automapChanges(const Map& before, Map& map, const RuleBook& book, std::uint32_t seed)
{
    // Later rules go over all that earlier ones did, which may have wiped out their work.
    std::vector<CellRegion::Run> runs;
    for (const RuleMap& rules : book.maps) {
        seed += 1 << 16;
        for (const QString& name : rules.inputLayers) {
            const Layer* now = layerNamed(map, name, LayerKind::Tiles);
            const Layer* old = now ? before.layer(now->id) : nullptr;
            for (const CellRect area :
                 now ? now->tiles.differences(old ? old->tiles : TileGrid()) : std::vector<CellRect>())
                std::ranges::copy(CellRegion(area.grown(rules.radius)).runs(), std::back_inserter(runs));
        }
        if (!runs.empty())
            Mapping(map, rules, seed).run(CellRegion(runs), {});
    }
}

} // namespace tw
