#include "core/map/PropertyResolver.h"

namespace tw {
namespace {

const MapObject* templateObjectOf(const Map& map, const MapObject& object)
{
    const auto found = map.templates.constFind(object.templatePath);
    return found == map.templates.constEnd() ? nullptr : &found->object;
}

template <class Owner>
Properties withClassDefaults(const Map& map, const Owner& owner)
{
    return overridden(classDefaults(map.types, owner.className), owner.properties);
}

} // namespace

Properties overridden(Properties defaults, const Properties& own)
{
    if (defaults.empty())
        return own;
    for (const Property& property : own)
        putProperty(defaults, property);
    return defaults;
}

QString classNameOf(const Map& map, const MapObject& object)
{
    const MapObject* base = object.sets(MapObject::Class) ? nullptr : templateObjectOf(map, object);
    const QString& own = base ? base->className : object.className;
    const Tile* tile = own.isEmpty() ? map.tileOf(object).tile() : nullptr;
    return tile ? tile->className : own;
}

Properties inheritedProperties(const Map& map, const MapObject& object)
{
    Properties properties = classDefaults(map.types, classNameOf(map, object));
    if (const Tile* tile = map.tileOf(object).tile())
        properties = overridden(std::move(properties), tile->properties);
    if (const MapObject* base = templateObjectOf(map, object))
        properties = overridden(std::move(properties), base->properties);
    return properties;
}

Properties resolvedProperties(const Map& map)
{
    return withClassDefaults(map, map);
}

Properties resolvedProperties(const Map& map, const LayerSettings& layer)
{
    return withClassDefaults(map, layer);
}

Properties resolvedProperties(const Map& map, const MapObject& object)
{
    return overridden(inheritedProperties(map, object), object.properties);
}

Properties resolvedProperties(const Map& map, const Tileset& tileset)
{
    return withClassDefaults(map, tileset);
}

Properties resolvedProperties(const Map& map, const Tile& tile)
{
    return withClassDefaults(map, tile);
}

} // namespace tw
