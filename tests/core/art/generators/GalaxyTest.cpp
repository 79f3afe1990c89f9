#include "core/art/generators/Starlight.h"
#include "tests/support/Test.h"

#include <complex>

namespace tw::test {
namespace {

using namespace sprite;

/// The strength and the angle of the two-armed pattern among the stars in a ring.
std::complex<double> armsAt(const Galaxy& galaxy, double seconds)
{
    std::vector<float> xs(galaxy.shape().stars);
    std::vector<float> ys(xs.size());
    galaxy.place(seconds, 0, xs, ys);
    std::complex<double> sum;
    int count = 0;
    for (std::size_t i = 0; i < xs.size(); ++i) {
        if (std::abs(std::hypot(xs[i], ys[i]) - 0.6) < 0.02) {
            sum += std::polar(1.0, 2.0 * std::atan2(ys[i], xs[i]));
            ++count;
        }
    }
    return sum / static_cast<double>(count);
}

} // namespace

class GalaxyTest : public QObject {
    Q_OBJECT

private slots:
    void starsSatisfyKeplersEquationWithinATenthOfAPixel()
    {
        const Galaxy galaxy({.stars = 20'001});
        std::vector<float> xs(20'001);
        std::vector<float> ys(xs.size());
        for (const double seconds : {0.0, 17.3, -4.25, 86'400.7}) {
            galaxy.place(seconds, 0, xs, ys);
            for (int i = 0; i < std::ssize(xs); ++i) {
                const Orbit orbit = galaxy.orbitOf(i);
                const double mean =
                    2 * std::numbers::pi * std::remainder(orbit.phase + orbit.rate * seconds, 1);
                double anomaly = 0;
                for (int halving = 0; halving < 40; ++halving)
                    anomaly += std::ldexp(anomaly - orbit.eccentricity * std::sin(anomaly) < mean ? 2 : -2,
                                          -halving);
                const sight::Point miss = orbit.at(anomaly) - sight::Point{xs[i], ys[i]};
                const GalaxyView view{.size = {1920, 1080}};
                QVERIFY(miss.length() * view.scale() < 0.1);
            }
        }
    }

    void equalTimesSweepEqualAreas()
    {
        const Galaxy galaxy({.stars = 20});
        for (int star = 0; star < 20; ++star) {
            const Orbit orbit = galaxy.orbitOf(star);
            const double ellipse = std::numbers::pi * orbit.size * orbit.size *
                                   std::sqrt(1 - orbit.eccentricity * orbit.eccentricity);
            for (int part = 0; part < 8; ++part) {
                double area = 0;
                for (int step = part * 200; step < (part + 1) * 200; ++step)
                    area += cross(orbit.placeAt(step / 1600.0 / orbit.rate),
                                  orbit.placeAt((step + 1) / 1600.0 / orbit.rate)) /
                            2;
                QVERIFY(std::abs(area * 8 / ellipse - 1) < 1e-3);
            }
            const double later = 5 + 0.3 / orbit.rate;
            QVERIFY(std::abs(orbit.timeOfPassing(orbit.placeAt(later) * 2, 5) - later) < 1e-4);
        }
    }

    void eccentricitiesFormTheStatedBell()
    {
        const Galaxy galaxy({});
        double sum = 0;
        double squares = 0;
        for (int star = 0; star < galaxy.shape().stars; ++star) {
            sum += galaxy.orbitOf(star).eccentricity;
            squares += std::pow(galaxy.orbitOf(star).eccentricity - 0.35, 2);
        }
        QVERIFY(std::abs(sum / galaxy.shape().stars - 0.35) < 0.002);
        QVERIFY(std::abs(std::sqrt(squares / galaxy.shape().stars) - 0.1) < 0.002);
    }

    void theArmsStayWhileStarsPassThrough()
    {
        const Galaxy galaxy({.stars = 400'000});
        const std::complex<double> first = armsAt(galaxy, 0);
        QVERIFY(std::abs(first) > 0.1);
        for (const double seconds : {30.0, 100'000.0})
            QVERIFY(std::abs(armsAt(galaxy, seconds) - first) < 0.04);
    }
};

TILEWRIGHT_TEST(GalaxyTest)

} // namespace tw::test

#include "GalaxyTest.moc"
