#include "core/editing/edits/Collections.h"

#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

#include <QSet>

namespace tw {
namespace {

/// A collection states the size of its largest tiles, and how many it has.
void restateFigures(Tileset& tileset)
{
    tileset.tileCount = static_cast<int>(tileset.tiles.size());
    QSize largest(1, 1);
    for (const auto& [id, tile] : tileset.tiles)
        largest = largest.expandedTo(tile.part.isNull() ? tile.picture.size : tile.part.size());
    tileset.tileSize = largest;
}

} // namespace

Result<QList<Picture>> measuredPictures(const Locations& locations, const QStringList& paths)
{
    QList<Picture> pictures;
    for (const QString& path : paths) {
        const Result<QSize> size = measurePicture(locations, {path});
        if (!size)
            return size.problem();
        pictures.append({absolutePath(path), *size});
    }
    return pictures;
}

QList<int> addImages(Tileset& tileset, const QList<Picture>& images, int firstFree)
{
    QHash<QString, int> known;
    for (const auto& [id, tile] : tileset.tiles)
        if (tile.part.isNull())
            known.insert(tile.picture.path, id);
    QList<int> ids;
    for (const Picture& image : images) {
        if (!known.contains(image.path)) {
            const int id = std::max(firstFree, tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1);
            tileset.tiles[id].picture = image;
            known.insert(image.path, id);
        }
        ids.append(known[image.path]);
    }
    restateFigures(tileset);
    return ids;
}

void replaceImage(Tileset& tileset, int id, const Picture& image)
{
    Tile& tile = tileset.tiles[id];
    tile.picture = image;
    if (!QRect(QPoint(), image.size).contains(tile.part))
        tile.part = {};
    if (tileset.isCollection())
        restateFigures(tileset);
}

void removeTiles(Tileset& tileset, const QList<int>& ids)
{
    const QSet<int> gone(ids.begin(), ids.end());
    const auto isGone = [&](const auto& entry) { return gone.contains(entry.first); };
    const auto dropIcon = [&](int& icon) { icon = gone.contains(icon) ? -1 : icon; };
    std::erase_if(tileset.tiles, isGone);
    for (auto& [id, tile] : tileset.tiles)
        tile.animation.removeIf([&](AnimationFrame frame) { return gone.contains(frame.tileId); });
    for (WangSet& set : tileset.wangSets) {
        std::erase_if(set.tiles, isGone);
        dropIcon(set.icon);
        for (WangColor& color : set.colors)
            dropIcon(color.icon);
    }
    restateFigures(tileset);
}

} // namespace tw
