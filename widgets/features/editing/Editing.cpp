/// The Edit menu: undo, the clipboard and the selection.
#include "core/tools/Clipboard.h"
#include "widgets/features/Features.h"
#include "widgets/shell/Shell.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QToolBar>

namespace tw {
namespace {

/// The type that Tiled uses too, so that the two programs can paste from each other.
constexpr auto clipType = "text/tmx";

bool copy(Shell& shell, const MapEditor& editor)
{
    const std::optional<Map> clip = copySelection(editor);
    const Result<QByteArray> bytes = clip ? clipToTmx(shell.formats(), *clip)
                                          : Problem{{}, Tr::tr("The selection holds nothing on this layer.")};
    if (!bytes)
        return shell.check(bytes.problem());
    auto* data = new QMimeData;
    data->setData(clipType, *bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void pasteInto(Shell& shell, MapEditor& editor, bool inPlace)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Result<Map> clip = data && data->hasFormat(clipType)
                                 ? clipFromTmx(shell.formats(), data->data(clipType))
                                 : Problem{{}, Tr::tr("The clipboard holds no tiles or objects.")};
    const std::optional<Pointer> pointer = shell.canvas()->pointer();
    const QPointF point = pointer ? pointer->position : shell.canvas()->visibleArea().center();
    if (!shell.check(clip ? paste(editor, *clip, inPlace ? std::nullopt : std::optional(point))
                          : clip.problem()))
        return;
    if (!inPlace && holdsTiles(*clip)) {
        // A selection would confine the painting.
        editor.selectCells({});
        emit shell.stampWanted();
        shell.notify(Tr::tr("The copied tiles are now the stamp. Click to place them."));
    }
}

} // namespace

void installEditing(Shell& shell)
{
    ActionTable& table = shell.actions();
    const QList<QAction*> steps = table.add(
        Menu::Edit,
        {
            {Tr::tr("Undo"), shell.onMap([](MapEditor& editor) { editor.document().undo(); }), "Ctrl+Z",
             "arrow-90deg-left",
             shell.whenMap([](MapEditor& editor) { return editor.document().history().canUndo(); })},
            {Tr::tr("Redo"), shell.onMap([](MapEditor& editor) { editor.document().redo(); }),
             "Ctrl+Shift+Z; Ctrl+Y", "arrow-90deg-right",
             shell.whenMap([](MapEditor& editor) { return editor.document().history().canRedo(); })},
        });
    shell.paintWorkspace().toolBar().addSeparator();
    shell.paintWorkspace().toolBar().addActions(steps);

    const auto hasSelection = shell.whenMap([](MapEditor& editor) {
        return !editor.selectedCells().isEmpty() || !editor.selectedObjects().isEmpty();
    });
    const auto cut = [&shell](MapEditor& editor) {
        if (copy(shell, editor))
            deleteSelection(editor, Tr::tr("Cut"));
    };
    table.add(
        Menu::Edit,
        {
            {Tr::tr("Cut"), shell.onMap(cut), "Ctrl+X", "scissors", hasSelection},
            {Tr::tr("Copy"), shell.onMap([&shell](MapEditor& editor) { copy(shell, editor); }), "Ctrl+C",
             "files", hasSelection},
            {Tr::tr("Paste"), shell.onMap([&shell](MapEditor& editor) { pasteInto(shell, editor, false); }),
             "Ctrl+V", "clipboard", shell.hasMap()},
            {Tr::tr("Paste in Place"),
             shell.onMap([&shell](MapEditor& editor) { pasteInto(shell, editor, true); }),
             "Ctrl+Shift+V",
             {},
             shell.hasMap()},
            {Tr::tr("Delete"),
             shell.onMap([](MapEditor& editor) { deleteSelection(editor, Tr::tr("Delete")); }), "Del",
             "trash", hasSelection},
        });

    const auto selectNone = [](MapEditor& editor) {
        editor.selectCells({});
        editor.selectObjects({});
    };
    const auto invert = [](MapEditor& editor) {
        editor.selectCells(CellRegion(editor.map().usedArea()).subtracted(editor.selectedCells()));
    };
    table.add(Menu::Edit,
              {
                  {Tr::tr("Select All"), shell.onMap(selectAll), "Ctrl+A", {}, shell.hasMap()},
                  {Tr::tr("Invert Selection"), shell.onMap(invert), "Ctrl+I", {}, shell.hasMap()},
                  {Tr::tr("Select None"), shell.onMap(selectNone), "Ctrl+Shift+A", {}, hasSelection},
              });
}

} // namespace tw
