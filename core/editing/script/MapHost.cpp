#include "core/editing/script/MapHost.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/script/ScriptParts.h"
#include "core/editing/script/ScriptProperties.h"
#include "core/editing/script/ScriptValues.h"
#include "core/map/Projection.h"
#include "core/map/PropertyResolver.h"

#include <cmath>

namespace tw {
namespace {

using PartKind = PropertyOwner::Kind;
constexpr int layerKind = static_cast<int>(PartKind::Layer);
constexpr int objectKind = static_cast<int>(PartKind::Object);

int nearMap(int value)
{
    return std::clamp(value, -2 * limits::mapSide, 2 * limits::mapSide);
}

/// Gives the layers, which come from `source`, the gids of `map`, and that the templates that they need.
void importTiles(const Map& source, std::vector<Layer>& layers, Map& map)
{
    TileImporter import(map, source.tilesets);
    // Making room for one tile may renumber others, so all come in first.
    forEachLayer(std::as_const(layers), [&](const Layer& layer) {
        import.prepare(layer.tiles);
        for (const MapObject& object : layer.objects) {
            import(object.gid);
            if (source.templates.contains(object.templatePath))
                map.templates.insert(object.templatePath, source.templates[object.templatePath]);
        }
    });
    forEachLayer(layers, [&](Layer& layer) {
        layer.tiles.transform(std::ref(import));
        layer.objects.transform([&](MapObject& object) { object.gid = import(object.gid); });
    });
}

void fitLayer(Layer& layer, const Map& map, bool isDocument)
{
    if (isDocument || CellRect::of(layer.size).isEmpty())
        layer.size = map.size;
    if (!isDocument)
        return;
    layer.encoding = encodingOf(map);
    if (!map.infinite) {
        const TileGrid all = std::exchange(layer.tiles, {});
        layer.tiles.copy(all, CellRect::of(map.size), {});
    }
}

} // namespace

QVariant MapHost::value(int kind, int owner, int id, const QString& name)
{
    return guarded([&] { return valueOfPart(m_model, {static_cast<PartKind>(kind), owner, id}, name); });
}

void MapHost::setValue(int kind, int owner, int id, const QString& name, const QVariant& value)
{
    guarded([&] { setValueOfPart(m_model, {static_cast<PartKind>(kind), owner, id}, name, value); });
}

Properties MapHost::propertiesOf(int kind, int owner, int id, bool isResolved, int types) const
{
    const auto of = [&](int map, const auto& part) {
        return isResolved ? resolvedProperties(m_model.map(map), part) : part.properties;
    };
    switch (static_cast<PartKind>(kind)) {
    case PartKind::Map:
        return isResolved ? resolvedProperties(m_model.map(owner)) : m_model.map(owner).properties;
    case PartKind::Layer: return of(owner, m_model.layer(owner, id));
    case PartKind::Object: return of(owner, m_model.object(owner, id));
    case PartKind::Tileset: return of(types, *m_model.tileset(owner).tileset);
    case PartKind::Tile: {
        const Tile* tile = m_model.tileset(owner).tileset->tile(id);
        return tile ? of(types, *tile) : Properties();
    }
    default: return wangSetOf(m_model, owner, id).properties;
    }
}

void MapHost::changeProperties(int kind, int owner, int id, const std::function<void(Properties&)>& change)
{
    const auto part = static_cast<PartKind>(kind);
    if (part == PartKind::Object) {
        const auto place = m_model.placeOf(owner, id);
        m_model.change(
            owner, [&](Map& map) { change(map.layer(place.first)->objects.edit(place.second).properties); });
    } else if (part == PartKind::Map || part == PartKind::Layer) {
        m_model.change(owner, [&](Map& map) {
            change(part == PartKind::Map ? map.properties : map.layer(id)->properties);
        });
    } else {
        m_model.changeTileset(owner, [&](Tileset& tileset) {
            if (part == PartKind::Tile)
                tileset.changeTile(id, [&](Tile& tile) { change(tile.properties); });
            else
                change(part == PartKind::Tileset ? tileset.properties : tileset.wangSets[id].properties);
        });
    }
}

QVariantList MapHost::properties(int kind, int owner, int id, bool isResolved, int types,
                                 const QVariant& name)
{
    return guarded([&] {
        Properties all = propertiesOf(kind, owner, id, isResolved, types);
        if (name.isValid())
            all.removeIf([wanted = name.toString()](const Property& each) { return each.name != wanted; });
        std::ranges::stable_sort(all, {}, &Property::name);
        QVariantList described;
        std::ranges::transform(all, std::back_inserter(described), describedProperty);
        return described;
    });
}

void MapHost::setProperty(int kind, int owner, int id, const QVariantMap& described)
{
    guarded([&] {
        const Properties resolved = propertiesOf(kind, owner, id, true, ScriptModel::loose);
        Property property =
            propertyDescribedBy(described, findProperty(resolved, described.value("name").toString()));
        changeProperties(kind, owner, id, [&](Properties& own) {
            if (!findProperty(own, property.name))
                property.extras = {};
            putProperty(own, property);
        });
    });
}

void MapHost::removeProperty(int kind, int owner, int id, const QString& name)
{
    guarded([&] {
        if (findProperty(propertiesOf(kind, owner, id, false, owner), name))
            changeProperties(kind, owner, id, [&](Properties& own) {
                own.removeIf([&](const Property& property) { return property.name == name; });
            });
    });
}

bool MapHost::hasLayer(int map, int id)
{
    return guarded([&] { return m_model.map(map).layer(id) != nullptr; });
}

bool MapHost::hasObject(int map, int id)
{
    return guarded([&] { return m_model.map(map).layerOfObject(id) != nullptr; });
}

int MapHost::newMap()
{
    return m_model.add({}, false);
}

void MapHost::resize(int map, int width, int height, int x, int y)
{
    guarded([&] {
        m_model.change(map, [&](Map& resized) {
            if (!m_model.isDocument(map) && x == 0 && y == 0) {
                const CellSize size{std::max(width, 0), std::max(height, 0)};
                orThrow(checkSize(size));
                resized.size = size;
                forEachLayer(resized.layers, [&](Layer& layer) {
                    layer.size = layer.kind == LayerKind::Tiles ? size : layer.size;
                });
                return;
            }
            if (resized.infinite)
                throw ScriptMistake{Tr::tr("an infinite map has no size to change")};
            if (width <= 0 || height <= 0)
                throw ScriptMistake{Tr::tr("a map has at least one cell")};
            orThrow(resizeMap(resized, {-nearMap(x), -nearMap(y), nearMap(width), nearMap(height)}));
        });
    });
}

QVariant MapHost::convert(int map, const QString& name, double x, double y)
{
    return guarded([&] {
        const Map& grid = m_model.map(map);
        const Projection projection(grid);
        if (name == "pixelToScreen" || name == "screenToPixel")
            return ValueReader::toScript(name == "pixelToScreen"
                                             ? projection.objectTransform().map(QPointF(x, y))
                                             : projection.toObject({x, y}));
        const bool isToTile = name == "pixelToTile";
        if (grid.isStaggered()) {
            const auto whole = [](double value) {
                return static_cast<int>(std::floor(
                    std::clamp<double>(std::isnan(value) ? 0 : value, -limits::mapSide, limits::mapSide)));
            };
            const Cell cell = isToTile ? projection.cellAt({x, y}) : Cell{whole(x), whole(y)};
            return ValueReader::toScript(isToTile ? QPointF(cell.x, cell.y)
                                                  : projection.outline(cell).boundingRect().topLeft());
        }
        const double height = grid.tileSize.height();
        const double width = grid.orientation == Orientation::Isometric ? height : grid.tileSize.width();
        return ValueReader::toScript(isToTile ? QPointF(x / width, y / height)
                                              : QPointF(x * width, y * height));
    });
}

QVariantList MapHost::layerIds(int map, int parent)
{
    return guarded([&] {
        QVariantList ids;
        for (const Layer& layer : parent == 0 ? m_model.map(map).layers : m_model.layer(map, parent).children)
            ids.append(layer.id);
        return ids;
    });
}

int MapHost::addLayer(int map, int kind, const QString& name)
{
    return guarded([&] {
        LayerId id = 0;
        m_model.change(map, [&](Map& holder) {
            id = tw::addLayer(holder, static_cast<LayerKind>(kind), placeAbove(holder, 0), name);
        });
        return id;
    });
}

void MapHost::removeLayer(int map, int id)
{
    guarded([&] {
        m_model.layer(map, id);
        m_model.change(map, [&](Map& holder) { removeLayers(holder, {id}); });
    });
}

int MapHost::idAfterMove(int kind, int from, int id, int to, int& nextId)
{
    const std::pair<int, int> home =
        from == ScriptModel::loose ? m_homes.take({kind, id}) : std::pair(from, id);
    // An undo may have given the id out again meanwhile.
    const bool isFree = to != ScriptModel::loose && home.first == to && home.second < nextId &&
                        (kind == layerKind ? !m_model.map(to).layer(home.second)
                                           : !m_model.map(to).layerOfObject(home.second));
    const int newId = isFree ? home.second : nextId++;
    if (to == ScriptModel::loose)
        m_homes.insert({kind, newId}, home);
    return newId;
}

QVariantList MapHost::moveLayer(int from, int id, int to, int parent, int index)
{
    return guarded([&] {
        std::vector<Layer> moved{m_model.layer(from, id)};
        const qsizetype siblings = std::ssize(
            parent == 0 ? m_model.map(to).layers : m_model.layer(to, parent, LayerKind::Group).children);
        if (index < 0 || index > siblings)
            throw ScriptMistake{Tr::tr("that index is out of range")};
        if (from == to) {
            m_model.change(to, [&](Map& map) { moveLayers(map, {id}, {parent, index}); });
            return QVariantList();
        }
        QVariantList ids;
        m_model.change(to, [&](Map& map) {
            importTiles(m_model.map(from), moved, map);
            forEachLayer(moved, [&](Layer& layer) {
                ids += {layerKind, layer.id};
                ids.append(layer.id = idAfterMove(layerKind, from, layer.id, to, map.nextLayerId));
                for (MapObject& object : layer.objects.editAll()) {
                    ids += {objectKind, object.id};
                    ids.append(object.id = idAfterMove(objectKind, from, object.id, to, map.nextObjectId));
                }
                if (layer.kind == LayerKind::Tiles)
                    fitLayer(layer, map, m_model.isDocument(to));
            });
            std::vector<Layer>& children = childrenOf(map, parent);
            children.insert(children.begin() + index, moved.front());
        });
        m_model.change(from, [&](Map& map) { removeLayers(map, {id}); });
        return ids;
    });
}

QVariantList MapHost::objectIds(int map, int layer)
{
    return guarded([&] {
        const QList<ObjectId> ids = m_model.layer(map, layer).objects.ids();
        return QVariantList(ids.begin(), ids.end());
    });
}

int MapHost::objectIdAt(int map, int layer, int index)
{
    return guarded([&] {
        const ObjectList& objects = m_model.layer(map, layer).objects;
        if (index < 0 || index >= objects.size())
            throw ScriptMistake{Tr::tr("that index is out of range")};
        return objects.at(index).id;
    });
}

int MapHost::addObject(int map, int layer)
{
    return guarded([&] {
        m_model.layer(map, layer, LayerKind::Objects);
        ObjectId id = 0;
        m_model.change(map, [&](Map& holder) { id = tw::addObject(holder, layer, {}); });
        return id;
    });
}

void MapHost::removeObject(int map, int id)
{
    guarded([&] {
        const auto place = m_model.placeOf(map, id);
        m_model.change(map, [&](Map& holder) {
            holder.layer(place.first)->objects.removeAt({&place.second, 1});
        });
    });
}

int MapHost::moveObject(int from, int id, int to, int layer, int index)
{
    return guarded([&] {
        std::vector<Layer> carrier(1);
        carrier.front().objects.append(m_model.object(from, id));
        if (index < -1 || index > m_model.layer(to, layer, LayerKind::Objects).objects.size())
            throw ScriptMistake{Tr::tr("that index is out of range")};
        removeObject(from, id);
        ObjectId newId = id;
        m_model.change(to, [&](Map& map) {
            if (from != to) {
                importTiles(m_model.map(from), carrier, map);
                newId = idAfterMove(objectKind, from, id, to, map.nextObjectId);
            }
            ObjectList& objects = map.layer(layer)->objects;
            objects.append(carrier.front().objects.first()).id = newId;
            if (index >= 0 && index < objects.size() - 1) {
                QList<MapObject> all = objects.toList();
                all.move(all.size() - 1, index);
                objects = all;
            }
        });
        return newId;
    });
}

CellRect MapHost::paintableArea(int map, const Layer& layer) const
{
    return (m_model.isDocument(map) ? m_model.map(map) : m_model.map(ScriptModel::loose))
        .paintableArea(layer);
}

double MapHost::gidAt(int map, int layer, int x, int y)
{
    return guarded([&]() -> double {
        const Layer& found = m_model.layer(map, layer, LayerKind::Tiles);
        return paintableArea(map, found).contains({x, y}) ? found.tiles.at({x, y}) : noTile;
    });
}

void MapHost::fill(int map, int layer, int x, int y, int width, int height, double gid)
{
    guarded([&] {
        const CellRect area = CellRect{nearMap(x), nearMap(y), nearMap(width), nearMap(height)}.intersected(
            paintableArea(map, m_model.layer(map, layer, LayerKind::Tiles)));
        orThrow(checkSize(area.size()));
        if (!area.isEmpty())
            m_model.change(
                map, [&](Map& holder) { holder.layer(layer)->tiles.fill(area, checkedGid(holder, gid)); });
    });
}

double MapHost::tileWithGid(int map, double gid)
{
    return guarded([&] {
        return m_model.codeOf(findTile(m_model.map(map).tilesets, checkedGid(m_model.map(map), gid)));
    });
}

double MapHost::tileAt(int map, int layer, int x, int y)
{
    const auto gid = static_cast<Gid>(gidAt(map, layer, x, y));
    return withoutFlips(gid) == noTile ? -1 : m_model.codeOf(findTile(m_model.map(map).tilesets, gid));
}

void MapHost::setTiles(int map, int layer, const QVariantList& cells)
{
    guarded([&] {
        const CellRect area = paintableArea(map, m_model.layer(map, layer, LayerKind::Tiles));
        m_model.change(map, [&](Map& holder) {
            for (qsizetype i = 0; i + 2 < cells.size(); i += 3) {
                const Cell cell{cells[i].toInt(), cells[i + 1].toInt()};
                if (!area.contains(cell))
                    continue;
                const Gid gid = m_model.gidIn(holder, cells[i + 2].toDouble());
                holder.layer(layer)->tiles.set(cell, gid);
            }
        });
    });
}

} // namespace tw
