/// A mix as a value: its tracks, their levels, its loop and its snapshots.
#pragma once

#include "core/archives/SoundReader.h"
#include "core/audio/dsp/Filters.h"
#include "core/audio/dsp/Tone.h"

#include <QMap>

namespace tw {

/// What a track plays and when. Times are in seconds.
struct Clip {
    /// Where the sound lies; empty for a tone.
    QString location;
    dsp::Tone tone = {};
    double start = 0;
    double fadeIn = 0;
    double fadeOut = 0;
    /// Until the mix ends: what is left of it by trimming, or else between its own loop tags, or else whole.
    bool repeats = false;
    /// What is cut from its beginning, and how much is played from there; 0 for all.
    double skip = 0;
    double length = 0;

    bool isTrimmed() const { return skip > 0 || length > 0; }
    // In the sound's own frames.
    FrameRange playedOf(const SoundFacts& facts) const;
    /// Without a length where it does not repeat.
    FrameRange repeatedOf(const SoundFacts& facts) const;

    friend bool operator==(const Clip&, const Clip&) = default;
};

/// What a snapshot remembers of a track.
struct Fader {
    double decibels = 0;
    /// From -1 for left to 1 for right. It turns the other side down, so the centre changes nothing.
    double pan = 0;
    bool isMuted = false;

    friend bool operator==(const Fader&, const Fader&) = default;
};

struct Track {
    int id = 0;
    QString name;
    Clip clip;
    Fader fader = {};
    bool isSolo = false;
    dsp::EchoSettings echo = {};
    double cutoff = dsp::LowPass::open;

    friend bool operator==(const Track&, const Track&) = default;
};

struct Snapshot {
    QString name;
    /// By track id.
    QMap<int, Fader> faders;

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

struct Mix {
    static constexpr int mostTracks = 256;
    static constexpr double loudest = 12;
    static constexpr double longestSeconds = 24 * 3600;
    static constexpr double shortestLoop = 0.01;

    int rate = 44'100;
    QList<Track> tracks;
    double decibels = 0;
    /// Cuts peaks off, in place of the limiter.
    bool clamps = false;
    bool loops = false;
    /// Without a length, the whole mix.
    FrameRange loop;
    QList<Snapshot> snapshots;
    /// The seconds that a change of snapshot takes.
    double crossfade = 2;
    /// Beats a minute, for snapping.
    double tempo = 120;

    qint64 framesIn(double seconds) const { return std::llround(seconds * rate); }
    double secondsOf(qint64 frames) const { return static_cast<double>(frames) / rate; }
    const Track* track(int id) const;
    Track* track(int id);
    bool isAudible(const Track& track) const;

    /// The loop keeps its place in time.
    void setRate(int newRate);
    /// Returns its new id. The first sound sets the rate and a later one may raise it, so that none loses its
    /// treble. The first with loop tags sets the loop.
    int add(Track track, const std::optional<SoundFacts>& facts = {});
    /// Replaces one of the same name.
    void takeSnapshot(const QString& name);
    void recall(const Snapshot& snapshot);

    friend bool operator==(const Mix&, const Mix&) = default;
};

Track trackFor(const QString& location);

} // namespace tw
