/// What the Paths workspace asks about the current map, and the last answer. The study runs on a worker.
#pragma once

#include "core/analysis/reach/PathReport.h"
#include "widgets/shell/Shell.h"

namespace tw {

class PathsState : public QObject {
    Q_OBJECT

public:
    PathsState(Shell& shell, Workspace& workspace);

    Shell& shell() const { return m_shell; }
    bool isActive() const { return m_shell.editor() && m_shell.isShowing(m_workspace); }
    /// Null until the first answer.
    const std::shared_ptr<const PathReport>& report() const { return m_report; }
    const PathRequest& request() const { return m_request; }
    void change(const std::function<void(PathRequest&)>& change);
    void followPointer(std::optional<Cell> cell);
    /// The one that a side view shows; null for none.
    const path::Way* way() const;
    /// From a little before that leg of it.
    void replay(int leg);

signals:
    void changed();

private:
    void refreshReport();

    Shell& m_shell;
    Workspace& m_workspace;
    PathRequest m_request;
    std::shared_ptr<const PathReport> m_report;
    /// Only the worker uses it.
    std::shared_ptr<JumpMemory> m_jumps = std::make_shared<JumpMemory>();
};

QWidget* makePathsPanel(PathsState& state);
/// Its parts for a side view.
QWidget* makeJumpList(PathsState& state);
QWidget* makeFiguresPanel(PathsState& state);

} // namespace tw
