#include "core/editing/autotile/ExampleRuleMap.h"

#include "core/base/Random.h"
#include "core/editing/autotile/Automap.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/ChangeSet.h"
#include "core/map/Projection.h"
#include "core/map/PropertyReader.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

constexpr auto picturesLayer = RuleMap::examplesLayer;
/// Tiles of Tiled's own rule tileset.
constexpr Gid ignoreTile = 1;
constexpr Gid emptyTile = 3;

/// Those that rules only write to.
QSet<QString> dressedLayersOf(const ExampleRules& rules)
{
    QSet<QString> names;
    for (const ExampleRule& rule : rules)
        for (const auto& [name, tiles] : rule.puts)
            names.insert(name);
    for (const ExampleRule& rule : rules)
        names.remove(rule.plainLayer);
    return names;
}

/// The map with nothing on those layers but what the rules put.
Map dressedAlone(Map map, const QSet<QString>& layers, const ExampleRules& rules, const Cancel& cancel)
{
    for (const QString& name : layers)
        if (const Layer* layer = layerNamed(map, name, LayerKind::Tiles))
            map.layer(layer->id)->tiles = {};
    automap(map, ruleBookOf(rules, {}), 0, {}, cancel);
    return map;
}

/// Itself first. Those that fit in the same places share its chance evenly.
ExampleRules mirrorImagesOf(const ExampleRule& rule)
{
    ExampleRules images;
    for (int flips = 0; flips < 4; ++flips)
        if ((flips % 2 == 0 || rule.flipsX) && (flips < 2 || rule.flipsY))
            images.append(rule.mirrored(flips % 2 == 1, flips >= 2));
    for (auto image = images.begin(); image != images.end(); ++image) {
        const double share =
            rule.chance / static_cast<double>(std::ranges::count(images, image->wants, &ExampleRule::wants));
        const auto later = static_cast<double>(
            std::ranges::count(image + 1, images.end(), image->wants, &ExampleRule::wants));
        image->chance = std::round(1e4 * share / (1 - later * share)) / 1e4;
    }
    return images;
}

/// For each tile of a rule that tidies, one that erases it. They come first, so others put it back where it
/// belongs.
ExampleRules tidyingRulesOf(const ExampleRules& rules)
{
    ExampleRules erasers;
    const QSet<QString> dressed = dressedLayersOf(rules);
    for (const ExampleRule& rule : rules) {
        for (const ExampleRule& image : rule.tidies&& rule.isOn ? mirrorImagesOf(rule) : ExampleRules()) {
            for (const auto& [layer, tiles] : image.puts) {
                for (const auto& [cell, tile] : tiles) {
                    const ExampleRule eraser{
                        {}, layer, {1, 1}, {{Cell(), {tile}}}, {{layer, {{Cell(), RuleTile()}}}}};
                    if (dressed.contains(layer) && tile.tileset && !erasers.contains(eraser))
                        erasers.append(eraser);
                }
            }
        }
    }
    return erasers;
}

class RuleMapWriter {
public:
    RuleMapWriter(const ExampleRules& rules, const QString& path) : m_rules(rules), m_path(path) {}

    Map write()
    {
        // Tilesets may be renumbered while they are added, so all come first.
        for (const ExampleRule& rule : m_rules) {
            for (const auto& [cell, want] : rule.wants)
                want.tile.gidIn(m_map);
            for (const auto& [layer, tiles] : rule.puts) {
                for (const auto& [cell, tile] : tiles) {
                    tile.gidIn(m_map);
                    m_reach = std::max({m_reach, cell.x, cell.y, rule.size.width - 1 - cell.x,
                                        rule.size.height - 1 - cell.y});
                }
            }
        }
        if (!m_map.tilesets.isEmpty()) {
            const TilesetRef& last = m_map.tilesets.last();
            m_special = last.firstGid + std::max(last.idCount(), last.tileset ? 0 : 1 << 20);
            if (last.tileset && !last.tileset->tileSize.isEmpty())
                m_map.tileSize = last.tileset->tileSize;
        }
        m_map.tilesets.append({m_special, folderOf(m_path) + "/:/automap-tiles.tsx", nullptr});
        m_map.properties = {{"MatchOutsideMap", "bool", "true"}};
        layer(picturesLayer, LayerKind::Objects);
        for (const ExampleRule& eraser : tidyingRulesOf(m_rules))
            addRow(eraser);
        for (const ExampleRule& rule : m_rules)
            addPicture(rule, addRow(rule));
        // A rule map needs one of each.
        for (const char* prefix : {"input_", "output_"})
            if (std::ranges::none_of(m_map.layers,
                                     [prefix](const Layer& each) { return each.name.startsWith(prefix); }))
                layer(prefix);
        m_map.size = {m_used.right() + 1, m_used.bottom() + 1};
        for (Layer& each : m_map.layers)
            each.size = each.kind == LayerKind::Tiles ? m_map.size : CellSize();
        return m_map;
    }

private:
    Layer& layer(const QString& name, LayerKind kind = LayerKind::Tiles)
    {
        const Layer* known = layerNamed(m_map, name, kind);
        return *m_map.layer(known ? known->id : addLayer(m_map, kind, placeAbove(m_map, 0), name));
    }

    void addBox(const QString& layerName, CellRect cells, const QString& name, const Properties& properties)
    {
        const QSize tile = m_map.tileSize;
        MapObject box;
        box.name = name;
        box.position = QPoint(cells.x * tile.width(), cells.y * tile.height());
        box.size = QSize(cells.width * tile.width(), cells.height * tile.height());
        box.properties = properties;
        addObject(m_map, layer(layerName, LayerKind::Objects).id, box);
    }

    void addPicture(const ExampleRule& rule, Cell origin)
    {
        const auto flag = [](const char* name, bool isOn) {
            return Property{name, "bool", isOn ? "true" : "false"};
        };
        addBox(picturesLayer, CellRect::of(rule.size).translated(origin), rule.name,
               {{"chance", "float", toText(rule.chance)},
                flag("flipsX", rule.flipsX),
                flag("flipsY", rule.flipsY),
                flag("on", rule.isOn),
                {"plain", "string", rule.plainLayer},
                flag("tidies", rule.tidies)});
    }

    /// Returns where the rule's own picture begins.
    Cell addRow(const ExampleRule& rule)
    {
        const Cell first{1 + m_reach, m_used.bottom() + 1 + m_reach};
        Cell origin = first;
        for (const ExampleRule& image : mirrorImagesOf(rule)) {
            addRule(image, origin);
            origin.x += rule.size.width + 2 * m_reach + 1;
        }
        return first;
    }

    void addRule(const ExampleRule& rule, Cell origin)
    {
        const auto gidOf = [this](const RuleTile& tile) {
            return tile.tileset ? tile.gidIn(m_map) : m_special + emptyTile;
        };
        // All rules reach equally far around what they put, so that a stroke brings up all of them for a cell
        // or none.
        CellRect box = CellRect::of(rule.size).translated(origin);
        for (const auto& [name, tiles] : rule.puts) {
            for (const auto& [cell, tile] : tiles) {
                layer("output_" + name).tiles.set(origin + cell, gidOf(tile));
                box = box.united(CellRect::of(origin + cell).grown(m_reach));
            }
        }
        layer("input_" + rule.plainLayer).tiles.fill(box, m_special + ignoreTile);
        for (const auto& [cell, want] : rule.wants)
            layer((want.isAnythingBut ? "inputnot_" : "input_") + rule.plainLayer)
                .tiles.set(origin + cell, gidOf(want.tile));
        if (!rule.isOn || rule.chance < 1)
            addBox("rule_options", box, rule.name,
                   {{"Disabled", "bool", rule.isOn ? "false" : "true"},
                    {"Probability", "float", toText(rule.chance)}});
        m_used = m_used.united(box);
    }

    const ExampleRules& m_rules;
    const QString& m_path;
    Map m_map = bareMapOn({});
    Gid m_special = 1;
    /// The farthest that any rule looks from a tile that it puts.
    int m_reach = 0;
    CellRect m_used;
};

bool isSpecial(const RuleTile& tile)
{
    return tile.tileset && isTiledsRuleTileset(tile.tileset->path);
}

ExampleRule ruleIn(const Map& map, const MapObject& picture)
{
    Problems ignored;
    const PropertyReader stated(picture.properties, {}, ignored);
    const QSizeF tile = map.tileSize.expandedTo({1, 1});
    const auto side = [](double cells) {
        return qRound(std::clamp<double>(cells, 1, ExampleRule::largestSide));
    };
    const Property* plain = findProperty(picture.properties, "plain");
    ExampleRule rule{
        .name = picture.name,
        .plainLayer = plain ? plain->value : QString(),
        .size = {side(picture.size.width() / tile.width()), side(picture.size.height() / tile.height())},
        .chance = stated.number("chance", 0, 1).value_or(1),
        .flipsX = stated.flag("flipsX") == true,
        .flipsY = stated.flag("flipsY") == true,
        .isOn = stated.flag("on") == true,
        .tidies = stated.flag("tidies") == true};
    const Cell origin = Projection(map).cellAt(picture.position + QPointF(0.5, 0.5));
    for (const Layer& layer : map.layers) {
        CellRegion(CellRect::of(rule.size)).forEachCell([&](Cell cell) {
            const RuleTile found = RuleTile::of(map, layer.tiles.at(origin + cell));
            if (!found.tileset || (isSpecial(found) && found.id != emptyTile))
                return;
            const RuleTile own = isSpecial(found) ? RuleTile() : found;
            if (layer.name.startsWith("output_"))
                rule.puts[layer.name.section(u'_', 1)][cell] = own;
            else
                rule.wants[cell] = {own, layer.name.startsWith("inputnot_")};
        });
    }
    return rule;
}

/// All that a rule map says, whatever its tilesets' numbers and its layers' order.
QStringList essenceOf(const Map& map)
{
    QStringList lines;
    const auto addProperties = [&](const QString& owner, const Properties& properties) {
        for (const Property& property : properties)
            lines.append(compose("%1 %2=%3", owner, property.name, property.value));
    };
    addProperties({}, map.properties);
    forEachLayer(map.layers, [&](const Layer& layer) {
        addProperties(layer.name, layer.properties);
        layer.tiles.forEachTile([&](Cell cell, Gid gid) {
            const RuleTile tile = RuleTile::of(map, gid);
            lines.append(compose("%1 %2,%3 %4 %5", layer.name, cell.x, cell.y,
                                 tile.tileset ? tile.tileset->name() : QString(), tile.id));
        });
        for (const MapObject& object : layer.objects) {
            const Cell cell = Projection(map).cellAt(object.position + QPointF(0.5, 0.5));
            lines.append(compose("%1 %2,%3 %4", layer.name, cell.x, cell.y, object.name));
            addProperties(QString(lines.last()), object.properties);
        }
    });
    lines.sort();
    return lines;
}

} // namespace

QString exampleRulesPathFor(const QString& mapPath)
{
    const auto pathIn = [](const QString& folder) { return QString(folder + "/automap/examples.tmx"); };
    QString folder = folderOf(mapPath);
    constexpr int mostLinks = 8;
    for (int link = 0; link < mostLinks && !stampOf(pathIn(folder)).exists(); ++link) {
        const Result<SourceFile> list = readFile(folder + "/rules.txt");
        const QString first = list ? decodeText(list->bytes).section(u'\n', 0, 0).trimmed() : QString();
        if (fileNameOf(first) != "rules.txt")
            break;
        folder = folderOf(resolveReference(folder, first));
    }
    return pathIn(stampOf(pathIn(folder)).exists() ? folder : folderOf(mapPath));
}

Map ruleMapOf(const ExampleRules& rules, const QString& path)
{
    return RuleMapWriter(rules, path).write();
}

Result<ExampleRules> exampleRulesIn(const Map& ruleMap, const QString& path)
{
    ExampleRules rules;
    const Layer* pictures = layerNamed(ruleMap, picturesLayer, LayerKind::Objects);
    for (const MapObject& picture : pictures ? pictures->objects : ObjectList())
        rules.append(ruleIn(ruleMap, picture));
    if (!pictures || essenceOf(ruleMapOf(rules, path)) != essenceOf(ruleMap))
        return Problem{path, Tr::tr("was changed in another editor, so its rules cannot be shown as "
                                    "examples. They still run; open it as a map to edit them")};
    return rules;
}

RuleBook ruleBookOf(const ExampleRules& rules, const QString& path)
{
    RuleBook book;
    if (Result<RuleMap> read = RuleMap::of(ruleMapOf(rules, path), path); read && !rules.isEmpty()) {
        book.warnings = read->warnings;
        for (MappingRule& rule : read->rules) {
            rule.ownSeed = 0;
            for (const MappingRule::Part& part : rule.always)
                for (const auto& [cell, gid] : part.tiles)
                    rule.ownSeed = hashAt(*rule.ownSeed, static_cast<int>(gid), part.layer);
        }
        book.maps.push_back(std::move(*read));
    }
    return book;
}

Problems followRules(Map& map, const ExampleRules& before, const ExampleRules& after, const Cancel& cancel)
{
    const auto isAlike = [](ExampleRule a, const ExampleRule& b) {
        a.name = b.name;
        return a == b;
    };
    if (std::ranges::equal(before, after, isAlike))
        return {};
    const QSet<QString> layers = dressedLayersOf(before + after);
    const Map old = dressedAlone(map, layers, before, cancel);
    const Map fresh = dressedAlone(map, layers, after, cancel);
    const Map original = map;
    Problems warnings = automap(map, ruleBookOf(after, {}), 0, {}, cancel);
    ExampleRules newErasers = tidyingRulesOf(after);
    newErasers.removeIf(
        [known = tidyingRulesOf(before)](const ExampleRule& eraser) { return known.contains(eraser); });
    for (const QString& name : layers) {
        const Layer* own = layerNamed(original, name, LayerKind::Tiles);
        if (!own || own->locked)
            continue;
        QSet<Gid> strays;
        for (const ExampleRule& eraser : std::as_const(newErasers))
            if (eraser.plainLayer == name)
                strays.insert(eraser.wants.at({}).tile.gidIn(map));
        const TileGrid& wasPut = old.layer(own->id)->tiles;
        const TileGrid& isPut = fresh.layer(own->id)->tiles;
        TileGrid tiles = own->tiles;
        own->tiles.forEachTile([&](Cell cell, Gid gid) {
            if (isPut.at(cell) == noTile && (gid == wasPut.at(cell) || strays.contains(gid)))
                tiles.set(cell, noTile);
        });
        isPut.forEachTile([&](Cell cell, Gid gid) {
            if (gid != wasPut.at(cell))
                tiles.set(cell, map.layer(own->id)->tiles.at(cell));
        });
        map.layer(own->id)->tiles = tiles;
    }
    return warnings;
}

bool canTidyWithoutLoss(const Map& map, const ExampleRules& others, ExampleRules added)
{
    const auto resultWith = [&](bool tidies) {
        for (ExampleRule& rule : added)
            rule.tidies = tidies;
        Map result = map;
        automap(result, ruleBookOf(others + added, {}), 0);
        return result;
    };
    return ChangeSet::between(resultWith(false), resultWith(true)).cells.empty();
}

qint64 tilesReplacedBy(const Map& map, const ExampleRules& rules)
{
    Map result = map;
    automap(result, ruleBookOf(rules, {}), 0);
    qint64 count = 0;
    for (const ChangeSet::Cells& changed : ChangeSet::between(map, result).cells) {
        const TileGrid& now = result.layer(changed.layer)->tiles;
        map.layer(changed.layer)->tiles.forEachTile([&](Cell cell, Gid gid) {
            count += now.at(cell) != gid ? 1 : 0;
        });
    }
    return count;
}

} // namespace tw
