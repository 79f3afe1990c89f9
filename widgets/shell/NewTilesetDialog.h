/// Cuts an image into a tileset, with the grid shown over it.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Asks for the image first when none is given. The tileset is embedded, or already written to its own file.
std::optional<TilesetRef> askForNewTileset(Shell& shell, QWidget& parent, QString image = {});

} // namespace tw
