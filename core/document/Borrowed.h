/// Files that a map uses from a place where its engine will not find them, such as the program's samples.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// Makes a map that is about to be saved in `folder` independent of `lender`, a folder: tilesets from there
/// are embedded, and images are copied into `folder`. No file is overwritten.
Status keepBorrowedFiles(Map& map, const QString& lender, const QString& folder);

/// Copies the file into `folder`, under another name if a different file has its own. Returns the copy.
Result<QString> copyInto(const QString& folder, const QString& path);

} // namespace tw
