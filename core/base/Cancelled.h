/// Tells a job that the user stopped from one that failed.
#pragma once

#include "core/base/Cancel.h"

namespace tw {

/// Whether it is what `cancelled` returns, which needs no report.
inline bool isCancelled(const Problem& problem)
{
    return problem.cause == cancelled({}).cause;
}

} // namespace tw
