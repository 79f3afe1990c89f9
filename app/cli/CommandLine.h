/// Turns the program's arguments into the command that they ask for.
#pragma once

#include "app/cli/Command.h"

#include <variant>

namespace tw::cli {

struct Request {
    const Command* command = nullptr;
    QHash<QString, QStringList> arguments;
};

/// An exit code means that help or a usage error has been printed, and nothing is left to do.
std::variant<Request, Exit> parseCommandLine(const std::vector<Command>& commands,
                                             const QStringList& arguments);

} // namespace tw::cli
