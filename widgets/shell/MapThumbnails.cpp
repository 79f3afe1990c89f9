#include "widgets/shell/MapThumbnails.h"

#include "core/base/Parallel.h"

namespace tw {
MapThumbnails::MapThumbnails(Shell& shell, std::function<void()> onDrawn)
    : m_shell(shell), m_onDrawn(std::move(onDrawn))
{
    m_worker.setMaxThreadCount(1);
}

MapThumbnails::~MapThumbnails()
{
    m_stop.request_stop();
}

void MapThumbnails::request(const QStringList& paths)
{
    QHash<QString, const MapDocument*> open;
    for (const MapCanvas* canvas : m_shell.canvases())
        open.insert(canvas->editor().document().path(), &canvas->editor().document());
    QList<std::pair<QString, std::optional<Map>>> due;
    for (const QString& path : paths) {
        const MapDocument* document = open.value(path);
        const std::pair version(stampOf(path), document ? document->revision() : 0);
        if (m_requested.contains(path) && m_requested[path] == version)
            continue;
        m_requested[path] = version;
        due.append({path, document ? std::optional(document->map()) : std::nullopt});
    }
    if (due.isEmpty())
        return;
    // Together they take about 100 MB at most.
    const int side = std::clamp(static_cast<int>(5000 / std::sqrt(paths.size())), 16, 1024);
    const Cancel cancel = m_stop.get_token();
    m_worker.start([this, due, side, cancel, &formats = m_shell.formats()] {
        // Each worker decodes the sheets for itself, so there are only a few.
        const std::size_t workers = std::min<std::size_t>(workerCount(), 3);
        std::vector<MapLoader> loaders(workers, MapLoader(formats, cancel));
        std::vector<PictureCache> caches(workers, PictureCache(formats.locations()));
        forEachOnWorkers(due.size(), workers, [&](std::size_t i, std::size_t worker) {
            if (cancel.stop_requested())
                return;
            const auto& [path, map] = due[static_cast<qsizetype>(i)];
            const Result<LoadedMap> loaded = map ? LoadedMap{*map, path, {}, {}} : loaders[worker].open(path);
            const MapThumbnail drawn = loaded ? drawThumbnail(loaded->map, caches[worker], side, cancel)
                                              : MapThumbnail{.fault = loaded.problem().cause};
            QMetaObject::invokeMethod(this, [this, path = path, drawn] {
                m_drawn[path] = drawn;
                m_onDrawn();
            });
        });
    });
}

} // namespace tw
