#include "core/project/Bundle.h"

#include "core/assets/EditedArchive.h"
#include "core/document/References.h"
#include "core/document/TilesetEdits.h"
#include "core/project/Rewrite.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

namespace tw {
namespace {

/// Each file, with its content where it can refer to others.
struct Needs {
    std::map<QString, std::optional<Content>> files;
    QSet<QString> missing;
};

Result<Needs> needsOf(const Formats& formats, const QString& mapPath)
{
    Needs needs;
    for (QStringList waiting{mapPath}; !waiting.isEmpty();) {
        const QString path = waiting.takeLast();
        if (!needs.files.try_emplace(path).second)
            continue;
        const bool mayRefer = path == mapPath || nativeExtensions(formats).contains(extensionOf(path));
        const Result<SourceFile> file = formats.locations().readFile(path);
        Result<Content> content = file && mayRefer ? formats.read(*file) : file ? Problem() : file.problem();
        if (!content && (path == mapPath || (file && mayRefer && extensionOf(path).startsWith(u't'))))
            return content.problem();
        if (!file)
            needs.missing.insert(path);
        if (!content)
            continue;
        // A path that begins with a colon is built into Tiled.
        const PathVisit note = [&](const QString& named) {
            if (!named.isEmpty() && !named.startsWith(u':') && !named.contains("://"))
                waiting.append(named);
        };
        std::visit([&](auto& each) { forEachPath(each, note); }, *content);
        needs.files[path] = *content;
    }
    return needs;
}

} // namespace

Result<QList<Dependency>> dependenciesOf(const Formats& formats, const QString& mapPath)
{
    const Result<Needs> needs = needsOf(formats, absolutePath(mapPath));
    if (!needs)
        return needs.problem();
    QList<Dependency> dependencies;
    for (const auto& [path, content] : needs->files)
        if (path != absolutePath(mapPath))
            dependencies.append({path, needs->missing.contains(path)});
    return dependencies;
}

Result<QStringList> packMap(const Formats& formats, const QString& mapPath, const QString& zipPath,
                            Progress& progress)
{
    const QString first = absolutePath(mapPath);
    Result<Needs> needs = needsOf(formats, first);
    if (!needs)
        return needs.problem();
    if (!needs->missing.isEmpty())
        return Problem{mapPath, compose(Tr::tr("needs %1, which is missing"),
                                        makeReference(folderOf(first), std::ranges::min(needs->missing)))};
    QString root = first.section(u'/', 0, -2);
    for (const auto& [path, content] : needs->files)
        while (!root.isEmpty() && !path.startsWith(root + u'/'))
            root = root.section(u'/', 0, -2);

    const QTemporaryDir stage;
    const auto nameOfFile = [&](const QString& path) {
        return path.mid(root.size() + 1).replace("!/", "/") +
               (path == first && !formats.isNative(path) ? ".tmx" : "");
    };
    const PathVisit restage = [&](QString& path) {
        path = needs->files.contains(path) ? stage.filePath(nameOfFile(path)) : path;
    };
    QList<NewFile> files;
    QStringList names;
    for (auto& [path, content] : needs->files) {
        const QString staged = stage.filePath(nameOfFile(path));
        QDir().mkpath(folderOf(staged));
        if (content) {
            std::visit([&](auto& each) { forEachPath(each, restage); }, *content);
            if (const Result<Problems> written = formats.writeFile(*content, staged); !written)
                return written.problem();
        } else if (const Result<SourceFile> file = formats.locations().readFile(path);
                   !file || !writeFile(staged, file->bytes)) {
            return file ? Problem{zipPath, Tr::tr("the folder for temporary files is full")} : file.problem();
        }
        files.insert(path == first ? 0 : files.size(), {nameOfFile(path), staged});
        names.insert(path == first ? 0 : names.size(), nameOfFile(path));
    }
    const ArchiveFormat* zip = formats.locations().format("zip");
    const Result<SharedArchive> archive =
        zip ? withFiles(emptyArchive(zipPath), files)
            : Problem{zipPath, Tr::tr("the plugin for ZIP is not installed")};
    const Status written =
        archive ? formats.locations().writeArchive(**archive, *zip, zipPath, progress) : archive.problem();
    return written ? Result<QStringList>(names) : written.problem();
}

} // namespace tw
