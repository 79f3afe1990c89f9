/// Finding a text inside entries, and what differs between two archives.
#pragma once

#include "core/base/Progress.h"
#include "core/vfs/Archive.h"

namespace tw {

struct EntryMatch {
    int index = 0;
    /// Counted from 1. It is 0 for a match in the name, or in what is not text.
    int line = 0;
    /// The text around it; empty for a match in the name.
    QString excerpt = {};
};

struct EntrySearch {
    /// The first of each entry that has one.
    std::vector<EntryMatch> matches;
    /// Entries that could not be read.
    Problems failures;
};

/// In names, and as UTF-8 in contents. There, only the letters A to Z match in either case. Uses all cores.
EntrySearch searchEntries(const Archive& archive, const QString& text, Progress& progress);

struct EntryDifference {
    enum class Kind { Added, Removed, Changed, Renamed };

    Kind kind = Kind::Changed;
    /// -1 where that archive lacks it.
    int before = -1;
    int after = -1;
};

/// Entries are paired by their paths, and those that repeat one by their order. An entry that cannot be read
/// fails it.
Result<std::vector<EntryDifference>> compareArchives(const Archive& before, const Archive& after,
                                                     Progress& progress);

} // namespace tw
