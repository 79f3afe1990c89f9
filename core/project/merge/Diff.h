/// What differs between two maps, whatever their formats, encodings and first gids.
#pragma once

#include "core/map/Map.h"

namespace tw {

struct MapDiff {
    /// The gids are those of each map.
    struct CellChange {
        /// An index into `layerNames` and `layerIds`.
        int layer;
        Cell cell;
        Gid from;
        Gid to;
    };

    struct Change {
        /// "map", "tileset", "layer" or "object".
        QString kind;
        /// "added", "removed" or "changed".
        QString action;
        /// Such as `object 12 "Torch"`, and then the name of its value.
        QString owner;
        QString aspect = {};
        std::optional<QString> from = {};
        std::optional<QString> to = {};
        ObjectId object = 0;
        std::optional<Cell> cell = {};

        QString text() const;
    };

    QStringList layerNames;
    QList<LayerId> layerIds;
    std::vector<CellChange> cells;
    QList<Change> changes;

    static MapDiff between(const Map& before, const Map& after);
    bool isEmpty() const { return cells.empty() && changes.isEmpty(); }
};

/// The comments and other text of its file that the model does not hold.
QStringList opaqueTextOf(const Map& map);

} // namespace tw
