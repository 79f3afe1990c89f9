/// The manual page and the shell completion, made from the commands themselves.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

/// They describe whatever `all` holds when they run.
std::vector<Command> referenceCommands(const std::vector<Command>& all);

} // namespace tw::cli
