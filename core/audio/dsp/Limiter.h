/// Keeps a signal within 16-bit full scale by turning it down just before a peak.
#pragma once

#include "core/audio/dsp/Signal.h"

#include <deque>
#include <vector>

namespace tw::dsp {

/// Away from peaks that are too high, the output is exactly the input, `latency` frames later. The gain falls
/// over 5 ms, holds for 25 ms, and would take half a second to come back from silence.
class Limiter {
public:
    explicit Limiter(int rate);

    int latency() const { return static_cast<int>(m_delayed.size()) - 1; }
    /// While it is off, peaks pass, with the same latency.
    void process(std::span<Frame> block, bool isOn = true);

private:
    /// Cuts are whole numbers, so that their running sum comes back to exactly nothing.
    static constexpr std::int64_t wholeCut = 1 << 30;

    struct Need {
        std::int64_t frame;
        std::int64_t cut;
    };

    std::vector<Frame> m_delayed;
    std::vector<std::int64_t> m_cuts;
    std::size_t m_at = 0;
    std::int64_t m_sum = 0;
    /// Each is smaller and later than the one before.
    std::deque<Need> m_needs;
    std::int64_t m_frame = 0;
    std::int64_t m_cut = 0;
    std::int64_t m_hold;
    std::int64_t m_recovery;
};

} // namespace tw::dsp
