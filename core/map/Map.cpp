#include "core/map/Map.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <set>

namespace tw {
namespace {

bool findAncestry(const std::vector<Layer>& layers, LayerId id, std::vector<const Layer*>& chain)
{
    for (const Layer& layer : layers) {
        chain.push_back(&layer);
        if (layer.id == id || findAncestry(layer.children, id, chain))
            return true;
        chain.pop_back();
    }
    return false;
}

} // namespace

LayerEffect LayerEffect::combinedWith(const LayerSettings& layer) const
{
    LayerEffect result = *this;
    result.visible = visible && layer.visible;
    result.locked = locked || layer.locked;
    result.opacity *= layer.opacity;
    result.offset += layer.kind == LayerKind::Image && layer.offset.isNull() ? layer.position : layer.offset;
    result.parallax = {parallax.x() * layer.parallax.x(), parallax.y() * layer.parallax.y()};
    if (layer.tint.isValid())
        result.tint =
            QColor::fromRgbF(tint.redF() * layer.tint.redF(), tint.greenF() * layer.tint.greenF(),
                             tint.blueF() * layer.tint.blueF(), tint.alphaF() * layer.tint.alphaF());
    result.blendMode = layer.blendMode;
    return result;
}

std::vector<const Layer*> Map::ancestry(LayerId id) const
{
    std::vector<const Layer*> chain;
    findAncestry(layers, id, chain);
    return chain;
}

const Layer* Map::layer(LayerId id) const
{
    const std::vector<const Layer*> chain = ancestry(id);
    return chain.empty() ? nullptr : chain.back();
}

Layer* Map::layer(LayerId id)
{
    return const_cast<Layer*>(std::as_const(*this).layer(id));
}

LayerEffect Map::effectOn(LayerId id) const
{
    LayerEffect effect;
    for (const Layer* link : ancestry(id))
        effect = effect.combinedWith(*link);
    return effect;
}

const Layer* Map::layerOfObject(ObjectId id) const
{
    const Layer* holder = nullptr;
    forEachLayer(layers, [&](const Layer& candidate) {
        if (!holder && candidate.objects.placeOf(id) >= 0)
            holder = &candidate;
    });
    return holder;
}

const MapObject* Map::object(ObjectId id) const
{
    const MapObject* found = nullptr;
    forEachLayer(layers, [&](const Layer& layer) {
        if (const qsizetype place = found ? -1 : layer.objects.placeOf(id); place >= 0)
            found = &layer.objects[place];
    });
    return found;
}

void Map::forEachObject(const QSet<ObjectId>& ids,
                        const std::function<void(const Layer&, const MapObject&)>& visit) const
{
    forEachLayer(layers, [&](const Layer& layer) {
        for (const qsizetype place : layer.objects.placesOf(ids))
            visit(layer, layer.objects[place]);
    });
}

MapObject* Map::object(ObjectId id)
{
    const Layer* holder = layerOfObject(id);
    return holder ? &const_cast<Layer*>(holder)->objects.edit(holder->objects.placeOf(id)) : nullptr;
}

MapObject Map::effective(const MapObject& object) const
{
    const auto found = templates.constFind(object.templatePath);
    if (found == templates.constEnd())
        return object;
    const MapObject& base = found->object;
    MapObject result = object;
    const auto inherit = [&](MapObject::Part part, auto... members) {
        if (!object.sets(part))
            ((result.*members = base.*members), ...);
    };
    inherit(MapObject::Name, &MapObject::name);
    inherit(MapObject::Class, &MapObject::className);
    inherit(MapObject::Size, &MapObject::size);
    inherit(MapObject::Rotation, &MapObject::rotation);
    inherit(MapObject::Opacity, &MapObject::opacity);
    inherit(MapObject::Visible, &MapObject::visible);
    inherit(MapObject::Tile, &MapObject::gid);
    inherit(MapObject::Outline, &MapObject::shape, &MapObject::points, &MapObject::text);
    for (const Property& property : base.properties)
        if (!findProperty(object.properties, property.name))
            putProperty(result.properties, property);
    return result;
}

TileRef Map::tileOf(const MapObject& object) const
{
    const auto found = templates.constFind(object.templatePath);
    if (found == templates.constEnd() || object.sets(MapObject::Tile))
        return findTile(tilesets, object.gid);
    return findTile(found->tilesets, found->object.gid);
}

CellRect Map::paintableArea(const Layer& layer) const
{
    constexpr int reach = limits::mapSide;
    return infinite ? CellRect::fromEdges(-reach, -reach, reach, reach) : CellRect::of(layer.size);
}

CellRect Map::usedArea() const
{
    if (!infinite)
        return CellRect::of(size);
    CellRect area;
    forEachLayer(layers, [&](const Layer& layer) { area = area.united(layer.tiles.bounds()); });
    return area.alignedTo({16, 16});
}

QList<TilesetRef> tilesetsWithTemplates(const Map& map)
{
    QList<TilesetRef> refs = map.tilesets;
    for (const ObjectTemplate& objectTemplate : map.templates)
        refs += objectTemplate.tilesets;
    return refs;
}

QStringList templatesUsedBy(const Map& map)
{
    std::set<QString> paths;
    const auto addObjects = [&](const Layer& layer) {
        layer.objects.forEachSummary([&](const auto&, const ObjectSummary& summary) {
            paths.insert(summary.templates.begin(), summary.templates.end());
        });
    };
    forEachLayer(map.layers, addObjects);
    for (const TilesetRef& ref : tilesetsWithTemplates(map))
        if (ref.tileset)
            for (const auto& [id, tile] : ref.tileset->tiles)
                if (tile.collision)
                    addObjects(*tile.collision);
    return {paths.begin(), paths.end()};
}

QSet<ObjectId> referencedObjects(const Map& map)
{
    QSet<ObjectId> ids;
    const auto note = [&](const Property& property) {
        if (property.type() == Property::Type::Object)
            ids.insert(property.value.toInt());
    };
    forEachProperty(map.properties, note);
    forEachLayer(map.layers, [&](const Layer& layer) {
        forEachProperty(layer.properties, note);
        layer.objects.forEachSummary([&](const auto&, const ObjectSummary& summary) {
            for (const ObjectId id : summary.referenced)
                ids.insert(id);
        });
    });
    return ids;
}

Status checkSize(CellSize size)
{
    if (size.width <= limits::mapSide && size.height <= limits::mapSide &&
        CellRect::of(size).area() <= limits::layerCells)
        return Done{};
    return Problem{{},
                   compose(Tr::tr("%1 x %2 cells is past the limit of %3 a side and %4 in a layer"),
                           size.width, size.height, limits::mapSide, limits::layerCells)};
}

} // namespace tw
