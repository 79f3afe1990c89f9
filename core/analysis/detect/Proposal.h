/// A profile for a game that has none, from what its maps hold.
#pragma once

#include "core/base/Progress.h"
#include "core/formats/Formats.h"

namespace tw {

struct Proposal {
    /// For the maps below `folder`, as the text of a profile at `path`.
    static Result<Proposal> of(const Formats& formats, const QString& folder, const QString& path,
                               Progress& progress);

    QByteArray bytes;
    /// A sentence on what was found.
    QString summary;
    /// Maps that cannot be read.
    Problems problems;
    /// All files that could be maps.
    QStringList files;
};

/// The folder that is likely to hold all maps of the game that this one belongs to.
QString likelyGameFolder(const Formats& formats, const QString& mapPath);

} // namespace tw
