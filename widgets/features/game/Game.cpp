/// The Game workspace and its menu.
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"
#include "widgets/features/game/RuleEditor.h"
#include "widgets/shell/MapWorkspaces.h"

namespace tw {

void installGame(Shell& shell)
{
    Workspace& paint = shell.paintWorkspace();
    Workspace& workspace = shell.addMapWorkspace("game", Tr::tr("Game"));
    GameState& state = *new GameState(shell, workspace);
    GameSession& game = shell.game();
    const auto isRenamable = [&shell](MapEditor& editor) {
        return editor.document().canSaveInPlace() && !isInArchive(editor.document().path()) &&
               shell.formats().isNative(editor.document().path());
    };
    const QList<QAction*> actions = shell.actions().add(
        Menu::Game, {lentToolAction(shell, workspace, state.tool(),
                                    {.id = "inspect-game",
                                     .text = Tr::tr("Inspect Game"),
                                     .icon = "search",
                                     .hint = GameState::toolHint()}),
                     {.id = "set-up-this-game",
                      .text = Tr::tr("Set Up This Game…"),
                      .run = [&shell] { setUpGame(shell); },
                      .icon = "magic",
                      .hint = Tr::tr("Reads all maps of a game, and proposes what its walls and warps are.")},
                     {.id = "save-profile",
                      .text = Tr::tr("Save Profile"),
                      .run = [&shell, &game] { saveDocument(shell, *game.document()); },
                      .icon = "file-earmark",
                      .isEnabled = [&game] { return game.document() && game.document()->isModified(); }},
                     {.id = "show-game-problems",
                      .text = Tr::tr("Show Game Problems"),
                      .run = [&game] { emit game.problemsWanted(); },
                      .icon = "exclamation-triangle",
                      .isEnabled = [&game] { return game.document() != nullptr; }}});
    shell.addStarter(actions[1]);
    shell.actions().add(Menu::Map, {{.id = "rename-map",
                                     .text = Tr::tr("Rename Map…"),
                                     .run = [&shell] { renameCurrentMap(shell); },
                                     .isEnabled = shell.whenMap(isRenamable),
                                     .hint = Tr::tr("Offers to update the warps that lead to it.")}});
    QObject::connect(&game, &GameSession::checked, &shell, [&shell] { shell.actions().refresh(); });
    QObject::connect(&game, &GameSession::placeWanted, &state,
                     [&shell, &workspace] { shell.showWorkspace(workspace); });
    QObject::connect(&shell, &Shell::workspaceChanged, &state, [&state, inspect = actions.first()] {
        if (state.isActive())
            inspect->trigger();
    });
    shell.addRestorer(
        {ProfileDocument::kind, [&game](const UnsavedWork& work) { return game.adopt(work.file, true); }});

    auto* editor = new RuleEditor(state);
    workspace.addDock(makeDock("game-rules", Tr::tr("Game Rules"), makeGameRulesPanel(state, *editor)),
                      Qt::LeftDockWidgetArea, 1, 320);
    workspace.addDock(makeDock("game", Tr::tr("Game"), makeGamePanel(shell)), Qt::LeftDockWidgetArea, 1, 320);
    workspace.addDockBehindLast(makeDock("this-rule", Tr::tr("This Rule"), editor));
    workspace.addDock(paint.shareDock("layers"), Qt::RightDockWidgetArea, 2);
    workspace.addDock(paint.shareDock("properties"), Qt::RightDockWidgetArea, 3);
    workspace.addDockBehindLast(paint.shareDock("tilesets"));
    QToolBar& bar = workspace.toolBar();
    bar.addActions(paintingActions(shell));
    bar.addSeparator();
    const QList<QAction*> own = actions + QList{shell.actions().withId("play-level")};
    bar.addActions(own);
    labelButtons(bar, own);
    installAtlas(shell);
}

} // namespace tw
