#include "core/project/Search.h"

#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyReader.h"
#include "core/map/TileName.h"
#include "core/project/Renumbering.h"

namespace tw {
namespace {

class Replacer {
public:
    Replacer(const QString& path, const Search& search) : m_path(path), m_search(search) {}

    QList<Found> found;

    void operator()(Map& map)
    {
        if (m_search.tile)
            return replaceTiles(map);
        replaceProperties(map.properties, {m_path, Tr::tr("the map")});
        for (int i = 0; i < map.tilesets.size(); ++i)
            if (map.tilesets.at(i).path.isEmpty())
                changeTileset(map, i, std::ref(*this));
        forEachLayer(map.layers, [&](Layer& layer) {
            replaceProperties(layer.properties,
                              {m_path, compose(Tr::tr("the layer \"%1\""), layer.name), 1, {}, layer.id});
            layer.objects.transform([&](MapObject& object) {
                if (mayMatch(object.properties))
                    replaceProperties(object.properties, {m_path, describe(object), 1,
                                                          homeCellOf(map, object), layer.id, object.id});
            });
        });
    }

    void operator()(Tileset& tileset)
    {
        replaceProperties(tileset.properties, {m_path, tileset.name});
        for (auto& [id, tile] : tileset.tiles)
            replaceProperties(tile.properties, {m_path, compose(Tr::tr("Tile %1 of %2"), id, tileset.name)});
    }

    /// A template is searched as a map of one object.
    void operator()(ObjectTemplate& file)
    {
        Map map = asMap(file);
        const Map before = map;
        (*this)(map);
        for (Found& each : found)
            each = {m_path, Tr::tr("Template"), 1, {}, 0, 0, each.obstacle};
        const TileRef tile = findTile(
            map.tilesets, map.layers[0].objects.isEmpty() ? noTile : map.layers[0].objects.first().gid);
        if (map == before || map.layers[0].objects.isEmpty() || (tile.owner && tile.owner->path.isEmpty()))
            return;
        file.object = map.layers[0].objects.first();
        if (m_search.tile && tile.owner) {
            file.object.gid = (1 + tile.id) | tile.flips;
            file.tilesets = {{1, tile.owner->path, tile.owner->tileset}};
        }
    }

private:
    bool mayMatch(const Properties& properties) const
    {
        return std::ranges::any_of(properties, [this](const Property& property) {
            return property.name == m_search.property || mayMatch(property.members);
        });
    }

    void replaceProperties(Properties& properties, const Found& place)
    {
        if (m_search.tile)
            return;
        for (Property& property : properties) {
            replaceProperties(property.members, place);
            if (property.name != m_search.property || (m_search.value && property.value != *m_search.value))
                continue;
            Found& hit = found.emplace_back(place);
            hit.owner = compose("%1: %2 = %3", place.owner, property.name, property.value);
            const Result<QString> value =
                m_search.newValue ? parseValue(property.type(), *m_search.newValue) : property.value;
            if (!value)
                hit.obstacle = value.problem().cause;
            else if (const Property* other = findProperty(properties, m_search.newProperty);
                     other && other != &property)
                hit.obstacle = compose(Tr::tr("There is already a property \"%1\"."), m_search.newProperty);
            else
                std::tie(property.name, property.value) =
                    std::pair(m_search.newProperty.isEmpty() ? property.name : m_search.newProperty, *value);
        }
    }

    void replaceTiles(Map& map)
    {
        const auto isWanted = [&](Gid gid) {
            const TileRef tile = findTile(map.tilesets, gid);
            return gid != noTile && tile.owner && tile.id == m_search.tile->id &&
                   tile.owner->isSameTileset(m_search.tile->tileset);
        };
        forEachLayer(std::as_const(map.layers), [&](const Layer& layer) {
            Found cells{m_path, compose(Tr::tr("the layer \"%1\""), layer.name), 0, {}, layer.id};
            layer.tiles.forEachTile([&](Cell cell, Gid gid) {
                if (isWanted(gid) && cells.count++ == 0)
                    cells.cell = cell;
            });
            if (cells.count > 0)
                found.append(cells);
            for (const MapObject& object : layer.objects)
                if (isWanted(object.gid))
                    found.append({m_path, describe(object), 1, homeCellOf(map, object), layer.id, object.id});
        });
        if (found.isEmpty())
            return;
        const std::optional<TileName>& other = m_search.newTile;
        const Gid replacement =
            other ? TileImporter(map, {other->tileset})(other->tileset.firstGid + other->id) : noTile;
        const auto replaced = [&](Gid gid) {
            return !isWanted(gid) ? gid : replacement == noTile ? noTile : replacement | flipsOf(gid);
        };
        forEachLayer(map.layers, [&](Layer& layer) {
            layer.tiles.transform(replaced);
            layer.objects.removeIf([&](const MapObject& object) { return !other && isWanted(object.gid); });
            for (MapObject& object : layer.objects.editAll())
                object.gid = replaced(object.gid);
        });
    }

    const QString& m_path;
    const Search& m_search;
};

} // namespace

QList<Found> replaceIn(Content& content, const QString& path, const Search& search)
{
    Replacer replacer(path, search);
    std::visit(replacer, content);
    return replacer.found;
}

} // namespace tw
