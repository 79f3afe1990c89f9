/// `play`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> playCommands();

} // namespace tw::cli
