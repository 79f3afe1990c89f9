#include "core/art/LooseTiles.h"

#include "core/art/Artwork.h"
#include "core/base/Limits.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"
#include "core/render/Sprite.h"
#include "core/render/TileArt.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

/// Objects grow with their tiles, around the middle of their feet.
void movePlacedTiles(Map& map, const TilesetRef& old, QSize tileSize, const QHash<int, int>& moves)
{
    const auto isOwn = [&](Gid gid) {
        return withoutFlips(gid) >= old.firstGid && withoutFlips(gid) < old.firstGid + old.idCount();
    };
    const auto moved = [&](Gid gid) {
        const auto id = static_cast<int>(withoutFlips(gid) - old.firstGid);
        return isOwn(gid) ? (old.firstGid + moves.value(id, id)) | flipsOf(gid) : gid;
    };
    const QSizeF before = old.tileset->tileSize;
    forEachLayer(map.layers, [&](Layer& layer) {
        layer.tiles.transform(moved);
        layer.objects.transform([&](MapObject& object) {
            if (!isOwn(object.gid))
                return;
            object.gid = moved(object.gid);
            const QSizeF size(object.size.width() * tileSize.width() / before.width(),
                              object.size.height() * tileSize.height() / before.height());
            if (map.orientation != Orientation::Isometric)
                object.position.rx() -= (size.width() - object.size.width()) / 2;
            object.size = size;
        });
    });
}

} // namespace

LooseTiles LooseTiles::of(const TilesetRef& ref, PictureCache& pictures)
{
    LooseTiles loose{ref.tileset ? *ref.tileset : Tileset(), ref.grid().width};
    for (int id = 0; id < ref.idCount(); ++id)
        if (const TileArt art = TileArt::of({&ref, id}, pictures); !art.isMissing())
            if (const QImage tile = art.image.copy(art.part);
                !visiblePartOf(tile).isEmpty() || loose.tileset.tile(id))
                loose.pictures[id] = tile;
    return loose;
}

Result<Tileset> LooseTiles::joined() const
{
    QSize tile(0, 0);
    for (const auto& [id, picture] : pictures)
        tile = tile.expandedTo(picture.size());
    const QSize size(columns * tile.width(), (pictures.rbegin()->first / columns + 1) * tile.height());
    if (qint64{size.width()} * size.height() > limits::picturePixels)
        return Problem{{},
                       compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), size.width(), size.height(),
                               limits::picturePixels)};
    QImage sheet(size, QImage::Format_ARGB32);
    sheet.fill(0U);
    for (const auto& [id, picture] : pictures)
        putIntoSheet(picture.convertToFormat(sheet.format()), sheet,
                     {QPoint(id % columns * tile.width(), id / columns * tile.height()), tile});
    Tileset whole = tileset;
    whole.tileSize = tile;
    whole.margin = whole.spacing = 0;
    whole.picture = {};
    embedSheet(whole, sheet);
    return whole;
}

Status replaceTileset(Map& map, int index, Tileset next, const QHash<int, int>& moves)
{
    const TilesetRef old = map.tilesets.at(index);
    // A tileset with a file of its own is saved without a map, and so without the images that wait for one.
    const QString folder = old.path.isEmpty() ? waitingFolder(next.picture.embedded) : folderOf(old.path);
    if (Status written = writeSheetInto(folder, next); !written)
        return written;
    changeTileset(map, index, [&](Tileset& tileset) { tileset = next; });
    map.tilesets[index].sheetSize = next.picture.size;
    // Later tilesets make room for the last tile.
    const TilesetRef grown = map.tilesets.at(index);
    TileImporter(map, {grown})(grown.firstGid + grown.idCount() - 1);
    movePlacedTiles(map, old, next.tileSize, moves);
    return Done{};
}

} // namespace tw
