/// Making a change to a tileset again on a version that others have changed meanwhile.
#pragma once

#include "core/map/Tileset.h"

namespace tw {

/// What becomes of a value that both have changed.
enum class OnClash { KeepCurrent, TakeChange };

/// `current`, with what differs between `from` and `to`. Each setting, each value and property of a tile, and
/// each mark of a terrain counts alone.
Tileset rebased(const Tileset& from, const Tileset& to, const Tileset& current, OnClash onClash);
/// About how much memory a version of it takes.
std::size_t memoryOf(const Tileset& tileset);

} // namespace tw
