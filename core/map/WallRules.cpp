#include "core/map/WallRules.h"

#include "core/base/Text.h"

#include <QFileInfo>
#include <QSet>

namespace tw {
namespace {

constexpr auto layerRulePrefix = "blocks:layer:";
constexpr auto tileRulePrefix = "blocks:tile:";
constexpr auto formerNamesKey = "blocks:former-names";

QString layerRuleKey(LayerId id)
{
    return layerRulePrefix + toText(id);
}

QString tileRuleKey(const QString& label, int tileId)
{
    return tileRulePrefix + label + u':' + toText(tileId);
}

LayerId layerOfRule(const Property& property)
{
    return property.name.section(u':', 2).toInt();
}

QStringList formerNamesOf(const Tileset& tileset)
{
    const Property* names = findProperty(tileset.properties, formerNamesKey);
    return names ? names->value.split(u'\n') : QStringList();
}

/// The tilesets that a map's rules can name, each once.
class RuledTilesets {
public:
    explicit RuledTilesets(const Map& map)
    {
        add(map.tilesets);
        for (const ObjectTemplate& each : map.templates)
            add(each.tilesets);
    }

    const QList<TilesetRef>& all() const { return m_refs; }

    QList<TilesetRef> named(const QString& name) const
    {
        QList<TilesetRef> refs = m_refs;
        refs.removeIf([&](const TilesetRef& ref) { return ref.name() != name; });
        return refs;
    }

    /// A label is a name; or else "NAME#2" for the second of that name; or else what a file was called.
    QList<TilesetRef> labelled(const QString& label) const
    {
        if (QList<TilesetRef> refs = named(label); !refs.isEmpty())
            return refs;
        const QList<TilesetRef> namesakes = named(label.section(u'#', 0, -2));
        if (const int place = label.section(u'#', -1).toInt(); place > 0 && place <= namesakes.size())
            return {namesakes[place - 1]};
        QList<TilesetRef> refs = m_refs;
        refs.removeIf([&](const TilesetRef& ref) {
            const bool hadName = ref.tileset && formerNamesOf(*ref.tileset).contains(label);
            return ref.path.isEmpty() || (!hadName && QFileInfo(ref.path).completeBaseName() != label);
        });
        return refs;
    }

    QList<TilesetRef> meantBy(const Property& property) const
    {
        const QString label = property.name.section(u':', 2, -2);
        if (property.name != tileRuleKey(label, property.name.section(u':', -1).toInt()))
            return {};
        return labelled(label);
    }

private:
    void add(const QList<TilesetRef>& refs)
    {
        for (const TilesetRef& ref : refs)
            if (ref.path.isEmpty() || std::ranges::count(m_refs, ref.path, &TilesetRef::path) == 0)
                m_refs.append(ref);
    }

    QList<TilesetRef> m_refs;
};

} // namespace

QString ruleKeyOf(const LayerSettings& layer)
{
    return layerRuleKey(layer.id);
}

QString ruleKeyOf(const TilesetRef& tileset, int tileId)
{
    return tileRuleKey(tileset.name(), tileId);
}

bool isLayerRule(const Property& property)
{
    return property.name.startsWith(layerRulePrefix);
}

bool isTileRule(const Property& property)
{
    return property.name.startsWith(tileRulePrefix);
}

void copyLayerRule(Map& map, LayerId from, LayerId to)
{
    const Property* rule = findProperty(map.properties, layerRuleKey(from));
    if (rule && !findProperty(map.properties, layerRuleKey(to)))
        putProperty(map.properties, {layerRuleKey(to), rule->typeName, rule->value});
}

void renumberLayerRules(Map& map, const QHash<LayerId, LayerId>& newIds)
{
    const QList<LayerId> taken = newIds.values();
    map.properties.removeIf([&](const Property& property) {
        const LayerId id = layerOfRule(property);
        return isLayerRule(property) && !newIds.contains(id) && taken.contains(id);
    });
    for (Property& property : map.properties)
        if (isLayerRule(property) && newIds.contains(layerOfRule(property)))
            property.name = layerRuleKey(newIds[layerOfRule(property)]);
}

void dropRulesOfRemovedLayers(Map& map)
{
    map.properties.removeIf(
        [&](const Property& property) { return isLayerRule(property) && !map.layer(layerOfRule(property)); });
}

bool TileRule::isFor(const TilesetRef& other) const
{
    return tileset.path == other.path && (!other.path.isEmpty() || tileset.firstGid == other.firstGid);
}

QList<TileRule> tileRulesOf(const Map& map)
{
    const RuledTilesets tilesets(map);
    QList<TileRule> rules;
    QHash<QString, qsizetype> places;
    for (const Property& property : map.properties) {
        const int tileId = property.name.section(u':', -1).toInt();
        for (const TilesetRef& ref : tilesets.meantBy(property)) {
            const QString tile = compose("%1 %2 %3", ref.path, ref.firstGid, tileId);
            if (!places.contains(tile)) {
                places[tile] = rules.size();
                rules.append({ref, tileId, property});
            } else if (property.name == ruleKeyOf(ref, tileId)) {
                // A new choice is always stored under the plain name.
                rules[places[tile]].property = property;
            }
        }
    }
    return rules;
}

QStringList strayTileRulesOf(const Map& map)
{
    const RuledTilesets tilesets(map);
    QStringList names;
    for (const Property& property : map.properties)
        if (isTileRule(property) && tilesets.meantBy(property).isEmpty())
            names.append(property.name);
    return names;
}

QList<TileRule> takeTileRules(Map& map)
{
    QList<TileRule> rules = tileRulesOf(map);
    const RuledTilesets tilesets(map);
    map.properties.removeIf([&](const Property& property) { return !tilesets.meantBy(property).isEmpty(); });
    return rules;
}

void putTileRules(Map& map, const QList<TileRule>& rules)
{
    const RuledTilesets tilesets(map);
    QMultiHash<int, const TileRule*> byTile;
    for (const TileRule& rule : rules)
        byTile.insert(rule.tileId, &rule);
    for (const TileRule& rule : rules) {
        const auto isOwner = [&](const TilesetRef& ref) { return rule.isFor(ref); };
        const auto owner = std::ranges::find_if(tilesets.all(), isOwner);
        if (owner == tilesets.all().end())
            continue;
        const auto hasSameRule = [&](const TilesetRef& ref) {
            return std::ranges::any_of(byTile.values(rule.tileId), [&](const TileRule* other) {
                return other->isFor(ref) && other->property.value == rule.property.value;
            });
        };
        const QList<TilesetRef> namesakes = tilesets.named(owner->name());
        QString label = owner->name();
        if (!std::ranges::all_of(namesakes, hasSameRule))
            label += u'#' + toText(std::ranges::find_if(namesakes, isOwner) - namesakes.begin() + 1);
        Property property = rule.property;
        property.name = tileRuleKey(label, rule.tileId);
        if (property.name != rule.property.name)
            property.extras.origin = {};
        putProperty(map.properties, property);
    }
}

void rememberFormerName(Tileset& tileset, const QString& path, const QString& formerName)
{
    QStringList names = formerNamesOf(tileset);
    if (path.isEmpty() || formerName == QFileInfo(path).completeBaseName() || names.contains(formerName))
        return;
    names.append(formerName);
    putProperty(tileset.properties, {formerNamesKey, "string", names.join(u'\n')});
}

} // namespace tw
