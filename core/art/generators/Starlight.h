/// The picture of a galaxy.
#pragma once

#include "core/art/generators/Galaxy.h"
#include "core/art/generators/Pixels.h"

namespace tw::sprite {

struct GalaxyView {
    CellSize size{1280, 720};
    double seconds = 0;
    /// At 1 the galaxy fills the shorter side.
    double zoom = 1;
    /// The point of the galaxy that lies in the picture's middle.
    sight::Point centre = {};
    Color inner = 0xFFFFC47A;
    Color outer = 0xFF4F8BFF;
    bool isTransparent = false;

    /// Pixels for an orbit of size 1.
    double scale() const { return zoom * std::min(size.width, size.height) / 2.8; }
    sight::Point toPixel(sight::Point point) const
    {
        return (point - centre) * scale() + sight::Point{size.width / 2.0, size.height / 2.0};
    }
    sight::Point fromPixel(sight::Point pixel) const
    {
        return centre + (pixel - toPixel(centre)) * (1 / scale());
    }
};

/// Equally bright at any size, zoom and number of stars.
Pixels drawGalaxy(const Galaxy& galaxy, const GalaxyView& view);

} // namespace tw::sprite
