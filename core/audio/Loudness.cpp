#include "core/audio/Loudness.h"

#include <limits>

#ifdef TILEWRIGHT_LACKS_EBUR128
tw::Loudness::Loudness(int /*rate*/, int channels) : m_channels(channels) {}
void tw::Loudness::add(std::span<const qint16> /*samples*/) {}
double tw::Loudness::ofLastThreeSeconds() const
{
    return overall();
}
double tw::Loudness::overall() const
{
    return std::numeric_limits<double>::quiet_NaN();
}
#else
#include <ebur128.h>

namespace tw {
namespace {

double loudnessBy(int (*measure)(ebur128_state*, double*), void* state)
{
    double lufs = -std::numeric_limits<double>::infinity();
    if (state)
        measure(static_cast<ebur128_state*>(state), &lufs);
    return lufs;
}

} // namespace

// The histogram keeps its memory the same however long the sound is.
Loudness::Loudness(int rate, int channels) : m_channels(channels)
{
    if (ebur128_state* state =
            ebur128_init(channels, rate, EBUR128_MODE_S | EBUR128_MODE_I | EBUR128_MODE_HISTOGRAM))
        m_state.reset(state, [](ebur128_state* old) { ebur128_destroy(&old); });
}

void Loudness::add(std::span<const qint16> samples)
{
    if (m_state)
        ebur128_add_frames_short(static_cast<ebur128_state*>(m_state.get()), samples.data(),
                                 samples.size() / m_channels);
}

double Loudness::ofLastThreeSeconds() const
{
    return loudnessBy(ebur128_loudness_shortterm, m_state.get());
}
double Loudness::overall() const
{
    return loudnessBy(ebur128_loudness_global, m_state.get());
}

} // namespace tw
#endif
