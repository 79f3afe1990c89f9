/// Turns what the mixer plays into the rate, channels and kind of sample that a device takes.
#pragma once

#include "core/audio/dsp/Signal.h"

#include <QAudioFormat>

#include <memory>
#include <span>
#include <vector>

namespace tw {

class DeviceSamples {
public:
    DeviceSamples(int rate, const QAudioFormat& format);

    /// One channel gets the mean of both, and any beyond the second silence.
    void append(QByteArray& bytes, std::span<const dsp::Frame> block);

private:
    int m_rate;
    QAudioFormat m_format;
    /// Null where the rates are the same.
    std::shared_ptr<void> m_resampler;
    std::vector<dsp::Frame> m_resampled;
};

} // namespace tw
