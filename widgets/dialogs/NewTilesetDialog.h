/// Cuts an image into a tileset, with the grid shown over it, and asks for a tileset's file.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Asks for the image first when none is given. The tileset is embedded, or already written to its own file.
/// `frame` is for an image that was drawn as frames of that size.
std::optional<TilesetRef> askForNewTileset(Shell& shell, QWidget& parent, QString image = {},
                                           QSize frame = {});
/// Empty when the user cancels.
QString askForTilesetImage(Shell& shell, QWidget& parent);
/// For a collection, each with its size. None when the user cancels, or has been told what is wrong.
QList<Picture> askForImages(Shell& shell);
/// Gives a tileset of the map a new file. Returns false when it has none.
bool askToSaveTileset(Shell& shell, MapDocument& document, int index, const QString& proposed);

} // namespace tw
