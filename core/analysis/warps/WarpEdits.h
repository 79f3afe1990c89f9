/// Rewriting the names and properties in which warps say where they lead.
#pragma once

#include "core/analysis/meaning/Roles.h"

namespace tw {

/// Writes the new landing into the warp's own text, in cells or in pixels as it was. `target` is the grid of
/// the map that it lands in.
Status moveLanding(Map& map, const MapRole& warp, const MapGrid& target, Cell landing);
/// For the warps and entrances that `namesIt` picks by their text. The map must have a profile. Fails where a
/// name lies in a tile or a layer, which other things share.
Status renameTarget(Map& map, PictureCache& pictures, const std::function<bool(const QString&)>& namesIt,
                    const std::function<QString(const QString&)>& renamed);

} // namespace tw
