/// Checks the current map on a worker, a moment after each change.
#pragma once

#include "core/level/Check.h"
#include "widgets/shell/LatestJob.h"
#include "widgets/shell/Shell.h"

namespace tw {

class LiveCheck : public QObject {
public:
    LiveCheck(Shell& shell, std::function<void()> onChange);
    const QList<Finding>& findings() const { return m_findings; }

private:
    void check();

    Shell& m_shell;
    std::function<void()> m_onChange;
    QList<Finding> m_findings;
    Level m_level;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace tw
