#pragma once

/// Which files belong to the same game as a given one.

#include <QString>

namespace tw {

/// The folder of the nearest project above the file, or else the top of its git work tree, or else the file's
/// own folder.
QString projectRoot(const QString& file);

} // namespace tw
