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

} // namespace tw
