/// The Edit menu: undo, the clipboard and the selection.
#include "core/editing/edits/Attributes.h"
#include "core/editing/tools/Clipboard.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"
#include "widgets/features/editing/CanvasMenu.h"
#include "widgets/shell/MapClipboard.h"
#include "widgets/shell/Shell.h"

#include <QApplication>
#include <QToolBar>

namespace tw {
namespace {

bool hasMapSelection(const MapEditor& editor)
{
    return !editor.selectedCells().isEmpty() || !editor.selectedObjects().isEmpty();
}

QList<PropertyOwner> ownersOf(const QList<ObjectId>& ids)
{
    QList<PropertyOwner> owners;
    for (const ObjectId id : ids)
        owners.append({PropertyOwner::Kind::Object, id});
    return owners;
}

/// The selected objects, or else the current layer.
void renameInMap(Shell& shell, MapEditor& editor)
{
    const QList<ObjectId> ids = editor.selectedObjects();
    if (!editor.currentLayer())
        return;
    const LayerId layer = editor.currentLayer()->id;
    const std::optional<QString> name =
        askForText(shell, ids.isEmpty() ? Tr::tr("Rename Layer") : Tr::tr("Rename Object"), Tr::tr("Name"),
                   ids.isEmpty() ? editor.currentLayer()->name
                                 : editor.map().effective(*editor.map().object(ids.last())).name);
    if (name)
        shell.check(editor.document().tryChange(Tr::tr("Rename"), [&](Map& map) {
            return setAttribute(map,
                                ids.isEmpty() ? QList<PropertyOwner>{{PropertyOwner::Kind::Layer, layer}}
                                              : ownersOf(ids),
                                "name", *name);
        }));
}

/// The window's own focus stays where it is while a menu or the palette is open.
EditCommands commandsAtFocus(Shell& shell)
{
    QWidget* focus = QApplication::focusWidget();
    if (!focus || !qobject_cast<QDockWidget*>(focus->window()))
        focus = shell.focusWidget();
    EditCommands commands = editCommandsAt(focus);
    if (!commands.areTheMaps)
        return commands;
    if (!shell.hasMap()())
        return {};
    return {
        .hasSelection = [&shell] { return hasMapSelection(*shell.editor()); },
        .copy =
            [&shell] { return copyToClipboard(shell, copySelection(*shell.editor()), ClipKind::Selection); },
        .remove = [&shell](const QString& name) { deleteSelection(*shell.editor(), name); },
        .paste = [&shell] { pasteIntoMap(shell, false); },
        .rename = [&shell] { renameInMap(shell, *shell.editor()); },
        .areTheMaps = true};
}

void addClipboardActions(Shell& shell)
{
    const auto cut = [&shell] {
        if (const EditCommands commands = commandsAtFocus(shell);
            commands.copy && commands.remove && commands.copy())
            commands.remove(Tr::tr("Cut"));
    };
    const auto copy = [&shell] {
        if (const EditCommands commands = commandsAtFocus(shell); commands.copy)
            commands.copy();
    };
    const auto paste = [&shell] {
        if (const EditCommands commands = commandsAtFocus(shell); commands.paste)
            commands.paste();
        else
            shell.notify(Tr::tr("Nothing can be pasted into this panel. Click the map to paste there."));
    };
    const auto remove = [&shell] {
        if (const EditCommands commands = commandsAtFocus(shell); commands.remove)
            commands.remove(Tr::tr("Delete"));
    };
    const QString nothingSelected = Tr::tr("Nothing is selected.");
    // Other workspaces have actions of their own on these keys.
    const auto offers = [&shell](bool needsCopy, bool needsRemove) {
        return [&shell, needsCopy, needsRemove] {
            const EditCommands commands = commandsAtFocus(shell);
            return shell.currentTab() && (commands.copy || !needsCopy) && (commands.remove || !needsRemove) &&
                   (!commands.hasSelection || commands.hasSelection());
        };
    };
    shell.actions().add(
        Menu::Edit,
        {
            {.id = "cut",
             .text = Tr::tr("Cut"),
             .run = cut,
             .keys = "Ctrl+X",
             .icon = "scissors",
             .isEnabled = offers(true, true),
             .needs = nothingSelected,
             .keepsTyping = true},
            {.id = "copy",
             .text = Tr::tr("Copy"),
             .run = copy,
             .keys = "Ctrl+C",
             .icon = "files",
             .isEnabled = offers(true, false),
             .needs = nothingSelected,
             .keepsTyping = true},
            {.id = "paste",
             .text = Tr::tr("Paste"),
             .run = paste,
             .keys = "Ctrl+V",
             .icon = "clipboard",
             .isEnabled =
                 [&shell] {
                     return shell.hasMap()() || (shell.currentTab() && commandsAtFocus(shell).paste);
                 },
             .keepsTyping = true},
            {.id = "paste-in-place",
             .text = Tr::tr("Paste in Place"),
             .run = [&shell] { pasteIntoMap(shell, true); },
             .keys = "Ctrl+Shift+V",
             .isEnabled = shell.hasMap()},
            {.id = "delete",
             .text = Tr::tr("Delete"),
             .run = remove,
             .keys = "Del",
             .icon = "trash",
             .isEnabled = offers(false, true),
             .needs = nothingSelected,
             .keepsTyping = true},
            {.id = "rename",
             .text = Tr::tr("Rename"),
             .run =
                 [&shell] {
                     if (const EditCommands commands = commandsAtFocus(shell); commands.rename)
                         commands.rename();
                 },
             .keys = "F2",
             .isEnabled = [&shell] { return shell.currentTab() && commandsAtFocus(shell).rename; },
             .needs = Tr::tr("Click an object, a layer, a property or a file first.")},
        });
    QObject::connect(
        qApp, &QApplication::focusChanged, &shell, [&shell] { shell.actions().refresh(); },
        Qt::QueuedConnection);
}

} // namespace

void installEditing(Shell& shell)
{
    ActionTable& table = shell.actions();
    const auto whenHistory = [&shell](bool (HistorySteps::*test)() const) {
        return [&shell, test] {
            return shell.currentDocument() && (shell.currentDocument()->history().*test)();
        };
    };
    const auto undo = [&shell] { undoLastStep(shell, *shell.currentDocument()); };
    const QList<QAction*> steps =
        table.add(Menu::Edit, {
                                  {.id = "undo",
                                   .text = Tr::tr("Undo"),
                                   .run = undo,
                                   .keys = "Ctrl+Z",
                                   .icon = "arrow-90deg-left",
                                   .isEnabled = whenHistory(&HistorySteps::canUndo)},
                                  {.id = "redo",
                                   .text = Tr::tr("Redo"),
                                   .run = [&shell] { shell.currentDocument()->redo(); },
                                   .keys = "Ctrl+Shift+Z; Ctrl+Y",
                                   .icon = "arrow-90deg-right",
                                   .isEnabled = whenHistory(&HistorySteps::canRedo)},
                              });
    for (const Workspace* workspace : {&shell.paintWorkspace(), &shell.fileWorkspace()}) {
        workspace->toolBar().addSeparator();
        workspace->toolBar().addActions(steps);
    }

    addClipboardActions(shell);

    const auto hasSelection = shell.whenMap(hasMapSelection);
    const auto selectNone = [](MapEditor& editor) {
        editor.selectCells({});
        editor.selectObjects({});
    };
    // So that Copy and Delete, which go to the focus, get what was selected.
    const auto onCanvas = [&shell](void (*select)(MapEditor&)) {
        return shell.onMap([&shell, select](MapEditor& editor) {
            select(editor);
            shell.canvas()->setFocus();
        });
    };
    table.add(Menu::Edit, {
                              {.id = "select-all",
                               .text = Tr::tr("Select All"),
                               .run = onCanvas(selectAll),
                               .keys = "Ctrl+A",
                               .isEnabled = shell.hasMap()},
                              {.id = "invert-selection",
                               .text = Tr::tr("Invert Selection"),
                               .run = onCanvas(invertSelection),
                               .keys = "Ctrl+I",
                               .isEnabled = shell.hasMap()},
                              {.id = "select-none",
                               .text = Tr::tr("Select None"),
                               .run = shell.onMap(selectNone),
                               .keys = "Ctrl+Shift+A",
                               .isEnabled = hasSelection,
                               .needs = Tr::tr("Nothing is selected.")},
                          });
    installCanvasMenu(shell);
}

} // namespace tw
