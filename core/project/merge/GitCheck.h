/// Git calls a driver only for a map that both sides changed. This looks after the others: a map, template or
/// tileset that one side changed while the other moved its tiles or its files.
#pragma once

#include "core/project/merge/GitMerge.h"

namespace tw {

struct Outdated {
    /// What is wrong with each file.
    Problems problems;
    /// By path, for those that can follow.
    std::map<QString, Content> mended;
};

/// `merged` holds the files as they would be committed.
Outdated findOutdated(const Formats& formats, const GitMerge& merge, const FileTree& merged);

/// For the merge, cherry-pick or rebase that is about to be committed. Files that can follow are changed and
/// staged. Returns why the commit must wait.
Result<Problems> checkBeforeCommit(const Formats& formats, const GitRepository& git);

} // namespace tw
