/// Random numbers that are the same on every machine, which the standard distributions are not.
#pragma once

#include <cstdint>

namespace tw {

/// The finaliser of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

/// A random value that depends only on a seed and a place.
constexpr std::uint32_t hashAt(std::uint64_t seed, int x, int y)
{
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y);
    return static_cast<std::uint32_t>(scrambled(place + scrambled(seed + 0x9E3779B97F4A7C15)) >> 32);
}

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint32_t next()
    {
        return static_cast<std::uint32_t>(scrambled(m_state += 0x9E3779B97F4A7C15) >> 32);
    }
    /// From 0 up to, but not including, `count`.
    constexpr int below(int count)
    {
        return static_cast<int>(std::uint64_t{next()} * static_cast<std::uint32_t>(count) >> 32);
    }
    /// From 0 up to 1.
    constexpr float unit() { return static_cast<float>(next() >> 8) / (1 << 24); }
    constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace tw
