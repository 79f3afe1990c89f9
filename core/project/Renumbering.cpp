#include "core/project/Renumbering.h"

#include "core/base/Text.h"
#include "core/map/WallRules.h"

namespace tw {
namespace {

/// For what a tileset or a rule says about a tile.
int followSetting(int id, const NewTileId& newId, Erased& erased)
{
    if (id < 0)
        return id;
    if (newId(id) < 0) {
        erased.tileIds.insert(id);
        ++erased.settings;
    }
    return newId(id);
}

void renumberWangSet(WangSet& set, const NewTileId& newId, Erased& erased)
{
    set.icon = followSetting(set.icon, newId, erased);
    for (WangColor& color : set.colors)
        color.icon = followSetting(color.icon, newId, erased);
    for (const auto& [id, colors] : std::exchange(set.tiles, {}))
        if (const int moved = followSetting(id, newId, erased); moved >= 0)
            set.tiles.try_emplace(moved, colors);
}

void renumberFrames(Tile& tile, const NewTileId& newId, Erased& erased)
{
    for (AnimationFrame& frame : tile.animation)
        frame.tileId = followSetting(frame.tileId, newId, erased);
    tile.animation.removeIf([](AnimationFrame frame) { return frame.tileId < 0; });
    // The Mana World's way to animate.
    for (Property& property : tile.properties)
        if (property.name.startsWith("animation-frame") && toText(property.value.toInt()) == property.value)
            property.value = toText(std::max(0, followSetting(property.value.toInt(), newId, erased)));
}

} // namespace

void Erased::add(const Erased& other)
{
    tileIds.insert(other.tileIds.begin(), other.tileIds.end());
    cells += other.cells;
    objects += other.objects;
    settings += other.settings;
}

Erased renumberTileset(Tileset& tileset, const NewTileId& newId)
{
    Erased erased;
    for (auto& [id, tile] : std::exchange(tileset.tiles, {})) {
        renumberFrames(tile, newId, erased);
        // Two tiles that have become one cannot both keep their data.
        if (newId(id) < 0 || !tileset.tiles.try_emplace(newId(id), tile).second)
            erased.add({.tileIds = {id}, .settings = 1});
    }
    for (WangSet& set : tileset.wangSets)
        renumberWangSet(set, newId, erased);
    return erased;
}

Erased renumberUses(Map& map, int index, const NewTileId& newId, int idCount, std::optional<int> keeper)
{
    const QList<TilesetRef> before = map.tilesets;
    const Gid first = before[index].firstGid;
    const Gid end = first + idCount;
    Gid shift = 0;
    for (const TilesetRef& other : before)
        if (other.firstGid > first && other.firstGid < end)
            shift = std::max(shift, end - other.firstGid);
    for (TilesetRef& other : map.tilesets)
        if (other.firstGid > first)
            other.firstGid += shift;

    Erased erased;
    const auto moved = [&](Gid gid, qint64& lostCount) -> Gid {
        const TileRef tile = findTile(before, gid);
        if (tile.owner != &before[index])
            return withoutFlips(gid) > first ? gid + shift : gid;
        if (const int id = newId(tile.id); id >= 0)
            return (first + id) | tile.flips;
        erased.tileIds.insert(tile.id);
        ++lostCount;
        return keeper ? (map.tilesets.at(*keeper).firstGid + tile.id) | tile.flips : noTile;
    };
    forEachLayer(map.layers, [&](Layer& layer) {
        layer.tiles.transform([&](Gid gid) { return moved(gid, erased.cells); });
        for (MapObject& object : layer.objects.editAll())
            object.gid = moved(object.gid, erased.objects);
    });
    return erased;
}

Erased renumberWallRules(Map& map, const TilesetRef& tileset, const NewTileId& newId)
{
    const auto moves = [&](const TileRule& rule) {
        return rule.isFor(tileset) && newId(rule.tileId) != rule.tileId;
    };
    Erased erased;
    if (std::ranges::none_of(tileRulesOf(map), moves))
        return erased;
    QList<TileRule> rules = takeTileRules(map);
    for (TileRule& rule : rules)
        if (rule.isFor(tileset))
            rule.tileId = followSetting(rule.tileId, newId, erased);
    rules.removeIf([](const TileRule& rule) { return rule.tileId < 0; });
    putTileRules(map, rules);
    return erased;
}

Map asMap(const ObjectTemplate& file)
{
    Map map;
    map.tilesets = file.tilesets;
    map.layers.emplace_back().objects = {file.object};
    return map;
}

void adoptMap(ObjectTemplate& file, const Map& map)
{
    file.tilesets = map.tilesets;
    if (!map.layers.front().objects.isEmpty())
        file.object = map.layers.front().objects.first();
}

} // namespace tw
