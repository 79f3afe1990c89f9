/// The file that each entry of an archive is extracted as, and that stands for it when a folder is packed
/// again.
#pragma once

#include "core/vfs/Archive.h"
#include "core/vfs/SafeNames.h"

namespace tw {

struct EntryFiles {
    explicit EntryFiles(const Archive& archive);

    /// For every entry: the path that it asks for, and the safe and distinct one that it gets.
    QStringList wanted;
    QStringList given;
    /// With all of those taken.
    SafeNames names;
};

} // namespace tw
