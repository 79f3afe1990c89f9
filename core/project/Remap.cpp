#include "core/project/Remap.h"

#include "core/base/CellRegion.h"
#include "core/document/TilesetEdits.h"
#include "core/formats/MapLoader.h"
#include "core/vfs/Paths.h"

#include <set>

namespace tw {
namespace {

/// The pixels of each tile.
QList<QByteArray> tilesOfSheet(const Tileset& tileset, const QImage& sheet)
{
    const QImage image = sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QSize step = tileset.tileSize + QSize(tileset.spacing, tileset.spacing);
    QList<QByteArray> tiles;
    CellRegion(CellRect::of(tileset.gridOf(image.size()))).forEachCell([&](Cell cell) {
        const QImage tile = image.copy(
            {QPoint(tileset.margin + cell.x * step.width(), tileset.margin + cell.y * step.height()),
             tileset.tileSize});
        tiles.emplace_back(reinterpret_cast<const char*>(tile.constBits()), tile.sizeInBytes());
    });
    return tiles;
}

int followedId(const Remap& remap, int id)
{
    return id >= 0 && id < std::ssize(remap.newIds) ? remap.newIds[id] : -1;
}

void remapMarkup(const Remap& remap, Markup& markup)
{
    for (Field& field : markup.fields)
        if (field.name == "tile" || field.name == "tileid")
            field.value = toText(followedId(remap, field.value.toInt()));
    for (Markup& child : markup.children)
        remapMarkup(remap, child);
    std::erase_if(markup.children, [](const Markup& child) {
        return child.fields.contains(Field{"tileid", "-1"});
    });
}

void remapTileset(const Remap& remap, Tileset& tileset)
{
    for (auto& [id, tile] : std::exchange(tileset.tiles, {})) {
        for (AnimationFrame& frame : tile.animation)
            frame.tileId = followedId(remap, frame.tileId);
        tile.animation.removeIf([](AnimationFrame frame) { return frame.tileId < 0; });
        if (followedId(remap, id) >= 0)
            tileset.tiles.try_emplace(followedId(remap, id), tile);
    }
    for (Markup& markup : tileset.extras.elements)
        if (markup.name == "wangsets" || markup.name == "terraintypes")
            remapMarkup(remap, markup);
    tileset.setSheetSize(remap.sheetSize);
}

void remapUses(const Remap& remap, Map& map, int index)
{
    const QList<TilesetRef> before = map.tilesets;
    const Gid first = before[index].firstGid;
    const auto count = static_cast<Gid>(CellRect::of(remap.tileset.tileset->gridOf(remap.sheetSize)).area());
    Gid shift = 0;
    for (const TilesetRef& other : before)
        shift = other.firstGid > first && other.firstGid < first + count
                    ? std::max(shift, first + count - other.firstGid)
                    : shift;
    for (TilesetRef& other : map.tilesets)
        other.firstGid += other.firstGid > first ? shift : 0;
    const auto moved = [&](Gid gid) {
        const TileRef tile = findTile(before, gid);
        if (tile.owner != &before[index])
            return withoutFlips(gid) > first ? gid + shift : gid;
        return followedId(remap, tile.id) < 0 ? noTile : (first + followedId(remap, tile.id)) | tile.flips;
    };
    forEachLayer(map.layers, [&](Layer& layer) {
        layer.tiles.transform(moved);
        for (MapObject& object : layer.objects)
            object.gid = moved(object.gid);
    });
}

/// Those that the content uses, or for a tileset file itself.
QList<TilesetRef> tilesetsInvolved(const QString& path, const Content& content)
{
    if (const auto* map = std::get_if<Map>(&content))
        return map->tilesets;
    if (const auto* file = std::get_if<ObjectTemplate>(&content))
        return file->tilesets;
    return {{.path = path, .tileset = nullptr}};
}

} // namespace

Remap Remap::find(const TilesetRef& tileset, const QImage& oldImage, const QImage& newImage)
{
    const CellSize oldGrid = oldImage.isNull() ? tileset.grid() : tileset.tileset->gridOf(oldImage.size());
    const CellSize newGrid = tileset.tileset->gridOf(newImage.size());
    const QList<QByteArray> oldTiles = tilesOfSheet(*tileset.tileset, oldImage);
    const QList<QByteArray> newTiles = tilesOfSheet(*tileset.tileset, newImage);
    const auto inPlace = [&](int id) {
        return CellRect::of(newGrid).contains({id % oldGrid.width, id / oldGrid.width})
                   ? id / oldGrid.width * newGrid.width + id % oldGrid.width
                   : -1;
    };
    Remap remap{tileset, newImage.size(), std::vector<int>(CellRect::of(oldGrid).area(), -1)};

    // Tiles that look alike may differ in their properties, so each gets a place of its own while there is
    // one.
    std::vector<bool> isTaken(newTiles.size());
    QHash<QByteArray, QList<int>> places;
    for (int id = 0; id < oldTiles.size(); ++id)
        if (const int same = inPlace(id); same >= 0 && newTiles[same] == oldTiles[id])
            isTaken[remap.newIds[id] = same] = true;
    for (int id = 0; id < newTiles.size(); ++id)
        if (!isTaken[id])
            places[newTiles[id]].append(id);
    for (int id = 0; id < oldTiles.size(); ++id)
        if (QList<int>& free = places[oldTiles[id]]; remap.newIds[id] < 0 && !free.isEmpty())
            isTaken[remap.newIds[id] = free.takeFirst()] = true;
    for (int id = 0; id < std::ssize(remap.newIds); ++id)
        if (remap.newIds[id] < 0)
            remap.newIds[id] = inPlace(id) >= 0 && !isTaken[inPlace(id)] ? inPlace(id)
                               : id < oldTiles.size() ? static_cast<int>(newTiles.indexOf(oldTiles[id]))
                                                      : -1;
    return remap;
}

int Remap::movedCount() const
{
    return static_cast<int>(
        std::ranges::count_if(newIds, [id = 0](int newId) mutable { return newId != id++; }));
}

void Remap::apply(const QString& path, Content& content) const
{
    if (Tileset* own = std::get_if<Tileset>(&content); own && path == tileset.path)
        remapTileset(*this, *own);
    if (auto* file = std::get_if<ObjectTemplate>(&content);
        file && !file->tilesets.isEmpty() && file->tilesets.first().isSameTileset(tileset))
        if (const TileRef tile = findTile(file->tilesets, file->object.gid);
            tile.owner && followedId(*this, tile.id) >= 0)
            file->object.gid = (tile.owner->firstGid + followedId(*this, tile.id)) | tile.flips;
    Map* map = std::get_if<Map>(&content);
    for (int i = 0; map && i < map->tilesets.size(); ++i) {
        if (!map->tilesets.at(i).isSameTileset(tileset))
            continue;
        remapUses(*this, *map, i);
        if (tileset.path.isEmpty())
            changeTileset(*map, i, [this](Tileset& embedded) { remapTileset(*this, embedded); });
    }
}

Result<Rewrite> planRemap(const Formats& formats, const QStringList& paths, const QString& image,
                          const QImage& oldImage, const QImage& newImage, Problems& warnings,
                          Progress& progress)
{
    MapLoader loader(formats, progress.cancel);
    std::vector<Remap> remaps;
    const auto change = [&](const QString& path, Content& content) {
        // A map may list one tileset twice, and one remap covers both.
        std::set<qsizetype> applied;
        for (const TilesetRef& ref : tilesetsInvolved(path, content)) {
            const Result<TilesetRef> opened = ref.tileset ? ref : loader.openTileset(ref.path);
            if (!opened || opened->tileset->picture.path != image)
                continue;
            const auto isKnown = [&](const Remap& each) { return each.tileset.isSameTileset(*opened); };
            const qsizetype index = std::ranges::find_if(remaps, isKnown) - remaps.begin();
            if (index == std::ssize(remaps))
                remaps.push_back(Remap::find(*opened, oldImage, newImage));
            if (applied.insert(index).second)
                remaps[index].apply(path, content);
        }
    };
    Result<Rewrite> rewrite = Rewrite::plan(formats, paths, change, progress);
    for (const Remap& remap : remaps)
        if (const QString& own = remap.tileset.path; !own.isEmpty() && !paths.contains(spelledAsOnDisk(own)))
            warnings.append(
                {own,
                 Tr::tr("is not among the files, so it keeps its old numbers; remap it after its last map")});
    return rewrite;
}

} // namespace tw
