/// Unpacks data piece by piece. Data that is cut short gives as much as it holds.
#pragma once

#include "core/vfs/ByteSource.h"

namespace tw {

bool canUnpack(int method);
/// False if the data is damaged. `size` is what it should unpack to.
[[nodiscard]] bool streamUnpacked(int method, const Bytes& packed, qint64 size, const ByteSink& sink);

} // namespace tw
