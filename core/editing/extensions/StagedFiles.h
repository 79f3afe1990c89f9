/// What an extension has written. It reaches the disk only once the extension has ended well.
#pragma once

#include "core/editing/edits/PortableAssets.h"

namespace tw {

struct StagedFiles {
    NewFiles files;
    QStringList folders;
    QStringList removed;

    /// Refuses to replace or remove any of `inputs`.
    Status commit(const QStringList& inputs) const;
};

} // namespace tw
