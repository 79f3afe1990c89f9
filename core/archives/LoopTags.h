/// Where a sound's file says that it loops, in any of the ways that games do.
#pragma once

#include "core/archives/SoundReader.h"

namespace tw {

/// From the comments of Ogg and FLAC, ID3 tags, or a WAV's sampler loop, comment or cue points. It lies
/// within the sound. Tags that are damaged count as far as they can be read.
std::optional<FrameRange> taggedLoopOf(const Bytes& file, const SoundFacts& facts);

} // namespace tw
