#include "core/editing/script/MapHost.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/PropertyOwner.h"
#include "core/map/Names.h"
#include "core/map/PropertyResolver.h"

#include <QJSValue>
#include <QMetaType>

#include <cmath>

namespace tw {
namespace {

using Kind = PropertyOwner::Kind;

QVariant variantOf(const Property& property);

QVariantMap variantsOf(const Properties& properties)
{
    QVariantMap values;
    for (const Property& property : properties)
        values[property.name] = variantOf(property);
    return values;
}

QVariant variantOf(const Property& property)
{
    QVariantList items;
    switch (property.type()) {
    case Property::Type::Bool: return property.value == "true";
    case Property::Type::Int:
    case Property::Type::Float:
    case Property::Type::Object: return property.value.toDouble();
    case Property::Type::Class: return variantsOf(property.members);
    case Property::Type::List:
        std::ranges::transform(property.members, std::back_inserter(items), variantOf);
        return items;
    default: return property.value;
    }
}

QVariant plainVariant(const QVariant& value)
{
    return value.metaType() == QMetaType::fromType<QJSValue>() ? value.value<QJSValue>().toVariant() : value;
}

/// JavaScript's bit operators give a gid with its highest bit set as a negative number.
Gid toGid(double number)
{
    return static_cast<Gid>(static_cast<qint64>(number));
}

QVariantMap valuesOf(const Map& map, const ScriptContext& context)
{
    QVariantList tilesets;
    for (const TilesetRef& ref : map.tilesets)
        tilesets.append(
            QVariantMap{{"name", ref.name()}, {"firstGid", ref.firstGid}, {"tileCount", ref.idCount()}});
    const CellRect area = !context.selection.isEmpty() ? context.selection
                          : map.infinite               ? CellRect::of(map.size).united(map.usedArea())
                                                       : CellRect::of(map.size);
    return {{"width", map.size.width},
            {"height", map.size.height},
            {"tileWidth", map.tileSize.width()},
            {"tileHeight", map.tileSize.height()},
            {"orientation", nameOf(map.orientation)},
            {"className", map.className},
            {"tilesets", tilesets},
            {"brush", context.brush},
            {"selection",
             QVariantMap{{"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}}}};
}

QVariantMap valuesOf(const MapObject& object)
{
    QVariantList points;
    for (const QPointF point : object.points)
        points.append(QVariantMap{{"x", point.x()}, {"y", point.y()}});
    return {{"name", object.name},
            {"className", object.className},
            {"x", object.position.x()},
            {"y", object.position.y()},
            {"width", object.size.width()},
            {"height", object.size.height()},
            {"rotation", object.rotation},
            {"visible", object.visible},
            {"gid", object.gid},
            {"shape", nameOf(object.shape)},
            {"points", points},
            {"text", object.text.text}};
}

} // namespace

MapHost::MapHost(Map& map, const ScriptContext& context, std::function<void(const QString&)> fail)
    : m_map(map), m_context(context), m_fail(std::move(fail))
{
    forEachLayer(std::as_const(map.layers), [this](const Layer& layer) {
        for (qsizetype i = 0; const ObjectId id : layer.objects.ids())
            m_places[id] = {layer.id, i++};
    });
}

bool MapHost::expect(bool holds, const QString& otherwise) const
{
    if (!holds)
        m_fail(otherwise);
    return holds;
}

MapObject* MapHost::objectOf(ObjectId id)
{
    const auto place = m_places.find(id);
    Layer* layer = place == m_places.end() ? nullptr : m_map.layer(place->first);
    if (!layer)
        return nullptr;
    // A script can only append and remove objects, so one lies where it did, or earlier.
    for (qsizetype i = std::min(place->second, layer->objects.size() - 1); i >= 0; --i) {
        if (layer->objects.at(i).id == id) {
            place->second = i;
            return &layer->objects.edit(i);
        }
    }
    return nullptr;
}

bool MapHost::exists(int kind, int id)
{
    const auto part = static_cast<Kind>(kind);
    return part == Kind::Map || (part == Kind::Layer && m_map.layer(id)) ||
           (part == Kind::Object && objectOf(id)) ||
           expect(false, Tr::tr("that layer or object has been removed"));
}

Layer* MapHost::layerOf(int id, LayerKind kind)
{
    Layer* layer = m_map.layer(id);
    if (layer && layer->kind == kind)
        return layer;
    m_fail(kind == LayerKind::Tiles ? Tr::tr("that is not a tile layer")
                                    : Tr::tr("that is not an object layer"));
    return nullptr;
}

bool MapHost::isGid(double gid) const
{
    const bool isKnown = gid == 0 || (gid >= -0x1p31 && gid < 0x1p32 && gid == std::floor(gid) &&
                                      findTile(m_map.tilesets, toGid(gid)).mayExist());
    return isKnown || expect(false, compose(Tr::tr("gid %1 is in none of the map's tilesets"), gid));
}

QVariant MapHost::value(int kind, int id, const QString& name)
{
    if (!exists(kind, id))
        return {};
    if (static_cast<Kind>(kind) == Kind::Object)
        return valuesOf(m_map.effective(*objectOf(id))).value(name);
    // Loops ask for these at every step.
    if (static_cast<Kind>(kind) == Kind::Map)
        return name == "width"    ? m_map.size.width
               : name == "height" ? m_map.size.height
                                  : valuesOf(m_map, m_context).value(name);
    const Layer& layer = *m_map.layer(id);
    return QVariantMap{{"name", layer.name},         {"className", layer.className},
                       {"type", nameOf(layer.kind)}, {"visible", layer.visible},
                       {"locked", layer.locked},     {"opacity", layer.opacity}}
        .value(name);
}

void MapHost::setObjectValue(MapObject& object, const QString& name, const QVariant& value)
{
    const auto number = [this](const QVariant& given) {
        bool isNumber = false;
        const double result = given.toDouble(&isNumber);
        if (isNumber && std::abs(result) <= limits::coordinate)
            return result;
        m_fail(compose(Tr::tr("\"%1\" is not %2"), given.toString(), Tr::tr("a number")));
        return 0.0;
    };
    const QHash<QString, double*> numbers{{"x", &object.position.rx()},
                                          {"y", &object.position.ry()},
                                          {"width", &object.size.rwidth()},
                                          {"height", &object.size.rheight()},
                                          {"rotation", &object.rotation}};
    const QHash<QString, QString*> texts{
        {"name", &object.name}, {"className", &object.className}, {"text", &object.text.text}};
    if (numbers.contains(name))
        *numbers[name] = number(value);
    else if (texts.contains(name))
        *texts[name] = value.toString();
    else if (name == "visible")
        object.visible = value.toBool();
    else if (name == "gid") {
        if (isGid(value.toDouble()))
            object.gid = toGid(value.toDouble());
    } else if (name == "shape" &&
               expect(fromName<Shape>(value.toString()).has_value(),
                      compose(Tr::tr("\"%1\" is not %2"), value.toString(), allNames<Shape>().join(" | "))))
        object.shape = *fromName<Shape>(value.toString());
    else if (expect(name == "points" || name == "shape", compose(Tr::tr("\"%1\" cannot be set"), name)) &&
             name == "points")
        for (object.points.clear(); const QVariant& point : value.toList())
            object.points.append({number(point.toMap()["x"]), number(point.toMap()["y"])});
}

void MapHost::setValue(int kind, int id, const QString& name, const QVariant& given)
{
    const QVariant value = plainVariant(given);
    if (!exists(kind, id))
        return;
    Layer* layer = static_cast<Kind>(kind) == Kind::Layer ? m_map.layer(id) : nullptr;
    if (static_cast<Kind>(kind) == Kind::Object)
        changeObject(m_map, *objectOf(id), [&](MapObject& object) { setObjectValue(object, name, value); });
    else if (name == "className")
        (layer ? layer->className : m_map.className) = value.toString();
    else if (layer && name == "name")
        layer->name = value.toString();
    else if (layer && (name == "visible" || name == "locked"))
        (name == "visible" ? layer->visible : layer->locked) = value.toBool();
    else if (expect(layer && name == "opacity", compose(Tr::tr("\"%1\" cannot be set"), name)))
        layer->opacity = value.toDouble() > 0 ? std::min(value.toDouble(), 1.0) : 0;
}

QVariantMap MapHost::properties(int kind, int id)
{
    if (!exists(kind, id))
        return {};
    return variantsOf(resolvedProperties(kind, id));
}

Properties MapHost::resolvedProperties(int kind, int id)
{
    if (static_cast<Kind>(kind) == Kind::Object)
        return tw::resolvedProperties(m_map, *objectOf(id));
    return resolvedPropertiesOf(m_map, {static_cast<Kind>(kind), id});
}

void MapHost::setProperty(int kind, int id, const QString& name, const QVariant& value)
{
    if (!exists(kind, id))
        return;
    Properties& properties = static_cast<Kind>(kind) == Kind::Object  ? objectOf(id)->properties
                             : static_cast<Kind>(kind) == Kind::Layer ? m_map.layer(id)->properties
                                                                      : m_map.properties;
    if (!value.isValid()) {
        properties.removeIf([&](const Property& property) { return property.name == name; });
        return;
    }
    // A property keeps its type, except that a whole number may become a fraction.
    const bool isNumber = value.typeId() == QMetaType::Int || value.typeId() == QMetaType::Double;
    const bool isFraction = isNumber && value.toDouble() != std::floor(value.toDouble());
    const Properties resolved = resolvedProperties(kind, id);
    const Property* old = findProperty(resolved, name);
    Property property = old ? *old
                            : Property{name, value.typeId() == QMetaType::Bool ? "bool"
                                             : isNumber                        ? "int"
                                                                               : "string"};
    if (isFraction && property.typeName == "int")
        property.typeName = "float";
    const Result<QString> parsed =
        parseValue(property.type(), isNumber ? toText(value.toDouble()) : value.toString());
    if (!expect(!property.hasMembers() &&
                    (isNumber || value.typeId() == QMetaType::Bool || value.typeId() == QMetaType::QString),
                compose(Tr::tr("\"%1\" cannot be set"), name)) ||
        !expect(static_cast<bool>(parsed), parsed ? QString() : parsed.problem().cause))
        return;
    property.value = *parsed;
    if (!findProperty(properties, name))
        property.extras = {};
    putProperty(properties, property);
}

void MapHost::remove(int kind, int id)
{
    if (!exists(kind, id))
        return;
    if (static_cast<Kind>(kind) == Kind::Object) {
        const auto [layer, index] = m_places.take(id);
        m_map.layer(layer)->objects.removeAt({&index, 1});
    } else {
        removeLayers(m_map, {id});
    }
}

QVariantList MapHost::layerIds() const
{
    QVariantList ids;
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) { ids.append(layer.id); });
    return ids;
}

int MapHost::addLayer(bool holdsObjects, const QString& name)
{
    return tw::addLayer(m_map, holdsObjects ? LayerKind::Objects : LayerKind::Tiles, placeAbove(m_map, 0),
                        name);
}

void MapHost::resize(int width, int height)
{
    if (m_map.infinite)
        m_fail(Tr::tr("an infinite map has no size to change"));
    else if (const Status resized = width > 0 && height > 0
                                        ? resizeMap(m_map, {0, 0, width, height})
                                        : Problem{{}, Tr::tr("a map has at least one cell")};
             !resized)
        m_fail(resized.problem().cause);
}

QVariantMap MapHost::tileProperties(double gid) const
{
    const Tile* tile = isGid(gid) ? findTile(m_map.tilesets, toGid(gid)).tile() : nullptr;
    return tile ? variantsOf(tw::resolvedProperties(m_map, *tile)) : QVariantMap();
}

double MapHost::gidAt(int layer, int x, int y)
{
    const Layer* found = layerOf(layer, LayerKind::Tiles);
    return found && m_map.paintableArea(*found).contains({x, y}) ? found->tiles.at({x, y}) : noTile;
}

void MapHost::fill(int layer, int x, int y, int width, int height, double gid)
{
    const auto near = [](int value) { return std::clamp(value, -2 * limits::mapSide, 2 * limits::mapSide); };
    Layer* found = layerOf(layer, LayerKind::Tiles);
    const CellRect area =
        found ? CellRect{near(x), near(y), near(width), near(height)}.intersected(m_map.paintableArea(*found))
              : CellRect();
    if (const Status fits = checkSize(area.size()); !fits)
        m_fail(fits.problem().cause);
    else if (!area.isEmpty() && isGid(gid))
        found->tiles.fill(area, toGid(gid));
}

QVariantList MapHost::objectIds(int layer)
{
    QVariantList ids;
    if (exists(static_cast<int>(Kind::Layer), layer))
        for (const ObjectId id : m_map.layer(layer)->objects.ids())
            ids.append(id);
    return ids;
}

int MapHost::addObject(int layer)
{
    const Layer* found = layerOf(layer, LayerKind::Objects);
    if (!found)
        return 0;
    const ObjectId id = tw::addObject(m_map, layer, {});
    m_places[id] = {layer, found->objects.size() - 1};
    return id;
}

} // namespace tw
