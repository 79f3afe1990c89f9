#include "core/editing/autotile/RuleMap.h"

#include "core/base/Text.h"
#include "core/editing/autotile/RuleLayers.h"
#include "core/editing/autotile/RuleRegions.h"
#include "core/map/PropertyResolver.h"

namespace tw {
namespace {

/// The first five are in the order of Tiled's own rule tileset.
enum class MatchType { Negate, Ignore, NonEmpty, Empty, Other, Tile, Blank };

/// The input layers of one index and target.
using InputGroup = std::vector<RuleLayers::Input>;

/// What those say about one cell.
struct CellDemand {
    std::vector<TilePattern> anyOf;
    std::vector<TilePattern> noneOf;
    bool hasIgnore = false;
};

void sortOutRepeats(std::vector<TilePattern>& tiles)
{
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
}

class RuleReader {
public:
    RuleReader(const Map& map, const RuleLayers& layers, RuleMap& rules)
        : m_map(map), m_layers(layers), m_rules(rules), m_reach(map.usedArea().grown(256))
    {
    }

    void read()
    {
        m_rules.options = readRuleMapOptions(m_map, m_layers.isLegacy(), m_rules.warnings);
        // So that one which covers no rule is checked too.
        for (const MapObject& rectangle : m_layers.optionRectangles) {
            readRuleOptions(rectangle, {}, m_rules.warnings);
            m_optionAreas.push_back(cellsUnder(m_map, rectangle));
        }
        const CellRegion inputRegion = readInputLayers();
        const CellRegion outputRegion = readOutputLayers();
        for (const CellRegion& piece : piecesOf(inputRegion.united(outputRegion)))
            addRule(piece.intersected(inputRegion), piece.intersected(outputRegion), piece.bounds());
    }

private:
    CellRegion regionOf(const std::vector<const Layer*>& layers) const
    {
        CellCollector cells;
        for (const Layer* layer : layers) {
            layer->tiles.forEachTile([&](Cell cell, Gid) { cells.add(cell); });
            for (const MapObject& object : layer->objects)
                cells.add(cellsUnder(m_map, object).intersected(m_reach));
        }
        return cells.region();
    }

    /// Returns the cells that are some rule's input.
    CellRegion readInputLayers()
    {
        std::vector<const Layer*> all;
        for (const RuleLayers::Input& input : m_layers.inputs) {
            if (!m_rules.inputLayers.contains(input.target))
                m_rules.inputLayers.append(input.target);
            m_inputs[input.index][input.target].push_back(input);
            all.push_back(input.layer);
        }
        return regionOf(m_layers.inputRegions.empty() ? all : m_layers.inputRegions);
    }

    CellRegion readOutputLayers()
    {
        std::vector<const Layer*> all;
        for (const RuleLayers::Output& output : m_layers.outputs) {
            if (!m_rules.outputLayers.contains(targetOf(output)))
                m_rules.outputLayers.append(targetOf(output));
            m_outputs[output.index].push_back(output);
            m_filledCells[output.layer] = regionOf({output.layer});
            for (const MapObject& object : output.layer->objects)
                m_objectCells[output.layer].push_back(cellsUnder(m_map, object).intersected(m_reach));
            all.push_back(output.layer);
        }
        return regionOf(m_layers.outputRegions.empty() ? all : m_layers.outputRegions);
    }

    static RuleMap::OutputLayer targetOf(const RuleLayers::Output& output)
    {
        return {output.target, output.layer->kind};
    }

    MatchType matchTypeOf(Gid gid)
    {
        if (withoutFlips(gid) == noTile)
            return MatchType::Blank;
        static const QStringList names{"Negate", "Ignore", "NonEmpty", "Empty", "Other"};
        const TileRef tile = findTile(m_map.tilesets, gid);
        if (tile.owner && isTiledsRuleTileset(tile.owner->path) && tile.id < names.size())
            return static_cast<MatchType>(tile.id);
        if (!tile.mayExist() || !tile.owner->tileset) {
            m_metMissingTile = true;
            return MatchType::Tile;
        }
        const Properties properties = tile.tile() ? resolvedProperties(m_map, *tile.tile()) : Properties();
        const Property* type = findProperty(properties, "MatchType");
        if (!type || type->value.isEmpty())
            return MatchType::Tile;
        if (names.contains(type->value))
            return static_cast<MatchType>(names.indexOf(type->value));
        addWarning(m_rules.warnings,
                   compose(Tr::tr("tile %1 of \"%2\" counts as an ordinary tile: its MatchType is \"%3\", "
                                  "but must be one of: %4"),
                           tile.id, tile.owner->name(), type->value, names.join(", ")));
        return MatchType::Tile;
    }

    /// The tiles that the rule asks for anywhere in these layers. "Other" means none of them.
    std::vector<TilePattern> tilesAskedFor(const InputGroup& group, const CellRegion& region)
    {
        std::vector<TilePattern> tiles;
        for (const RuleLayers::Input& input : group) {
            if (input.isNegated)
                continue;
            region.forEachCell([&](Cell cell) {
                const Gid gid = input.layer->tiles.at(cell);
                const MatchType type = matchTypeOf(gid);
                if (type == MatchType::Tile)
                    tiles.push_back({gid, ~input.options.ignoredFlips});
                else if (type == MatchType::Empty)
                    tiles.emplace_back();
            });
        }
        sortOutRepeats(tiles);
        return tiles;
    }

    CellDemand demandAt(Cell cell, const InputGroup& group, const std::vector<TilePattern>& askedFor)
    {
        CellDemand demand;
        bool isNegated = false;
        for (const RuleLayers::Input& input : group) {
            const Gid gid = input.layer->tiles.at(cell);
            std::vector<TilePattern>& wanted = input.isNegated ? demand.noneOf : demand.anyOf;
            std::vector<TilePattern>& unwanted = input.isNegated ? demand.anyOf : demand.noneOf;
            switch (matchTypeOf(gid)) {
            case MatchType::Tile: wanted.push_back({gid, ~input.options.ignoredFlips}); break;
            case MatchType::Empty: wanted.emplace_back(); break;
            case MatchType::NonEmpty: unwanted.emplace_back(); break;
            case MatchType::Other: unwanted.insert(unwanted.end(), askedFor.begin(), askedFor.end()); break;
            case MatchType::Negate: isNegated = true; break;
            case MatchType::Ignore: demand.hasIgnore = true; break;
            case MatchType::Blank:
                if (input.options.asksForEmpty)
                    wanted.emplace_back();
                break;
            }
        }
        // In a legacy rule, a gap stands for any tile that the rule does not use.
        if (m_layers.isLegacy() && demand.anyOf.empty() &&
            std::ranges::none_of(group, &RuleLayers::Input::isNegated)) {
            demand.noneOf.insert(demand.noneOf.end(), askedFor.begin(), askedFor.end());
            demand.noneOf.emplace_back();
        }
        if (isNegated)
            std::swap(demand.anyOf, demand.noneOf);
        sortOutRepeats(demand.anyOf);
        sortOutRepeats(demand.noneOf);
        return demand;
    }

    /// Where some tiles are wanted, the unwanted ones are only struck from that list, as in Tiled.
    static MappingRule::Test testOf(Cell cell, int layer, const CellDemand& demand)
    {
        if (demand.anyOf.empty())
            return {cell, layer, demand.noneOf, true};
        MappingRule::Test test{cell, layer};
        std::ranges::set_difference(demand.anyOf, demand.noneOf, std::back_inserter(test.tiles));
        return test;
    }

    /// An index that asks nothing of this rule never matches, unless an Ignore tile says so.
    void addInputs(MappingRule& rule, const CellRegion& region)
    {
        for (const auto& [index, byTarget] : m_inputs) {
            std::vector<MappingRule::Test> tests;
            bool hasIgnore = false;
            for (const auto& entry : byTarget) {
                const int layer = static_cast<int>(m_rules.inputLayers.indexOf(entry.first));
                const std::vector<TilePattern> askedFor = tilesAskedFor(entry.second, region);
                region.forEachCell([&](Cell cell) {
                    const CellDemand demand = demandAt(cell, entry.second, askedFor);
                    hasIgnore = hasIgnore || demand.hasIgnore;
                    if (!demand.anyOf.empty() || !demand.noneOf.empty())
                        tests.push_back(testOf(cell, layer, demand));
                });
            }
            // The tests that fail most often come first.
            std::ranges::stable_sort(tests, {}, &MappingRule::Test::wantsNone);
            if (!tests.empty() || hasIgnore)
                rule.inputs.push_back(std::move(tests));
        }
    }

    MappingRule::Part partOf(const RuleLayers::Output& output, const CellRegion& region)
    {
        const Layer& layer = *output.layer;
        MappingRule::Part part{.layer = static_cast<int>(m_rules.outputLayers.indexOf(targetOf(output))),
                               .properties = output.options.copied,
                               .covered = region.intersected(m_filledCells.at(&layer))};
        if (part.covered.isEmpty())
            return part;
        if (layer.kind == LayerKind::Tiles) {
            part.covered.forEachCell([&](Cell cell) {
                const Gid gid = layer.tiles.at(cell);
                const MatchType type = matchTypeOf(gid);
                if (type == MatchType::Tile || type == MatchType::Empty)
                    part.tiles.emplace_back(cell, type == MatchType::Tile ? gid : noTile);
            });
        }
        for (qsizetype i = 0; i < layer.objects.size(); ++i) {
            const CellRect cells = m_objectCells.at(&layer)[i];
            if (region.intersected(cells).isEmpty())
                continue;
            part.objects.append(layer.objects[i]);
            part.covered = part.covered.united(CellRegion(cells));
        }
        return part;
    }

    /// In a legacy rule, the output without an index is one more choice, and so is an empty one.
    void addOutputs(MappingRule& rule)
    {
        for (const auto& [index, layers] : m_outputs) {
            MappingRule::Choice choice;
            for (const RuleLayers::Output& output : layers) {
                choice.probability = output.options.probability.value_or(choice.probability);
                if (MappingRule::Part part = partOf(output, rule.outputRegion); !part.covered.isEmpty())
                    choice.parts.push_back(std::move(part));
            }
            if (index.isEmpty() && !m_layers.isLegacy())
                rule.always = std::move(choice.parts);
            else if (choice.probability > 0 && (m_layers.isLegacy() || !choice.parts.empty()))
                rule.choices.push_back(std::move(choice));
        }
    }

    RuleOptions optionsOfRuleAt(CellRect bounds)
    {
        RuleOptions options = m_rules.options.forRules;
        for (qsizetype i = 0; i < m_layers.optionRectangles.size(); ++i)
            if (m_optionAreas[i].intersected(bounds) == bounds)
                options = readRuleOptions(m_layers.optionRectangles[i], options, m_rules.warnings);
        return options;
    }

    void addRule(const CellRegion& input, const CellRegion& output, CellRect bounds)
    {
        MappingRule rule{input.bounds(), output, optionsOfRuleAt(bounds)};
        if (input.isEmpty() || output.isEmpty() || rule.options.isDisabled)
            return;
        m_metMissingTile = false;
        addInputs(rule, input);
        addOutputs(rule);
        if (m_metMissingTile)
            leaveOutRuleAt(bounds.origin());
        else if (!rule.inputs.empty() && (!rule.always.empty() || !rule.choices.empty()))
            m_rules.rules.push_back(std::move(rule));
    }

    /// A missing tile may have been a special one, so nobody knows what its rule means.
    void leaveOutRuleAt(Cell cell)
    {
        addWarning(m_rules.warnings,
                   compose(Tr::tr("the rule at %1,%2 is left out, because it uses a tile that is missing"),
                           cell.x, cell.y));
        if (std::exchange(m_rules.options.deletesTiles, false))
            addWarning(m_rules.warnings,
                       Tr::tr("DeleteTiles is ignored, because the rules could not put back what it erases"));
    }

    const Map& m_map;
    const RuleLayers& m_layers;
    RuleMap& m_rules;
    /// Bounds the cells that a huge object adds to its rule.
    CellRect m_reach;
    /// By index, and then by target.
    std::map<QString, std::map<QString, InputGroup>> m_inputs;
    /// By index.
    std::map<QString, std::vector<RuleLayers::Output>> m_outputs;
    // Of each output layer, and of each of its objects.
    std::map<const Layer*, CellRegion> m_filledCells;
    std::map<const Layer*, std::vector<CellRect>> m_objectCells;
    std::vector<CellRect> m_optionAreas;
    bool m_metMissingTile = false;
};

} // namespace

Result<RuleMap> RuleMap::of(const Map& map, const QString& path)
{
    RuleMap rules;
    rules.path = path;
    rules.tilesets = map.tilesets;
    rules.templates = map.templates;
    const Result<RuleLayers> layers = RuleLayers::of(map, rules.warnings);
    if (!layers)
        return Problem{path, layers.problem().cause};
    RuleReader(map, *layers, rules).read();
    for (const Layer& layer : map.layers)
        for (const MapObject& picture : layer.objects)
            if (const Property* plain = findProperty(picture.properties, "plain");
                plain && layer.name == examplesLayer && !rules.plainLayers.contains(plain->value))
                rules.plainLayers.append(plain->value);
    for (Problem& warning : rules.warnings)
        warning.file = path;
    return rules;
}

bool isTiledsRuleTileset(const QString& path)
{
    return path.endsWith(":/automap-tiles.tsx");
}

} // namespace tw
