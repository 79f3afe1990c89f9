/// A spiral galaxy as a density wave: the ellipses stay where they are, and the stars pass through their
/// arms.
#pragma once

#include "core/sight/Geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace tw::sprite {

struct GalaxyShape {
    static constexpr int mostStars = 10'000'000;
    static constexpr int mostArms = 8;

    std::uint64_t seed = 1;
    int stars = 100'000;
    int arms = 2;
    /// The degrees by which the outermost ellipse is turned against the innermost.
    float twist = 560;

    friend bool operator==(const GalaxyShape&, const GalaxyShape&) = default;
};

/// One focus is the galaxy's centre.
struct Orbit {
    /// Half the long axis, up to 1.
    double size = 0;
    double eccentricity = 0;
    /// From the centre to the nearest point, as a unit vector.
    sight::Point heading;
    /// In turns at time 0, and turns a second.
    double phase = 0;
    double rate = 0;

    /// `anomaly` is the eccentric anomaly, in radians.
    sight::Point at(double anomaly) const;
    /// Solves Kepler's equation by Newton-Raphson, in double precision.
    sight::Point placeAt(double seconds) const;
    /// The time nearest to `seconds` at which the star is in the direction of `point`.
    double timeOfPassing(sight::Point point, double seconds) const;
};

class Galaxy {
public:
    /// No star gets farther from the centre.
    static constexpr double reach = 1.65;
    static constexpr double latestTime = 1e9;

    explicit Galaxy(const GalaxyShape& shape);

    const GalaxyShape& shape() const { return m_shape; }
    Orbit orbitOf(int star) const;
    float sizeOf(int star) const { return m_sizes[star]; }

    /// The places of the stars from `first` on, in single precision and the same on every processor.
    void place(double seconds, int first, std::span<float> xs, std::span<float> ys) const;
    std::optional<int> starNear(sight::Point point, double seconds, double within) const;

private:
    GalaxyShape m_shape;
    std::vector<float> m_sizes;
    std::vector<float> m_eccentricities;
    std::vector<float> m_headingsX;
    std::vector<float> m_headingsY;
    /// In 2^-24 of a turn, so that they wrap exactly however late the time is.
    std::vector<std::uint32_t> m_phases;
    std::vector<std::int32_t> m_rates;
};

/// The sine and cosine of an angle from -pi to pi, from sums and products alone.
inline std::pair<float, float> sineAndCosine(float angle)
{
    const float half = angle * 0.5F;
    const float q = half * half;
    const float s =
        half * (1 + q * (-1.0F / 6 + q * (1.0F / 120 + q * (-1.0F / 5040 + q * (1.0F / 362880)))));
    const float c =
        1 + q * (-0.5F + q * (1.0F / 24 + q * (-1.0F / 720 + q * (1.0F / 40320 + q * (-1.0F / 3628800)))));
    return {2 * s * c, c * c - s * s};
}

} // namespace tw::sprite
