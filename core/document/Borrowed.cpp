#include "core/document/Borrowed.h"

#include "core/document/References.h"
#include "core/document/Templates.h"
#include "core/document/TilesetEdits.h"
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

} // namespace

Result<QString> placeInto(const QString& folder, const QString& name, const QByteArray& bytes)
{
    const QFileInfo safe(SafeNames::sanitised(name));
    QString target = QDir(folder).filePath(safe.fileName());
    for (int number = 2; QFileInfo::exists(target) || QFileInfo(target).isSymLink(); ++number) {
        if (const Result<SourceFile> existing = readFile(target); existing && existing->bytes == bytes)
            return target;
        target = QDir(folder).filePath(compose("%1-%2.%3", safe.completeBaseName(), number, safe.suffix()));
    }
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

Status giveTilesetAFile(const Formats& formats, Map& map, int index, const QString& lender,
                        const QString& path)
{
    Map alone;
    alone.tilesets = {map.tilesets.at(index)};
    if (Status kept = keepBorrowedFiles(formats.locations(), alone, lender, folderOf(path)); !kept)
        return kept;
    const Result<Problems> written = formats.writeFile(*alone.tilesets.first().tileset, path);
    Result<TilesetRef> saved = written ? MapLoader(formats).openTileset(path) : written.problem();
    if (!saved)
        return saved.problem();
    saved->firstGid = map.tilesets.at(index).firstGid;
    map.tilesets[index] = *saved;
    return Done{};
}

Status keepBorrowedFiles(const Locations& locations, Map& map, const QString& lender, const QString& folder)
{
    const auto isLent = [&](const QString& path) {
        return !lender.isEmpty() && (path + u'/').startsWith(lender + u'/');
    };
    const auto isBorrowed = [&](const QString& path) {
        return isInArchive(path) || (isLent(path) && !isLent(folder));
    };
    for (const QString& path : map.templates.keys())
        if (isBorrowed(path))
            detachInstances(map, path);
    for (TilesetRef& ref : map.tilesets) {
        if (!ref.tileset || !isBorrowed(ref.path))
            continue;
        Tileset embedded = *ref.tileset;
        embedded.source = nullptr;
        embedded.extras.fields.removeIf([](const Field& field) { return field.name.ends_with("version"); });
        ref = {ref.firstGid, {}, std::make_shared<Tileset>(std::move(embedded)), ref.sheetSize};
    }
    for (const QString& path : referencedFiles(map)) {
        if (!isBorrowed(path) || !measurePicture(locations, {path}))
            continue;
        const Result<SourceFile> original = locations.readFile(path);
        const Result<QString> copy =
            original ? placeInto(folder, fileNameOf(path), original->bytes) : original.problem();
        if (!copy)
            return copy.problem();
        relocate(map, path, *copy);
    }
    return Done{};
}

} // namespace tw
