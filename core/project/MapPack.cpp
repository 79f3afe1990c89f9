#include "core/project/MapPack.h"

#include "core/editing/edits/References.h"
#include "core/formats/SavingArchives.h"
#include "core/project/Project.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/Paths.h"

#include <QBuffer>

namespace tw {
namespace {

/// Where a file would lie if its archive were a folder.
QString unpackedPath(QString path)
{
    return path.replace("!/", "/");
}

QString folderAroundAll(const QSet<QString>& paths)
{
    QString root = paths.begin()->section(u'/', 0, -2);
    for (const QString& path : paths)
        while (!root.isEmpty() && !isBelow(path, root))
            root = root.section(u'/', 0, -2);
    return unpackedPath(root + u'/');
}

/// As it would be saved at `path`, with relative references to all that is packed. Others stay as they are.
Result<QByteArray> bytesToPack(const Formats& formats, Content content, const QString& path,
                               const QSet<QString>& packed)
{
    // A format keeps a reference absolute for as long as it is spelled as it was read.
    const PathVisit respell = [&](QString& named, PathUse) {
        if (packed.contains(named))
            named = unpackedPath(named.insert(named.lastIndexOf(u'/'), "/."));
    };
    std::visit([&](auto& each) { forEachPath(each, respell); }, content);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const Result<Problems> written = formats.write(content, {path, buffer});
    return written ? Result<QByteArray>(buffer.data()) : written.problem();
}

/// Its commands, its other folders and the rest are the user's own.
QByteArray classesToPack(const Formats& formats, const QString& mapPath, const QString& projectPath)
{
    Project project;
    project.path = projectPath;
    project.folders = {folderOf(projectPath)};
    if (const Result<CustomTypes> types = formats.projects().typesOf(mapPath))
        project.types = *types;
    return project.bytes();
}

Result<NewFile> fileToPack(const Formats& formats, const Dependency& dependency, const QSet<QString>& packed)
{
    QString path = unpackedPath(dependency.path);
    if (dependency.content) {
        const MapFormat* format = formats.byExtension(path, kindOf(*dependency.content));
        if (std::holds_alternative<Map>(*dependency.content) &&
            (!format || format->use() != MapFormat::Use::Native))
            path += ".tmx";
        const Result<QByteArray> bytes = bytesToPack(formats, *dependency.content, path, packed);
        return bytes ? Result<NewFile>({path, {}, *bytes}) : bytes.problem();
    }
    if (!isInArchive(dependency.path))
        return NewFile{path, dependency.path};
    const Result<SourceFile> file = formats.locations().readFile(dependency.path);
    return file ? Result<NewFile>({path, {}, file->bytes}) : file.problem();
}

} // namespace

QString projectToPack(const Formats& formats, const QString& mapPath)
{
    const Result<CustomTypes> types = formats.projects().typesOf(mapPath);
    return types && !types->isEmpty() ? formats.projects().projectOf(mapPath) : QString();
}

Result<QStringList> packMap(const Formats& formats, const QList<Dependency>& dependencies,
                            const QString& zipPath, Progress& progress)
{
    const QString& mapPath = dependencies.first().path;
    QSet<QString> packed;
    for (const Dependency& each : dependencies) {
        if (each.fate == Dependency::Fate::Missing)
            return Problem{mapPath, compose(Tr::tr("needs %1, which is missing"),
                                            makeReference(folderOf(mapPath), each.path))};
        if (each.fate == Dependency::Fate::Shared)
            packed.insert(each.path);
    }
    if (const Status spared = checkNotAnInput(zipPath, packed.values()); !spared)
        return spared.problem();
    if (const Result<CustomTypes> types = formats.projects().typesOf(mapPath); !types)
        return types.problem();

    QList<NewFile> files;
    for (const Dependency& each : dependencies) {
        if (!packed.contains(each.path))
            continue;
        const Result<NewFile> file = fileToPack(formats, each, packed);
        if (!file)
            return file.problem();
        files.append(*file);
    }
    if (const QString project = projectToPack(formats, mapPath);
        !project.isEmpty() && !packed.contains(project)) {
        files.append({unpackedPath(project), {}, classesToPack(formats, mapPath, project)});
        packed.insert(project);
    }

    QStringList names;
    const QString root = folderAroundAll(packed);
    for (NewFile& file : files)
        names.append(file.path = file.path.mid(root.size()));
    const ArchiveFormat* zip = formats.locations().format("zip");
    if (!zip)
        return Problem{zipPath, Tr::tr("the plugin for ZIP is not installed")};
    const Result<SharedArchive> archive = withFiles(emptyArchive({}), files);
    if (!archive)
        return archive.problem();
    if (const Status written = saveArchive(formats, **archive, *zip, zipPath, progress); !written)
        return written.problem();
    return names;
}

} // namespace tw
