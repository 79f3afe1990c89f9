/// The user's copy of the sample levels, which leaves the installed ones as they are, and generated images.
#pragma once

#include "core/base/Result.h"
#include "core/map/Tileset.h"

namespace tw {

/// Holds the samples, and images that wait for their map to be saved. Saving elsewhere copies them along.
QString lenderFolder();
/// A folder in there for files that the program made, created if need be. One with that content gets a folder
/// to itself, and so keeps its name.
QString waitingFolder(const QByteArray& content = {});
/// A generated tileset, ready to be embedded: its sheet is written into that folder.
Result<TilesetRef> withWaitingSheet(Result<Tileset> tileset);
/// The folder of the user's copy, which may not exist yet.
QString samplesFolder();
/// The user's copy of a sample file, made along with the others if it is not there.
Result<QString> sampleFile(const QString& name);

} // namespace tw
