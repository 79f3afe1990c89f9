/// Writing ZIP files.
#pragma once

#include "core/formats/ArchiveFormat.h"

namespace tw {

/// What was in a ZIP before stays as it was: the bytes of untouched entries, in any method and also
/// encrypted, their modes, times and links, its folders, its comment and a program before it. Throws
/// `Malformed`.
void writeZip(const Archive& content, QIODevice& device, Progress& progress);

} // namespace tw
