/// The commands `path`, `field`, `reach` and `map check`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> pathCommands();

} // namespace tw::cli
