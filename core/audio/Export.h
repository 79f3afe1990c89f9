/// Writing a mix as a 16-bit sound file.
#pragma once

#include "core/audio/Stem.h"

namespace tw {

struct Exported {
    qint64 frames = 0;
    int channels = 0;
    /// Overall, in LUFS.
    double loudness = 0;
};

/// As WAV, Ogg or FLAC, by extension; in mono if every sound is, and none is panned. One loop carries the
/// echoes of the pass before it, so that it repeats without a seam. A missing or damaged sound that would be
/// heard fails the export.
Result<Exported> exportMix(Mix mix, const Stems& stems, const QString& path, bool isOneLoop,
                           Progress& progress);

} // namespace tw
