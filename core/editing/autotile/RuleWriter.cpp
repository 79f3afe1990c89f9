#include "core/editing/autotile/RuleWriter.h"

#include "core/editing/autotile/RuleRegions.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/StampPainter.h"
#include "core/map/Projection.h"

namespace tw {
namespace {

void copyLayerProperties(const Properties& properties, Layer& layer)
{
    const auto meaning = [](const Property& each) {
        return std::tie(each.typeName, each.customType, each.value, each.members);
    };
    for (const Property& property : properties) {
        const Property* old = findProperty(layer.properties, property.name);
        if (!old || meaning(*old) != meaning(property))
            putProperty(layer.properties, property);
    }
}

} // namespace

RuleWriter::RuleWriter(Map& map, const RuleMap& rules, const QList<TilesetRef>& tilesets,
                       RuleObjects& objects)
    : m_map(map), m_rules(rules), m_objects(objects), m_import(map, tilesets)
{
    for (const RuleMap::OutputLayer& output : rules.outputLayers) {
        const LayerId id = layerNamed(map, output.name, output.kind)->id;
        m_targets.push_back({.layer = map.layer(id), .isLocked = map.effectOn(id).locked});
    }
}

bool RuleWriter::anyRuleIgnoresLockOf(int layer) const
{
    const auto writesToIt = [layer](const std::vector<MappingRule::Part>& parts) {
        return std::ranges::find(parts, layer, &MappingRule::Part::layer) != parts.end();
    };
    return std::ranges::any_of(m_rules.rules, [&](const MappingRule& rule) {
        return rule.options.ignoresLock &&
               (writesToIt(rule.always) ||
                std::ranges::any_of(rule.choices, writesToIt, &MappingRule::Choice::parts));
    });
}

void RuleWriter::deleteTiles(const CellRegion& where)
{
    CellCollector filled;
    for (const QString& name : m_rules.inputLayers) {
        const Layer* input = layerNamed(m_map, name, LayerKind::Tiles);
        if (!input)
            continue;
        where.forEachCell([&](Cell cell) {
            if (input->tiles.at(cell) != noTile)
                filled.add(cell);
        });
    }
    const CellRegion region = filled.region();
    for (int i = 0; i < std::ssize(m_targets) && !region.isEmpty(); ++i) {
        const Layer& layer = *m_targets[i].layer;
        if (m_targets[i].isLocked && !m_rules.options.forRules.ignoresLock && !anyRuleIgnoresLockOf(i))
            m_keptByLock.insert(layer.name);
        else if (layer.kind == LayerKind::Tiles)
            setCells(m_map, layer.id, region, noTile);
        else
            m_objects.deleteIn(layer, region);
    }
}

void RuleWriter::setRule(const MappingRule& rule)
{
    m_rule = &rule;
    m_claimed.clear();
}

RuleWriter::Parts RuleWriter::partsFor(double roll) const
{
    Parts parts;
    for (const MappingRule::Part& part : m_rule->always)
        parts.append(&part);
    double total = 0;
    for (const MappingRule::Choice& choice : m_rule->choices)
        total += choice.probability;
    double passed = 0;
    for (const MappingRule::Choice& choice : m_rule->choices) {
        passed += choice.probability;
        if (roll * total >= passed)
            continue;
        for (const MappingRule::Part& part : choice.parts)
            parts.append(&part);
        break;
    }
    return parts;
}

bool RuleWriter::claim(const Parts& parts, Cell shift)
{
    const auto claimedFor = [this](const MappingRule::Part* part) -> TileGrid& {
        return m_claimed[part->objects.isEmpty() ? part->layer : -1];
    };
    bool isFree = true;
    for (const MappingRule::Part* part : parts)
        part->covered.forEachCell(
            [&](Cell cell) { isFree = isFree && claimedFor(part).at(cell + shift) == noTile; });
    if (!isFree)
        return false;
    for (const MappingRule::Part* part : parts)
        part->covered.forEachCell([&](Cell cell) { claimedFor(part).set(cell + shift, 1); });
    return true;
}

bool RuleWriter::write(Cell shift, double roll)
{
    const Parts parts = partsFor(roll);
    if (m_rule->options.avoidsOverlap && !claim(parts, shift))
        return false;
    std::vector<RuleObjects::Placement> placements;
    for (const MappingRule::Part* part : parts) {
        const Target& target = m_targets[part->layer];
        if (target.isLocked && !m_rule->options.ignoresLock) {
            m_keptByLock.insert(target.layer->name);
            continue;
        }
        copyLayerProperties(part->properties, *target.layer);
        if (target.layer->kind == LayerKind::Tiles)
            writeTiles(*part, shift);
        for (const MapObject& object : part->objects)
            placements.push_back({target.layer, placed(object, shift)});
    }
    if (!placements.empty())
        m_objects.place(placements);
    return true;
}

void RuleWriter::writeTiles(const MappingRule::Part& part, Cell shift)
{
    Target& target = m_targets[part.layer];
    if (!std::exchange(target.isWritten, true))
        m_written.insert(target.layer->name);
    const CellRect area = m_map.paintableArea(*target.layer);
    const bool wraps =
        m_rules.options.border == RuleMapOptions::Border::Wrap && !m_map.infinite && !area.isEmpty();
    for (const auto& [place, gid] : part.tiles) {
        Cell cell = place + shift;
        if (wraps)
            cell = {floorMod(cell.x, area.width), floorMod(cell.y, area.height)};
        if (area.contains(cell))
            target.layer->tiles.set(cell, m_import(gid));
    }
}

MapObject RuleWriter::placed(MapObject object, Cell shift)
{
    const Projection projection(m_map);
    if (m_map.isStaggered()) {
        // Every other row or column lies half a cell along.
        const Cell corner = m_rule->outputRegion.bounds().origin();
        moveObject(object, projection.centre(corner + shift) - projection.centre(corner));
    } else {
        moveObject(object, projection.objectShift(shift));
    }
    object.gid = m_import(object.gid);
    if (m_rules.templates.contains(object.templatePath) && !m_map.templates.contains(object.templatePath))
        m_map.templates.insert(object.templatePath, m_rules.templates[object.templatePath]);
    return object;
}

} // namespace tw
