/// Reads the map that the program was started with, and its images, while the window is being built.
#pragma once

#include "core/formats/MapLoader.h"
#include "core/render/PictureCache.h"

#include <future>

namespace tw {

class ReadAhead {
public:
    struct Read {
        Result<LoadedMap> map;
        PictureCache::Decoded pictures;
    };

    /// Does nothing for a file that is no map by its name.
    ReadAhead(const Formats& formats, const QString& path);
    ~ReadAhead() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(ReadAhead)

    /// Waits for it. Nothing for another file, for one that cannot be read or has changed meanwhile, and the
    /// second time.
    std::optional<Read> take(const QString& path, const Cancel& cancel);

private:
    QString m_path;
    std::stop_source m_stop;
    std::future<Read> m_read;
};

} // namespace tw
