/// An archive with entries added, replaced or removed. It reads like any other, and so can be written in any
/// format. Each change gives a new one and leaves the old as it was.
#pragma once

#include "core/vfs/Archive.h"

#include <QJsonObject>

namespace tw {

struct NewFile {
    /// In the archive.
    QString path;
    /// On disk. It is read when the archive is.
    QString source;
    /// The content itself, where there is no source.
    QByteArray bytes = {};
};

/// A file replaces the entry that is extracted under its path, or else one that has that name. The others go
/// to the end. A file that holds what its entry does leaves it untouched.
Result<SharedArchive> withFiles(const SharedArchive& archive, const QList<NewFile>& files);
/// The entry keeps its name and its place. The bytes count where there is no source.
Result<SharedArchive> withEntryReplaced(const SharedArchive& archive, int index, const QString& source,
                                        const QByteArray& bytes = {});
/// It keeps its place. Refuses a path that another entry has.
Result<SharedArchive> withEntryRenamed(const SharedArchive& archive, int index, const QString& path);
/// Those that were added, replaced or renamed.
std::vector<int> changedEntries(const Archive& archive);
/// A patch that holds only those entries.
SharedArchive asPatch(const SharedArchive& archive, const std::vector<int>& indexes);
SharedArchive withoutEntries(const SharedArchive& archive, const std::vector<int>& indexes);
/// What was changed in the original, and the same changes made again. Added files are named by their paths on
/// disk.
QJsonObject editsOf(const SharedArchive& archive);
Result<SharedArchive> withEdits(const SharedArchive& original, const QJsonObject& edits);
/// An archive of no format with nothing in it, for `withFiles`.
SharedArchive emptyArchive(const QString& path);

struct FolderContents {
    /// Sorted by path.
    QList<NewFile> files;
    /// Symbolic links, special files and empty folders, which are left out.
    Problems skipped;
};

/// All files below `folder`, other than `excluded`.
Result<FolderContents> filesIn(const QString& folder, const QString& excluded = {});

} // namespace tw
