/// The command `audio mix`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> audioCommands();

} // namespace tw::cli
