/// A map or a tileset as the table that loaders of Tiled's Lua export expect.
#pragma once

#include "core/formats/MapFormat.h"

namespace tw {

/// Returns what it had to leave out.
QStringList writeLua(const Content& content, const Destination& destination);

} // namespace tw
