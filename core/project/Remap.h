/// Following a tileset's tiles to their new places after its image has changed.
#pragma once

#include "core/project/Renumbering.h"
#include "core/project/Rewrite.h"
#include "core/project/TileMoves.h"

namespace tw {

/// What a remap leaves in a tileset's properties, so that it is not done twice: the fingerprints of the
/// sheets.
struct RemapRecord {
    QString from;
    QString to;

    /// Empty for a tileset that was never remapped.
    static RemapRecord of(const Tileset& tileset);
    friend bool operator==(const RemapRecord&, const RemapRecord&) = default;
};

struct RemapImages {
    /// Absolute.
    QString path;
    QImage now;
    /// Without it, the last one in git that fits serves; without that, tiles keep their column and row.
    QImage old = {};
    /// Also where the remap seems to be done.
    bool isForced = false;
};

/// For one tileset.
struct Remap {
    /// As it was.
    TilesetRef tileset;
    QSize sheetSize;
    TileMoves moves = {};
    RemapRecord record = {};
    bool isDone = false;

    /// Fails where the old image is not the one that the tileset's ids stand for.
    static Result<Remap> find(const TilesetRef& tileset, const RemapImages& images);

    bool knowsOldImage() const { return !record.from.isEmpty(); }
    /// Changes the tileset if this is it or embeds it, and every use of its tiles. Those that are gone are
    /// erased.
    Erased apply(const QString& path, Content& content) const;
};

struct RemapPlan {
    Rewrite rewrite;
    /// One for each tileset that is cut from the image.
    std::vector<Remap> remaps;
    Erased erased;
    QStringList filesThatLose;
    /// The collections that have parts of the image as tiles. Those have no ids to change.
    QStringList collections;

    /// Remaps a map, tileset or template, and notes what that takes.
    Status include(const Formats& formats, const RemapImages& images, const QString& path, Content& content);
    /// How many tiles move, or why none does; a line for each tileset.
    QStringList summary() const;
    /// What the rewrite would erase, and where; empty for nothing.
    QString losses() const;
};

/// Remaps `files`, and all other users of the image in their project, unless it is forced.
Result<RemapPlan> planRemap(const Formats& formats, const QStringList& files, const RemapImages& images,
                            Progress& progress);

} // namespace tw
