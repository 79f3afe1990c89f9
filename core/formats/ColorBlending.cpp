#include "core/formats/ColorBlending.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tw {
namespace {

QRgb laidOver(QRgb below, QRgb above, int opacity)
{
    const int alpha = productOf(qAlpha(above), opacity);
    if (qAlpha(below) == 0 || alpha == 0)
        return qAlpha(below) == 0 ? qRgba(qRed(above), qGreen(above), qBlue(above), alpha) : below;
    const int sum = alpha + qAlpha(below) - productOf(qAlpha(below), alpha);
    const auto channel = [&](int (*of)(QRgb)) { return of(below) + (of(above) - of(below)) * alpha / sum; };
    return qRgba(channel(qRed), channel(qGreen), channel(qBlue), sum);
}

QRgb mixed(QRgb from, QRgb to, int share)
{
    const auto channel = [&](int (*of)(QRgb)) { return of(from) + productOf(of(to) - of(from), share); };
    return qRgba(channel(qRed), channel(qGreen), channel(qBlue), channel(qAlpha));
}

int quotientOf(int a, int b)
{
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

int softLight(double below, double above)
{
    const double lighter = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    return static_cast<int>(std::lround(255 * (above <= 0.5 ? below - (1 - 2 * above) * below * (1 - below)
                                                            : below + (2 * above - 1) * (lighter - below))));
}

int blendedChannel(int below, int above, PixelBlend mode)
{
    using enum PixelBlend;
    const auto screen = [](int a, int b) { return a + b - productOf(a, b); };
    const auto hardLight = [&](int a, int b) {
        return b < 128 ? productOf(a, 2 * b) : screen(a, 2 * b - 255);
    };
    switch (mode) {
    case Multiply: return productOf(below, above);
    case Screen: return screen(below, above);
    case Overlay: return hardLight(above, below);
    case Darken: return std::min(below, above);
    case Lighten: return std::max(below, above);
    case Dodge: return quotientOf(below, 255 - above);
    case Burn: return 255 - quotientOf(255 - below, above);
    case HardLight: return hardLight(below, above);
    case SoftLight: return softLight(below / 255.0, above / 255.0);
    case Difference: return std::abs(below - above);
    case Exclusion: return below + above - 2 * productOf(below, above);
    case Add: return std::min(255, below + above);
    case Subtract: return std::max(0, below - above);
    case Divide: return quotientOf(below, above);
    default: return above;
    }
}

using Channels = std::array<double, 3>;

double luminosityOf(const Channels& color)
{
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

Channels withLuminosityOf(Channels color, const Channels& other)
{
    const double more = luminosityOf(other) - luminosityOf(color);
    for (double& each : color)
        each += more;
    const double light = luminosityOf(color);
    const auto [least, most] = std::ranges::minmax(color);
    for (double& each : color) {
        each = least < 0 ? light + (each - light) * light / (light - least) : each;
        each = most > 1 ? light + (each - light) * (1 - light) / (most - light) : each;
    }
    return color;
}

Channels withSaturationOf(Channels color, const Channels& other)
{
    const auto [least, most] = std::ranges::minmax(color);
    const double saturation = std::ranges::max(other) - std::ranges::min(other);
    // Of two neighbouring channels that are equally the least, Aseprite leaves the first as it is.
    const double* kept = color[0] == color[1] && color[1] == least   ? color.data()
                         : color[1] == color[2] && color[1] == least ? &color[1]
                                                                     : nullptr;
    for (double& each : color)
        if (&each != kept)
            each = most > least ? (each - least) * saturation / (most - least) : 0;
    return color;
}

QRgb blendedColor(QRgb below, QRgb above, PixelBlend mode)
{
    const auto channelsOf = [](QRgb color) {
        return Channels{qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
    };
    const Channels lower = channelsOf(below);
    const Channels upper = channelsOf(above);
    const Channels hue = mode == PixelBlend::Hue          ? withSaturationOf(upper, lower)
                         : mode == PixelBlend::Saturation ? withSaturationOf(lower, upper)
                         : mode == PixelBlend::Color      ? upper
                                                          : lower;
    const Channels color = withLuminosityOf(hue, mode == PixelBlend::Luminosity ? upper : lower);
    return qRgba(static_cast<int>(255 * color[0]), static_cast<int>(255 * color[1]),
                 static_cast<int>(255 * color[2]), qAlpha(above));
}

} // namespace

QRgb blendedPixel(QRgb below, QRgb above, int opacity, PixelBlend mode)
{
    const QRgb plain = laidOver(below, above, opacity);
    if (mode == PixelBlend::Normal || qAlpha(below) == 0)
        return plain;
    const auto channel = [&](int (*of)(QRgb)) { return blendedChannel(of(below), of(above), mode); };
    const bool isOfWholeColors = mode >= PixelBlend::Hue && mode <= PixelBlend::Luminosity;
    const QRgb color = isOfWholeColors ? blendedColor(below, above, mode)
                                       : qRgba(channel(qRed), channel(qGreen), channel(qBlue), qAlpha(above));
    // The mode counts as far as there is something below.
    const QRgb full = laidOver(below, color, opacity);
    return mixed(mixed(plain, full, qAlpha(below)), full,
                 productOf(qAlpha(below), productOf(qAlpha(above), opacity)));
}

} // namespace tw
