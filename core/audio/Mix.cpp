#include "core/audio/Mix.h"

#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

FrameRange atRate(FrameRange range, int from, int to)
{
    return {(range.start * to + from / 2) / from, (range.length * to + from / 2) / from};
}

} // namespace

FrameRange Clip::playedOf(const SoundFacts& facts) const
{
    const qint64 first = std::min<qint64>(std::llround(skip * facts.rate), facts.frames);
    return {first, std::min<qint64>(length > 0 ? std::llround(length * facts.rate) : facts.frames,
                                    facts.frames - first)};
}

FrameRange Clip::repeatedOf(const SoundFacts& facts) const
{
    return !repeats ? FrameRange() : facts.loop && !isTrimmed() ? *facts.loop : playedOf(facts);
}

const Track* Mix::track(int id) const
{
    const auto found = std::ranges::find(tracks, id, &Track::id);
    return found == tracks.end() ? nullptr : &*found;
}

Track* Mix::track(int id)
{
    const auto found = std::ranges::find(tracks, id, &Track::id);
    return found == tracks.end() ? nullptr : &*found;
}

bool Mix::isAudible(const Track& track) const
{
    return track.isSolo || (!track.fader.isMuted && std::ranges::none_of(tracks, &Track::isSolo));
}

void Mix::setRate(int newRate)
{
    loop = atRate(loop, rate, newRate);
    rate = newRate;
}

int Mix::add(Track track, const std::optional<SoundFacts>& facts)
{
    if (facts && (tracks.isEmpty() || facts->rate > rate))
        setRate(facts->rate);
    if (facts && facts->loop && loop.length == 0) {
        loop = atRate(*facts->loop, facts->rate, rate);
        loops = true;
    }
    track.id = 1;
    for (const Track& other : std::as_const(tracks))
        track.id = std::max(track.id, other.id + 1);
    for (Snapshot& snapshot : snapshots)
        snapshot.faders.remove(track.id);
    tracks.append(track);
    return track.id;
}

void Mix::takeSnapshot(const QString& name)
{
    const auto found = std::ranges::find(snapshots, name, &Snapshot::name);
    Snapshot& snapshot = found == snapshots.end() ? snapshots.emplace_back() : *found;
    snapshot = {name, {}};
    for (const Track& track : std::as_const(tracks))
        snapshot.faders[track.id] = track.fader;
}

void Mix::recall(const Snapshot& snapshot)
{
    for (Track& track : tracks)
        track.fader = snapshot.faders.value(track.id, track.fader);
}

Track trackFor(const QString& location)
{
    return {.name = QFileInfo(location).completeBaseName(), .clip = {absolutePath(location)}};
}

} // namespace tw
