#include "core/exports/BatchExport.h"

#include "core/base/Parallel.h"
#include "core/exports/ExportList.h"
#include "core/project/Project.h"
#include "core/project/ProjectRoot.h"
#include "core/project/Rewrite.h"
#include "core/project/World.h"
#include "core/vfs/Paths.h"

#include <QDir>

namespace tw {
namespace {

struct BatchJob {
    QString path;
    bool isMap = true;
    StoredExport target = {};
    std::optional<Problem> failure = {};
    Problems warnings = {};
};

/// Reads where the map is exported to. A .json or .xml file that was only found in a folder may be no map.
void survey(BatchJob& job, const BatchExport& batch, const Formats& formats)
{
    const bool mayBeOther = !extensionOf(job.path).startsWith(u't') && !batch.sources.contains(job.path);

    const Result<SourceFile> file = readFile(job.path);
    const Result<Content> content = batch.openMaps.contains(job.path) ? Content(batch.openMaps[job.path])
                                    : file ? formats.read(*file, {}, Objects::Packed)
                                           : Result<Content>(file.problem());
    const Map* map = content ? std::get_if<Map>(&*content) : nullptr;
    // One that cannot be read may well be a map, and must not be passed over in silence.
    job.isMap = map || !mayBeOther || !file || (!content && file->bytes.contains("\"tilelayer\""));
    if (map)
        job.target = StoredExport::in(map->extras);
    else if (job.isMap)
        job.failure = content ? Problem{job.path, Tr::tr("is a tileset, not a map")} : content.problem();
}

/// Another tool leaves no list. Its exports lie in the folder that is exported to, under the names of maps.
void dropEarlierExports(QStringList& files, const QString& source, const QString& folder,
                        const Formats& formats)
{
    const QSet<QString> listed = listedExportsAround(files);
    files.removeIf([&](const QString& path) {
        return path != source && (!formats.isNative(path) || listed.contains(path));
    });
    if (folder.isEmpty())
        return;
    const QString output = absolutePath(folder);
    QSet<QString> names;
    for (const QString& path : std::as_const(files))
        if (!isBelow(path, output))
            names.insert(QFileInfo(path).completeBaseName());
    files.removeIf([&](const QString& path) {
        return isBelow(path, output) && names.contains(QFileInfo(path).completeBaseName());
    });
}

Result<std::vector<BatchJob>> jobsFor(BatchExport batch, const Formats& formats)
{
    QStringList paths;
    for (QString& source : batch.sources) {
        source = absolutePath(source);
        if (extensionOf(source) == "world") {
            const Result<World> world = World::open(source);
            if (!world)
                return world.problem();
            std::ranges::transform(world->members, std::back_inserter(paths), &World::Member::path);
            continue;
        }
        Result<QStringList> files = filesAt(formats, {source});
        if (!files)
            return files.problem();
        dropEarlierExports(*files, source, batch.folder, formats);
        paths += *files;
    }
    paths.removeDuplicates();
    std::vector<BatchJob> jobs;
    for (const QString& path : std::as_const(paths))
        jobs.push_back({path});
    forEachInParallel(jobs.size(), [&](std::size_t i) { survey(jobs[i], batch, formats); });
    QSet<QString> targets;
    for (const BatchJob& job : jobs)
        targets.insert(job.target.target);
    // An export that lies among the maps names no target itself.
    std::erase_if(jobs, [&](const BatchJob& job) {
        return !job.isMap || (targets.contains(job.path) && job.target.target.isEmpty());
    });
    if (jobs.empty())
        return Problem{batch.sources.value(0), Tr::tr("has no maps")};
    return jobs;
}

void planStored(const BatchExport& batch, std::vector<BatchJob>& jobs)
{
    QHash<QString, QString> roots;
    for (BatchJob& job : jobs) {
        const QString& target = job.target.target;
        if (target.isEmpty())
            continue;

        QString& root = roots[folderOf(job.path)];
        if (root.isEmpty())
            root = projectRoot(job.path);
        if (!isTargetWithin(target, root) && !(batch.allowsTarget && batch.allowsTarget(job.path, target)))
            job.failure = {
                job.path,
                compose(Tr::tr("not exported: its target %1 lies outside the project, or is hidden"),
                        target)};
    }
}

/// The folder whose layout the exports repeat. It follows from what was named, so that a new map moves no
/// other's export.
QString layoutRoot(const BatchExport& batch, const std::vector<BatchJob>& jobs)
{
    QStringList folders;
    for (const QString& given : batch.sources) {
        const QString source = absolutePath(given);
        if (const Result<Project> project =
                extensionOf(source) == Project::extension ? Project::open(source) : Problem())
            folders += project->folders;
        else
            folders.append(QFileInfo(source).isDir() ? source : folderOf(source));
    }
    for (const BatchJob& job : jobs)
        folders.append(folderOf(job.path));
    QString root = folders.first();
    for (const QString& folder : std::as_const(folders))
        while (folder != root && !isBelow(folder, root) && folderOf(root) != root)
            root = folderOf(root);
    return root;
}

Status planInFolder(const BatchExport& batch, const Exporter& exporter, std::vector<BatchJob>& jobs)
{
    const std::optional<ExportPreset> preset =
        ExportPreset::withId(batch.options.value_or(batch.usualOptions).preset);
    const Result<ExportFormat> format = exporter.formatOf({{},
                                                           !batch.format.isEmpty() ? batch.format
                                                           : preset                ? preset->format
                                                                                   : "json"},
                                                          false);
    if (!format)
        return Problem{batch.folder, format.problem().cause};
    const QString root = layoutRoot(batch, jobs);
    for (BatchJob& job : jobs) {
        if (const QString original = job.path.chopped(4) + "tmx";
            extensionOf(job.path) == "json" &&
            std::ranges::find(jobs, original, &BatchJob::path) != jobs.end()) {
            job.isMap = false;
            job.warnings.append(
                {job.path,
                 compose(Tr::tr("passed over, since it seems to be an export of %1"), fileNameOf(original))});
        }
        const QFileInfo map(QDir(absolutePath(batch.folder)).filePath(QDir(root).relativeFilePath(job.path)));
        job.target = {map.dir().filePath(map.completeBaseName() + u'.' + format->extensions.first()),
                      format->id};
    }
    return Done{};
}

/// No export replaces another, nor a map.
void refuseClashes(std::vector<BatchJob>& jobs)
{
    QMultiHash<QString, const BatchJob*> users;
    for (const BatchJob& job : jobs) {
        if (!job.isMap)
            continue;
        users.insert(job.path.toCaseFolded(), &job);
        if (!job.target.target.isEmpty())
            users.insert(job.target.target.toCaseFolded(), &job);
    }
    for (BatchJob& job : jobs)
        for (const BatchJob* other : users.values(job.target.target.toCaseFolded()))
            if (other != &job && job.isMap)
                job.failure = {job.path, compose(Tr::tr("not exported: %1 also belongs to %2"),
                                                 job.target.target, fileNameOf(other->path))};
}

Status exportOne(const BatchExport& batch, BatchJob& job, MapLoader& loader, Exporter& exporter,
                 std::mutex& mutex, const Cancel& cancel)
{
    Result<LoadedMap> loaded = batch.openMaps.contains(job.path)
                                   ? LoadedMap{batch.openMaps[job.path], job.path, {}, {}}
                                   : loader.open(job.path);
    if (!loaded)
        return loaded.problem();
    job.warnings = loaded->problems;
    const Result<std::optional<ExportOptions>> stored = ExportSource{loaded->map, job.path}.storedOptions();
    if (!stored && !batch.options)
        return stored.problem();
    const ExportOptions options = batch.options ? *batch.options : stored->value_or(batch.usualOptions);
    if (options.addsWalls && batch.applyProfile) {
        const std::scoped_lock lock(mutex);
        if (Status applied = batch.applyProfile(*loaded); !applied)
            return applied;
    }
    if (!QDir().mkpath(folderOf(job.target.target)))
        return Problem{folderOf(job.target.target), Tr::tr("this folder cannot be made")};
    const Result<ExportReport> report = exporter.run({loaded->map, job.path}, job.target, options, cancel);
    job.warnings += report ? report->losses : Problems();

    return report ? Status(Done{}) : report.problem();
}

} // namespace

Result<BatchExport::Report> BatchExport::run(const Formats& formats, const MapLoader& loader,
                                             const Exporter& exporter, Progress& progress) const
{
    Result<std::vector<BatchJob>> jobs = jobsFor(*this, formats);
    if (!jobs)
        return jobs.problem();
    progress.total = std::ssize(*jobs);
    if (folder.isEmpty())
        planStored(*this, *jobs);
    else if (const Status planned = planInFolder(*this, exporter, *jobs); !planned)
        return planned.problem();
    refuseClashes(*jobs);
    QStringList targets;
    for (const BatchJob& job : *jobs)
        if (job.isMap && !job.failure && !folder.isEmpty())
            targets.append(job.target.target);
    if (const Status listed = targets.isEmpty() ? Done{} : addToExportList(absolutePath(folder), targets);
        !listed)
        return listed.problem();

    std::vector<MapLoader> loaders(workerCount(), loader);
    std::vector<Exporter> exporters(workerCount(), exporter);
    std::mutex mutex;
    forEachOnWorkers(jobs->size(), workerCount(), [&](std::size_t i, std::size_t worker) {
        BatchJob& job = (*jobs)[i];
        if (job.isMap && !job.failure && !job.target.target.isEmpty() && !progress.cancel.stop_requested())
            if (const Status done =
                    exportOne(*this, job, loaders[worker], exporters[worker], mutex, progress.cancel);
                !done)
                job.failure = done.problem();
        ++progress.done;
    });

    if (progress.cancel.stop_requested())
        return cancelled({});

    Report report;

    for (const BatchJob& job : *jobs) {
        report.warnings += job.warnings;
        if (job.failure)
            report.failures.append(*job.failure);
        else if (job.isMap && job.target.target.isEmpty())
            report.withoutTarget.append(job.path);
        else if (job.isMap)
            ++report.exported;
    }
    return report;
}

} // namespace tw
