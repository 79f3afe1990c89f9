#include "core/audio/ClipEdits.h"

#include "core/audio/Mixer.h"

namespace tw {
namespace {

int addCopyOf(Mix& mix, int id)
{
    const qsizetype row = std::ranges::find(mix.tracks, id, &Track::id) - mix.tracks.begin();
    const int copy = mix.add(mix.tracks.at(row));
    mix.tracks.move(mix.tracks.size() - 1, row + 1);
    for (Snapshot& snapshot : mix.snapshots)
        if (snapshot.faders.contains(id))
            snapshot.faders.insert(copy, snapshot.faders.value(id));
    return copy;
}

} // namespace

void trimStart(Clip& clip, qint64 place, int rate, const Stems& stems)
{
    const FrameRange span = spanOf(clip, rate, stems);
    if (span.length == 0)
        return;
    const qint64 earliest = std::max<qint64>(0, span.start - std::llround(clip.skip * rate));
    const double moved = static_cast<double>(std::clamp(place, earliest, span.end() - 1) - span.start) / rate;
    clip.start = std::max(0.0, clip.start + moved);
    clip.skip = std::max(0.0, clip.skip + moved);
    clip.length = clip.length > 0 ? clip.length - moved : 0;
}

void trimEnd(Clip& clip, qint64 place, int rate, const Stems& stems)
{
    clip.length = 0;
    if (const FrameRange span = spanOf(clip, rate, stems); place < span.end())
        clip.length = static_cast<double>(std::max<qint64>(1, place - span.start)) / rate;
}

bool canSplit(const Clip& clip, qint64 place, int rate, const Stems& stems)
{
    const FrameRange span = spanOf(clip, rate, stems);
    return !clip.repeats && place > span.start && place < span.end();
}

int splitTrack(Mix& mix, int id, qint64 place, const Stems& stems)
{
    const int second = addCopyOf(mix, id);
    Clip& before = mix.track(id)->clip;
    Clip& after = mix.track(second)->clip;
    trimEnd(before, place, mix.rate, stems);
    trimStart(after, place, mix.rate, stems);
    before.fadeOut = after.fadeIn = 0;
    return second;
}

int duplicateTrack(Mix& mix, int id, const Stems& stems)
{
    const int copy = addCopyOf(mix, id);
    Clip& clip = mix.track(copy)->clip;
    if (!clip.repeats)
        clip.start = std::min(Mix::longestSeconds, mix.secondsOf(spanOf(clip, mix.rate, stems).end()));
    return copy;
}

qint64 nearestBeat(const Mix& mix, qint64 place)
{
    return mix.framesIn(std::round(mix.secondsOf(place) * mix.tempo / 60) * 60 / mix.tempo);
}

qint64 nearestZeroCrossing(Mix mix, const Stems& stems, qint64 place)
{
    const qint64 reach = mix.rate / 40;
    const qint64 first = std::max<qint64>(0, place - reach);
    mix.loops = false;
    std::vector<dsp::Frame> frames(2 * reach + 1);
    Mixer(mix, stems, first).render(frames);
    std::optional<qint64> best;
    const auto isBelow = [&](qint64 i) { return frames[i].left + frames[i].right < 0; };
    for (qint64 i = 1; i < std::ssize(frames); ++i)
        if (isBelow(i - 1) && !isBelow(i) && (!best || std::abs(first + i - place) < std::abs(*best - place)))
            best = first + i;
    return best.value_or(place);
}

} // namespace tw
