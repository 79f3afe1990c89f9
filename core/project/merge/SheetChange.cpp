#include "core/project/merge/SheetChange.h"

#include "core/formats/Pictures.h"
#include "core/project/Remap.h"

namespace tw {
namespace {

SheetChange changeOfCollection(const Tileset& before, const TilesetRef& after)
{
    const auto isKept = [&](const auto& entry) { return after.tileset->tiles.contains(entry.first); };
    if (std::ranges::all_of(before.tiles, isKept))
        return {};
    return {[now = after.tileset](int id) { return now->tiles.contains(id) ? id : TileMoves::gone; },
            after.idCount()};
}

/// Without git there is only today's image. That will do where the tiles that it had are still in their
/// places.
bool needsOldImage(const Locations& locations, const SeenTileset& before, const SeenTileset& after)
{
    const RemapRecord record = RemapRecord::of(*after.ref.tileset);
    return before.files.tree().isEmpty() && !before.ref.tileset->picture.path.isEmpty() &&
           before.hasImageOf(after) && RemapRecord::of(*before.ref.tileset) != record &&
           TileSheet::numbered(*before.ref.tileset, before.image(locations)).fingerprint() != record.from;
}

} // namespace

QImage SeenTileset::image(const Locations& locations) const
{
    const Picture& picture = ref.tileset->picture;
    const Result<SourceFile> file =
        picture.path.isEmpty() ? SourceFile{{}, picture.embedded} : files.read(locations, picture.path);
    const Result<QImage> decoded = file ? decodePicture(*file) : file.problem();
    return decoded ? *decoded : QImage();
}

bool SeenTileset::hasImageOf(const SeenTileset& other) const
{
    const Picture& own = ref.tileset->picture;
    const Picture& others = other.ref.tileset->picture;
    const QString blob = files.blobAt(own.path);
    return blob == other.files.blobAt(others.path) && own.embedded == others.embedded &&
           (!blob.isEmpty() || own.path == others.path);
}

bool isCutAlike(const Tileset& a, const Tileset& b)
{
    return a.tileSize == b.tileSize && a.spacing == b.spacing && a.margin == b.margin &&
           a.picture.size.width() == b.picture.size.width();
}

SheetChange SheetChange::between(const Locations& locations, const SeenTileset& before,
                                 const SeenTileset& after, bool isSameSheet)
{
    const Tileset& old = *before.ref.tileset;
    const Tileset& now = *after.ref.tileset;
    if (old.isCollection() && now.isCollection())
        return changeOfCollection(old, after.ref);
    if (needsOldImage(locations, before, after))
        return {.doubt = Tr::tr("one side has remapped it, and the other side's image is not at hand")};
    if (before.hasImageOf(after) && isCutAlike(old, now))
        return {};

    const QImage oldImage = before.image(locations);
    const QImage newImage = after.image(locations);
    const TileSheet sheet = TileSheet::numbered(now, newImage);
    using Repainting = TileMoves::Repainting;
    const TileMoves moves = TileMoves::between(TileSheet::numbered(old, oldImage), sheet,
                                               isSameSheet ? Repainting::Expected : Repainting::RuledOut);
    SheetChange change{.idCount = static_cast<int>(CellRect::of(sheet.grid).area())};
    // An id that was past the end of the sheet stood for no tile.
    if (moves.movedCount() > 0)
        change.newId = [moves](int id) { return id < std::ssize(moves.newIds) ? moves.newIdOf(id) : id; };
    const bool isContested =
        after.files.hasConflict(now.picture.path) || after.files.hasConflict(after.ref.path);
    const bool areBothTracked =
        !before.files.blobAt(old.picture.path).isEmpty() && !after.files.blobAt(now.picture.path).isEmpty();
    if (isContested && change.newId)
        change.doubt = Tr::tr("both sides have changed it or its image, and its tiles have moved");
    else if (areBothTracked && !before.hasImageOf(after) && (oldImage.isNull() || newImage.isNull()))
        change.doubt = Tr::tr("its image has changed, and a version of it cannot be read");
    return change;
}

} // namespace tw
