#include "core/editing/tools/Mirror.h"

#include "core/base/CellRegion.h"
#include "core/map/ChangeSet.h"

namespace tw {

void Mirror::apply(const Map& before, Map& map) const
{
    const CellRect frame = around.isEmpty() ? CellRect::of(map.size) : around;
    for (const bool isAcross : {true, false}) {
        if (!(isAcross ? leftRight : topBottom) || map.isStaggered())
            continue;
        for (const ChangeSet::Cells& changed : ChangeSet::between(before, map).cells) {
            Layer& layer = *map.layer(changed.layer);
            const TileGrid painted = layer.tiles;
            const TileGrid& old = before.layer(changed.layer)->tiles;
            for (const CellRect area : changed.areas)
                CellRegion(area).forEachCell([&](Cell cell) {
                    const Cell image = isAcross ? Cell{frame.x + frame.right() - 1 - cell.x, cell.y}
                                                : Cell{cell.x, frame.y + frame.bottom() - 1 - cell.y};
                    const Gid gid = painted.at(cell);
                    const bool flips =
                        flipsTiles && gid != noTile && map.orientation == Orientation::Orthogonal;
                    if (gid != old.at(cell) && painted.at(image) == old.at(image) &&
                        map.paintableArea(layer).contains(image))
                        layer.tiles.set(image, gid ^ (!flips ? 0 : isAcross ? flipHorizontal : flipVertical));
                });
        }
    }
}

} // namespace tw
