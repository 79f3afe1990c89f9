/// Stereo samples, and values that change without a click.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>

namespace tw::dsp {

/// Full scale is 1.
struct Frame {
    float left = 0;
    float right = 0;

    friend Frame operator+(Frame a, Frame b) { return {a.left + b.left, a.right + b.right}; }
    friend Frame operator-(Frame a, Frame b) { return {a.left - b.left, a.right - b.right}; }
    friend Frame operator*(Frame a, float gain) { return {a.left * gain, a.right * gain}; }
    friend bool operator==(Frame, Frame) = default;
};

/// A fader at or below this is shut.
constexpr double silentDecibels = -60;

inline float gainOf(double decibels)
{
    return decibels <= silentDecibels ? 0 : static_cast<float>(std::pow(10.0, decibels / 20));
}
inline double decibelsOf(double gain)
{
    return std::max(silentDecibels, 20 * std::log10(gain));
}

/// Goes to its target in a straight line, and then has exactly that value.
class Glide {
public:
    void moveTo(float target, std::int64_t frames)
    {
        if (target == m_target && frames > 0)
            return;
        m_step = frames > 0 ? (static_cast<double>(target) - value()) / static_cast<double>(frames) : 0;
        m_target = target;
        m_left = frames;
    }

    float value() const { return static_cast<float>(m_target - m_step * static_cast<double>(m_left)); }
    bool isSettled() const { return m_left == 0; }
    bool isAt(float wanted) const { return isSettled() && m_target == wanted; }

    float next()
    {
        if (isSettled())
            return m_target;
        --m_left;
        return value();
    }

private:
    float m_target = 0;
    double m_step = 0;
    std::int64_t m_left = 0;
};

/// What a meter shows: the highest sample and the mean power since it was last read.
struct Meter {
    Frame peak;
    double leftPower = 0;
    double rightPower = 0;
    std::int64_t frames = 0;

    void add(std::span<const Frame> block)
    {
        for (const Frame frame : block) {
            peak = {std::max(peak.left, std::abs(frame.left)), std::max(peak.right, std::abs(frame.right))};
            leftPower += frame.left * frame.left;
            rightPower += frame.right * frame.right;
        }
        frames += std::ssize(block);
    }

    Frame rms() const
    {
        const auto count = static_cast<double>(std::max<std::int64_t>(1, frames));
        return {static_cast<float>(std::sqrt(leftPower / count)),
                static_cast<float>(std::sqrt(rightPower / count))};
    }
};

} // namespace tw::dsp
