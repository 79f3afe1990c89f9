/// What all maps below a folder hold, from which a profile is proposed.
#pragma once

#include "core/analysis/detect/Example.h"
#include "core/base/Progress.h"
#include "core/formats/Formats.h"

namespace tw {

struct Survey {
    struct TileUse {
        Example tile;
        qint64 count = 0;
        /// Only for a layer that keeps its tiles.
        Gid gid = noTile;
    };
    struct LayerUse {
        QString name;
        bool isTiles = true;
        bool isShown = true;
        Properties properties = {};
        QList<TileUse> tiles = {};
        QList<Example> objects = {};
        /// Empty unless the layer could be one of walls.
        TileGrid cells = {};
    };
    struct Level {
        QString path;
        MapGrid grid;
        CellRect area;
        Properties properties;
        QList<TilesetRef> tilesets;
        QList<LayerUse> layers = {};
        /// Where objects stand that are no larger than a cell or two, and where warps land. Most are not in
        /// walls.
        QList<Cell> standingPlaces = {};
        QList<Cell> landings = {};
    };

    /// Automapping's rule maps are no levels, nor are exports that lie beside their source.
    static Result<Survey> of(const Formats& formats, const QString& folder, Progress& progress);

    QList<Level> levels;
    /// The other files that have the extension of a map.
    QStringList others;
    /// Of the maps that cannot be read. They count as levels without content.
    Problems problems;
};

} // namespace tw
