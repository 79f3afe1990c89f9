#include "core/audio/dsp/Filters.h"

#include <numbers>
#include <utility>

namespace tw::dsp {
namespace {

/// Numbers that have all but died away are very slow to compute with.
Frame flushed(Frame frame)
{
    return std::abs(frame.left) + std::abs(frame.right) < 1e-20F ? Frame() : frame;
}

} // namespace

double EchoSettings::tail() const
{
    constexpr double inaudible = 1e-4;
    return level <= inaudible
               ? 0
               : delay *
                     (1 + (feedback > 0 ? std::floor(std::log(inaudible / level) / std::log(feedback)) : 0));
}

void Echo::set(const EchoSettings& settings, std::int64_t frames)
{
    m_wantedDelay =
        std::max<std::size_t>(1, std::lround(std::min(settings.delay, EchoSettings::longestDelay) * m_rate));
    if (m_line.empty() && settings.level > 0) {
        m_line.resize(static_cast<std::size_t>(EchoSettings::longestDelay * m_rate) + 1);
        m_delay = m_wantedDelay;
        m_input.moveTo(1, frames);
    }
    m_feedback.moveTo(static_cast<float>(settings.feedback), frames);
    m_level.moveTo(static_cast<float>(settings.level), frames);
}

void Echo::process(std::span<Frame> block)
{
    const auto tap = [this](std::size_t delay) {
        return m_line[m_at >= delay ? m_at - delay : m_at + m_line.size() - delay];
    };
    if (m_line.empty())
        return;
    for (Frame& frame : block) {
        if (m_delay != m_wantedDelay && m_oldShare.isSettled()) {
            m_oldDelay = std::exchange(m_delay, m_wantedDelay);
            m_oldShare.moveTo(1, 0);
            m_oldShare.moveTo(0, m_rate / 30);
        }
        const Frame echo = tap(m_delay) + (tap(m_oldDelay) - tap(m_delay)) * m_oldShare.next();
        m_line[m_at] = flushed(frame * m_input.next() + echo * m_feedback.next());
        m_at = m_at + 1 == m_line.size() ? 0 : m_at + 1;
        frame = frame + echo * m_level.next();
    }
}

void LowPass::set(double cutoff, std::int64_t frames)
{
    if (cutoff < open)
        m_warped.moveTo(static_cast<float>(std::tan(std::numbers::pi * std::min(cutoff / m_rate, 0.49))),
                        m_share.isAt(0) ? 0 : frames);
    m_share.moveTo(cutoff < open ? 1 : 0, frames);
}

void LowPass::process(std::span<Frame> block)
{
    if (m_share.isAt(0))
        return;
    for (Frame& frame : block) {
        const float g = m_warped.next();
        const Frame band =
            (m_band + (frame - m_low) * g) * (1 / (1 + g * (g + std::numbers::sqrt2_v<float>)));
        const Frame low = m_low + band * g;
        m_band = flushed(band * 2 - m_band);
        m_low = flushed(low * 2 - m_low);
        frame = frame + (low - frame) * m_share.next();
    }
}

} // namespace tw::dsp
