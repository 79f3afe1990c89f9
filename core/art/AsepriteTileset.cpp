#include "core/art/AsepriteTileset.h"

#include "core/art/LooseTiles.h"
#include "core/art/SpriteAtlas.h"
#include "core/editing/documents/UserFolders.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

#include <QCryptographicHash>

#include <set>

namespace tw {
namespace {

QString shortHashOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).left(6).toHex();
}

/// Its version is the file's hash and then the sheet's. The sheet must be embedded.
void markMadeFrom(Tileset& tileset, const SourceFile& file)
{
    putProperty(tileset.properties, {"aseprite", "file", file.path});
    putProperty(tileset.properties, {"aseprite_version", "string",
                                     shortHashOf(file.bytes) + u' ' + shortHashOf(tileset.picture.embedded)});
}

/// Notes what the file gave each tile, since the rest is the user's own.
void markGivenParts(Tileset& frames)
{
    for (auto& [id, tile] : frames.tiles) {
        QStringList parts = tile.animation.isEmpty() ? QStringList() : QStringList{"animation"};
        for (const Property& property : std::as_const(tile.properties))
            parts.append(property.name);
        if (!parts.isEmpty())
            putProperty(tile.properties, {"aseprite_gives", "string", parts.join(u' ')});
    }
}

QStringList givenPartsOf(const Tile& tile)
{
    return propertyValue(tile.properties, "aseprite_gives").split(u' ', Qt::SkipEmptyParts);
}

/// Whether a map that was saved with the one plays the right frames from the other's sheet.
bool differOnlyInPixels(const Tileset& a, const Tileset& b)
{
    const auto framesOf = [](const Tileset& tileset) {
        QStringList all;
        for (const auto& [id, tile] : tileset.tiles) {
            if (!givenPartsOf(tile).isEmpty())
                all << toText(id) << propertyValue(tile.properties, "name");
            for (const AnimationFrame frame : tile.animation)
                all << toText(frame.tileId);
        }
        return all;
    };
    return a.tileSize == b.tileSize && a.picture.size == b.picture.size && framesOf(a) == framesOf(b);
}

QString recordedHash(const Tileset& tileset, int which)
{
    return propertyValue(tileset.properties, "aseprite_version").section(u' ', which, which);
}

/// Where a version of a sheet is kept once it has been written over.
QString keptSheetPath(const QString& hash)
{
    return compose("%1/%2.png", waitingFolder(), hash);
}

Status writeOverSheet(const QString& path, const QByteArray& bytes)
{
    const Result<SourceFile> old = readFile(path);
    const Status kept = old ? writeFile(keptSheetPath(shortHashOf(old->bytes)), old->bytes) : old.problem();
    return kept ? writeFile(spelledAsOnDisk(path), bytes) : kept;
}

bool hasUntouchedSheet(const Tileset& tileset, PictureCache& pictures)
{
    const Result<SourceFile> sheet = readFile(tileset.picture.path);
    if (!sheet || shortHashOf(sheet->bytes) != recordedHash(tileset, 1))
        return false;
    // Strokes that are not saved yet are only in the cache.
    const Result<QImage> stored = readPicture(pictures.locations(), tileset.picture);
    return stored && *stored == pictures.image(tileset.picture);
}

/// The id that each fresh tile gets: that of its tag, or else its own, or else the first that is free.
std::map<int, int> lastingIds(const Tileset& old, const LooseTiles& fresh)
{
    std::multimap<QString, int> tagged;
    for (const auto& [id, tile] : old.tiles)
        if (givenPartsOf(tile).contains("name"))
            tagged.emplace(propertyValue(tile.properties, "name"), id);
    std::map<int, int> ids;
    std::set<int> taken;
    const auto give = [&](int own, int id) {
        if (!ids.contains(own) && taken.insert(id).second)
            ids[own] = id;
    };
    for (const auto& [own, tile] : fresh.tileset.tiles) {
        const QString name = propertyValue(tile.properties, "name");
        if (tagged.contains(name))
            give(own, tagged.extract(tagged.lower_bound(name)).mapped());
    }
    for (const auto& [own, picture] : fresh.pictures)
        give(own, own);
    int free = 0;
    for (const auto& [own, picture] : fresh.pictures)
        while (!ids.contains(own))
            give(own, free++);
    return ids;
}

/// Tiles that no frame needs any more keep their pictures, since they may have been placed.
void takeFrames(LooseTiles& tiles, const LooseTiles& fresh)
{
    const std::map<int, int> ids = lastingIds(tiles.tileset, fresh);
    for (auto& [id, picture] : tiles.pictures)
        picture = picture.copy({QPoint(), picture.size().boundedTo(fresh.tileset.tileSize)});
    for (auto& [id, tile] : tiles.tileset.tiles) {
        const QStringList given = givenPartsOf(tile) << "aseprite_gives";
        if (given.contains("animation"))
            tile.animation.clear();
        tile.properties.removeIf([&](const Property& each) { return given.contains(each.name); });
    }
    std::erase_if(tiles.tileset.tiles, [](const auto& entry) { return entry.second.isPlain(); });
    for (const auto& [own, picture] : fresh.pictures)
        tiles.pictures[ids.at(own)] = picture;
    for (const auto& entry : fresh.tileset.tiles)
        tiles.tileset.changeTile(ids.at(entry.first), [&](Tile& tile) {
            const Tile& made = entry.second;
            if (!made.animation.isEmpty())
                tile.animation = made.animation;
            for (qsizetype i = 0; i < made.animation.size(); ++i)
                tile.animation[i].tileId = ids.at(made.animation[i].tileId);
            if (made.collision)
                tile.collision = made.collision;
            for (const Property& property : made.properties)
                putProperty(tile.properties, property);
        });
}

/// With a picture for each frame, be it blank.
LooseTiles looseFrames(const Tileset& frames, int frameCount, PictureCache pictures)
{
    LooseTiles loose =
        LooseTiles::of({1, {}, std::make_shared<const Tileset>(frames), frames.picture.size}, pictures);
    QImage blank(frames.tileSize, QImage::Format_ARGB32);
    blank.fill(0U);
    for (int id = 0; id < frameCount; ++id)
        loose.pictures.try_emplace(id, blank);
    return loose;
}

} // namespace

Result<Tileset> tilesetFollowing(const Aseprite& sprite, const SourceFile& file, Problems& warnings)
{
    Result<Tileset> tileset = tilesetOfFrames(sprite, file.path, warnings);
    if (tileset) {
        markGivenParts(*tileset);
        markMadeFrom(*tileset, file);
    }
    return tileset;
}

QString asepriteFileOf(const TilesetRef& ref)
{
    const Property* source = ref.tileset ? findProperty(ref.tileset->properties, "aseprite") : nullptr;
    const bool isOurs = source && source->type() == Property::Type::File && !ref.tileset->isCollection() &&
                        findProperty(ref.tileset->properties, "aseprite_version");
    return isOurs ? source->value : QString();
}

bool isMadeFrom(const TilesetRef& ref, const SourceFile& file)
{
    return recordedHash(*ref.tileset, 0) == shortHashOf(file.bytes);
}

Status followAseprite(Map& map, int index, const SourceFile& file, PictureCache& pictures, Problems& warnings)
{
    const Result<Aseprite> sprite = guarded(file.path, [&] { return Aseprite(file.bytes); });
    const Result<Tileset> frames = sprite ? tilesetFollowing(*sprite, file, warnings) : sprite.problem();
    if (!frames)
        return frames.problem();
    const TilesetRef old = map.tilesets.at(index);
    LooseTiles tiles = LooseTiles::of(old, pictures);
    tiles.columns = tiles.columns > 0 ? tiles.columns : frames->columns;
    takeFrames(tiles, looseFrames(*frames, sprite->frameCount(), pictures));
    Result<Tileset> next = tiles.joined();
    if (!next)
        return Problem{file.path, next.problem().cause};
    markMadeFrom(*next, file);
    if (const QString sheet = old.tileset->picture.path;
        differOnlyInPixels(*old.tileset, *next) && hasUntouchedSheet(*old.tileset, pictures)) {
        if (Status written = writeOverSheet(sheet, next->picture.embedded); !written)
            return written;
        next->picture = {sheet, next->picture.size};
        pictures.forget(sheet);
    }
    return replaceTileset(map, index, *next);
}

Status restoreSheet(const TilesetRef& was, const TilesetRef& is, PictureCache& pictures)
{
    if (asepriteFileOf(was).isEmpty() || asepriteFileOf(is).isEmpty() ||
        was.tileset->picture.path != is.tileset->picture.path)
        return Done{};
    const QString wanted = recordedHash(*is.tileset, 1);
    if (wanted == recordedHash(*was.tileset, 1) || !hasUntouchedSheet(*was.tileset, pictures))
        return Done{};
    const Result<SourceFile> kept = readFile(keptSheetPath(wanted));
    if (!kept || shortHashOf(kept->bytes) != wanted)
        return Done{};
    pictures.forget(is.tileset->picture.path);
    return writeOverSheet(is.tileset->picture.path, kept->bytes);
}

} // namespace tw
