#include "widgets/shell/MapWorkspaces.h"

#include <QToolBar>

namespace tw {

Action lentToolAction(Shell& shell, Workspace& workspace, const std::shared_ptr<Tool>& tool, Action action)
{
    action.run = [&shell, &workspace, tool, hint = action.hint] {
        shell.showWorkspace(workspace);
        shell.lendTool({tool.get(), hint});
    };
    action.isEnabled = shell.whenMap([](MapEditor& editor) { return !editor.map().isStaggered(); });
    action.isChecked = [&shell, tool] { return shell.lentTool().tool == tool.get(); };
    return action;
}

QList<QAction*> paintingActions(const Shell& shell)
{
    const QStringList keys{"Ctrl+S", "Ctrl+Z", "Ctrl+Shift+Z", "B", "F", "E", "S"};
    QList<QAction*> actions = shell.paintWorkspace().toolBar().actions();
    actions.removeIf([&](const QAction* action) { return !keys.contains(action->shortcut().toString()); });
    return actions;
}

} // namespace tw
