#include "widgets/features/paths/PathsState.h"

#include "widgets/shell/Analysis.h"
#include "widgets/shell/GameSession.h"

namespace tw {

PathsState::PathsState(Shell& shell, Workspace& workspace)
    : QObject(&workspace), m_shell(shell), m_workspace(workspace)
{
    connect(&shell, &Shell::editorChanged, this, [this] {
        m_report.reset();
        m_request.from.reset();
        m_request.goals.clear();
        m_request.pointer.reset();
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
        m_shell.analysis().withdraw(*this);
        return;
    }
    m_request.selected = m_shell.editor()->selectedObjects();
    m_shell.analysis().request(
        *this,
        [this, last = m_report, request = m_request,
         jumps = m_jumps](const Analysis::Snapshot& snapshot, PictureCache& pictures,
                          const Cancel& cancel) -> std::function<void()> {
            // A larger unit has a board of its own.
            const Level* known =
                request.unitSize > 1 && last && last->level ? &*last->level : snapshot.level.get();
            const auto report = std::make_shared<const PathReport>(
                snapshot.level ? PathReport::of(snapshot.map, pictures, request, known, cancel, jumps.get())
                               : PathReport::failed(snapshot.failure));
            return [this, report] {
                m_report = report;
                emit changed();
            };
        });
}

void PathsState::followPointer(std::optional<Cell> cell)
{
    // A side view goes back to the way to its exit when the pointer leaves.
    const bool isSideView = m_report && m_report->jumps;
    if ((cell || isSideView) && std::exchange(m_request.pointer, cell) != cell && m_report &&
        (isSideView ? m_request.goals.isEmpty() : m_report->followsPointer))
        refreshReport();
}

const path::Way* PathsState::way() const
{
    return m_report && m_report->jumps && m_report->jumps->way ? &*m_report->jumps->way : nullptr;
}

void PathsState::replay(int leg)
{
    const std::shared_ptr<const PathReport> report = m_report;
    if (const path::Way* shown = way(); shown && report->from)
        emit m_shell.game().replayWanted(*report->from, report->request.held, *shown, leg);
}

} // namespace tw
