/// Aseprite's ways of laying one pixel over another, with its rounding.
#pragma once

#include <QRgb>

namespace tw {

/// As its files number them.
enum class PixelBlend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Add,
    Subtract,
    Divide
};

/// Of two numbers that stand for 0 to 1.
constexpr int productOf(int a, int b)
{
    const int rounded = a * b + 0x80;
    return (rounded + (rounded >> 8)) >> 8;
}

/// None is premultiplied.
QRgb blendedPixel(QRgb below, QRgb above, int opacity, PixelBlend mode);

} // namespace tw
