#include "core/project/Remap.h"

#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/MapLoader.h"
#include "core/formats/Pictures.h"
#include "core/project/GitRepository.h"
#include "core/project/ImageUsers.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

constexpr auto remapRecordKey = "remapped";

/// The newest version in git that is as wide as the tileset says. `now` is the new one's fingerprint.
QImage committedImage(const TilesetRef& ref, const QString& path, const QString& now)
{
    const Result<GitRepository> git = GitRepository::around(folderOf(path));
    if (!git)
        return {};
    const QString name = makeReference(git->root(), spelledAsOnDisk(path));
    for (const QString& commit : git->lines({"log", "-20", "--format=%H", "--", name})) {
        const Result<SourceFile> file = git->read(commit + u':' + name, path);
        const Result<QImage> image = file ? decodePicture(*file) : file.problem();
        if (!image || ref.tileset->gridOf(image->size()).width != ref.grid().width)
            continue;
        const QString fingerprint = TileSheet::whole(*ref.tileset, *image).fingerprint();
        const bool tellsNothing = fingerprint == now || fingerprint == RemapRecord::of(*ref.tileset).from;
        return tellsNothing ? QImage() : *image;
    }
    return {};
}

Status checkOldImage(const TilesetRef& ref, const TileSheet& old, const TileSheet& now)
{
    const int columns = ref.tileset->gridOf(ref.tileset->picture.size).width;
    QString cause;
    if (old.fingerprint() == RemapRecord::of(*ref.tileset).from)
        cause = Tr::tr("the tileset \"%1\" has been remapped from this old image before; it needs the image "
                       "that it was remapped to");
    else if (columns == now.grid.width && columns != old.grid.width)
        cause =
            Tr::tr("the tileset \"%1\" has the columns of the new image, so it seems to be remapped already");
    else if (columns > old.grid.width)
        cause = Tr::tr("the tileset \"%1\" has more columns than the old image");
    if (cause.isEmpty())
        return Done{};
    return Problem{ref.path, compose(cause, ref.name())};
}

bool isRemapFor(const Remap& remap, const TilesetRef& ref)
{
    if (!ref.path.isEmpty() || !remap.tileset.path.isEmpty())
        return isSameFile(ref.path, remap.tileset.path);
    return ref.isSameTileset(remap.tileset) &&
           RemapRecord::of(*ref.tileset) == RemapRecord::of(*remap.tileset.tileset);
}

NewTileId newIdsOf(const Remap& remap)
{
    const int columns = std::max(1, remap.tileset.grid().width);
    const CellSize grid = remap.tileset.tileset->gridOf(remap.sheetSize);
    return [&moves = remap.moves, columns, grid](int id) {
        // One that the old image lacks was painted from the new one.
        if (id >= std::ssize(moves.newIds) && CellRect::of(grid).contains({id % columns, id / columns}))
            return id / columns * grid.width + id % columns;
        return moves.newIdOf(id);
    };
}

Erased remapTileset(const Remap& remap, Tileset& tileset)
{
    tileset.setSheetSize(remap.sheetSize);
    if (remap.moves.movedCount() > 0 && remap.knowsOldImage())
        putProperty(tileset.properties,
                    {remapRecordKey, "string", remap.record.from + u' ' + remap.record.to});
    return renumberTileset(tileset, newIdsOf(remap));
}

/// Those that a map uses, itself or through its templates.
QList<TilesetRef> tilesetsUsedBy(const Map& map)
{
    QList<TilesetRef> refs = map.tilesets;
    for (const ObjectTemplate& each : map.templates)
        refs += each.tilesets;
    return refs;
}

Erased remapMap(const Remap& remap, Map& map)
{
    Erased erased;
    QSet<QString> ruled;
    for (const TilesetRef& ref : tilesetsUsedBy(map)) {
        if (isRemapFor(remap, ref) && (ref.path.isEmpty() || !ruled.contains(ref.path)))
            erased.add(renumberWallRules(map, ref, newIdsOf(remap)));
        ruled.insert(ref.path);
    }
    const auto count = static_cast<int>(CellRect::of(remap.tileset.tileset->gridOf(remap.sheetSize)).area());
    for (int i = 0; i < map.tilesets.size(); ++i) {
        if (!isRemapFor(remap, map.tilesets.at(i)))
            continue;
        erased.add(renumberUses(map, i, newIdsOf(remap), count));
        if (remap.tileset.path.isEmpty())
            changeTileset(map, i, [&](Tileset& embedded) { erased.add(remapTileset(remap, embedded)); });
    }
    return erased;
}

/// Those that the content uses, or for a tileset file itself.
QList<TilesetRef> tilesetsInvolved(const QString& path, const Content& content)
{
    if (const auto* map = std::get_if<Map>(&content))
        return tilesetsUsedBy(*map);
    if (const auto* file = std::get_if<ObjectTemplate>(&content))
        return file->tilesets;
    return {{.path = path, .tileset = nullptr}};
}

} // namespace

RemapRecord RemapRecord::of(const Tileset& tileset)
{
    const Property* record = findProperty(tileset.properties, remapRecordKey);
    if (!record)
        return {};
    return {record->value.section(u' ', 0, 0), record->value.section(u' ', 1)};
}

Result<Remap> Remap::find(const TilesetRef& tileset, const RemapImages& images)
{
    const Tileset& own = *tileset.tileset;
    const TileSheet now = TileSheet::whole(own, images.now);
    Remap remap{.tileset = tileset, .sheetSize = images.now.size(), .record = {{}, now.fingerprint()}};
    remap.isDone =
        !images.isForced && RemapRecord::of(own).to == remap.record.to && tileset.grid() == now.grid;
    if (remap.isDone)
        return remap;

    const QImage oldImage =
        images.old.isNull() ? committedImage(tileset, images.path, remap.record.to) : images.old;
    if (oldImage.isNull()) {
        remap.moves = TileMoves::between({own.tileSize, tileset.grid(), {}}, now);
        return remap;
    }
    const TileSheet old = TileSheet::whole(own, oldImage);
    if (const Status fits = checkOldImage(tileset, old, now); !fits && !images.isForced)
        return fits.problem();
    remap.record.from = old.fingerprint();
    remap.moves = TileMoves::between(images.isForced ? old : TileSheet::numbered(own, oldImage), now);
    return remap;
}

Erased Remap::apply(const QString& path, Content& content) const
{
    if (isDone)
        return {};
    if (auto* map = std::get_if<Map>(&content))
        return remapMap(*this, *map);
    if (auto* file = std::get_if<ObjectTemplate>(&content)) {
        Map map = asMap(*file);
        Erased erased = remapMap(*this, map);
        adoptMap(*file, map);
        return erased;
    }
    return isSameFile(path, tileset.path) ? remapTileset(*this, std::get<Tileset>(content)) : Erased();
}

Status RemapPlan::include(const Formats& formats, const RemapImages& images, const QString& path,
                          Content& content)
{
    // All are found first, since a remap changes what an embedded tileset is known by.
    std::set<std::ptrdiff_t> needed;
    for (const TilesetRef& ref : tilesetsInvolved(path, content)) {
        const Result<TilesetRef> opened = ref.tileset ? ref : MapLoader(formats).openTileset(ref.path);
        const auto isPart = [&](const auto& entry) {
            return !entry.second.part.isNull() && isSameFile(entry.second.picture.path, images.path);
        };
        if (opened && std::ranges::any_of(opened->tileset->tiles, isPart))
            collections.append(opened->name());
        if (!opened || !isSameFile(opened->tileset->picture.path, images.path))
            continue;
        const auto known =
            std::ranges::find_if(remaps, [&](const Remap& each) { return isRemapFor(each, *opened); });
        needed.insert(known - remaps.begin());
        if (known != remaps.end())
            continue;
        const Result<Remap> remap = Remap::find(*opened, images);
        if (!remap)
            return Problem{opened->path.isEmpty() ? path : opened->path, remap.problem().cause};
        remaps.push_back(*remap);
    }
    for (const std::ptrdiff_t index : needed) {
        const Erased lost = remaps[index].apply(path, content);
        erased.add(lost);
        if (!lost.isEmpty() && !filesThatLose.contains(path))
            filesThatLose.append(path);
    }
    return Done{};
}

QStringList RemapPlan::summary() const
{
    QStringList lines;
    for (const Remap& remap : remaps) {
        const QString name = remap.tileset.name();
        const TileMoves& moves = remap.moves;
        if (remap.isDone)
            lines.append(compose(Tr::tr("\"%1\" is already remapped to this image."), name));
        else if (!remap.knowsOldImage())
            lines.append(compose(Tr::tr("%n tiles of \"%1\" get a new number. The old image is not known, so "
                                        "all keep their column and row.",
                                        nullptr, moves.movedCount()),
                                 name));
        else
            lines.append(compose(Tr::tr("%n tiles of \"%1\" get a new number. Found with small changes: %2. "
                                        "Found only by their place: %3.",
                                        nullptr, moves.movedCount()),
                                 name, moves.retouched, moves.repainted));
    }
    for (const QString& name : collections)
        lines.append(
            compose(Tr::tr("\"%1\" has parts of the image that follow no grid, and is not remapped."), name));
    lines.removeDuplicates();
    return lines;
}

QString RemapPlan::losses() const
{
    if (erased.isEmpty())
        return {};
    QStringList ids;
    for (const int id : erased.tileIds)
        ids.append(toText(id));
    QStringList names;
    for (const QString& path : filesThatLose)
        names.append(fileNameOf(path));
    return compose(
        Tr::tr("Tiles that are in use are not in the new image: %1. Cells with them: %2. Objects: %3. "
               "Settings: %4. Files: %5."),
        ids.join(", "), erased.cells, erased.objects, erased.settings, names.join(", "));
}

Result<RemapPlan> planRemap(const Formats& formats, const QStringList& files, const RemapImages& images,
                            Progress& progress)
{
    const Result<QStringList> paths =
        images.isForced ? files : usersOfImage(formats, images.path, files, progress.cancel);
    if (!paths)
        return paths.problem();
    RemapPlan plan;
    Status status = Done{};
    const auto change = [&](const QString& path, Content& content) {
        if (status)
            status = plan.include(formats, images, path, content);
    };
    const Result<Rewrite> rewrite = Rewrite::plan(formats, *paths, change, progress);
    if (!rewrite)
        return rewrite.problem();
    if (!status)
        return status.problem();
    plan.rewrite = *rewrite;
    return plan;
}

} // namespace tw
