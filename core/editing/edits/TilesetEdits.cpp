#include "core/editing/edits/TilesetEdits.h"

#include "core/map/StoredExport.h"
#include "core/map/WallRules.h"

namespace tw {
namespace {

void forEachGid(const Map& map, const auto& visit)
{
    forEachLayer(map.layers, [&](const Layer& layer) {
        layer.tiles.forEachTile([&](Cell, Gid gid) { visit(withoutFlips(gid)); });
        for (const MapObject& object : layer.objects)
            if (object.gid != noTile)
                visit(withoutFlips(object.gid));
    });
}

/// The first gid of the tileset that follows the one at `index`.
Gid endOfRange(const Map& map, int index)
{
    Gid end = highestTileId + 1;
    for (const TilesetRef& other : map.tilesets)
        if (other.firstGid > map.tilesets[index].firstGid)
            end = std::min(end, other.firstGid);
    return end;
}

/// Past every tileset and every gid in use, so that no cell changes its meaning.
Gid firstFreeGid(const Map& map)
{
    // Nobody knows how many tiles a missing tileset has, so it is left plenty of room.
    constexpr int roomForMissing = 4096;
    Gid free = 1;
    for (const TilesetRef& ref : map.tilesets)
        free = std::max(free, ref.firstGid + std::max(1, ref.tileset ? ref.idCount() : roomForMissing));
    forEachGid(map, [&](Gid gid) { free = std::max(free, gid + 1); });
    return free;
}

} // namespace

int addTileset(Map& map, TilesetRef tileset)
{
    const QList<TilesetRef>& existing = map.tilesets;
    const auto same =
        std::ranges::find_if(existing, [&](const TilesetRef& ref) { return ref.isSameTileset(tileset); });
    if (same != existing.end())
        return static_cast<int>(same - existing.begin());
    tileset.firstGid = firstFreeGid(map);
    tileset.extras = {};
    // One of the same name must not get the other's rules.
    const QList<TileRule> rules = takeTileRules(map);
    map.tilesets.append(tileset);
    putTileRules(map, rules);
    return static_cast<int>(map.tilesets.size()) - 1;
}

void removeTileset(Map& map, int index)
{
    const auto isOwn = [first = map.tilesets.at(index).firstGid, end = endOfRange(map, index)](Gid gid) {
        return withoutFlips(gid) >= first && withoutFlips(gid) < end;
    };
    forEachLayer(map.layers, [&](Layer& layer) {
        layer.tiles.transform([&](Gid gid) { return isOwn(gid) ? noTile : gid; });
        layer.objects.removeIf([&](const MapObject& object) { return isOwn(object.gid); });
    });
    const QList<TileRule> rules = takeTileRules(map);
    map.tilesets.removeAt(index);
    putTileRules(map, rules);
}

void embedTileset(TilesetRef& ref)
{
    Tileset embedded = *ref.tileset;
    embedded.source = nullptr;
    embedded.extras.fields.removeIf([](const Field& field) { return field.name.ends_with("version"); });
    StoredExport().putInto(embedded.extras);
    ref = {ref.firstGid, {}, std::make_shared<Tileset>(std::move(embedded)), ref.sheetSize};
}

bool usesTileset(const Map& map, int index)
{
    const Gid first = map.tilesets[index].firstGid;
    const Gid end = endOfRange(map, index);
    bool isUsed = false;
    forEachGid(map, [&](Gid gid) { isUsed = isUsed || (gid >= first && gid < end); });
    return isUsed;
}

void changeTileset(Map& map, int index, const std::function<void(Tileset&)>& change)
{
    const std::shared_ptr<const Tileset> old = map.tilesets.at(index).tileset;
    Tileset tileset = *old;
    change(tileset);
    if (tileset == *old)
        return;
    QList<TileRule> rules;
    if (tileset.name != old->name) {
        rules = takeTileRules(map);
        rememberFormerName(tileset, map.tilesets.at(index).path, old->name);
    }
    // A map may list one file twice.
    const auto changed = std::make_shared<const Tileset>(std::move(tileset));
    for (TilesetRef& ref : map.tilesets)
        if (ref.tileset == old)
            ref.tileset = changed;
    putTileRules(map, rules);
}

Gid TileImporter::operator()(Gid gid)
{
    if (const auto known = m_known.constFind(gid); known != m_known.constEnd())
        return *known;
    const TileRef tile = findTile(m_source, gid);
    if (!tile.owner)
        return gid;
    const int index = addTileset(m_map, *tile.owner);
    makeRoom(index, tile.id);
    return m_known[gid] = (m_map.tilesets.at(index).firstGid + tile.id) | tile.flips;
}

void TileImporter::prepare(const TileGrid& tiles)
{
    Gid last = noTile;
    tiles.forEachTile([&](Cell, Gid gid) {
        if (std::exchange(last, gid) != gid)
            (*this)(gid);
    });
}

void TileImporter::makeRoom(int index, int tileId)
{
    const TilesetRef ref = m_map.tilesets.at(index);
    // The sheet has grown at the bottom; engines need the file to say so.
    if (ref.tileset && !ref.tileset->picture.size.isEmpty() &&
        ref.sheetSize.height() > ref.tileset->picture.size.height() &&
        tileId >= CellRect::of(ref.tileset->gridOf(ref.tileset->picture.size)).area())
        changeTileset(m_map, index, [&](Tileset& tileset) {
            tileset.setSheetSize({tileset.picture.size.width(), ref.sheetSize.height()});
        });

    const Gid end = endOfRange(m_map, index);
    if (ref.firstGid + tileId < end)
        return;
    const Gid shift = ref.firstGid + std::max(ref.idCount(), tileId + 1) - end;
    const auto moved = [&](Gid gid) { return withoutFlips(gid) >= end ? gid + shift : gid; };
    for (TilesetRef& other : m_map.tilesets)
        other.firstGid = moved(other.firstGid);
    forEachLayer(m_map.layers, [&](Layer& layer) {
        layer.tiles.transform(moved);
        for (MapObject& object : layer.objects.editAll())
            object.gid = moved(object.gid);
    });
    m_known.clear();
}

} // namespace tw
