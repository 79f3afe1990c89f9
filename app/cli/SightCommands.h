/// The commands `fog`, `shadow`, `ray` and `view`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> sightCommands();

} // namespace tw::cli
