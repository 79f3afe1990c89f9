/// An archive with entries added, replaced or removed. It reads like any other, and so can be written in any
/// format. Each change gives a new one and leaves the old as it was.
#pragma once

#include "core/vfs/Archive.h"

namespace tw {

struct NewFile {
    /// In the archive.
    QString path;
    /// On disk. It is read when the archive is.
    QString source;
};

/// A file whose path is already in the archive replaces that entry, and the others go to the end.
Result<SharedArchive> withFiles(const SharedArchive& archive, const QList<NewFile>& files);
/// The entry keeps its name and its place.
Result<SharedArchive> withEntryReplaced(const SharedArchive& archive, int index, const QString& source);
SharedArchive withoutEntries(const SharedArchive& archive, const std::vector<int>& indexes);
/// An archive of no format with nothing in it, for `withFiles`.
SharedArchive emptyArchive(const QString& path);

struct FolderContents {
    /// Sorted by path.
    QList<NewFile> files;
    /// Symbolic links and special files, which are left out.
    Problems skipped;
};

/// All files below `folder`, other than `excluded`.
Result<FolderContents> filesIn(const QString& folder, const QString& excluded = {});

} // namespace tw
