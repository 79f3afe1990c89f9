/// `archive list`, `extract`, `verify` and `pack`, and `asset convert`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> archiveCommands();

} // namespace tw::cli
