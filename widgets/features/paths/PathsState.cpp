#include "widgets/features/paths/PathsState.h"

namespace tw {

PathsState::PathsState(Shell& shell, Workspace& workspace)
    : QObject(&workspace), m_shell(shell), m_workspace(workspace)
{
    connect(&shell, &Shell::editorChanged, this, [this] {
        m_report.reset();
        m_request.from.reset();
        m_request.goals.clear();
        refreshReport();
        emit changed();
    });
    connect(&shell, &Shell::workspaceChanged, this, &PathsState::refreshReport);
    connect(&shell, &Shell::mapChanged, this, &PathsState::refreshReport);
    connect(&shell, &Shell::selectionChanged, this, [this] {
        if (m_request.overlay == PathRequest::Overlay::Potential)
            refreshReport();
    });
}

void PathsState::change(const std::function<void(PathRequest&)>& change)
{
    change(m_request);
    refreshReport();
}

void PathsState::refreshReport()
{
    if (!isActive()) {
        m_job.cancel();
        return;
    }
    m_request.selected = m_shell.editor()->selectedObjects();
    m_job.start(
        [last = m_report, map = m_shell.editor()->map(), shared = m_shell.pictures(),
         request = m_request](const Cancel& cancel) {
            PictureCache pictures = shared;
            return std::make_shared<const PathReport>(
                PathReport::of(map, pictures, request, last.get(), cancel));
        },
        [this](const std::shared_ptr<const PathReport>& report) {
            m_report = report;
            emit changed();
        });
}

} // namespace tw
