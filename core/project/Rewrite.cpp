#include "core/project/Rewrite.h"

#include "core/base/Parallel.h"
#include "core/formats/MapLoader.h"
#include "core/project/Project.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QFileInfo>

namespace tw {
namespace {

struct ReadFile {
    Result<SourceFile> file = Problem();
    Result<Content> content = Problem();
};

} // namespace

Result<Rewrite> Rewrite::plan(const Formats& formats, const QStringList& paths,
                              const std::function<void(const QString&, Content&)>& change, Progress& progress)
{
    Rewrite rewrite;
    MapLoader loader(formats, progress.cancel);
    progress.total = paths.size();
    const auto follow = [&](const QString& path, ReadFile& read) -> Status {
        ++progress.done;
        const auto& file = read.file;
        Result<Content>& content = read.content;
        if (!file)
            return file.problem();
        const bool mayBeForeign = extensionOf(path) == "json" || extensionOf(path) == "xml";
        if (!content && mayBeForeign && !file->bytes.contains("tilewidth"))
            return Done{};
        if (!content)
            return content.problem();
        if (Map* map = std::get_if<Map>(&*content))
            loader.link(*map, path);
        const Content before = *content;
        change(absolutePath(path), *content);
        if (*content == before)
            return Done{};
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        if (const Result<Problems> written = formats.write(*content, {path, buffer, progress.cancel});
            !written)
            return written.problem();
        rewrite.m_files.append({path, file->bytes, buffer.data()});
        return Done{};
    };
    // A few files at a time are read side by side.
    for (qsizetype first = 0, atOnce = 8 * static_cast<qsizetype>(workerCount()); first < paths.size();
         first += atOnce) {
        std::vector<ReadFile> files(std::min(atOnce, paths.size() - first));
        forEachInParallel(files.size(), [&](std::size_t i) {
            const QString& path = paths[first + static_cast<qsizetype>(i)];
            files[i].file = progress.cancel.stop_requested() ? cancelled(path) : readFile(path);
            if (files[i].file)
                files[i].content = formats.read(*files[i].file, progress.cancel);
        });
        for (qsizetype i = 0; i < std::ssize(files); ++i)
            if (const Status followed = follow(paths[first + i], files[i]); !followed)
                return followed.problem();
    }
    return rewrite;
}

QStringList Rewrite::paths() const
{
    QStringList paths;
    for (const File& file : m_files)
        paths.append(file.path);
    return paths;
}

Status Rewrite::replace(QByteArray File::*from, QByteArray File::*to) const
{
    FileBatch batch;
    for (const File& file : m_files) {
        const Result<SourceFile> now = readFile(file.path);
        if (!now)
            return now.problem();
        if (now->bytes != file.*from)
            return Problem{file.path, Tr::tr("has changed meanwhile, so no file was touched")};
        if (Status added = batch.add(file.path, file.*to); !added)
            return added;
    }
    return batch.commit();
}

QStringList nativeExtensions(const Formats& formats)
{
    QStringList extensions;
    for (const ContentKind kind : {ContentKind::Map, ContentKind::Tileset, ContentKind::Template})
        extensions += formats.extensions(kind, {MapFormat::Use::Native});
    extensions.removeDuplicates();
    return extensions;
}

Result<QStringList> filesAt(const Formats& formats, const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir()) {
            files += Project{{}, {absolutePath(path)}, {}, {}, {}, {}}.files(nativeExtensions(formats));
        } else if (extensionOf(path) == Project::extension) {
            const Result<Project> project = Project::open(path);
            if (!project)
                return project.problem();
            files += project->files(nativeExtensions(formats));
        } else {
            files.append(absolutePath(path));
        }
    }
    files.removeDuplicates();
    return files;
}

} // namespace tw
