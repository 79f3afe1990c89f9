/// Lets one thread ask a long job on another to stop.
#pragma once

#include "core/base/Problem.h"
#include "core/base/Text.h"

#include <stop_token>

namespace tw {

using Cancel = std::stop_token;

/// What a job returns when it was asked to stop.
inline Problem cancelled(const QString& file)
{
    return {file, Tr::tr("cancelled")};
}

} // namespace tw
