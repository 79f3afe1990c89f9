/// Opens a map together with the tilesets and templates that it refers to.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

/// The files that a map was put together from, as they were when they were read.
using FileStamps = QMap<QString, FileStamp>;

struct LoadedMap {
    Map map;
    /// Absolute.
    QString path;
    FileStamps stamps;
    /// What is missing or wrong, though the map could be opened.
    Problems problems;
};

/// Remembers what it has read, so that a file that is used twice, also by several maps, is read once.
class MapLoader {
public:
    explicit MapLoader(const Formats& formats, Cancel cancel = {})
        : m_formats(formats), m_cancel(std::move(cancel))
    {
    }

    void setCancel(Cancel cancel) { m_cancel = std::move(cancel); }
    /// Takes this in place of what the file holds.
    void assume(const QString& path, std::shared_ptr<const Tileset> tileset, const FileStamp& stamp);

    Result<LoadedMap> open(const QString& path, Objects objects = Objects::Unpacked);
    Result<LoadedMap> open(const SourceFile& file, Objects objects = Objects::Unpacked);
    /// A tileset file, ready to be added to a map.
    Result<TilesetRef> openTileset(const QString& path);

    /// Reads the tilesets and templates that the map lacks and its project's classes, and measures its
    /// images. What cannot be read stays a placeholder, and is returned as a problem of `mapPath`.
    Problems link(Map& map, const QString& mapPath);
    /// Whether it has found a picture at that path.
    bool hasMeasured(const QString& path) const { return m_images.value(path).size.isValid(); }
    /// Of all that it has read.
    const FileStamps& stamps() const { return m_stamps; }

private:
    /// Something that could not be read, in words that fit any map.
    struct Trouble {
        QString missingText;
        QString damagedText;
        Problem problem;
    };
    struct KnownTileset {
        std::shared_ptr<const Tileset> tileset;
        /// With the file, or with its tiles' images once they are measured.
        std::optional<QList<Trouble>> troubles = {};
    };
    struct KnownImage {
        QSize size;
        QList<Trouble> troubles = {};
    };

    template <class T>
    Result<T> readAs(const QString& path, const QString& wrongKind);
    void linkTileset(TilesetRef& ref);
    void linkTemplate(Map& map, const QString& path);
    KnownImage measure(const Picture& picture, const std::optional<FileStamp>& knownStamp = {});
    QSize measureAndReport(const Picture& picture);
    QList<Trouble> troublesOfTiles(const Tileset& tileset);
    void report(const Trouble& trouble);

    const Formats& m_formats;
    Cancel m_cancel;
    FileStamps m_stamps;
    QHash<QString, KnownTileset> m_tilesets;
    QHash<QString, KnownImage> m_images;
    FileStamps m_assumedStamps;
    QString m_mapPath;
    Problems m_problems;
    /// The causes of those.
    QSet<QString> m_reported;
};

} // namespace tw
