/// Following a tileset's tiles to their new places after its image has changed.
#pragma once

#include "core/project/Rewrite.h"

#include <QImage>

namespace tw {

struct Remap {
    /// As it was.
    TilesetRef tileset;
    QSize sheetSize;
    /// For each old id; -1 for a tile that is gone.
    std::vector<int> newIds;

    /// A tile goes where its pixels are. One that is nowhere has been repainted, and keeps its column and row
    /// unless another has moved there. Without the old image, all keep them.
    static Remap find(const TilesetRef& tileset, const QImage& oldImage, const QImage& newImage);

    int movedCount() const;
    /// Changes the tileset if this is it or embeds it, and every use of its tiles. Those that are gone are
    /// erased.
    void apply(const QString& path, Content& content) const;
};

/// Remaps the files for each of their tilesets that is cut from `image`. The file of such a tileset
/// gets a warning if it is not among `paths`, which are absolute.
Result<Rewrite> planRemap(const Formats& formats, const QStringList& paths, const QString& image,
                          const QImage& oldImage, const QImage& newImage, Problems& warnings,
                          Progress& progress);

} // namespace tw
