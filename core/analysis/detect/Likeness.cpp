#include "core/analysis/detect/Likeness.h"

#include "core/analysis/detect/Mentions.h"
#include "core/analysis/detect/WarpGuess.h"
#include "core/analysis/detect/Words.h"
#include "core/render/PlacedObject.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

QString briefly(const QString& text)
{
    constexpr int longest = 40;
    return printable(text.size() > longest ? text.left(longest - 1) + u'…' : text);
}

QString spelled(const QJsonValue& pattern)
{
    return pattern.isArray() ? pattern.toVariant().toStringList().join(", ") : pattern.toVariant().toString();
}

bool takes(const QJsonValue& pattern, Slot slot)
{
    const Slot twin = slot == Slot::X ? Slot::PixelX : slot == Slot::Y ? Slot::PixelY : slot;
    return std::ranges::any_of(std::array{slot, twin}, [&](Slot each) {
        return spelled(pattern).contains(u'{' + QString(nameOf(each)) + u'}');
    });
}

Trait traitFor(const QJsonObject& keys)
{
    return {briefly(GameRule::describe(keys)), keys};
}

/// The property that suggests this kind of thing, if any does.
const Property* telltaleOf(const Example& example, RuleKind kind)
{
    static const std::map<RuleKind, Hint> kinds{
        {RuleKind::Wall, Hint::Blocks},    {RuleKind::Water, Hint::Water},   {RuleKind::Open, Hint::Walkable},
        {RuleKind::Floor, Hint::Walkable}, {RuleKind::OneWay, Hint::OneWay}, {RuleKind::Slope, Hint::Slope},
        {RuleKind::Ladder, Hint::Ladder},  {RuleKind::Hazard, Hint::Hazard}};
    const auto found = std::ranges::find_if(example.properties, [&](const Property& property) {
        return kinds.contains(kind) && hints(property.name, kinds.at(kind));
    });
    return found == example.properties.end() ? nullptr : &*found;
}

} // namespace

QList<Pointed> thingsAt(const Map& map, PictureCache& pictures, QPointF point, double unit)
{
    const Projection projection(map);
    QList<Pointed> things;
    QList<Pointed> layers;
    forEachLayer(map.layers, [&](const Layer& layer) {
        const QPointF own = point - map.effectOn(layer.id).offset;
        const qsizetype before = things.size();
        if (const Gid gid = layer.tiles.at(projection.cellAt(own)); gid != noTile) {
            const Example tile = Example::of(layer, Thing::of(map, findTile(map.tilesets, gid)));
            things.prepend({compose(Tr::tr("Tile %1 of %2, on %3"), tile.tileId, briefly(tile.tileset),
                                    briefly(layer.name)),
                            tile});
        }
        for (const MapObject& object : layer.objects) {
            if (!PlacedObject(map, projection, object, pictures).isHitBy(own, unit))
                continue;
            const Example example = Example::of(layer, Thing::of(map, object));
            things.prepend({compose(Tr::tr("Object %1 %2"), object.shownId(),
                                    briefly((example.className + u' ' + example.name).trimmed()))
                                .trimmed(),
                            example});
        }
        if (things.size() > before)
            layers.prepend(
                {compose(Tr::tr("Layer %1"), briefly(layer.name)),
                 {layer.kind == LayerKind::Tiles ? ThingKind::Tile : ThingKind::Object, layer.name}});
    });
    return things.mid(0, 12) + layers.mid(0, 8);
}

QString explainCell(const Level& level, Cell cell)
{
    const MeaningGrid& grid = level.meaningGrid();
    const Meaning& meaning = grid.at(cell);
    const MapProfile* profile = grid.map().profile.get();
    const auto byRule = [&](int index) {
        const GameRule& rule = profile->game->rules[index];
        return compose(Tr::tr("%1, by rule %2 (%3)"), QString(nameOf(rule.is)), index + 1, rule.describe());
    };
    QStringList parts;
    if (profile && meaning.rule >= 0)
        parts.append(byRule(meaning.rule));
    else if (profile && meaning.rule == Meaning::stated)
        parts.append(Tr::tr("decided by a property or a choice in the map itself"));
    else if (meaning.has(Meaning::BlocksMove))
        parts.append(profile ? Tr::tr("wall, since it is no floor")
                             : Tr::tr("blocked, by the built-in guesses"));
    for (const MapRole& role : level.roles())
        if (role.cells.contains(cell) && !parts.contains(byRule(role.rule)))
            parts.append(byRule(role.rule));
    return compose("%1, %2: %3", cell.x, cell.y,
                   parts.isEmpty() ? Tr::tr("open; no rule fits") : parts.join("; "));
}

bool Trait::isIn(const QJsonObject& rule) const
{
    QJsonObject with = rule;
    set(with, true);
    return with == rule;
}

void Trait::set(QJsonObject& rule, bool isOn) const
{
    const QJsonObject has = keys["has"].toObject();
    for (const QString& name : has.keys())
        TextField{.property = name}.putInto(rule, isOn ? has[name] : QJsonValue(QJsonValue::Undefined));
    for (const QString& key : keys.keys())
        if (key != "has")
            rule.insert(key, isOn ? keys[key] : QJsonValue(QJsonValue::Undefined));
}

QList<Trait> traitsOf(const QJsonObject& rule, const Example* example)
{
    QList<Trait> traits;
    const auto offer = [&](const QJsonObject& keys) {
        if (std::ranges::count(traits, keys, &Trait::keys) == 0)
            traits.append(traitFor(keys));
    };
    const auto offerText = [&](const char* key, const QString& text) {
        if (!text.isEmpty() && !rule.contains(QLatin1String(key)))
            offer({{key, literalPattern(text)}});
    };
    for (const QString key :
         {"map", "layer", "tileset", "id", "gid", "class", "name", "shape", "visible", "layer_has"})
        if (rule.contains(key))
            offer({{key, rule[key]}});
    const QJsonObject has = rule["has"].toObject();
    for (const QString& name : has.keys())
        offer({{"has", QJsonObject{{name, has[name]}}}});
    if (!example)
        return traits;
    offerText("layer", example->layer);
    offerText("tileset", example->tileset);
    offerText("id", example->tileId < 0 ? QString() : toText(example->tileId));
    offerText("class", example->className);
    offerText("name", example->name);
    offerText("shape", example->shape);
    for (const Property& property : example->properties) {
        const QString name = literalPattern(TextField{.property = property.name}.family().property);
        if (traits.size() < 24 && !has.contains(name) && !has.contains(name + u'?'))
            offer({{"has", QJsonObject{{name, literalPattern(property.value)}}}});
    }
    return traits;
}

QJsonObject RuleMaker::ruleLike(const Example& example, RuleKind kind) const
{
    QJsonObject rule{{"on", nameOf(example.kind)}, {"is", nameOf(kind)}};
    if (kind == RuleKind::Warp)
        addLikelyTarget(rule, example);
    for (const Slot slot : slotsOf(kind)) {
        const QList<SlotChoice> choices = choicesFor(example, slot);
        const bool isSide = slot == Slot::Enter || slot == Slot::Exit;
        const auto likely = std::ranges::find_if(choices, [&](const SlotChoice& each) {
            return isSide ? hints(each.field.property, slot == Slot::Enter ? Hint::Enter : Hint::Leave)
                          : slot == Slot::Lock && (wordsIn(each.field.property).contains("key") ||
                                                   wordsIn(each.field.property).contains("lock"));
        });
        if (likely != choices.end() && kind != RuleKind::Warp)
            choose(rule, slot, &*likely);
    }
    if (const Property* telltale = telltaleOf(example, kind))
        TextField{.property = literalPattern(telltale->name)}.putInto(rule, literalPattern(telltale->value));
    if (!example.className.isEmpty() && !rule.contains("class")) {
        rule["class"] = literalPattern(example.className);
        // A class that has another role already, as "event" may, is too wide.
        const auto hasOtherRole = [&](const GameRule& other) {
            return isRole(other.is) && other.is != kind && anyMatches(other.className, example.className);
        };
        if (!rule.contains("has") && !rule.contains("name") && !example.name.isEmpty() &&
            std::ranges::any_of(m_profile.rules, hasOtherRole))
            rule["name"] = literalPattern(example.name);
    } else if (example.kind == ThingKind::Object && !example.name.isEmpty() && !rule.contains("name") &&
               !rule.contains("has")) {
        rule["name"] = literalPattern(example.name);
    } else if (example.tileId >= 0 && !rule.contains("has")) {
        rule["tileset"] = literalPattern(example.tileset);
        rule["id"] = toText(example.tileId);
    } else if (example.kind == ThingKind::Object || !rule.contains("has")) {
        rule["layer"] = literalPattern(example.layer);
    }
    return rule;
}

QStringList RuleMaker::namesBy(const QString& naming) const
{
    QStringList names;
    for (const SharedSummary& map : m_maps)
        names.append(naming == "file"   ? fileNameOf(map->path)
                     : naming == "stem" ? QFileInfo(map->path).completeBaseName()
                                        : map->name);
    return names;
}

QString RuleMaker::namingFor(const Example& example) const
{
    QString own = m_profile.json.value("map_name").toString("file");
    if (std::ranges::count(m_profile.rules, RuleKind::Warp, &GameRule::is) > 0)
        return own;
    for (const QString& naming : QStringList{own, "file", "stem"})
        if (const Mentions mentions(namesBy(naming)); std::ranges::any_of(
                example.texts(), [&](const auto& each) { return mentions.find(each.second).has_value(); }))
            return naming;
    return own;
}

void RuleMaker::addLikelyTarget(QJsonObject& rule, const Example& example) const
{
    const QList<SlotChoice> choices = choicesFor(example, Slot::Map);
    // Properties come last, and are likelier than a name.
    const auto named =
        std::find_if(choices.rbegin(), choices.rend(), [](const SlotChoice& each) { return each.map >= 0; });
    if (named == choices.rend())
        return;
    choose(rule, Slot::Map, &*named);
    const auto fields = coordinateFieldsOf(example);
    if (!fields || sourceOf(rule, Slot::X))
        return;
    const CellRect area = m_maps[named->map]->area;
    const bool areCells = example.textOf(fields->first).toDouble() < area.right() &&
                          example.textOf(fields->second).toDouble() < area.bottom();
    fields->first.putInto(rule, areCells ? "{x}" : "{px}");
    fields->second.putInto(rule, areCells ? "{y}" : "{py}");
}

QList<Slot> RuleMaker::slotsOf(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Warp: return {Slot::Map, Slot::X, Slot::Y, Slot::Anchor, Slot::Lock};
    case RuleKind::Entrance: return {Slot::Anchor, Slot::From};
    case RuleKind::Gate:
    case RuleKind::Key: return {Slot::Lock};
    case RuleKind::Sides: return {Slot::Enter, Slot::Exit};
    default: return {};
    }
}

QList<SlotChoice> RuleMaker::choicesFor(const Example& example, Slot slot) const
{
    const QString own = u'{' + QString(nameOf(slot)) + u'}';
    const Mentions mentions(slot == Slot::Map || slot == Slot::From ? namesBy(namingFor(example))
                                                                    : QStringList());
    static const QRegularExpression command("^(\\w+_\\w+ )\\S+$");
    QList<SlotChoice> choices;
    for (auto [field, value] : example.texts()) {
        const QString text = compose("%1 = %2", field.title(), briefly(value));
        field.property = literalPattern(field.property);
        if (slot == Slot::X || slot == Slot::Y) {
            if (!toNumber(value.trimmed()))
                continue;
            choices.append({compose(Tr::tr("%1, in cells"), text), field, own});
            choices.append(
                {compose(Tr::tr("%1, in pixels"), text), field, slot == Slot::X ? "{px}" : "{py}"});
        } else if (const std::optional<Mention> mention = mentions.find(value)) {
            choices.append({text, mention->before.isEmpty() ? field : field.family(), mention->pattern(own),
                            mention->map});
        } else if (const QRegularExpressionMatch match = command.match(value); match.hasMatch()) {
            choices.append({text, field.family(), match.captured(1) + own});
        } else {
            choices.append({text, field, own});
        }
    }
    return choices;
}

std::optional<TextField> RuleMaker::sourceOf(const QJsonObject& rule, Slot slot)
{
    QList<TextField> fields{{Capture::Source::Class}, {Capture::Source::Name}};
    for (const QString& name : rule["has"].toObject().keys())
        fields.append({.property = name});
    const auto found = std::ranges::find_if(
        fields, [&](const TextField& field) { return takes(field.patternIn(rule), slot); });
    return found == fields.end() ? std::nullopt : std::optional(*found);
}

void RuleMaker::choose(QJsonObject& rule, Slot slot, const SlotChoice* choice)
{
    if (const std::optional<TextField> old = sourceOf(rule, slot))
        old->putInto(rule, QJsonValue::Undefined);
    if (!choice)
        return;
    TextField field = choice->field;
    // Most warps have no lock, and some no entrance.
    if (rule.value("is") == "warp" && (slot == Slot::Lock || slot == Slot::Anchor) &&
        field.source == Capture::Source::Property)
        field.property += u'?';
    field.putInto(rule, choice->pattern);
}

} // namespace tw
