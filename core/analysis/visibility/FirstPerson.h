/// The map as someone standing in it sees it, textured with its own tiles.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"

namespace tw {

struct Camera {
    sight::Point point;
    /// Degrees clockwise from east.
    double angle = 0;
    /// Cells have heights, and the eye floats above them. Otherwise walls are one cell high.
    bool isVoxel = false;

    /// Slides along what blocks movement, and walks out of it when it starts inside.
    [[nodiscard]] Camera walked(const MeaningGrid& meaningGrid, double forwards, double rightwards) const;
};

QImage renderFirstPerson(const MeaningGrid& meaningGrid, PictureCache& pictures, const Camera& camera,
                         QSize size);

} // namespace tw
