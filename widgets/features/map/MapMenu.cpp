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
            {.id = "resize-map",
             .text = Tr::tr("Resize Map…"),
             .run = shell.onMap([&shell](MapEditor& editor) { askToResize(shell, editor); }),
             .icon = "aspect-ratio",
             .isEnabled = isFinite},
            {.id = "crop-to-selection",
             .text = Tr::tr("Crop to Selection"),
             .run = shell.onMap(
                 [cropTo](MapEditor& editor) { cropTo(editor, editor.selectedCells().bounds()); }),
             .icon = "crop",
             .isEnabled = shell.whenMap([](MapEditor& editor) { return !editor.selectedCells().isEmpty(); })},
            {.id = "crop-to-content",
             .text = Tr::tr("Crop to Content"),
             .run = shell.onMap([cropTo](MapEditor& editor) { cropTo(editor, contentArea(editor.map())); }),
             .isEnabled = isFinite},
            {.id = "offset-map",
             .text = Tr::tr("Offset Map…"),
             .run = shell.onMap([&shell](MapEditor& editor) { askToOffset(shell, editor); }),
             .icon = "arrows-move",
             .isEnabled = shell.hasMap()},
        });
}

} // namespace tw
