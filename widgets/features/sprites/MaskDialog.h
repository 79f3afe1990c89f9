/// Draws a body plan.
#pragma once

#include "core/art/generators/Recipe.h"
#include "widgets/shell/Shell.h"

namespace tw {

std::optional<sprite::Mask> askForMask(Shell& shell, const sprite::Recipe& recipe);

} // namespace tw
