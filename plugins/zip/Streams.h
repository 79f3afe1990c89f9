/// Packs and unpacks data piece by piece. Data that is cut short gives as much as it holds.
#pragma once

#include "core/vfs/ByteSource.h"

namespace tw {

/// False if the data is damaged.
[[nodiscard]] bool streamDeflate(const ByteSource& packed, const ByteSink& sink);
[[nodiscard]] bool streamBzip2(const ByteSource& packed, const ByteSink& sink);

} // namespace tw
