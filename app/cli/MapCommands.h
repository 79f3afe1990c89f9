/// `map info`, `map convert`, `map paint` and `map render`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> mapCommands();

} // namespace tw::cli
