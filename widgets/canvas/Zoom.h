/// The steps that zooming goes through. From 100% up they keep pixel art sharp.
#pragma once

#include <algorithm>
#include <array>

namespace tw {

constexpr std::array zoomSteps{1.0 / 4096, 1.0 / 1024, 1.0 / 256, 1.0 / 128, 1.0 / 64, 1.0 / 32,
                               1.0 / 16,   0.125,      0.1875,    0.25,      0.375,    0.5,
                               0.75,       1.0,        1.5,       2.0,       3.0,      4.0,
                               6.0,        8.0,        12.0,      16.0,      24.0,     32.0};

/// The next step above or below `zoom`.
inline double nextZoom(double zoom, bool inwards)
{
    if (inwards)
        return *std::min(std::ranges::upper_bound(zoomSteps, zoom * 1.001), zoomSteps.end() - 1);
    return *(std::max(std::ranges::lower_bound(zoomSteps, zoom * 0.999), zoomSteps.begin() + 1) - 1);
}

/// The largest step that is not above `zoom`.
inline double zoomThatFits(double zoom)
{
    return nextZoom(zoom * 1.002, false);
}

} // namespace tw
