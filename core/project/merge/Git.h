/// Making git compare and merge maps through our commands.
#pragma once

#include "core/project/GitRepository.h"

namespace tw {

/// Where the sides have merged each other, git first merges their bases. The driver reads those itself, so
/// that merge only has to differ from both sides, or git would take one of them unasked. It ends with this.
constexpr auto mergedBaseMark = " \t \n";

bool isMergedByDriver(const QString& path);

struct GitSetUp {
    /// The path of .gitattributes.
    QString attributes;
    Problems warnings;
};

/// The repository's own configuration gets the drivers, its hooks the check of merges, and its .gitattributes
/// the extensions.
Result<GitSetUp> setUpGit(const GitRepository& git, const QString& commandLineProgram,
                          const QString& editorProgram);
/// Whether it has the merge driver, but not all else that `setUpGit` gives it.
bool needsSetUpAgain(const GitRepository& git);

} // namespace tw
