/// Files that a map uses from places where Tiled and engines will not find them: archives, and the folder
/// that the program lends its samples from.
#pragma once

#include "core/formats/MapLoader.h"
#include "core/map/Map.h"

namespace tw {

/// The bytes of files that are still to be written, by path.
using NewFiles = QMap<QString, QByteArray>;

/// For a map that is saved into `folder`.
bool isBorrowed(const QString& path, const QString& lender, const QString& folder);
/// Makes a map that is about to be saved as `path` independent of archives and of `lender`, which may be
/// empty. Tilesets and templates from there go into the map. Images from there get files beside it, and so do
/// embedded ones, unless a TMX file that had them stays one. Writes nothing, and returns those files.
Result<NewFiles> planFilesBeside(const Formats& formats, Map& map, const QString& lender,
                                 const QString& path);
Status addNewFiles(FileBatch& batch, const NewFiles& files);

/// Writes the tileset's embedded sheet into `folder` and refers to it there, since engines read no embedded
/// image.
Status writeSheetInto(const QString& folder, Tileset& tileset);
Status writeSheetsInto(const QString& folder, Map& map);

/// As a new file, with its borrowed and embedded images beside it. Returns what the format could not hold.
Result<Problems> writeTilesetInto(FileBatch& files, const Formats& formats, const TilesetRef& tileset,
                                  const QString& lender, const QString& path);
/// Writes it so, and has the map refer to that.
Status giveTilesetAFile(const Formats& formats, Map& map, int index, const QString& lender,
                        const QString& path);

/// Writes a file into `folder`, under another name if a different file has that one. Returns its path.
Result<QString> placeInto(const QString& folder, const QString& name, const QByteArray& bytes);

} // namespace tw
