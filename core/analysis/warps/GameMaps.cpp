#include "core/analysis/warps/GameMaps.h"

#include "core/base/Cancelled.h"
#include "core/editing/edits/References.h"

namespace tw {
namespace {

SharedSummary summaryOf(const SharedProfile& profile, const QString& path, Map map, Level level,
                        PictureCache& pictures, const Cancel& cancel)
{
    if (!map.profile || map.profile->game != profile)
        map.profile = profileFor(profile, path);
    const Status analysed = level.update(map, pictures, 1, cancel);
    return analysed ? std::make_shared<const MapSummary>(level, pictures, cancel)
                    : std::make_shared<const MapSummary>(*profile, path, analysed.problem());
}

} // namespace

Status GameMaps::update(const SharedProfile& profile, MapLoader loader, const Locations& locations,
                        const QHash<QString, OpenMap>& open, Progress& progress)
{
    QHash<QString, Known> before = std::exchange(m_known, {});
    if (std::exchange(m_profile, profile) != profile)
        before.clear();
    m_summaries.clear();
    const QStringList paths = profile->mapFiles();
    progress.total = paths.size();
    PictureCache pictures(locations);
    FileStamps onDisk;
    const auto isCurrent = [&](const FileStamps& stamps) {
        return !stamps.isEmpty() && std::ranges::all_of(stamps.keys(), [&](const QString& file) {
            if (!onDisk.contains(file))
                onDisk.insert(file, stampOf(file));
            return onDisk[file] == stamps[file];
        });
    };
    for (const QString& path : paths) {
        Known known = before.value(path);
        if (const auto shown = open.constFind(path); shown != open.constEnd()) {
            if (!known.map || !ChangeSet::between(*known.map, shown->map).isEmpty())
                known = {summaryOf(profile, path, shown->map, shown->level ? *shown->level : Level(),
                                   pictures, progress.cancel),
                         {},
                         shown->map};
        } else if (!isCurrent(known.stamps)) {
            const FileStamp stamp = stampOf(path);
            Result<LoadedMap> loaded = loader.open(path);
            known = {{}, {{path, stamp}}};
            if (loaded) {
                for (const QString& file : referencedFiles(loaded->map))
                    if (const auto used = loaded->stamps.constFind(file); used != loaded->stamps.constEnd())
                        known.stamps.insert(file, *used);
                known.summary =
                    summaryOf(profile, path, std::move(loaded->map), {}, pictures, progress.cancel);
            } else {
                known.summary = std::make_shared<const MapSummary>(*profile, path, loaded.problem());
            }
        }
        if (progress.cancel.stop_requested())
            return cancelled(path);
        m_known.insert(path, known);
        m_summaries.append(known.summary);
        ++progress.done;
    }
    return Done{};
}

QStringList GameMaps::filesRead() const
{
    QSet<QString> files;
    for (const Known& known : m_known)
        for (const QString& file : known.map ? referencedFiles(*known.map) : known.stamps.keys())
            files.insert(file);
    return files.values();
}

} // namespace tw
