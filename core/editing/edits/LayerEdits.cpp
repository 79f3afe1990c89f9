#include "core/editing/edits/LayerEdits.h"

#include "core/base/Text.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/WallRules.h"

namespace tw {
namespace {

QString freeName(const Map& map, LayerKind kind)
{
    const std::array patterns{Tr::tr("Tile Layer %1"), Tr::tr("Object Layer %1"), Tr::tr("Image Layer %1"),
                              Tr::tr("Group %1")};
    QSet<QString> taken;
    forEachLayer(map.layers, [&](const Layer& layer) { taken.insert(layer.name); });
    for (int number = 1;; ++number)
        if (QString name = compose(patterns[static_cast<std::size_t>(kind)], number); !taken.contains(name))
            return name;
}

void insertLayer(Map& map, Layer layer, LayerPlace place)
{
    std::vector<Layer>& siblings = childrenOf(map, place.parent);
    siblings.insert(siblings.begin() + place.index, std::move(layer));
}

Layer takeLayer(Map& map, LayerId id)
{
    const LayerPlace place = placeOf(map, id);
    std::vector<Layer>& siblings = childrenOf(map, place.parent);
    Layer layer = std::move(siblings[place.index]);
    siblings.erase(siblings.begin() + place.index);
    return layer;
}

QString pathOf(const Map& map, LayerId id)
{
    QStringList names;
    for (const Layer* link : map.ancestry(id))
        names.append(link->name);
    return names.join(u'/');
}

} // namespace

std::vector<Layer>& childrenOf(Map& map, LayerId parent)
{
    return parent == 0 ? map.layers : map.layer(parent)->children;
}

const std::vector<Layer>& childrenOf(const Map& map, LayerId parent)
{
    return parent == 0 ? map.layers : map.layer(parent)->children;
}

LayerPlace placeOf(const Map& map, LayerId layer)
{
    const std::vector<const Layer*> chain = map.ancestry(layer);
    const LayerId parent = chain.size() > 1 ? chain[chain.size() - 2]->id : 0;
    return {parent, static_cast<int>(chain.back() - childrenOf(map, parent).data())};
}

LayerPlace placeAbove(const Map& map, LayerId layer)
{
    if (!map.layer(layer))
        return {0, static_cast<int>(map.layers.size())};
    const LayerPlace place = placeOf(map, layer);
    return {place.parent, place.index + 1};
}

QList<LayerId> outermost(const Map& map, const QList<LayerId>& ids)
{
    QList<LayerId> result;
    forEachLayer(map.layers, [&](const Layer& layer) {
        const auto isListed = [&](const Layer* link) { return ids.contains(link->id); };
        if (isListed(&layer) && std::ranges::count_if(map.ancestry(layer.id), isListed) == 1)
            result.append(layer.id);
    });
    return result;
}

LayerId addLayer(Map& map, LayerKind kind, LayerPlace place, const QString& name)
{
    Layer layer;
    layer.kind = kind;
    layer.id = map.nextLayerId++;
    layer.name = name.isEmpty() ? freeName(map, kind) : name;
    if (kind == LayerKind::Tiles) {
        layer.size = map.size;
        layer.encoding = encodingOf(map);
    }
    insertLayer(map, layer, place);
    return layer.id;
}

void removeLayers(Map& map, const QList<LayerId>& ids)
{
    for (const LayerId id : outermost(map, ids))
        takeLayer(map, id);
    dropRulesOfRemovedLayers(map);
}

void moveLayers(Map& map, const QList<LayerId>& ids, LayerPlace place)
{
    if (std::ranges::any_of(map.ancestry(place.parent),
                            [&](const Layer* link) { return ids.contains(link->id); }))
        return;
    for (const LayerId id : outermost(map, ids)) {
        const LayerPlace from = placeOf(map, id);
        if (from.parent == place.parent && from.index < place.index)
            --place.index;
        insertLayer(map, takeLayer(map, id), place);
        ++place.index;
    }
}

void stepLayer(Map& map, LayerId id, bool upwards)
{
    const LayerPlace place = placeOf(map, id);
    const std::vector<Layer>& siblings = childrenOf(map, place.parent);
    const int next = place.index + (upwards ? 1 : -1);
    if (next < 0 || next >= std::ssize(siblings)) {
        if (place.parent != 0)
            moveLayers(map, {id}, upwards ? placeAbove(map, place.parent) : placeOf(map, place.parent));
    } else if (const Layer& met = siblings[next]; met.kind == LayerKind::Group) {
        moveLayers(map, {id}, {met.id, upwards ? 0 : static_cast<int>(met.children.size())});
    } else {
        moveLayers(map, {id}, {place.parent, upwards ? next + 1 : next});
    }
}

LayerId groupLayers(Map& map, const QList<LayerId>& ids)
{
    const QList<LayerId> members = outermost(map, ids);
    const LayerId group =
        addLayer(map, LayerKind::Group, placeAbove(map, members.isEmpty() ? 0 : members.last()));
    moveLayers(map, members, {group, 0});
    return group;
}

void ungroupLayer(Map& map, LayerId group)
{
    const LayerPlace place = placeOf(map, group);
    Layer taken = takeLayer(map, group);
    // The children take on what the group did to them, so that the map looks the same.
    for (auto child = taken.children.rbegin(); child != taken.children.rend(); ++child) {
        const LayerEffect effect = LayerEffect().combinedWith(taken).combinedWith(*child);
        child->visible = effect.visible;
        child->opacity = effect.opacity;
        child->parallax = effect.parallax;
        if (!taken.offset.isNull())
            child->offset = effect.offset;
        if (taken.tint.isValid())
            child->tint = QColor::fromRgba(effect.tint.rgba());
        copyLayerRule(map, group, child->id);
        insertLayer(map, std::move(*child), place);
    }
    dropRulesOfRemovedLayers(map);
}

QList<LayerId> insertCopies(Map& map, std::vector<Layer> layers, const Properties& rules, LayerPlace place)
{
    std::vector<MapObject*> objects;
    forEachLayer(layers, [&](Layer& layer) {
        const Property* rule = findProperty(rules, ruleKeyOf(layer));
        layer.id = map.nextLayerId++;
        if (rule)
            putProperty(map.properties, {ruleKeyOf(layer), rule->typeName, rule->value});
        for (MapObject& object : layer.objects.editAll())
            objects.push_back(&object);
    });
    renumberObjects(objects, map.nextObjectId);
    QList<LayerId> ids;
    for (Layer& layer : layers) {
        ids.append(layer.id);
        insertLayer(map, std::move(layer), {place.parent, place.index++});
    }
    return ids;
}

LayerId duplicateLayer(Map& map, LayerId id)
{
    Layer copy = *map.layer(id);
    copy.name = compose(Tr::tr("%1 copy"), copy.name);
    return insertCopies(map, {copy}, Properties(map.properties), placeAbove(map, id)).first();
}

Status checkEditable(const Map& map, LayerId id)
{
    const LayerEffect effect = map.effectOn(id);
    if (effect.isEditable())
        return Done{};
    return Problem{
        {},
        compose(effect.locked ? Tr::tr("The layer \"%1\" is locked.") : Tr::tr("The layer \"%1\" is hidden."),
                map.layer(id)->name)};
}

const Layer* layerNamed(const Map& map, const QString& name, LayerKind kind)
{
    const Layer* found = nullptr;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (!found && layer.kind == kind && layer.name == name)
            found = &layer;
    });
    return found;
}

Result<LayerId> findTileLayer(const Map& map, const QString& name)
{
    std::vector<const Layer*> tileLayers;
    QStringList names;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (layer.kind == LayerKind::Tiles) {
            tileLayers.push_back(&layer);
            names.append(u'"' + pathOf(map, layer.id) + u'"');
        }
    });
    const auto form = [](const QString& text) { return text.normalized(QString::NormalizationForm_C); };
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const Layer* layer : tileLayers)
            for (const QString& spelling : {layer->name, pathOf(map, layer->id)})
                if (form(spelling).compare(form(name), letterCase) == 0)
                    return layer->id;
    if (names.isEmpty())
        return Problem{{},
                       compose(Tr::tr("there is no tile layer \"%1\"; the map has no tile layers"), name)};
    return Problem{{},
                   compose(Tr::tr("there is no tile layer \"%1\"; the map has %2"), name, names.join(", "))};
}

void setEncoding(Map& map, Encoding encoding)
{
    forEachLayer(map.layers, [&](Layer& layer) {
        if (layer.kind == LayerKind::Tiles)
            layer.encoding = encoding;
    });
}

Encoding encodingOf(const Map& map)
{
    std::optional<Encoding> encoding;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (layer.kind == LayerKind::Tiles && !encoding)
            encoding = layer.encoding;
    });
    return encoding.value_or(Encoding::Csv);
}

Result<LayerId> layerToMergeInto(const Map& map, LayerId id)
{
    const Layer& upper = *map.layer(id);
    const LayerPlace place = placeOf(map, id);
    const Layer* lower = place.index > 0 ? &childrenOf(map, place.parent)[place.index - 1] : nullptr;
    if (!lower || lower->kind != upper.kind ||
        (upper.kind != LayerKind::Tiles && upper.kind != LayerKind::Objects))
        return Problem{{}, Tr::tr("It needs a tile or object layer with another of its kind right below.")};
    if (upper.kind == LayerKind::Tiles &&
        (upper.offset != lower->offset || upper.position != lower->position ||
         (!map.infinite && upper.size != lower->size)))
        return Problem{{}, Tr::tr("The two layers differ in offset or size, so their cells do not line up.")};
    const auto valueIn = [](const Properties& properties, const QString& name) {
        const Property* found = findProperty(properties, name);
        return found ? std::optional(found->value) : std::nullopt;
    };
    if (valueIn(map.properties, ruleKeyOf(upper)) != valueIn(map.properties, ruleKeyOf(*lower)) ||
        std::ranges::any_of(upper.properties, [&](const Property& own) {
            return valueIn(lower->properties, own.name) != own.value;
        }))
        return Problem{{}, Tr::tr("The upper layer has properties or a wall rule that the lower one lacks.")};
    for (const LayerId each : {id, lower->id})
        if (const Status editable = checkEditable(map, each); !editable)
            return editable.problem();
    return lower->id;
}

Result<LayerId> mergeDown(Map& map, LayerId id)
{
    Result<LayerId> into = layerToMergeInto(map, id);
    if (!into)
        return into;
    const Layer upper = *map.layer(id);
    moveObjectsToLayer(map, upper.objects.ids(), *into);
    Layer& lower = *map.layer(*into);
    upper.tiles.forEachTile([&](Cell cell, Gid gid) { lower.tiles.set(cell, gid); });

    removeLayers(map, {id});
    return into;
}

void switchOtherLayers(Map& map, const QList<LayerId>& ids, bool LayerSettings::*flag, bool value)
{
    QSet<LayerId> around;
    for (const LayerId id : ids)
        for (const Layer* link : map.ancestry(id))
            around.insert(link->id);
    std::vector<Layer*> others;
    forEachLayer(map.layers, [&](Layer& layer) {
        const LayerId parent = placeOf(map, layer.id).parent;
        if (!around.contains(layer.id) && (parent == 0 || (around.contains(parent) && !ids.contains(parent))))
            others.push_back(&layer);
    });
    const bool areAll =
        std::ranges::all_of(others, [&](const Layer* layer) { return layer->*flag == value; });
    for (Layer* layer : others)
        layer->*flag = areAll ? !value : value;
}

} // namespace tw
