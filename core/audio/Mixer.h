/// Turns a mix into samples. Playback and export both take theirs from here, and the size of their blocks
/// changes none.
#pragma once

#include "core/audio/Stem.h"
#include "core/audio/dsp/Limiter.h"

namespace tw {

class Mixer {
public:
    /// With `isEndless`, tracks that repeat never stop. `frame` counts on through the loop's passes.
    Mixer(const Mix& mix, const Stems& stems, qint64 frame = 0, bool isEndless = false);
    ~Mixer();

    // Neither of these clicks. The rate stays what it was.
    void change(const Mix& mix, const Stems& stems, double seconds = 0);
    void seek(qint64 frame);
    /// Fades all sound out within `glideFrames`.
    void hush() { m_gain.moveTo(0, glideFrames()); }
    int glideFrames() const { return m_rate / 50; }

    void render(std::span<dsp::Frame> block);

    /// Where in the mix it was that many frames ago.
    qint64 position(qint64 ago = 0) const
    {
        return wrapped(std::max(m_soughtFrame, m_frame - m_limiter.latency() - ago), m_loop);
    }
    bool hasEnded(qint64 ago = 0) const
    {
        return !m_isEndless && m_loop.length == 0 && position(ago) >= m_length;
    }
    /// By track id, with 0 for the output. They are measured only once this has been called.
    QHash<int, dsp::Meter> takeMeters();
    /// The damage that reading has come to.
    Problems faults() const;

private:
    struct Channel;

    void apply(const Mix& mix, const Stems& stems, qint64 frames, qint64 faderFrames);
    void renderChannel(Channel& channel, std::size_t count) const;

    int m_rate;
    bool m_isEndless;
    bool m_clamps = false;
    bool m_measures = false;
    FrameRange m_loop;
    qint64 m_length = 0;
    qint64 m_frame;
    qint64 m_soughtFrame;
    std::vector<std::unique_ptr<Channel>> m_channels;
    dsp::Glide m_gain;
    dsp::Limiter m_limiter;
    dsp::Meter m_meter;
};

/// Mono keeps the left channel.
void appendSamples(std::vector<qint16>& samples, std::span<const dsp::Frame> block, int channels = 2);

} // namespace tw
