#include "widgets/shell/ReadAhead.h"

#include "core/editing/edits/References.h"
#include "core/vfs/Paths.h"

namespace tw {

ReadAhead::ReadAhead(const Formats& formats, const QString& path) : m_path(absolutePath(path))
{
    if (!formats.byExtension(m_path, ContentKind::Map))
        return;
    m_read = std::async(std::launch::async, [this, &formats] {
        Result<LoadedMap> loaded = MapLoader(formats, m_stop.get_token()).open(m_path);
        PictureCache pictures(formats.locations());
        if (loaded)
            pictures.decode(picturesDrawnBy(loaded->map), m_stop.get_token());
        return Read{std::move(loaded), pictures.decoded()};
    });
}

std::optional<ReadAhead::Read> ReadAhead::take(const QString& path, const Cancel& cancel)
{
    if (path != m_path || !m_read.valid())
        return std::nullopt;
    const std::stop_callback passOn(cancel, [this] { m_stop.request_stop(); });
    Read read = m_read.get();
    if (!read.map)
        return std::nullopt;
    for (const auto& [file, stamp] : read.map->stamps.asKeyValueRange())
        if (stampOf(file) != stamp)
            return std::nullopt;
    return read;
}

} // namespace tw
