/// What Godot 3 and 4 make of a game's pictures and sounds. Each function throws `Malformed`.
#pragma once

#include "core/formats/AssetEncoder.h"

namespace tw {

/// .stex and .ctex
std::optional<Asset> godotTexture(const QByteArray& file);
/// Without loss, and without smaller levels.
std::optional<QByteArray> godotTextureLike(const QByteArray& old, const QImage& image);
/// .sample, .oggstr, .oggvorbisstr and .mp3str
std::optional<Asset> godotSound(const QByteArray& file);
std::optional<QByteArray> godotSoundLike(const QByteArray& old, const Replacement& sound);

} // namespace tw
