/// Finds Godot's pack in a file, which may be a game's program.
#pragma once

#include "core/vfs/ByteSource.h"

#include <optional>

namespace tw {

/// Nothing where there is none. Throws `Malformed`.
std::optional<qint64> startOfPack(const ByteSource& bytes);

} // namespace tw
