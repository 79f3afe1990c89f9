#include "core/editing/edits/Animations.h"

#include "core/base/Text.h"

namespace tw {

Status animateBlock(Tileset& tileset, CellSize sheet, const QList<int>& ids, Cell step, int count,
                    int milliseconds)
{
    if (tileset.isCollection() || sheet.width <= 0)
        return Problem{{}, Tr::tr("The tiles of a collection lie on no sheet.")};
    const auto frameOf = [&](int id, int frame) {
        return Cell{id % sheet.width + frame * step.x, id / sheet.width + frame * step.y};
    };
    for (const int id : ids)
        if (!CellRect::of(sheet).contains(frameOf(id, count - 1)))
            return Problem{{}, Tr::tr("The last frames would lie outside the sheet.")};
    for (const int id : ids) {
        tileset.changeTile(id, [&](Tile& tile) {
            tile.animation.clear();
            for (int frame = 0; frame < count; ++frame)
                tile.animation.append(
                    {frameOf(id, frame).y * sheet.width + frameOf(id, frame).x, milliseconds});
        });
    }
    return Done{};
}

} // namespace tw
