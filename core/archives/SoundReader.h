/// Reads a sound file piece by piece: Ogg Vorbis through libvorbis; WAV, FLAC and others through libsndfile.
#pragma once

#include "core/vfs/ByteSource.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace tw {

/// In frames, which hold one sample for each channel.
struct FrameRange {
    qint64 start = 0;
    qint64 length = 0;

    qint64 end() const { return start + length; }
    friend bool operator==(FrameRange, FrameRange) = default;
};

struct SoundFacts {
    int rate = 0;
    int channels = 0;
    qint64 frames = 0;
    /// As its tags state it.
    std::optional<FrameRange> loop = {};
    /// Whether reading from the middle gives exactly the samples that reading up to there does.
    bool seeksExactly = false;
};

class SoundReader {
public:
    /// Throws `Malformed` for what is no sound at all.
    static std::unique_ptr<SoundReader> open(const Bytes& bytes);
    virtual ~SoundReader() = default;

    const SoundFacts& facts() const { return m_facts; }
    /// Fills `samples` with whole frames from `frame` on, and with silence where there is no sound.
    void read(qint64 frame, std::span<float> samples);
    /// Why the sound is not whole. Some damage shows only once reading comes to it.
    const QString& fault() const { return m_fault; }

protected:
    virtual bool seek(qint64 frame) = 0;
    /// Returns how many frames it decoded, or 0 where it cannot go on.
    virtual qint64 decode(std::span<float> samples) = 0;
    void noteCut();

    SoundFacts m_facts;
    QString m_fault;

private:
    qint64 m_next = 0;
    /// From here on nothing can be trusted to be in its place.
    qint64 m_damagedAt = std::numeric_limits<qint64>::max();
};

/// Rounded, and held within the range.
inline qint16 toInt16(float sample)
{
    // Adding this leaves no bits for a fraction. Unlike lrint, it is done for several samples at once.
    constexpr float rounding = 0x1.8p23F;
    const float held = std::max(-32768.0F, std::min(sample * 32768, 32767.0F));
    return static_cast<qint16>((held + rounding) - rounding);
}

} // namespace tw
