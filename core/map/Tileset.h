/// Tiles cut from one sheet or collected from many images, and a map's reference to them.
#pragma once

#include "core/map/Layer.h"
#include "core/map/WangSet.h"

#include <QRect>

#include <map>
#include <memory>
#include <optional>

namespace tw {

struct AnimationFrame {
    int tileId = 0;
    int milliseconds = 0;

    friend bool operator==(AnimationFrame, AnimationFrame) = default;
};

/// What a tileset says about one tile. Most tiles of a sheet have no entry.
struct Tile {
    QString className;
    double probability = 1;
    /// In a collection: the tile's own image, and the part of it that is used (null for all).
    Picture picture;
    QRect part;
    QList<AnimationFrame> animation;
    std::optional<Layer> collision;
    Properties properties;
    Extras extras;

    /// Whether it says nothing, so that it needs no entry.
    bool isPlain() const;
    /// `animation`, or the one that The Mana World's properties describe, which Tiled plays too.
    QList<AnimationFrame> frames() const;

    friend bool operator==(const Tile&, const Tile&) = default;
};

struct Tileset {
    QString name;
    QString className;
    QSize tileSize{0, 0};
    int spacing = 0;
    int margin = 0;
    /// As stated in the file; `TilesetRef` has the figures that hold.
    int tileCount = 0;
    int columns = 0;
    QString objectAlignment = QStringLiteral("unspecified");
    /// Tiles are drawn at the size of the map's cells, not at their own.
    bool drawsAtGridSize = false;
    bool keepsAspect = false;
    QPoint tileOffset;
    /// How terrains and collision shapes lie on a tile. An empty size stands for that of the tiles.
    bool hasIsometricGrid = false;
    QSize gridSize{0, 0};
    /// Behind the tiles, in the editor.
    QColor background;
    Transformations transformations;

    /// Null for a collection.
    Picture picture;
    std::map<int, Tile> tiles;
    QList<WangSet> wangSets;
    /// The sets as they were read from a syntax that we do not write, such as that before Tiled 1.5. That
    /// text is in `extras`, and is saved for as long as `wangSets` equals this.
    std::optional<QList<WangSet>> wangSetsInExtras;
    Properties properties;
    Extras extras;
    std::shared_ptr<const Source> source;

    bool isCollection() const { return picture.isNull(); }
    const Tile* tile(int id) const;
    /// How many whole tiles fit across and down a sheet of that size.
    CellSize gridOf(QSize sheet) const;
    /// Records the sheet's size, with the columns and the count that follow from it.
    void setSheetSize(QSize sheet);
    /// The entry is made when it first differs from the default, and goes when it no longer does.
    void changeTile(int id, const std::function<void(Tile&)>& change);

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

struct TilesetRef {
    Gid firstGid = 1;
    /// Empty when the tileset is embedded in the map.
    QString path;
    /// Null while the file is missing or damaged.
    std::shared_ptr<const Tileset> tileset;
    /// The size of the sheet on disk; invalid when it could not be read.
    QSize sheetSize = {};
    Extras extras = {};

    QString name() const;
    /// Columns follow the stated width, so that a sheet that was widened still shows the tiles that were
    /// painted. Rows follow the sheet on disk, so that tiles added below can be used.
    CellSize grid() const;
    /// One more than the highest tile id.
    int idCount() const;
    /// Whether both stand for the same tiles, perhaps in different maps.
    bool isSameTileset(const TilesetRef& other) const;

    friend bool operator==(const TilesetRef&, const TilesetRef&) = default;
};

/// A tile of a known tileset. Valid for as long as the list that it was found in.
struct TileRef {
    const TilesetRef* owner = nullptr;
    int id = 0;
    Gid flips = 0;

    /// Null when the tileset is missing or says nothing about this tile.
    const Tile* tile() const { return owner && owner->tileset ? owner->tileset->tile(id) : nullptr; }
    /// False only when it is certain that no tileset has this tile.
    bool mayExist() const { return owner && (!owner->tileset || id < owner->idCount()); }
    QList<AnimationFrame> frames() const { return tile() ? tile()->frames() : QList<AnimationFrame>(); }
};

/// The owner is the tileset with the largest first id not above the gid; there may be none.
TileRef findTile(const QList<TilesetRef>& tilesets, Gid gid);

} // namespace tw
