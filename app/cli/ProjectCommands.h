/// The commands that change maps by rules, scripts and searches, and that gather what a map needs.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> projectCommands();

} // namespace tw::cli
