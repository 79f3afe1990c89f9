/// The commands about a whole game, and about what its maps mean.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> gameCommands();

} // namespace tw::cli
