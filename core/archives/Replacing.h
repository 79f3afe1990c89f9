/// Putting a common picture or sound into an archive in the format that its entry has.
#pragma once

#include "core/formats/Formats.h"
#include "core/vfs/EditedArchive.h"

namespace tw {

struct Conversion {
    QByteArray bytes;
    /// What was given, and what the game will get. Both are null for a sound.
    QImage given = {};
    QImage stored = {};
    QSize oldSize = {};
    /// The same for a sound.
    QByteArray storedSound = {};

    /// Those whose colour or opacity the format could not hold.
    int changedPixels() const;
};

/// Nothing where the file goes in as it is. One that shows what the entry does gives the entry's own bytes.
Result<std::optional<Conversion>> convertForEntry(const Formats& formats, const SharedArchive& archive,
                                                  int index, const QString& source,
                                                  const QList<SharedArchive>& others);

/// Like `withFiles`, but a file that is named as extracting with conversion names an entry is converted back.
Result<SharedArchive> withConvertedFiles(const Formats& formats, const SharedArchive& archive,
                                         QList<NewFile> files, const QList<SharedArchive>& others,
                                         Problems& warnings);

} // namespace tw
