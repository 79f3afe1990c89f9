/// Putting other content into an XNB. Each function throws `Malformed`.
#pragma once

#include "core/formats/AssetEncoder.h"

namespace tw::xnb {

/// For the same platform and with the same readers, and not compressed.
QByteArray withObject(const QByteArray& old, const QByteArray& object);
/// For a texture, a sound and a map.
std::optional<QByteArray> encode(const QByteArray& old, const Replacement& replacement);

} // namespace tw::xnb
