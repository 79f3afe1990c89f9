/// Everything that saving a document writes, as a snapshot that a worker can take.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

struct MapSave {
    Map map;
    QString path;
    /// Tilesets in files of their own that were edited through this map.
    QList<TilesetRef> tilesets;
    int revision = 0;

    /// No file is replaced until all have been written. Returns what the formats could not hold.
    Result<Problems> write(const Formats& formats, const Cancel& cancel = {}) const;
};

} // namespace tw
