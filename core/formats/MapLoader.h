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

/// Remembers what it has read, so that a file that is used twice is read once.
class MapLoader {
public:
    explicit MapLoader(const Formats& formats, Cancel cancel = {})
        : m_formats(formats), m_cancel(std::move(cancel))
    {
    }

    Result<LoadedMap> open(const QString& path);
    Result<LoadedMap> open(const SourceFile& file);
    /// A tileset file, ready to be added to a map.
    Result<TilesetRef> openTileset(const QString& path);

    /// Reads the tilesets and templates that the map lacks and its project's classes, and measures its
    /// images. What cannot be read stays a placeholder, and is returned as a problem of `mapPath`.
    Problems link(Map& map, const QString& mapPath);
    const FileStamps& stamps() const { return m_stamps; }

private:
    template <class T>
    Result<T> readAs(const QString& path, const QString& wrongKind);
    void linkTileset(TilesetRef& ref);
    void linkTemplate(Map& map, const QString& path);
    QSize measure(const Picture& picture);
    void report(const QString& missingText, const QString& damagedText, const Problem& problem);

    const Formats& m_formats;
    Cancel m_cancel;
    FileStamps m_stamps;
    QHash<QString, std::shared_ptr<const Tileset>> m_tilesets;
    QHash<QString, QSize> m_imageSizes;
    QString m_mapPath;
    Problems m_problems;
};

} // namespace tw
