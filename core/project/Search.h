/// Finding and replacing a tile or a property.
#pragma once

#include "core/formats/MapFormat.h"
#include "core/map/TileName.h"

namespace tw {

/// With a tile, that tile however it is flipped. Otherwise a property.
struct Search {
    std::optional<TileName> tile;
    /// Without one, the tile is erased.
    std::optional<TileName> newTile;

    QString property;
    /// Without one, any value.
    std::optional<QString> value;
    /// Each stays as it is where none is given.
    QString newProperty;
    std::optional<QString> newValue;
};

struct Found {
    QString file;
    /// Such as `layer "Ground"`.
    QString owner;
    qint64 count = 1;
    /// The first, in a map.
    std::optional<Cell> cell = {};
    LayerId layer = 0;
    ObjectId object = 0;
    /// Why it cannot be replaced.
    QString obstacle = {};
};

/// Replaces all that it can, and says what it found.
QList<Found> replaceIn(Content& content, const QString& path, const Search& search);

} // namespace tw
