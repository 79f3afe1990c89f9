/// A track's echo and low-pass filter. While switched off, each leaves every sample exactly as it is.
#pragma once

#include "core/audio/dsp/Signal.h"

#include <vector>

namespace tw::dsp {

struct EchoSettings {
    static constexpr double longestDelay = 2;

    /// In seconds.
    double delay = 0.3;
    /// The first echo has `level` times the sound's strength, and each later one `feedback` times the last
    /// one's.
    double feedback = 0.4;
    double level = 0;

    /// The seconds until the echoes of a sound at full scale have fallen by 80 dB.
    double tail() const;
    friend bool operator==(const EchoSettings&, const EchoSettings&) = default;
};

class Echo {
public:
    explicit Echo(int rate) : m_rate(rate) {}
    /// The change takes `frames`.
    void set(const EchoSettings& settings, std::int64_t frames);
    void process(std::span<Frame> block);

private:
    int m_rate;
    std::vector<Frame> m_line;
    std::size_t m_at = 0;
    /// A new delay is faded to, and the next waits until that is done.
    std::size_t m_delay = 1;
    std::size_t m_oldDelay = 1;
    std::size_t m_wantedDelay = 1;
    Glide m_oldShare;
    Glide m_input;
    Glide m_feedback;
    Glide m_level;
};

/// Butterworth of the second order, as a state-variable filter, which stays calm while its cutoff moves.
class LowPass {
public:
    /// A cutoff at or above this switches the filter off.
    static constexpr double open = 20'000;

    explicit LowPass(int rate) : m_rate(rate) {}
    void set(double cutoff, std::int64_t frames);
    void process(std::span<Frame> block);

private:
    int m_rate;
    Glide m_warped;
    Glide m_share;
    Frame m_band;
    Frame m_low;
};

} // namespace tw::dsp
