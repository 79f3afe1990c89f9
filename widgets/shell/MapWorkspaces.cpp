#include "widgets/shell/MapWorkspaces.h"

#include <QToolBar>

namespace tw {

Action lentToolAction(Shell& shell, Workspace& workspace, const std::shared_ptr<Tool>& tool, Action action)
{
    action.run = [&shell, &workspace, tool, hint = action.hint] {
        shell.showWorkspace(workspace);
        shell.lendTool({tool.get(), hint});
    };
    if (!action.isEnabled)
        action.isEnabled = shell.hasMap();
    action.isChecked = [&shell, tool] { return shell.lentTool().tool == tool.get(); };
    return action;
}

Action placingAction(Shell& shell, Workspace& workspace, const QString& id, const QString& text,
                     const QString& className, const Properties& properties, const QStringList& movable,
                     ActorTool::Aliases aliases)
{
    return lentToolAction(
        shell, workspace, std::make_shared<ActorTool>(className, properties, movable, aliases),
        {.id = id, .text = text, .hint = Tr::tr("Click to place one, or drag one that is there.")});
}

QList<QAction*> paintingActions(Shell& shell)
{
    QList<QAction*> actions;
    for (const char* id : {"save", "undo", "redo", "stamp", "fill", "eraser", "select-objects"})
        actions.append(shell.actions().withId(id));
    return actions;
}

} // namespace tw
