/// Trimming, splitting and copying clips, and finding good ends for a loop. Places are frames of the mix.
#pragma once

#include "core/audio/Stem.h"

namespace tw {

// What is left stays where it is in time. Either also brings back what was cut.
void trimStart(Clip& clip, qint64 place, int rate, const Stems& stems);
void trimEnd(Clip& clip, qint64 place, int rate, const Stems& stems);
/// False for one that repeats, or does not play there.
bool canSplit(const Clip& clip, qint64 place, int rate, const Stems& stems);
// These two put a new track under that one, and return its id.
int splitTrack(Mix& mix, int id, qint64 place, const Stems& stems);
/// The copy follows it in time.
int duplicateTrack(Mix& mix, int id, const Stems& stems);

qint64 nearestBeat(const Mix& mix, qint64 place);
/// Where the mix rises through zero, within 25 ms; or else the place itself.
qint64 nearestZeroCrossing(Mix mix, const Stems& stems, qint64 place);

} // namespace tw
