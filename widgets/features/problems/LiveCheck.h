/// Checks the current map on a worker, a moment after each change.
#pragma once

#include "core/analysis/reach/Check.h"
#include "widgets/shell/Shell.h"

namespace tw {

class LiveCheck : public QObject {
public:
    LiveCheck(Shell& shell, std::function<void()> onChange);
    /// Nothing until the current map has been checked once.
    const std::optional<MapCheck>& result() const { return m_result; }

private:
    void check();

    Shell& m_shell;
    std::function<void()> m_onChange;
    std::optional<MapCheck> m_result;
    Problems m_linkProblems;
    /// Only the worker uses it.
    std::shared_ptr<JumpMemory> m_jumps = std::make_shared<JumpMemory>();

    QTimer m_pause;
};

} // namespace tw
