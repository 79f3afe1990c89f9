/// Packs and unpacks data piece by piece. Data that is cut short gives as much as it holds.
#pragma once

#include "core/vfs/ByteSource.h"

namespace tw {

/// False if the data is damaged.
[[nodiscard]] bool streamDeflate(const ByteSource& packed, const ByteSink& sink);
[[nodiscard]] bool streamBzip2(const ByteSource& packed, const ByteSink& sink);

/// `produce` hands all bytes to the sink that it gets.
void deflateStream(const std::function<void(const ByteSink&)>& produce, const ByteSink& packed);

} // namespace tw
