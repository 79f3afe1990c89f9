/// The dialog for a project's classes and enums.
#pragma once

#include "core/project/Project.h"
#include "widgets/shell/Shell.h"

namespace tw {

/// Edits a copy of the project's classes and enums; nothing if cancelled.
std::optional<QList<CustomType>> askForTypes(Shell& shell);

} // namespace tw
