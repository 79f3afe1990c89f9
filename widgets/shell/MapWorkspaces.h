/// What the workspaces that show maps beside Paint have in common.
#pragma once

#include "core/analysis/overlays/SightTools.h"
#include "widgets/shell/Shell.h"

namespace tw {

/// Completes an action so that it shows the workspace and puts the tool in hand.
Action lentToolAction(Shell& shell, Workspace& workspace, const std::shared_ptr<Tool>& tool, Action action);
/// One that places objects of a class, and drags those of the `movable` classes.
Action placingAction(Shell& shell, Workspace& workspace, const QString& id, const QString& text,
                     const QString& className, const Properties& properties, const QStringList& movable,
                     ActorTool::Aliases aliases = nullptr);
/// Those of Paint's tool bar that any work on a map needs.
QList<QAction*> paintingActions(Shell& shell);

} // namespace tw
