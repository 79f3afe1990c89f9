#include "core/art/generators/Galaxy.h"

#include "core/base/Random.h"

#include <utility>

namespace tw::sprite {
namespace {

constexpr int wholeTurn = 1 << 24;
constexpr double tau = 2 * std::numbers::pi;
/// The seconds that the outermost star takes. The others follow Kepler's third law.
constexpr double longestPeriod = 120;
constexpr float smallestOrbit = 0.01F;

struct Stars {
    const float* __restrict sizes;
    const float* __restrict eccentricities;
    const float* __restrict headingsX;
    const float* __restrict headingsY;
    const std::uint32_t* __restrict phases;
    const std::int32_t* __restrict rates;
};

/// Without a branch, so that the compiler does eight stars at a time. Three Newton steps suffice up to an
/// eccentricity of 0.65; each turns the sine and cosine on by a series that is as short as the step allows.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
__attribute__((target_clones("avx2", "default")))
#endif
void solveOrbits(Stars stars, std::uint32_t seconds, float fraction, float* __restrict xs, float* __restrict ys, int count)
{
    for (int i = 0; i < count; ++i) {
        const std::uint32_t turned = stars.phases[i] + static_cast<std::uint32_t>(stars.rates[i]) * seconds +
                                     static_cast<std::uint32_t>(static_cast<std::int32_t>(
                                         static_cast<float>(stars.rates[i]) * fraction));
        const float mean =
            static_cast<float>(static_cast<std::int32_t>(turned << 8)) * static_cast<float>(tau / 0x1p32);
        const float e = stars.eccentricities[i];
        const std::pair<float, float> start = sineAndCosine(mean);
        float s = start.first;
        float c = start.second;
        const auto turn = [&](float sine, float cosine) {
            c = c * cosine - std::exchange(s, s * cosine + c * sine) * sine;
        };

        const float first = e * s / (1 - e * c);
        const float q = first * first;
        turn(first * (1 + q * (-1.0F / 6 + q * (1.0F / 120 + q * (-1.0F / 5040)))),
             1 + q * (-0.5F + q * (1.0F / 24 + q * (-1.0F / 720))));
        const float second = (e * s - first) / (1 - e * c);
        const float r = second * second;
        turn(second * (1 + r * (-1.0F / 6)), 1 + r * (-0.5F + r * (1.0F / 24)));
        const float third = (e * s - first - second) / (1 - e * c);
        turn(third, 1 - third * third * 0.5F);

        const float along = stars.sizes[i] * (c - e);
        const float across = stars.sizes[i] * std::sqrt(1 - e * e) * s;
        xs[i] = along * stars.headingsX[i] - across * stars.headingsY[i];
        ys[i] = along * stars.headingsY[i] + across * stars.headingsX[i];
    }
}

} // namespace

sight::Point Orbit::at(double anomaly) const
{
    const double along = size * (std::cos(anomaly) - eccentricity);
    const double across = size * std::sqrt(1 - eccentricity * eccentricity) * std::sin(anomaly);
    return heading * along + sight::Point{-heading.y, heading.x} * across;
}

sight::Point Orbit::placeAt(double seconds) const
{
    const double turns = phase + rate * seconds;
    const double mean = tau * (turns - std::floor(turns));
    double anomaly = mean;
    for (double step = 1; std::abs(step) > 1e-8; anomaly -= step)
        step = (anomaly - eccentricity * std::sin(anomaly) - mean) / (1 - eccentricity * std::cos(anomaly));
    return at(anomaly);
}

double Orbit::timeOfPassing(sight::Point point, double seconds) const
{
    const double angle = std::atan2(cross(heading, point), dot(heading, point));
    const double anomaly = std::atan2(std::sqrt(1 - eccentricity * eccentricity) * std::sin(angle),
                                      eccentricity + std::cos(angle));
    return seconds +
           std::remainder((anomaly - eccentricity * std::sin(anomaly)) / tau - phase - rate * seconds, 1) /
               rate;
}

Galaxy::Galaxy(const GalaxyShape& shape)
    : m_shape(shape), m_sizes(shape.stars), m_eccentricities(shape.stars), m_headingsX(shape.stars),
      m_headingsY(shape.stars), m_phases(shape.stars), m_rates(shape.stars)
{
    Random random(scrambled(shape.seed));
    for (int i = 0; i < shape.stars; ++i) {
        m_sizes[i] = smallestOrbit + (1 - smallestOrbit) * random.unit();
        // Three uniform numbers add up to a bell with a deviation of one half.
        float bell = -1.5F;
        for (int term = 0; term < 3; ++term)
            bell += random.unit();
        m_eccentricities[i] = 0.35F + 0.2F * bell;
        const double turns = static_cast<double>(m_sizes[i]) * -shape.twist / 360 +
                             static_cast<double>(i % shape.arms) / shape.arms;
        const auto [sine, cosine] = sineAndCosine(static_cast<float>(std::remainder(turns, 1) * tau));
        m_headingsX[i] = cosine;
        m_headingsY[i] = sine;
        m_phases[i] = random.next() >> 8;
        m_rates[i] =
            static_cast<std::int32_t>(wholeTurn / (longestPeriod * m_sizes[i] * std::sqrt(m_sizes[i])));
    }
}

Orbit Galaxy::orbitOf(int star) const
{
    return {m_sizes[star],
            m_eccentricities[star],
            {m_headingsX[star], m_headingsY[star]},
            static_cast<double>(m_phases[star]) / wholeTurn,
            static_cast<double>(m_rates[star]) / wholeTurn};
}

void Galaxy::place(double seconds, int first, std::span<float> xs, std::span<float> ys) const
{
    const double whole = std::floor(seconds);
    solveOrbits({&m_sizes[first], &m_eccentricities[first], &m_headingsX[first], &m_headingsY[first],
                 &m_phases[first], &m_rates[first]},
                static_cast<std::uint32_t>(static_cast<std::int64_t>(whole)),
                static_cast<float>(seconds - whole), xs.data(), ys.data(), static_cast<int>(xs.size()));
}

std::optional<int> Galaxy::starNear(sight::Point point, double seconds, double within) const
{
    std::vector<float> xs(m_shape.stars);
    std::vector<float> ys(m_shape.stars);
    place(seconds, 0, xs, ys);
    std::optional<int> nearest;
    double least = within * within;
    for (int i = 0; i < m_shape.stars; ++i) {
        if (const sight::Point way = sight::Point{xs[i], ys[i]} - point; dot(way, way) < least) {
            least = dot(way, way);
            nearest = i;
        }
    }
    return nearest;
}

} // namespace tw::sprite
