#include "core/analysis/profile/ProfileMatcher.h"

#include "core/base/Text.h"
#include "core/map/Names.h"
#include "core/map/PropertyResolver.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

bool fitsAny(const TextPatterns& patterns, const QString& text, Captures& captures,
             const Capture& origin = {})
{
    return patterns.isEmpty() || anyMatches(patterns, text, &captures, origin);
}

bool isWithin(const QList<GameRule::Range>& ranges, qint64 number)
{
    return std::ranges::any_of(
        ranges, [number](GameRule::Range range) { return number >= range.first && number <= range.last; });
}

/// Whether a landing belongs to another of a thing's numbered targets, as "x2" does beside "map1".
bool isOfOtherTarget(const Captures& way, const Captures& landing, const Properties& properties)
{
    static const QRegularExpression notDigits("\\D");
    if (!way.contains(Slot::Map) || landing.isEmpty() || landing.contains(Slot::Lock))
        return false;
    const QString wanted = way.value(Slot::Map).property.remove(notDigits);
    QString name = landing.first().property;
    const QString own = QString(name).remove(notDigits);
    if (own.isEmpty() || wanted.isEmpty() || own == wanted)
        return false;
    return std::ranges::count(properties, name.replace(own, wanted), &Property::name) > 0;
}

/// Each way in which the properties fit; with `wantsAll` false, only the first.
QList<Captures> waysToFit(const QList<GameRule::Has>& wanted, const Properties& properties,
                          const Captures& start, bool wantsAll)
{
    constexpr qsizetype mostWays = 256;
    QList<Captures> ways{start};
    for (const GameRule::Has& has : wanted) {
        QList<Captures> longer;
        bool isContradicted = false;
        for (const Property& property : properties) {
            Captures own;
            if (!has.name.matches(property.name, &own))
                continue;
            if (!anyMatches(has.values, property.value, &own,
                            {{}, Capture::Source::Property, property.name})) {
                isContradicted = isContradicted || !property.value.isEmpty();
                continue;
            }
            // A property that gives nothing gives no further warp.
            if (!longer.isEmpty() && (!wantsAll || own.isEmpty() || longer.size() >= mostWays))
                break;
            for (const Captures& way : std::as_const(ways))
                if (!isOfOtherTarget(way, own, properties) && !isOfOtherTarget(own, way, properties))
                    longer.emplace_back(way).insert(own);
        }
        if (longer.isEmpty() && (!has.isOptional || isContradicted))
            return {};
        if (!longer.isEmpty())
            ways = longer;
    }
    return ways;
}

QList<Captures> waysToFit(const GameRule& rule, const Thing& thing, Captures captures)
{
    const TilesetRef* owner = thing.tile.owner;
    const bool needsTile = !rule.ids.isEmpty() || !rule.gids.isEmpty() || !rule.tileset.isEmpty();
    const bool needsObject = !rule.name.isEmpty() || !rule.shape.isEmpty();
    if (!rule.appliesTo(thing.kind) || (needsTile && !owner) ||
        (needsObject && thing.kind == ThingKind::Tile))
        return {};
    const bool fits = (rule.ids.isEmpty() || isWithin(rule.ids, thing.tile.id)) &&
                      (rule.gids.isEmpty() || isWithin(rule.gids, qint64{owner->firstGid} + thing.tile.id)) &&
                      (rule.tileset.isEmpty() || fitsAny(rule.tileset, owner->name(), captures)) &&
                      fitsAny(rule.className, thing.className, captures, {{}, Capture::Source::Class}) &&
                      fitsAny(rule.shape, thing.shape, captures) &&
                      fitsAny(rule.name, thing.name, captures, {{}, Capture::Source::Name});
    return fits ? waysToFit(rule.has, thing.properties, captures,
                            rule.is == RuleKind::Warp || rule.is == RuleKind::Key)
                : QList<Captures>();
}

/// Without trying its patterns on each tile, which would cost more than it saves.
bool mayFitTilesOf(const GameRule& rule, const Map& map)
{
    if (rule.on == ThingKind::Object ||
        (rule.on != ThingKind::Shape && (!rule.name.isEmpty() || !rule.shape.isEmpty())))
        return false;
    const bool needsClass = !rule.className.isEmpty() && !anyMatches(rule.className, {});
    const bool needsProperty = std::ranges::any_of(rule.has, std::logical_not(), &GameRule::Has::isOptional);
    if (rule.on != ThingKind::Shape && !needsClass && !needsProperty)
        return true;
    const auto couldFit = [&](const auto& entry) {
        const Tile& tile = entry.second;
        if (rule.on == ThingKind::Shape)
            return tile.collision.has_value();
        return needsClass ? !tile.className.isEmpty() && anyMatches(rule.className, tile.className)
                          : !tile.properties.empty() || !tile.className.isEmpty();
    };
    return std::ranges::any_of(map.tilesets, [&](const TilesetRef& ref) {
        return ref.tileset && std::ranges::any_of(ref.tileset->tiles, couldFit);
    });
}

QString shapeNameOf(const MapObject& whole)
{
    return whole.gid == noTile ? nameOf(whole.shape) : "tile";
}

} // namespace

Properties flattened(const Properties& properties)
{
    if (std::ranges::none_of(properties, &Property::hasMembers))
        return properties;
    Properties flat;
    for (const Property& property : properties) {
        if (!property.hasMembers()) {
            flat.push_back(property);
            continue;
        }
        Properties members = property.members;
        for (int index = 0; Property & member : members)
            member.name = property.name + u'.' + (member.name.isEmpty() ? toText(++index) : member.name);
        std::ranges::copy(flattened(members), std::back_inserter(flat));
    }
    return flat;
}

Thing Thing::of(const Map& map, TileRef tile)
{
    const Tile* own = tile.tile();
    return {.tile = tile,
            .className = own ? own->className : QString(),
            .properties = own ? flattened(resolvedProperties(map, *own)) : Properties()};
}

Thing Thing::of(const Map& map, const MapObject& object)
{
    const MapObject whole = map.effective(object);
    return {ThingKind::Object,        whole.gid == noTile ? TileRef() : map.tileOf(object),
            classNameOf(map, object), whole.name,
            shapeNameOf(whole),       flattened(resolvedProperties(map, object))};
}

Thing Thing::ofShape(const Map& map, TileRef tile, const MapObject& shape)
{
    const Thing outer = of(map, tile);
    const Thing own = of(map, shape);
    return {ThingKind::Shape, tile,      own.className.isEmpty() ? outer.className : own.className,
            own.name,         own.shape, overridden(outer.properties, own.properties)};
}

ProfileMatcher::ProfileMatcher(const Map& map) : m_profile(map.profile->game)
{
    const QString fileName = fileNameOf(map.profile->mapPath);
    QList<RuleMatch> forMap;
    for (int index = 0; const GameRule& rule : m_profile->rules) {
        m_mayFitTiles.append(mayFitTilesOf(rule, map));
        if (RuleMatch match{index++}; fitsAny(rule.map, fileName, match.captures))
            forMap.append(match);
    }
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (layer.kind != LayerKind::Tiles && layer.kind != LayerKind::Objects)
            return;
        for (RuleMatch match : std::as_const(forMap)) {
            const GameRule& rule = ruleOf(match);
            if (!fitsAny(rule.layer, layer.name, match.captures) ||
                (rule.visible && rule.visible != map.effectOn(layer.id).visible))
                continue;
            const Properties own =
                rule.layerHas.isEmpty() ? Properties() : flattened(resolvedProperties(map, layer));
            if (!waysToFit(rule.layerHas, own, {}, false).isEmpty())
                m_candidates[layer.id].append(match);
        }
    });
}

QList<RuleMatch> ProfileMatcher::matchesOf(LayerId layer, const Thing& thing) const
{
    QList<RuleMatch> matches;
    for (const RuleMatch& candidate : m_candidates.value(layer))
        for (const Captures& way : waysToFit(ruleOf(candidate), thing, candidate.captures))
            matches.append({candidate.rule, way});
    return matches;
}

std::optional<RuleMatch> ProfileMatcher::groundOf(LayerId layer, const Thing& thing) const
{
    const QList<RuleMatch> candidates = m_candidates.value(layer);
    for (auto candidate = candidates.rbegin(); candidate != candidates.rend(); ++candidate)
        if (!isRole(ruleOf(*candidate).is))
            if (const QList<Captures> ways = waysToFit(ruleOf(*candidate), thing, candidate->captures);
                !ways.isEmpty())
                return RuleMatch{candidate->rule, ways.first()};
    return std::nullopt;
}

bool ProfileMatcher::mayFitTiles(LayerId layer, const std::function<bool(const GameRule&)>& isWanted) const
{
    return std::ranges::any_of(m_candidates.value(layer), [&](const RuleMatch& each) {
        return m_mayFitTiles[each.rule] && isWanted(ruleOf(each));
    });
}

} // namespace tw
