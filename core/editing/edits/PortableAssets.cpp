#include "core/editing/edits/PortableAssets.h"

#include "core/editing/edits/References.h"
#include "core/editing/edits/TemplateEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Imported.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "core/vfs/SafeNames.h"

#include <QDir>

namespace tw {
namespace {

void detachInstances(Map& map, const QString& path)
{
    QList<ObjectId> ids;
    forEachLayer(std::as_const(map.layers), [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            if (object.templatePath == path)
                ids.append(object.id);
    });
    detachObjects(map, ids);
    map.templates.remove(path);
}

/// A path in `folder` that no different file has. Adds it to `files` unless the same file is there.
QString planFile(NewFiles& files, const Locations& locations, const QString& folder, const QString& name,
                 const QByteArray& bytes)
{
    const QFileInfo safe(SafeNames::sanitised(name));
    QString target = QDir(folder).filePath(safe.fileName());
    for (int number = 2; files.contains(target) || locations.exists(target) || QFileInfo(target).isSymLink();
         ++number) {
        const Result<SourceFile> existing =
            files.contains(target) ? SourceFile{target, files.value(target)} : locations.readFile(target);
        if (existing && existing->bytes == bytes)
            return target;
        target = QDir(folder).filePath(compose("%1-%2.%3", safe.completeBaseName(), number, safe.suffix()));
    }
    files.insert(target, bytes);
    return target;
}

Status planBorrowedFiles(NewFiles& files, const Locations& locations, Map& map, const QString& lender,
                         const QString& folder)
{
    const auto isBorrowed = [&](const QString& path) { return tw::isBorrowed(path, lender, folder); };
    for (const QString& path : map.templates.keys())
        if (isBorrowed(path))
            detachInstances(map, path);
    for (TilesetRef& ref : map.tilesets)
        if (ref.tileset && isBorrowed(ref.path))
            embedTileset(ref);
    for (const QString& path : referencedFiles(map)) {
        if (!isBorrowed(path) || !measurePicture(locations, {path}))
            continue;
        const Result<SourceFile> original = locations.readFile(path);
        if (!original)
            return original.problem();
        relocate(map, path, planFile(files, locations, folder, fileNameOf(path), original->bytes));
    }
    // Such as a sound that was made for the game.
    for (Property& property : map.properties)
        if (property.type() == Property::Type::File && isBelow(property.value, lender + "/waiting") &&
            isBorrowed(property.value))
            if (const Result<SourceFile> original = locations.readFile(property.value))
                property.value =
                    planFile(files, locations, folder, fileNameOf(property.value), original->bytes);
    return Done{};
}

void planEmbeddedPictures(NewFiles& files, const Locations& locations, Map& map, const QString& folder)
{
    const auto plan = [&](Picture& picture, const QString& name) {
        if (picture.embedded.isEmpty())
            return;
        // The map must not choose any other kind of file to be written.
        const QString format = picture.embeddedFormat.toLower();
        const QString fileName = compose("%1.%2", name.isEmpty() ? QString("image") : name,
                                         pictureExtensions().contains(format) ? format : QString("png"));
        picture = {planFile(files, locations, folder, fileName, picture.embedded), picture.size,
                   picture.transparent};
    };
    for (int i = 0; i < map.tilesets.size(); ++i) {
        if (!map.tilesets.at(i).path.isEmpty() || !map.tilesets.at(i).tileset)
            continue;
        changeTileset(map, i, [&](Tileset& tileset) {
            plan(tileset.picture, tileset.name);
            for (auto& [id, tile] : tileset.tiles)
                plan(tile.picture, compose("%1-%2", tileset.name, id));
        });
    }
    forEachLayer(map.layers, [&](Layer& layer) { plan(layer.picture, layer.name); });
}

} // namespace

bool isBorrowed(const QString& path, const QString& lender, const QString& folder)
{
    if (isInArchive(path))
        return !folder.startsWith(path.left(path.lastIndexOf("!/") + 1));
    // What a map in an archive needs has to be in there too.
    return isInArchive(folder + u'/') || (isBelow(path, lender) && !isBelow(folder + u'/', lender));
}

Result<NewFiles> planFilesBeside(const Formats& formats, Map& map, const QString& lender, const QString& path)
{
    NewFiles files;
    if (!formats.isNative(path))
        return files;
    const QString folder = folderOf(path);
    if (const Status planned = planBorrowedFiles(files, formats.locations(), map, lender, folder); !planned)
        return planned.problem();
    const bool isImported = !map.source || dynamic_cast<const Imported*>(map.source.get());
    const bool canEmbed =
        formats.byExtension(path, ContentKind::Map)->extensions(ContentKind::Map).contains("tmx");
    if (isImported || !canEmbed)
        planEmbeddedPictures(files, formats.locations(), map, folder);
    return files;
}

Status addNewFiles(FileBatch& batch, const NewFiles& files)
{
    for (const auto& [path, bytes] : files.asKeyValueRange())
        if (Status added = batch.add(path, bytes); !added)
            return added;
    return Done{};
}

Result<QString> placeInto(const QString& folder, const QString& name, const QByteArray& bytes)
{
    NewFiles files;
    QString target = planFile(files, Locations({}, {}), folder, name, bytes);
    if (files.isEmpty())
        return target;
    const Status written = writeFile(target, bytes);
    return written ? Result<QString>(target) : written.problem();
}

Status writeSheetInto(const QString& folder, Tileset& tileset)
{
    Picture& picture = tileset.picture;
    if (picture.embedded.isEmpty())
        return Done{};
    const Result<QString> path =
        placeInto(folder, tileset.name + u'.' + picture.embeddedFormat, picture.embedded);
    if (!path)
        return path.problem();
    picture = {*path, picture.size, picture.transparent};
    return Done{};
}

Status writeSheetsInto(const QString& folder, Map& map)
{
    Status status = Done{};
    for (int i = 0; status && i < map.tilesets.size(); ++i)
        if (map.tilesets.at(i).tileset)
            changeTileset(map, i, [&](Tileset& tileset) { status = writeSheetInto(folder, tileset); });
    return status;
}

Result<Problems> writeTilesetInto(FileBatch& files, const Formats& formats, const TilesetRef& tileset,
                                  const QString& lender, const QString& path)
{
    Map alone;
    alone.tilesets = {tileset};
    alone.tilesets.first().path.clear();
    NewFiles pictures;
    Problems losses;
    Status written = planBorrowedFiles(pictures, formats.locations(), alone, lender, folderOf(path));
    planEmbeddedPictures(pictures, formats.locations(), alone, folderOf(path));
    if (written)
        written = addNewFiles(files, pictures);
    if (written)
        written = formats.writeInto(files, *alone.tilesets.first().tileset, path, &losses);
    return written ? Result(losses) : written.problem();
}

Status giveTilesetAFile(const Formats& formats, Map& map, int index, const QString& lender,
                        const QString& path)
{
    FileBatch files;
    const Result<Problems> losses = writeTilesetInto(files, formats, map.tilesets.at(index), lender, path);
    const Status written = losses ? files.commit() : losses.problem();
    Result<TilesetRef> saved = written ? MapLoader(formats).openTileset(path) : written.problem();
    if (!saved)
        return saved.problem();
    saved->firstGid = map.tilesets.at(index).firstGid;
    map.tilesets[index] = *saved;
    return Done{};
}

} // namespace tw
