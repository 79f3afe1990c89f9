/// A map and all that it needs, in one ZIP.
#pragma once

#include "core/project/Dependencies.h"

namespace tw {

/// Packs those of `dependenciesOf` a map that are shared, and its project's classes. The files keep their
/// places relative to each other, and refer to each other relatively. Returns their paths in the archive, the
/// map's first.
Result<QStringList> packMap(const Formats& formats, const QList<Dependency>& dependencies,
                            const QString& zipPath, Progress& progress);
/// The project's file if it has classes or enums, which are all of it that is packed; otherwise empty.
QString projectToPack(const Formats& formats, const QString& mapPath);

} // namespace tw
