/// The files around a map as one of its versions saw them, or as a merge leaves them.
#pragma once

#include "core/formats/Locations.h"
#include "core/project/GitRepository.h"

#include <QSet>

namespace tw {

/// Those on disk, or those of a tree in git. What git does not track is always read from disk. Paths are
/// absolute.
class FileTree {
public:
    FileTree() = default;
    FileTree(const GitRepository& git, const QString& tree);

    const QString& tree() const { return m_tree; }
    /// Empty for a file that is not tracked.
    QString blobAt(const QString& path) const;
    QStringList pathsOf(const QString& blob) const { return m_blobs.keys(blob); }
    Result<SourceFile> read(const Locations& locations, const QString& path) const;

    /// Where `later` has the files that have another name there.
    QHash<QString, QString> renamesTo(const FileTree& later) const;
    /// Those that are new, or differ from what they are in `earlier`.
    QStringList changedSince(const FileTree& earlier) const;

    /// Git could not merge this file, and `blob` stands in for it.
    void markConflict(const QString& path, const QString& blob);
    bool hasConflict(const QString& path) const { return m_conflicts.contains(path); }

private:
    std::optional<GitRepository> m_git;
    QString m_tree;
    QHash<QString, QString> m_blobs;
    QSet<QString> m_conflicts;
};

} // namespace tw
