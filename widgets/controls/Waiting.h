/// Runs a long job on another thread while the window stays alive.
#pragma once

#include "core/base/Progress.h"
#include "core/base/Result.h"

#include <functional>

class QWidget;

namespace tw {

/// Returns when the job has. After 200 ms a dialog shows `label` and offers Cancel; the window takes no other
/// input meanwhile.
void waitUntilDone(QWidget& window, const QString& label, const std::function<void(Progress&)>& job);

/// For a job that is being waited for, on any thread: runs `call` on the window's, and returns when it has.
void callWindow(const std::function<void()>& call);

/// As `waitUntilDone`, for a job that returns a `Result`.
template <class Job>
auto waitWithProgress(QWidget& window, const QString& label, Job job)
{
    std::invoke_result_t<Job, Progress&> result =
        Problem{{}, Tr::tr("there is not enough memory for this job")};
    waitUntilDone(window, label, [&](Progress& progress) { result = job(progress); });
    return result;
}

/// For a job that cannot tell how far it has come.
template <class Job>
auto waitFor(QWidget& window, const QString& label, Job job)
{
    return waitWithProgress(window, label, [&](Progress& progress) { return job(progress.cancel); });
}

} // namespace tw
