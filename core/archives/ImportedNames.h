/// Godot renames each picture and sound that it imports, and leaves a note where the file was.
#pragma once

#include "core/vfs/Archive.h"

namespace tw {

/// The path that each such entry had, by its index. It may hold anything, as an entry's may.
QHash<int, QString> pathsBeforeImport(const Archive& archive);

} // namespace tw
