/// A generated picture or animation, and the files that several of them can become.
#pragma once

#include "core/art/generators/Pixels.h"
#include "core/formats/Formats.h"

namespace tw {

struct Artwork {
    QString name;
    /// All of one size, and at least one.
    QList<QImage> frames;
    int milliseconds = 200;
    /// These two go to its tile.
    QString className = {};
    Properties properties = {};
};

QImage toImage(const sprite::Pixels& pixels);
sprite::Pixels toPixels(const QImage& image);

struct SheetLayout {
    /// Artworks in a row, each with its frames side by side; 0 for a sheet that is about square.
    int columns = 0;
    int scale = 1;
    /// Pixels between frames, after scaling.
    int padding = 0;
};

/// Its sheet is embedded. The first frame of each artwork has its animation, class and properties.
Result<Tileset> tilesetFrom(const QString& name, const QList<Artwork>& artworks, SheetLayout layout = {});

/// By extension: a sheet, an animated GIF, an Aseprite atlas (json) or a tileset (tsx, tsj). The last two put
/// their sheet beside them, and replace only a picture that the file they replace referred to.
Status writeArtworks(const Formats& formats, const QList<Artwork>& artworks, const QString& path,
                     SheetLayout layout = {});

/// Its embedded sheet goes beside it, likewise.
Status writeWithSheet(const Formats& formats, Tileset tileset, const QString& path);

} // namespace tw
