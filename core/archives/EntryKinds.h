/// What an entry is likely to be, from its type alone.
#pragma once

#include "core/vfs/Archive.h"

namespace tw {

enum class EntryKind { Picture, Sound, Archive, Text, Unknown };

EntryKind kindOfType(const QString& type);
/// Whether an entry of that type is worth reading to find out.
bool mayBeConverted(const QString& type);

} // namespace tw
