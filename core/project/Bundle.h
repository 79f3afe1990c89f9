/// All that a map needs, listed or put into one ZIP.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

struct Dependency {
    QString path;
    bool isMissing = false;
};

/// Tilesets, templates, images and the files that properties name, with all that those need in turn. Sorted,
/// and without the map.
Result<QList<Dependency>> dependenciesOf(const Formats& formats, const QString& mapPath);

/// The files keep their places relative to each other, and refer to each other relatively. Returns their
/// paths in the archive, the map's first.
Result<QStringList> packMap(const Formats& formats, const QString& mapPath, const QString& zipPath,
                            Progress& progress);

} // namespace tw
