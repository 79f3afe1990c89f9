/// The sizes of image files, remembered for as long as the files do not change.
#pragma once

#include "core/formats/Locations.h"
#include "core/map/Picture.h"

#include <QHash>

#include <mutex>

namespace tw {

/// Safe to use from several threads.
class PictureSizes {
public:
    explicit PictureSizes(const Locations& locations) : m_locations(locations) {}

    /// `stamp` is that of the picture's file now.
    Result<QSize> of(const Picture& picture, const FileStamp& stamp) const;

private:
    const Locations& m_locations;
    mutable std::mutex m_mutex;
    mutable QHash<QString, std::pair<FileStamp, QSize>> m_known;
};

} // namespace tw
