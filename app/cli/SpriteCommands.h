/// The commands `sprite invader`, `sprite seed`, `galaxy` and `texture`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> spriteCommands();

} // namespace tw::cli
