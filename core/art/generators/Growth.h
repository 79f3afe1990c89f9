/// Growing a sprite's shape in its mask, with whole numbers only.
#pragma once

#include "core/art/generators/Recipe.h"

namespace tw::sprite {

/// The cell that decides for all its images under the symmetry.
Cell sourceOf(Cell cell, int side, Symmetry symmetry);

/// One piece, joined along edges, without `Maybe` cells. It leaves room for the outline.
Mask growShape(const Recipe& recipe, const Genome& genome, int frame);

/// From 0 to 255, changing smoothly over `span` pixels.
int smoothNoise(std::uint32_t seed, int x, int y, int span);

} // namespace tw::sprite
