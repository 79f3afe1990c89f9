/// Making git compare and merge maps through our commands.
#pragma once

#include "core/base/Result.h"

namespace tw {

/// In the repository that holds `folder`: its own configuration gets the drivers, and its .gitattributes the
/// extensions. Returns the path of the latter.
Result<QString> setUpGit(const QString& folder, const QString& commandLineProgram,
                         const QString& editorProgram);

} // namespace tw
