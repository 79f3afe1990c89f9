/// What the Paths workspace asks about the current map, and the last answer. The study runs on a worker.
#pragma once

#include "core/analysis/reach/Study.h"
#include "widgets/controls/LatestJob.h"
#include "widgets/shell/Shell.h"

namespace tw {

class PathsState : public QObject {
    Q_OBJECT

public:
    PathsState(Shell& shell, Workspace& workspace);

    Shell& shell() const { return m_shell; }
    bool isActive() const { return m_shell.editor() && m_shell.isShowing(m_workspace); }
    /// Null until the first answer.
    const std::shared_ptr<const Study>& study() const { return m_study; }
    const StudyRequest& request() const { return m_request; }
    void change(const std::function<void(StudyRequest&)>& change);

signals:
    void changed();

private:
    void restudy();

    Shell& m_shell;
    Workspace& m_workspace;
    StudyRequest m_request;
    std::shared_ptr<const Study> m_study;
    LatestJob m_job;
};

QWidget* makePathsPanel(PathsState& state);

} // namespace tw
