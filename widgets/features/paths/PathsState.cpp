#include "widgets/features/paths/PathsState.h"

namespace tw {

PathsState::PathsState(Shell& shell, Workspace& workspace)
    : QObject(&workspace), m_shell(shell), m_workspace(workspace)
{
    connect(&shell, &Shell::editorChanged, this, [this] {
        m_study.reset();
        m_request.from.reset();
        m_request.goals.clear();
        restudy();
        emit changed();
    });
    connect(&shell, &Shell::workspaceChanged, this, &PathsState::restudy);
    connect(&shell, &Shell::mapChanged, this, &PathsState::restudy);
    connect(&shell, &Shell::selectionChanged, this, [this] {
        if (m_request.overlay == StudyRequest::Overlay::Potential)
            restudy();
    });
}

void PathsState::change(const std::function<void(StudyRequest&)>& change)
{
    change(m_request);
    restudy();
}

void PathsState::restudy()
{
    if (!isActive()) {
        m_job.cancel();
        return;
    }
    m_request.selected = m_shell.editor()->selectedObjects();
    m_job.start(
        [last = m_study, map = m_shell.editor()->map(), shared = m_shell.pictures(),
         request = m_request](const Cancel& cancel) {
            PictureCache pictures = shared;
            return std::make_shared<const Study>(Study::of(map, pictures, request, last.get(), cancel));
        },
        [this](const std::shared_ptr<const Study>& study) {
            m_study = study;
            emit changed();
        });
}

} // namespace tw
