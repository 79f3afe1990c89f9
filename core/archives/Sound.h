/// Decoding sound files into samples.
#pragma once

#include "core/base/Result.h"

#include <QByteArray>

#include <vector>

namespace tw {

struct Sound {
    int rate = 0;
    int channels = 0;
    /// 16-bit, with the channels of each frame side by side.
    std::vector<qint16> samples;

    qint64 frameCount() const { return channels == 0 ? 0 : std::ssize(samples) / channels; }
    double seconds() const { return rate == 0 ? 0 : static_cast<double>(frameCount()) / rate; }
    /// The lowest and the highest sample, from -1 to 1, in each of `count` equal parts.
    std::vector<std::pair<float, float>> peaks(int count) const;
    QByteArray toWav() const;
};

/// All of it at once; a sound that is not whole is refused.
Result<Sound> decodeSound(const QByteArray& file, const QString& path);

} // namespace tw
