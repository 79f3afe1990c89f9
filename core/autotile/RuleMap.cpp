#include "core/autotile/RuleMap.h"

#include "core/autotile/WangSet.h"
#include "core/base/CellRegion.h"
#include "core/base/Limits.h"
#include "core/document/ObjectEdits.h"
#include "core/map/Projection.h"
#include "core/rules/PropertyReader.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <set>

namespace tw {
namespace {

struct RuleLayer {
    const Layer* layer;
    QString index;
    QString target;
    bool isNegated = false;
};

class RuleReader {
public:
    RuleReader(const Map& map, const QString& path) : m_map(map), m_path(path)
    {
        static const QRegularExpression pattern("^(input(not)?|output)([^_]*)_(.+)$",
                                                QRegularExpression::CaseInsensitiveOption);
        forEachLayer(map.layers, [&](const Layer& layer) {
            const QRegularExpressionMatch match = pattern.match(layer.name);
            const QString name = layer.name.toLower();
            if (name == "rule_options")
                m_options += layer.objects;
            for (const auto& [suffix, regions] :
                 {std::pair("_input", &m_inputRegion), std::pair("_output", &m_outputRegion)})
                if (name == "regions" || name == QString("regions") + suffix)
                    *regions = regionOf(layer);
            if (match.hasMatch() && (layer.kind == LayerKind::Tiles ||
                                     (layer.kind == LayerKind::Objects && name.startsWith("output"))))
                (name.startsWith("input") ? m_inputs : m_outputs)
                    .push_back({&layer, match.captured(3), match.captured(4), match.capturedLength(2) > 0});
        });
        m_isLegacy = !m_inputRegion.isEmpty();
        for (const RuleLayer& each : m_outputs)
            m_usedCells[each.layer] = regionOf(*each.layer);
    }

    Result<RuleMap> read()
    {
        if (m_inputs.empty() || m_outputs.empty())
            return Problem{
                m_path,
                Tr::tr("is not a rule map: it needs layers named like input_Ground and output_Ground")};
        const PropertyReader reader(m_map.properties, Tr::tr("the map"), m_problems);
        const auto isSet = [&](const char* name) { return reader.flag(name).value_or(false); };
        using enum RuleMap::Border;
        m_rules = {m_path,
                   m_map.tilesets,
                   targetsOf(m_inputs),
                   targetsOf(m_outputs),
                   {},
                   isSet("WrapBorder")        ? Wrap
                   : isSet("OverflowBorder")  ? Overflow
                   : isSet("MatchOutsideMap") ? Empty
                                              : None,
                   static_cast<int>(reader.number("AutomappingRadius", 0, 1024).value_or(0)),
                   reader.flag("MatchInOrder").value_or(m_isLegacy),
                   isSet("DeleteTiles")};
        for (const auto& [layers, region] :
             {std::pair(&m_inputs, &m_inputRegion), std::pair(&m_outputs, &m_outputRegion)})
            for (const RuleLayer& each : region->isEmpty() ? *layers : std::vector<RuleLayer>())
                *region = region->united(regionOf(*each.layer));
        for (const CellRegion& piece : piecesOf(m_inputRegion.united(m_outputRegion)))
            addRule(piece, optionsFrom(reader, {}));
        return m_problems.isEmpty() ? Result<RuleMap>(m_rules) : Problem{m_path, m_problems.first().cause};
    }

private:
    static QStringList targetsOf(const std::vector<RuleLayer>& layers)
    {
        QStringList names;
        for (const RuleLayer& each : layers)
            names.append(each.target);
        names.removeDuplicates();
        return names;
    }

    CellRegion regionOf(const Layer& layer) const
    {
        std::vector<Cell> cells;
        layer.tiles.forEachTile([&](Cell cell, Gid) { cells.push_back(cell); });
        for (const MapObject& object : layer.objects)
            cells.push_back(homeCellOf(m_map, object));
        return CellRegion::ofCells(cells);
    }

    /// Cells that touch at a corner belong together, except in the rules of old.
    std::vector<CellRegion> piecesOf(const CellRegion& region) const
    {
        std::set<Cell> left;
        region.forEachCell([&](Cell cell) { left.insert(cell); });
        std::vector<CellRegion> pieces;
        while (!left.empty()) {
            std::vector<Cell> cells{left.extract(left.begin()).value()};
            for (std::size_t i = 0; i < cells.size(); ++i)
                for (const Cell step : wangPlaces)
                    if ((!m_isLegacy || step.x * step.y == 0) && left.erase(cells[i] + step) > 0)
                        cells.push_back(cells[i] + step);
            pieces.push_back(CellRegion::ofCells(cells));
        }
        return pieces;
    }

    static MappingRule::Options optionsFrom(const PropertyReader& reader, MappingRule::Options usual)
    {
        const auto whole = [&](const char* name, int lowest, int value) {
            return static_cast<int>(reader.number(name, lowest, limits::mapSide).value_or(value));
        };
        return {{whole("ModX", 1, usual.modulus.x), whole("ModY", 1, usual.modulus.y)},
                {whole("OffsetX", -limits::mapSide, usual.offset.x),
                 whole("OffsetY", -limits::mapSide, usual.offset.y)},
                reader.number("Probability", 0, 1e6).value_or(usual.probability),
                reader.flag("Disabled").value_or(usual.isDisabled),
                reader.flag("NoOverlappingOutput")
                    .value_or(reader.flag("NoOverlappingRules").value_or(usual.avoidsOverlap)),
                reader.flag("IgnoreLock").value_or(usual.ignoresLock)};
    }

    /// In lower case; empty for an ordinary tile.
    QString matchTypeOf(Gid gid) const
    {
        const TileRef tile = findTile(m_map.tilesets, gid);
        if (gid != noTile && tile.owner && tile.owner->path.endsWith(":/automap-tiles.tsx"))
            return QStringList{"negate", "ignore", "nonempty", "empty", "other"}.value(tile.id);
        const Property* type =
            gid != noTile && tile.tile() ? findProperty(tile.tile()->properties, "MatchType") : nullptr;
        return type ? type->value.toLower() : QString();
    }

    /// What the layers of one index and target say about a cell. `used` has all their tiles in the rule.
    MappingRule::Test testAt(Cell cell, const std::vector<RuleLayer>& layers, const std::vector<Gid>& used)
    {
        MappingRule::Test test{cell, static_cast<int>(m_rules.inputLayers.indexOf(layers.front().target))};
        bool isNegated = false;
        for (const RuleLayer& each : layers) {
            const Gid gid = each.layer->tiles.at(cell);
            const QString type = matchTypeOf(gid);
            std::vector<Gid>& wanted = each.isNegated ? test.noneOf : test.anyOf;
            std::vector<Gid>& unwanted = each.isNegated ? test.anyOf : test.noneOf;
            const PropertyReader reader(each.layer->properties, each.layer->name, m_problems);
            if (type == "empty" ||
                (gid == noTile &&
                 reader.flag("AutoEmpty").value_or(reader.flag("StrictEmpty").value_or(false))))
                wanted.push_back(noTile);
            else if (type == "nonempty")
                unwanted.push_back(noTile);
            else if (type == "other")
                unwanted.insert(unwanted.end(), used.begin(), used.end());
            else if (type.isEmpty() && gid != noTile)
                wanted.push_back(gid);
            isNegated = isNegated || type == "negate";
        }
        if (m_isLegacy && test.anyOf.empty() && std::ranges::none_of(layers, &RuleLayer::isNegated)) {
            test.noneOf = used;
            test.noneOf.push_back(noTile);
        }
        if (isNegated)
            std::swap(test.anyOf, test.noneOf);
        return test;
    }

    void addInputs(MappingRule& rule, const CellRegion& region)
    {
        std::map<QString, std::map<QString, std::vector<RuleLayer>>> byIndex;
        for (const RuleLayer& each : m_inputs)
            byIndex[each.index][each.target].push_back(each);
        for (const auto& [index, byTarget] : byIndex) {
            std::vector<MappingRule::Test> tests;
            bool saysAnything = false;
            for (const auto& entry : byTarget) {
                std::vector<Gid> used;
                for (const RuleLayer& each : entry.second)
                    region.forEachCell([&](Cell cell) {
                        const Gid gid = each.layer->tiles.at(cell);
                        saysAnything = saysAnything || gid != noTile;
                        if (const QString type = matchTypeOf(gid);
                            !each.isNegated && (type == "empty" || (type.isEmpty() && gid != noTile)))
                            used.push_back(type.isEmpty() ? gid : noTile);
                    });
                region.forEachCell([&](Cell cell) { tests.push_back(testAt(cell, entry.second, used)); });
            }
            std::erase_if(tests, [](const MappingRule::Test& test) {
                return test.anyOf.empty() && test.noneOf.empty();
            });
            std::ranges::stable_sort(tests, {},
                                     [](const MappingRule::Test& test) { return test.anyOf.empty(); });
            if (saysAnything)
                rule.inputs.push_back(tests);
        }
    }

    /// An index that has nothing for this rule is not drawn.
    void addOutputs(MappingRule& rule, const CellRegion& region)
    {
        std::map<QString, MappingRule::Output> byIndex;
        for (const RuleLayer& each : m_outputs) {
            if (region.intersected(m_usedCells.at(each.layer)).isEmpty())
                continue;
            MappingRule::Output& output = byIndex[each.index];
            output.probability = PropertyReader(each.layer->properties, each.layer->name, m_problems)
                                     .number("Probability", 0, 1e9)
                                     .value_or(output.probability);
            Layer& part = output.layers.emplace_back();
            std::vector<Cell>& erased = output.erased.emplace_back();
            part.kind = each.layer->kind;
            part.name = each.target;
            std::ranges::copy_if(
                each.layer->properties, std::back_inserter(part.properties),
                [](const Property& property) { return property.name.toLower() != "probability"; });
            std::ranges::copy_if(
                each.layer->objects, std::back_inserter(part.objects),
                [&](const MapObject& object) { return region.contains(homeCellOf(m_map, object)); });
            region.forEachCell([&](Cell cell) {
                if (const QString type = matchTypeOf(each.layer->tiles.at(cell)); type.isEmpty())
                    part.tiles.set(cell, each.layer->tiles.at(cell));
                else if (type == "empty")
                    erased.push_back(cell);
            });
        }
        for (const auto& [index, output] : byIndex)
            rule.outputs.push_back(output);
    }

    void addRule(const CellRegion& piece, MappingRule::Options options)
    {
        for (const MapObject& object : std::as_const(m_options))
            if (const QRectF cells = Projection(m_map).bounds(piece.bounds());
                QRectF(object.position, object.size).adjusted(-1, -1, 1, 1).contains(cells))
                options =
                    optionsFrom(PropertyReader(object.properties, describe(object), m_problems), options);
        MappingRule rule{piece.intersected(m_inputRegion).bounds(), {}, {}, options};
        addInputs(rule, piece.intersected(m_inputRegion));
        addOutputs(rule, piece.intersected(m_outputRegion));
        if (!rule.inputs.empty() && !rule.outputs.empty() && !options.isDisabled)
            m_rules.rules.push_back(rule);
    }

    const Map& m_map;
    QString m_path;
    std::vector<RuleLayer> m_inputs;
    std::vector<RuleLayer> m_outputs;
    /// Of each output layer.
    std::map<const Layer*, CellRegion> m_usedCells;
    QList<MapObject> m_options;
    CellRegion m_inputRegion;
    CellRegion m_outputRegion;
    bool m_isLegacy = false;
    RuleMap m_rules;
    Problems m_problems;
};

/// `chain` holds the lists that led here.
Status readRuleFile(const Formats& formats, const QString& path, const QString& mapName, RuleBook& book,
                    const QStringList& chain, int& filesRead)
{
    const Result<SourceFile> file = formats.locations().readFile(path);
    if (!file)
        return file.problem();
    if (constexpr int mostFiles = 4096; ++filesRead > mostFiles)
        return Problem{path, compose(Tr::tr("the rules are past the limit of %1 files"), mostFiles)};
    book.stamps[spelledAsOnDisk(path)] = file->stamp;
    if (extensionOf(path) != "txt") {
        const Result<LoadedMap> loaded = MapLoader(formats).open(*file);
        const Result<RuleMap> rules = loaded ? RuleMap::of(loaded->map, path) : loaded.problem();
        if (rules)
            book.maps.push_back(*rules);
        return rules ? Status(Done{}) : rules.problem();
    }
    const QStringList lines = decodeText(file->bytes).split(u'\n');
    bool applies = true;
    for (int i = 0; i < lines.size(); ++i) {
        const QString line = lines[i].trimmed();
        const QString named = resolveReference(folderOf(path), line);
        if (line.startsWith(u'[') && line.endsWith(u']'))
            applies = QRegularExpression::fromWildcard(line.sliced(1, line.size() - 2), Qt::CaseInsensitive)
                          .match(mapName)
                          .hasMatch();
        else if (!applies || line.isEmpty() || line.startsWith(u'#') || line.startsWith("//"))
            continue;
        else if (named == absolutePath(path) || chain.contains(named) || chain.size() > 8)
            return Problem{path, compose(Tr::tr("%1 leads back to this list, so the rules never end"), line),
                           i + 1};
        else if (Status read = readRuleFile(formats, named, mapName, book,
                                            chain + QStringList{absolutePath(path)}, filesRead);
                 !read)
            return read;
    }
    return Done{};
}

} // namespace

Result<RuleMap> RuleMap::of(const Map& map, const QString& path)
{
    return RuleReader(map, path).read();
}

Result<RuleBook> RuleBook::read(const Formats& formats, const QString& path, const QString& mapName)
{
    if (path.isEmpty())
        return Problem{
            mapName,
            Tr::tr("has no automapping rules: put a rules.txt beside it, with one rule map on each line")};
    RuleBook book;
    int filesRead = 0;
    const Status read = readRuleFile(formats, path, mapName, book, {}, filesRead);
    return read ? Result<RuleBook>(book) : read.problem();
}

QString rulesFileFor(const QString& mapPath, const QString& projectRules)
{
    const QString beside = spelledAsOnDisk(folderOf(mapPath) + "/rules.txt");
    return !mapPath.isEmpty() && QFileInfo::exists(beside) ? beside : projectRules;
}

} // namespace tw
