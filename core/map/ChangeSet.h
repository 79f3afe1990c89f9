/// What differs between two versions of a map. It is derived, never recorded, so it cannot miss a change.
#pragma once

#include "core/map/Map.h"

namespace tw {

struct ChangeSet {
    struct Cells {
        LayerId layer = 0;
        std::vector<CellRect> areas;
    };

    bool mapSettings = false;
    /// Tilesets, templates, the project's classes or the game's profile.
    bool tilesets = false;
    /// Layers were added, removed or moved. Then only those in both versions are compared further.
    bool layerTree = false;
    /// Layers whose settings, or whose order of objects, changed.
    QList<LayerId> layerSettings;
    std::vector<Cells> cells;
    /// Added, removed or changed, in no particular order.
    QList<ObjectId> objects;
    /// About how much memory the older version holds that the newer one does not share.
    std::size_t bytes = 0;

    /// Costs what changed: parts that the versions share are skipped.
    static ChangeSet between(const Map& before, const Map& after);

    bool isEmpty() const { return !changesStructure() && cells.empty() && objects.isEmpty(); }
    /// Anything but cells and objects.
    bool changesStructure() const { return mapSettings || tilesets || layerTree || !layerSettings.isEmpty(); }
};

} // namespace tw
