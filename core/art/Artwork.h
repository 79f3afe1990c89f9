/// A generated picture or animation, and the files that several of them can become.
#pragma once

#include "core/art/generators/Pixels.h"
#include "core/formats/Formats.h"

namespace tw {

struct Artwork {
    /// Frames that play one after another.
    struct Clip {
        /// Such as "walk-right".
        QString name;
        int first = 0;
        int count = 0;
        int milliseconds = 200;

        friend bool operator==(const Clip&, const Clip&) = default;
    };

    QString name;
    /// All of one size, and at least one.
    QList<QImage> frames;
    int milliseconds = 200;
    /// These two go to its tile.
    QString className = {};
    Properties properties = {};
    /// A character's poses.
    QList<Clip> clips = {};

    /// Without poses, one that has all frames and no name.
    QList<Clip> allClips() const
    {
        return clips.isEmpty() ? QList{Clip{{}, 0, static_cast<int>(frames.size()), milliseconds}} : clips;
    }
    /// The one to show it by.
    Clip usualClip() const;
    /// What a tileset says of that frame, where the first has the id `firstId`. The first of each clip has
    /// its animation. With poses, every frame has the class and properties, and names its `sprite`; the first
    /// of each also its `pose`.
    Tile tileOf(int frame, int firstId) const;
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

/// Stands the picture on the middle of the area's lower edge. Both are `QImage::Format_ARGB32`.
void putIntoSheet(const QImage& frame, QImage& sheet, const QRect& area, int scale = 1);

/// Its sheet is embedded.
Result<Tileset> tilesetFrom(const QString& name, const QList<Artwork>& artworks, SheetLayout layout = {});

/// By extension: a sheet, an animated GIF, an Aseprite atlas (json) or a tileset (tsx, tsj). The last two put
/// their sheet beside them, and replace only a picture that the file they replace referred to.
Status writeArtworks(const Formats& formats, const QList<Artwork>& artworks, const QString& path,
                     SheetLayout layout = {});

/// Its embedded sheet goes beside it, likewise.
Status writeWithSheet(const Formats& formats, Tileset tileset, const QString& path);

} // namespace tw
