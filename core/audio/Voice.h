/// A clip as a stream of stereo frames at the mix's rate, with its loops unrolled and its fades applied.
#pragma once

#include "core/audio/Mix.h"

struct soxr;

namespace tw {

class Voice {
public:
    /// All that decides its frames.
    struct Plan {
        Clip clip;
        Bytes bytes;
        SoundFacts facts;
        int rate = 0;
        /// In the mix's frames: where it sounds, and what repeats.
        FrameRange span;
        FrameRange loop;

        bool operator==(const Plan& other) const
        {
            return std::tie(clip, bytes, rate, span, loop) ==
                   std::tie(other.clip, other.bytes, other.rate, other.span, other.loop);
        }
    };

    explicit Voice(Plan plan);

    const Plan& plan() const { return m_plan; }
    /// `frame` counts on through the loop's passes. Reading on from the last call is quickest.
    void read(qint64 frame, std::span<dsp::Frame> block);
    QString fault() const { return m_reader ? m_reader->fault() : m_fault; }

private:
    qint64 toOwnRate(qint64 frame) const { return frame * m_plan.facts.rate / m_plan.rate; }
    /// At the sound's own rate. Loops are unrolled before resampling, so that their seams are resampled too.
    void readUnrolled(qint64 frame, std::span<dsp::Frame> block);
    void readSound(qint64 frame, std::span<dsp::Frame> block);
    void restartResampler(qint64 frame);
    void resample(std::span<dsp::Frame> block);
    void fade(qint64 frame, std::span<dsp::Frame> block) const;

    Plan m_plan;
    std::unique_ptr<SoundReader> m_reader;
    QString m_fault;
    std::shared_ptr<soxr> m_resampler;
    std::vector<dsp::Frame> m_input;
    std::size_t m_inputUsed = 0;
    qint64 m_nextInput = 0;
    qint64 m_next = -1;
};

} // namespace tw
