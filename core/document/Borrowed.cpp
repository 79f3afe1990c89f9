#include "core/document/Borrowed.h"

#include "core/base/Text.h"
#include "core/document/References.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Files.h"
#include "core/vfs/Paths.h"

#include <QDir>

namespace tw {

Result<QString> copyInto(const QString& folder, const QString& path)
{
    const Result<SourceFile> original = readFile(path);
    if (!original)
        return original.problem();
    const QFileInfo name(path);
    QString target = QDir(folder).filePath(name.fileName());
    for (int number = 2; QFileInfo::exists(target); ++number) {
        if (const Result<SourceFile> existing = readFile(target);
            existing && existing->bytes == original->bytes)
            return target;
        target = QDir(folder).filePath(compose("%1-%2.%3", name.completeBaseName(), number, name.suffix()));
    }
    const Status written = writeFile(target, original->bytes);
    return written ? Result<QString>(target) : written.problem();
}

Status keepBorrowedFiles(Map& map, const QString& lender, const QString& folder)
{
    const auto isBorrowed = [&](const QString& path) { return (path + u'/').startsWith(lender + u'/'); };
    if (isBorrowed(folder))
        return Done{};
    for (TilesetRef& ref : map.tilesets) {
        if (!ref.tileset || !isBorrowed(ref.path))
            continue;
        Tileset embedded = *ref.tileset;
        embedded.source = nullptr;
        embedded.extras.fields.removeIf([](const Field& field) { return field.name.ends_with("version"); });
        ref = {ref.firstGid, {}, std::make_shared<Tileset>(std::move(embedded)), ref.sheetSize};
    }
    for (const QString& path : referencedFiles(map)) {
        if (!isBorrowed(path) || !measurePicture({path}))
            continue;
        const Result<QString> copy = copyInto(folder, path);
        if (!copy)
            return copy.problem();
        relocate(map, path, *copy);
    }
    return Done{};
}

} // namespace tw
