/// The merge that git is making. Its drivers get only three copies of a map, so this finds the commits behind
/// them, with the tilesets and images that each side saw.
#pragma once

#include "core/project/merge/MergeVersions.h"

namespace tw {

struct GitMerge {
    GitRepository git;
    /// Commits. Ours is HEAD.
    QString theirs;
    QStringList bases;

    /// Those that `git merge` is making, or has stopped in: one for each branch.
    static std::vector<GitMerge> ofBranches(const GitRepository& git);
    /// One of those, or else the commit that is being picked, rebased or reverted, or the stash, that takes
    /// a file from `base` to `theirs`.
    static std::optional<GitMerge> behind(const GitRepository& git, const SourceFile& base,
                                          const SourceFile& theirs);

    /// The files that git will leave, except for the content of maps.
    Result<FileTree> outcome() const;
    /// The paths of the files are where the map will lie.
    Result<Versions> versionsOf(const Formats& formats, const SourceFile& base, const SourceFile& ours,
                                const SourceFile& theirVersion) const;
};

/// An empty base stands for none.
Result<Versions> readVersionsOnDisk(const Formats& formats, const SourceFile& base, const SourceFile& ours,
                                    const SourceFile& theirs);
/// For copies whose paths are all the map's own: from git where it knows them, and otherwise from disk.
Result<Versions> readVersions(const Formats& formats, const SourceFile& base, const SourceFile& ours,
                              const SourceFile& theirs);
/// For a map that is open, and perhaps edited. The other two may be the copies that git gives a merge tool.
Result<Versions> versionsForOpenMap(const Formats& formats, const QString& basePath, const LoadedMap& ours,
                                    const QString& theirPath);

} // namespace tw
