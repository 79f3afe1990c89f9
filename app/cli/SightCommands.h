/// The commands `fog`, `shadow`, `ray` and `view`.
#pragma once

#include "app/cli/Command.h"

namespace tw::cli {

std::vector<Command> sightCommands();

/// Exactly `count` numbers with commas between them.
std::optional<std::vector<double>> parseNumbers(const QString& text, int count);

} // namespace tw::cli
