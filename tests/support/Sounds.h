/// Sounds for tests, with their 16-bit samples side by side.
#pragma once

#include "tests/support/Scratch.h"

namespace tw::test {

using Samples = std::vector<qint16>;

/// Writes a WAV file, and returns its path.
QString writeWav(const Scratch& scratch, const QString& name, const Samples& samples, int rate = 8000,
                 int channels = 1);
Samples sineWave(double frequency, int amplitude, int frames, int rate = 8000);
/// As sox decodes the file.
Samples samplesBySox(const QString& path, const QStringList& effects = {});
int largestDifference(const Samples& a, const Samples& b);

} // namespace tw::test
