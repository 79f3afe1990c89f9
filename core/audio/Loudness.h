/// Loudness in LUFS, by EBU R 128.
#pragma once

#include <memory>
#include <span>

namespace tw {

class Loudness {
public:
    Loudness(int rate, int channels);

    void add(std::span<const qint16> samples);
    // Minus infinity for silence, and not a number in a build without libebur128.
    double ofLastThreeSeconds() const;
    double overall() const;

private:
    std::shared_ptr<void> m_state;
    int m_channels;
};

} // namespace tw
