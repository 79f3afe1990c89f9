/// The actions that change a map's extent.
#include "core/editing/edits/MapEdits.h"
#include "widgets/features/Features.h"
#include "widgets/features/map/MapDialogs.h"

namespace tw {

void installMap(Shell& shell)
{
    const auto cropTo = [&shell](MapEditor& editor, CellRect area) {
        shell.check(
            editor.document().tryChange(Tr::tr("Crop Map"), [&](Map& map) { return resizeMap(map, area); }));
    };
    const auto isFinite = shell.whenMap([](MapEditor& editor) { return !editor.map().infinite; });
    shell.actions().add(
        Menu::Map,
        {
            {Tr::tr("Resize Map…"),
             shell.onMap([&shell](MapEditor& editor) { askToResize(shell, editor); }),
             {},
             "aspect-ratio",
             isFinite},
            {Tr::tr("Crop to Selection"),
             shell.onMap([cropTo](MapEditor& editor) { cropTo(editor, editor.selectedCells().bounds()); }),
             {},
             "crop",
             shell.whenMap([](MapEditor& editor) { return !editor.selectedCells().isEmpty(); })},
            {Tr::tr("Crop to Content"),
             shell.onMap([cropTo](MapEditor& editor) { cropTo(editor, contentArea(editor.map())); }),
             {},
             {},
             isFinite},
            {Tr::tr("Offset Map…"),
             shell.onMap([&shell](MapEditor& editor) { askToOffset(shell, editor); }),
             {},
             "arrows-move",
             shell.hasMap()},
        });
}

} // namespace tw
