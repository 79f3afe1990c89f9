/// Where a map or a tileset was last exported to. It lies among Tiled's editor settings.
#pragma once

#include "core/map/Extras.h"

namespace tw {

struct StoredExport {
    /// Absolute; empty for none.
    QString target;
    /// Tiled's short name, such as "json".
    QString format;

    static StoredExport in(const Extras& extras);
    /// Without a target, it is taken out.
    void putInto(Extras& extras) const;
    friend bool operator==(const StoredExport&, const StoredExport&) = default;
};

} // namespace tw
