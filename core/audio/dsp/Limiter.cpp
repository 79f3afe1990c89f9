#include "core/audio/dsp/Limiter.h"

#include <utility>

namespace tw::dsp {

Limiter::Limiter(int rate)
    : m_delayed(std::max(2, rate / 200)), m_cuts(m_delayed.size()), m_hold(latency() + rate / 40),
      m_recovery(wholeCut / (rate / 2))
{
}

void Limiter::process(std::span<Frame> block, bool isOn)
{
    constexpr float highest = 32767.0F / 32768;
    for (Frame& frame : block) {
        const float up = std::max(frame.left, frame.right);
        const float down = -std::min(frame.left, frame.right);
        if (isOn && (up > highest || down > 1)) {
            const auto cut = static_cast<std::int64_t>(
                std::ceil((1 - 1 / std::max<double>(static_cast<double>(up) / highest, down)) * wholeCut));
            while (!m_needs.empty() && m_needs.back().cut <= cut)
                m_needs.pop_back();
            m_needs.push_back({m_frame, cut});
        }
        if (!m_needs.empty() && m_needs.front().frame < m_frame - m_hold)
            m_needs.pop_front();
        ++m_frame;
        m_cut = std::max(m_cut - m_recovery, m_needs.empty() ? 0 : m_needs.front().cut);
        m_sum += m_cut - std::exchange(m_cuts[m_at], m_cut);
        m_delayed[m_at] = frame;
        m_at = m_at + 1 == m_delayed.size() ? 0 : m_at + 1;
        frame = m_sum == 0 ? m_delayed[m_at]
                           : m_delayed[m_at] * static_cast<float>(1 - static_cast<double>(m_sum) / wholeCut /
                                                                          static_cast<double>(m_cuts.size()));
    }
}

} // namespace tw::dsp
