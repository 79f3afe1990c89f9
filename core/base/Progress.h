/// How far a long job has come, written by its threads and read by whoever shows it.
#pragma once

#include "core/base/Cancel.h"

#include <atomic>

namespace tw {

struct Progress {
    Cancel cancel;
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;

    int percent() const
    {
        return total > 0 ? static_cast<int>(100.0 * static_cast<double>(done) / static_cast<double>(total))
                         : 0;
    }
};

} // namespace tw
