#include "widgets/features/editing/CanvasMenu.h"

#include "core/base/Limits.h"
#include "core/editing/tools/LayerTools.h"
#include "core/editing/tools/ObjectTools.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/shell/ObjectMenu.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QSpinBox>

namespace tw {
namespace {

void goToCell(Shell& shell)
{
    MapCanvas& canvas = *shell.canvas();
    const Projection projection(canvas.editor().map());
    const CellRect area = canvas.editor().map().infinite ? CellRect::of(Cell()).grown(limits::mapSide)
                                                         : CellRect::of(canvas.editor().map().size);
    const Cell now = projection.cellAt(canvas.visibleArea().center());
    FormDialog dialog(shell, Tr::tr("Go to Cell"), Tr::tr("Go"));
    QSpinBox* x = spinBox(area.x, area.right() - 1, now.x);
    QSpinBox* y = spinBox(area.y, area.bottom() - 1, now.y);
    dialog.form().addRow(Tr::tr("X"), x);
    dialog.form().addRow(Tr::tr("Y"), y);
    x->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;
    canvas.centreOn(projection.centre({x->value(), y->value()}));
    canvas.editor().selectCells(CellRegion(CellRect::of(Cell{x->value(), y->value()})));
    shell.notify(Tr::tr("The place is selected. Escape clears the selection."));
}

void copyPosition(Shell& shell)
{
    const std::optional<Pointer> pointer = shell.canvas()->pointer();
    if (!pointer)
        return shell.notify(Tr::tr("Point at the map first."));
    const Cell cell = cellUnder(*shell.editor(), *pointer);
    QGuiApplication::clipboard()->setText(compose("%1,%2", cell.x, cell.y));
    shell.notify(compose(Tr::tr("Copied %1,%2."), cell.x, cell.y));
}

void fillCanvasMenu(Shell& shell, QMenu& menu, const Pointer& pointer)
{
    MapEditor& editor = *shell.editor();
    if (const QList<ObjectId> under = objectsUnder(editor, pointer).mid(0, 20);
        under.size() > (editor.selectedObjects().isEmpty() ? 0 : 1)) {
        QMenu* choice = menu.addMenu(Tr::tr("Select"));
        for (const ObjectId id : under)
            choice->addAction(plainMenuText(titleOfObject(editor.map(), *editor.map().object(id))), &editor,
                              [&editor, id] {
                                  if (const Layer* layer = editor.map().layerOfObject(id)) {
                                      editor.selectLayers(layer->id);
                                      editor.selectObjects({id});
                                  }
                              });
    }
    if (!editor.selectedObjects().isEmpty())
        return fillObjectMenu(shell, menu);
    if (const LayerId layer = layerShowingAt(editor, pointer.position); layer != 0)
        menu.addAction(plainMenuText(compose(Tr::tr("Select Layer \"%1\""), editor.map().layer(layer)->name)),
                       &editor, [&editor, layer] { editor.selectLayers(layer); });
    shell.actions().fill(menu, {{}, "cut", "copy", "paste", "paste-in-place", "delete", {}, "select-all"});
    if (!editor.selectedCells().isEmpty())
        shell.actions().fill(menu, {"invert-selection",
                                    "select-none",
                                    {},
                                    "layer-via-copy",
                                    "layer-via-cut",
                                    "crop-to-selection",
                                    "rule-from-selection"});
    shell.actions().fill(menu, {{}, "copy-position", "play-from-pointer", "map-properties"});
}

} // namespace

void installCanvasMenu(Shell& shell)
{
    shell.actions().add(Menu::View, {{.id = "go-to-cell",
                                      .text = Tr::tr("Go to Cell…"),
                                      .run = [&shell] { goToCell(shell); },
                                      .keys = "Ctrl+Shift+G",
                                      .isEnabled = shell.hasMap()},
                                     {.id = "copy-position",
                                      .text = Tr::tr("Copy Position"),
                                      .run = [&shell] { copyPosition(shell); },
                                      .keys = "Alt+C",
                                      .isEnabled = shell.hasMap(),
                                      .hint = Tr::tr("That of the cell under the pointer.")}});
    QObject::connect(&shell, &Shell::mapAdded, &shell, [&shell](MapCanvas* canvas) {
        QObject::connect(canvas, &MapCanvas::menuWanted, &shell, [&shell, canvas] {
            const Pointer pointer = canvas->pointer().value_or(Pointer{canvas->visibleArea().center()});
            showContextMenu(*canvas, canvas->pictureToWidget().map(pointer.position).toPoint(),
                            [&](QMenu& menu) {
                                canvas->holdPointerFor(menu);
                                fillCanvasMenu(shell, menu, pointer);
                            });
        });
    });
}

} // namespace tw
