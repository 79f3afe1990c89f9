#include "core/art/GeneratedTileset.h"

#include "core/art/generators/Poses.h"
#include "core/base/Limits.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"
#include "core/render/Sprite.h"
#include "core/render/TileArt.h"
#include "core/vfs/Paths.h"

#include <QCryptographicHash>

namespace tw {
namespace {

/// `name`, or else that with the lowest number that suits.
QString firstName(const QString& name, const std::function<bool(const QString&)>& suits)
{
    QString found = name;
    for (int number = 2; !suits(found); ++number)
        found = compose("%1-%2", name, number);
    return found;
}

QString valueOf(const Tile* tile, const char* name)
{
    const Property* property = tile ? findProperty(tile->properties, name) : nullptr;
    return property ? property->value : QString();
}

bool isGenerated(const TilesetRef& ref, PictureCache& pictures)
{
    return ref.tileset && findProperty(ref.tileset->properties, "generated") && ref.grid().width > 0 &&
           !pictures.image(ref.tileset->picture).isNull();
}

QString fingerprintOf(const Artwork& artwork)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(artwork.milliseconds));
    for (const QImage& frame : artwork.frames) {
        const QImage plain = frame.convertToFormat(QImage::Format_ARGB32);
        hash.addData(QByteArrayView(plain.constBits(), plain.sizeInBytes()));
    }
    return hash.result().left(4).toHex();
}

/// The next version of a generated tileset.
class Update {
public:
    Update(const TilesetRef& old, PictureCache& pictures, const QString& name, const QList<Artwork>& artworks)
        : m_path(old.path), m_tileset(old.tileset ? *old.tileset : Tileset()), m_columns(old.grid().width)
    {
        if (!old.tileset) {
            m_tileset.name = name;
            m_tileset.properties = {{"generated", "bool", "true"}};
            m_columns = artworks.first().className.isEmpty()
                            ? std::min(8, static_cast<int>(artworks.first().frames.size()))
                            : sprite::framesOfAllPoses;
        }
        for (int id = 0; id < old.idCount(); ++id)
            if (const TileArt art = TileArt::of({&old, id}, pictures); !art.isMissing())
                if (const QImage tile = art.image.copy(art.part);
                    !visiblePartOf(tile).isEmpty() || m_tileset.tile(id))
                    m_pictures[id] = tile;
    }

    /// Returns the id of its first frame.
    int put(const Artwork& artwork)
    {
        QList<int> former;
        for (const auto& [id, tile] : m_tileset.tiles)
            if (valueOf(&tile, "sprite") == artwork.name)
                former.append(id);
        const QString fingerprint = fingerprintOf(artwork);
        if (!former.isEmpty() && valueOf(m_tileset.tile(former.first()), "generated") == fingerprint)
            return former.first();
        m_hasChanges = true;
        const auto count = static_cast<int>(artwork.frames.size());
        const int first = placeFor(count, former);
        std::map<int, Tile> before;
        for (const int id : std::as_const(former))
            before[id] = m_tileset.tiles.at(id);
        for (const int id : std::as_const(former))
            retire(id, artwork, first);
        for (int frame = 0; frame < count; ++frame) {
            const Tile fresh = artwork.tileOf(frame, first);
            // It keeps what the user has given it, such as a collision shape or more health.
            const auto same = std::ranges::find_if(
                std::as_const(former), [&](int id) { return m_moves.value(id) == first + frame; });
            Tile& tile = m_tileset.tiles[first + frame] =
                former.isEmpty() ? fresh : before.at(same != former.cend() ? *same : former.first());
            tile.animation = fresh.animation;
            tile.properties.removeIf(
                [](const Property& each) { return each.name == "pose" || each.name == "generated"; });
            putProperty(tile.properties, {"sprite", "string", artwork.name});
            for (const Property& property : fresh.properties)
                if (!findProperty(tile.properties, property.name))
                    putProperty(tile.properties, property);
            m_pictures[first + frame] = artwork.frames[frame];
        }
        putProperty(m_tileset.tiles[first].properties, {"generated", "string", fingerprint});
        return first;
    }

    bool hasChanges() const { return m_hasChanges; }
    /// From the ids that were to those that are.
    const QHash<int, int>& moves() const { return m_moves; }

    Result<TilesetRef> finish()
    {
        QSize tile(0, 0);
        for (const auto& [id, picture] : m_pictures)
            tile = tile.expandedTo(picture.size());
        const QSize size(m_columns * tile.width(),
                         (m_pictures.rbegin()->first / m_columns + 1) * tile.height());
        if (qint64{size.width()} * size.height() > limits::picturePixels)
            return Problem{{},
                           compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), size.width(),
                                   size.height(), limits::picturePixels)};
        QImage sheet(size, QImage::Format_ARGB32);
        sheet.fill(0U);
        for (const auto& [id, picture] : m_pictures)
            putIntoSheet(picture.convertToFormat(sheet.format()), sheet,
                         {QPoint(id % m_columns * tile.width(), id / m_columns * tile.height()), tile});
        m_tileset.tileSize = tile;
        m_tileset.margin = m_tileset.spacing = 0;
        m_tileset.picture = {};
        embedSheet(m_tileset, sheet);
        // A tileset with a file of its own is saved without a map, and so without the images that wait for
        // one.
        if (const Status written = m_path.isEmpty() ? Done{} : writeSheetInto(folderOf(m_path), m_tileset);
            !written)
            return written.problem();
        return withWaitingSheet(m_tileset);
    }

private:
    int placeFor(int count, const QList<int>& former) const
    {
        const int end = m_pictures.empty() ? 0 : m_pictures.rbegin()->first + 1;
        const bool isRun = !former.isEmpty() && former.last() - former.first() + 1 == former.size();
        if (isRun && (count <= former.size() || former.last() + 1 == end))
            return former.first();
        return count < m_columns ? end : (end + m_columns - 1) / m_columns * m_columns;
    }

    void retire(int id, const Artwork& artwork, int first)
    {
        const QString pose = valueOf(m_tileset.tile(id), "pose");
        const auto same = std::ranges::find(artwork.clips, pose, &Artwork::Clip::name);
        const bool stays = pose.isEmpty() && id >= first && id < first + artwork.frames.size();
        m_moves.insert(id, same != artwork.clips.end() ? first + same->first : stays ? id : first);
        // Other maps may have placed it.
        if (!m_path.isEmpty()) {
            m_tileset.tiles[id].properties.removeIf(
                [](const Property& each) { return each.name == "sprite" || each.name == "pose"; });
            return;
        }
        m_tileset.tiles.erase(id);
        m_pictures.erase(id);
    }

    QString m_path;
    Tileset m_tileset;
    int m_columns;
    std::map<int, QImage> m_pictures;
    QHash<int, int> m_moves;
    bool m_hasChanges = false;
};

/// Objects grow with their tiles, around the middle of their feet.
void follow(Map& map, const TilesetRef& old, QSize tileSize, const QHash<int, int>& moves)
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

Result<GeneratedTiles> useArtworks(Map& map, PictureCache& pictures, const QString& name,
                                   QList<Artwork> artworks)
{
    QSet<QString> names;
    for (Artwork& artwork : artworks) {
        artwork.name = firstName(artwork.name, [&](const QString& each) { return !names.contains(each); });
        names.insert(artwork.name);
    }
    const auto named = [&](const QString& wanted) {
        return std::ranges::find(std::as_const(map.tilesets), wanted, &TilesetRef::name);
    };
    const QString own = firstName(name, [&](const QString& each) {
        return named(each) == map.tilesets.cend() || isGenerated(*named(each), pictures);
    });
    const bool isNew = named(own) == map.tilesets.cend();
    const TilesetRef old = isNew ? TilesetRef() : *named(own);
    Update update(old, pictures, own, artworks);
    GeneratedTiles used{static_cast<int>(named(own) - map.tilesets.cbegin())};
    for (const Artwork& artwork : std::as_const(artworks))
        used.firstTiles.append(update.put(artwork));
    if (!update.hasChanges())
        return used;
    const Result<TilesetRef> made = update.finish();
    if (!made)
        return made.problem();
    if (isNew) {
        addTileset(map, *made);
        return used;
    }
    changeTileset(map, used.tileset, [&](Tileset& tileset) { tileset = *made->tileset; });
    map.tilesets[used.tileset].sheetSize = made->sheetSize;
    // Later tilesets make room for the last tile.
    const TilesetRef grown = map.tilesets.at(used.tileset);
    TileImporter(map, {grown})(grown.firstGid + grown.idCount() - 1);
    follow(map, old, grown.tileset->tileSize, update.moves());
    return used;
}

} // namespace tw
