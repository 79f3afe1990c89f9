/// The commands that compare and merge maps, and that set git up for them.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> mergeCommands();

} // namespace tw::cli
