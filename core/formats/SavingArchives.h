/// Which formats an archive can be saved in, and under which names.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

/// Whether it came from a file that cannot be written again: an archive whose format is only read, or an
/// asset that is shown as one.
bool lacksWriter(const Formats& formats, const Archive& archive);
/// Refuses a name that stands for another format, and to replace the file that the archive came from with
/// another format. An extension that several formats share, such as "pak", stands for none, and that of its
/// own file is right for its own format.
Status saveArchive(const Formats& formats, const Archive& content, const ArchiveFormat& format,
                   const QString& path, Progress& progress);

Status saveArchiveInto(FileBatch& files, const Formats& formats, const Archive& content,
                       const ArchiveFormat& format, const QString& path, Progress& progress);

/// Has the archive's file kept beside it as ".orig", unless there is such a file.
Status keepOriginalIn(FileBatch& files, const Archive& archive, Progress& progress);

struct ArchivePatch {
    SharedArchive content;
    /// About entries that were removed or renamed, which the game will still find in the original.
    Problems warnings;
};

/// Only what was changed, for the game to load over the original.
Result<ArchivePatch> patchOf(const Formats& formats, const SharedArchive& edited);

/// Writes the files that the batch has held back into the archives that their locations lead to.
Status saveEntriesInto(FileBatch& files, const Formats& formats, Progress& progress);

/// Whether its own format can hold those entries under their names. Large ones are taken on trust.
Status checkWritable(const Formats& formats, const SharedArchive& edited, const std::vector<int>& indexes);

} // namespace tw
