/// A hidden file in a folder of exports that names them, so that no later export takes them for maps.
#pragma once

#include "core/base/Result.h"

#include <QSet>

namespace tw {

/// All that are named by the lists in the folders above these files.
QSet<QString> listedExportsAround(const QStringList& paths);

/// Before they are written. Earlier names are dropped where their files are gone.
Status addToExportList(const QString& folder, const QStringList& exports);

} // namespace tw
