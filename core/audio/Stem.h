/// The sounds that tracks play, opened but not decoded, and the timing of a mix that follows from them.
#pragma once

#include "core/audio/Mix.h"
#include "core/formats/Formats.h"

namespace tw {

struct Stem {
    /// Null for a sound that could not be opened.
    Bytes bytes = {};
    SoundFacts facts = {};
    /// Why it cannot be played, or not to its end.
    std::optional<Problem> fault = {};
};

/// By location.
using Stems = QHash<QString, Stem>;

/// A sound file, or a game's sound that a plugin decodes, on disk or in an archive.
Stem openStem(const Formats& formats, const QString& location);
/// Opens those of the mix that are not there yet.
void openStems(const Formats& formats, const Mix& mix, Stems& stems);

/// Of a tone too, which has the mix's rate.
SoundFacts factsOf(const Clip& clip, int rate, const Stems& stems);
/// In the mix's frames, played once.
FrameRange spanOf(const Clip& clip, int rate, const Stems& stems);
/// Until the last track has ended, and with `hasTails` its echoes too.
qint64 lengthOf(const Mix& mix, const Stems& stems, bool hasTails = false);
/// What would repeat if the mix looped.
FrameRange loopOf(const Mix& mix, const Stems& stems);

/// Where in the mix a player is after that many frames; a loop without a length never turns back.
inline qint64 wrapped(qint64 frame, FrameRange loop)
{
    return loop.length == 0 || frame < loop.end() ? frame : loop.start + (frame - loop.start) % loop.length;
}

struct Waveform {
    static constexpr int framesPerPeak = 256;

    /// The lowest and the highest sample of each stretch, in 127ths of full scale.
    std::vector<std::pair<qint8, qint8>> peaks;
    /// What decoding all of it found.
    QString fault;

    static Waveform of(const Stem& stem, const Cancel& cancel = {});
};

} // namespace tw
