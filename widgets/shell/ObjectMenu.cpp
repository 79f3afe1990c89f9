#include "widgets/shell/ObjectMenu.h"

#include "core/map/Names.h"
#include "core/map/PropertyResolver.h"

namespace tw {

QString titleOfObject(const Map& map, const MapObject& object)
{
    const MapObject whole = map.effective(object);
    const QString kind = classNameOf(map, object);
    return printable(
        compose("%1  %2 (%3)", object.shownId(), whole.name,
                kind.isEmpty() ? QString(whole.gid == noTile ? nameOf(whole.shape) : "tile") : kind));
}

void fillObjectMenu(Shell& shell, QMenu& menu)
{
    ActionTable& actions = shell.actions();
    const MapEditor& editor = *shell.editor();
    const MapObject last = editor.map().effective(*editor.map().object(editor.selectedObjects().last()));
    actions.fill(
        menu,
        {{}, "cut", "copy", "paste", "duplicate-objects", "delete", {}, "rename", "move-objects-to-layer"});
    if (last.gid != noTile)
        actions.fill(menu, {"replace-tile", "flip-horizontally", "flip-vertically"});
    if (!last.points.isEmpty())
        actions.fill(menu, {"edit-points", "split-edge", "remove-edge"});
    if (last.gid == noTile)
        actions.fill(menu, {"join-shapes"});
    actions.fill(*menu.addMenu(Tr::tr("Arrange Objects")), {"raise-objects-to-top",
                                                            "raise-objects",
                                                            "lower-objects",
                                                            "lower-objects-to-bottom",
                                                            {},
                                                            "align-left",
                                                            "align-centres",
                                                            "align-right",
                                                            "align-top",
                                                            "align-middles",
                                                            "align-bottom"});
    actions.fill(menu, editor.map().object(editor.selectedObjects().last())->templatePath.isEmpty()
                           ? QStringList{{}, "save-as-template"}
                           : QStringList{{}, "edit-template", "reset-to-template", "detach-from-template"});
}

} // namespace tw
