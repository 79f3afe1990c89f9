/// Finds every map, tileset and template that draws tiles from an image.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

/// Also through links, and in any letter case.
bool isSameFile(const QString& a, const QString& b);

/// Those among `files` and in the projects around them. Without a project or a git work tree, it searches the
/// folder that holds all users and the image, and the folders beside that.
/// Fails, with their names, where files that may be among them cannot be read.
Result<QStringList> usersOfImage(const Formats& formats, const QString& image, const QStringList& files,
                                 const Cancel& cancel);

} // namespace tw
