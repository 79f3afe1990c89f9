#include "core/art/GeneratedTileset.h"

#include "core/art/LooseTiles.h"
#include "core/art/generators/Poses.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/TilesetEdits.h"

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

bool isGenerated(const TilesetRef& ref, PictureCache& pictures)
{
    return ref.tileset && findProperty(ref.tileset->properties, "generated") && ref.grid().width > 0 &&
           !pictures.image(ref.tileset->picture).isNull();
}

/// Larger tiles would shift those that stay against their collision shapes and their cells, and in other
/// maps.
bool hasRoomFor(const QList<Artwork>& artworks, const Map& map, const TilesetRef& ref)
{
    const QSize size = ref.tileset->tileSize;
    const auto fits = [&](const Artwork& artwork) {
        return artwork.frames.first().size().expandedTo(size) == size;
    };
    if (std::ranges::all_of(artworks, fits))
        return true;
    const auto stays = [&](const Tile* tile) {
        return !tile ||
               std::ranges::count(artworks, propertyValue(tile->properties, "sprite"), &Artwork::name) == 0;
    };
    bool wouldShift = !ref.path.isEmpty();
    for (const auto& [id, tile] : ref.tileset->tiles)
        wouldShift = wouldShift || (tile.collision && stays(&tile));
    forEachLayer(map.layers, [&](const Layer& layer) {
        layer.tiles.forEachTile([&](Cell, Gid gid) {
            const TileRef placed = findTile(map.tilesets, gid);
            wouldShift = wouldShift || (placed.owner == &ref && stays(placed.tile()));
        });
    });
    return !wouldShift;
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
        : m_isShared(!old.path.isEmpty()), m_loose(LooseTiles::of(old, pictures))
    {
        if (!old.tileset) {
            m_loose.tileset.name = name;
            m_loose.tileset.properties = {{"generated", "bool", "true"}};
            m_loose.columns = artworks.first().className.isEmpty()
                                  ? std::min(8, static_cast<int>(artworks.first().frames.size()))
                                  : sprite::framesOfAllPoses;
        }
    }

    /// Returns the id of its first frame.
    int put(const Artwork& artwork)
    {
        QList<int> former;
        for (const auto& [id, tile] : m_loose.tileset.tiles)
            if (propertyValue(tile.properties, "sprite") == artwork.name)
                former.append(id);
        const QString fingerprint = fingerprintOf(artwork);
        if (!former.isEmpty() &&
            propertyValue(m_loose.tileset.tiles.at(former.first()).properties, "generated") == fingerprint)
            return former.first();
        m_hasChanges = true;
        const auto count = static_cast<int>(artwork.frames.size());
        const int first = placeFor(count, former);
        std::map<int, Tile> before;
        for (const int id : std::as_const(former))
            before[id] = m_loose.tileset.tiles.at(id);
        for (const int id : std::as_const(former))
            retire(id, artwork, first);
        for (int frame = 0; frame < count; ++frame) {
            const Tile fresh = artwork.tileOf(frame, first);
            // It keeps what the user has given it, such as a collision shape or more health.
            const auto same = std::ranges::find_if(
                std::as_const(former), [&](int id) { return m_moves.value(id) == first + frame; });
            Tile& tile = m_loose.tileset.tiles[first + frame] =
                former.isEmpty() ? fresh : before.at(same != former.cend() ? *same : former.first());
            tile.animation = fresh.animation;
            tile.properties.removeIf(
                [](const Property& each) { return each.name == "pose" || each.name == "generated"; });
            putProperty(tile.properties, {"sprite", "string", artwork.name});
            for (const Property& property : fresh.properties)
                if (!findProperty(tile.properties, property.name))
                    putProperty(tile.properties, property);
            m_loose.pictures[first + frame] = artwork.frames[frame];
        }
        putProperty(m_loose.tileset.tiles[first].properties, {"generated", "string", fingerprint});
        return first;
    }

    bool hasChanges() const { return m_hasChanges; }
    /// From the ids that were to those that are.
    const QHash<int, int>& moves() const { return m_moves; }

    Result<Tileset> finish() const { return m_loose.joined(); }

private:
    int placeFor(int count, const QList<int>& former) const
    {
        const int end = m_loose.pictures.empty() ? 0 : m_loose.pictures.rbegin()->first + 1;
        const bool isRun = !former.isEmpty() && former.last() - former.first() + 1 == former.size();
        if (isRun && (count <= former.size() || former.last() + 1 == end))
            return former.first();
        return count < m_loose.columns ? end
                                       : (end + m_loose.columns - 1) / m_loose.columns * m_loose.columns;
    }

    void retire(int id, const Artwork& artwork, int first)
    {
        const QString pose = propertyValue(m_loose.tileset.tiles.at(id).properties, "pose");
        const auto same = std::ranges::find(artwork.clips, pose, &Artwork::Clip::name);
        const bool stays = pose.isEmpty() && id >= first && id < first + artwork.frames.size();
        m_moves.insert(id, same != artwork.clips.end() ? first + same->first : stays ? id : first);
        // Other maps may have placed it.
        if (m_isShared) {
            m_loose.tileset.tiles[id].properties.removeIf(
                [](const Property& each) { return each.name == "sprite" || each.name == "pose"; });
            return;
        }
        m_loose.tileset.tiles.erase(id);
        m_loose.pictures.erase(id);
    }

    bool m_isShared;
    LooseTiles m_loose;
    QHash<int, int> m_moves;
    bool m_hasChanges = false;
};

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
        return named(each) == map.tilesets.cend() ||
               (isGenerated(*named(each), pictures) && hasRoomFor(artworks, map, *named(each)));
    });
    const bool isNew = named(own) == map.tilesets.cend();
    const TilesetRef old = isNew ? TilesetRef() : *named(own);
    Update update(old, pictures, own, artworks);
    GeneratedTiles used{static_cast<int>(named(own) - map.tilesets.cbegin())};
    for (const Artwork& artwork : std::as_const(artworks))
        used.firstTiles.append(update.put(artwork));
    if (!update.hasChanges())
        return used;
    const Result<Tileset> next = update.finish();
    if (isNew) {
        const Result<TilesetRef> made = withWaitingSheet(next);
        if (!made)
            return made.problem();
        addTileset(map, *made);
        return used;
    }
    const Status replaced = next ? replaceTileset(map, used.tileset, *next, update.moves()) : next.problem();
    return replaced ? Result(used) : replaced.problem();
}

} // namespace tw
