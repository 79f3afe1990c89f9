/// Runs a long job on another thread while the window stays alive.
#pragma once

#include "core/base/Cancel.h"
#include "core/base/Result.h"

#include <functional>

class QWidget;

namespace tw {

/// Returns when the job has. After 200 ms a dialog shows `label` and offers Cancel; the window takes no other
/// input meanwhile.
void waitUntilDone(QWidget& window, const QString& label, const std::function<void(const Cancel&)>& job);

/// The same, for a job that returns a `Result`.
template <class Job>
auto waitFor(QWidget& window, const QString& label, Job job)
{
    std::invoke_result_t<Job, const Cancel&> result =
        Problem{{}, Tr::tr("there is not enough memory for this job")};
    waitUntilDone(window, label, [&](const Cancel& cancel) { result = job(cancel); });
    return result;
}

} // namespace tw
