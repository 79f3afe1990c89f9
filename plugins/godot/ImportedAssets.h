/// What Godot 3 and 4 make of a game's pictures and sounds. Each function throws `Malformed`.
#pragma once

#include "core/formats/AssetDecoder.h"

namespace tw {

/// .stex and .ctex
std::optional<Asset> godotTexture(const QByteArray& file);
/// .sample, .oggstr, .oggvorbisstr and .mp3str
std::optional<Asset> godotSound(const QByteArray& file);

} // namespace tw
