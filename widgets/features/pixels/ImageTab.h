/// An image in a tab of its own.
#pragma once

#include "core/editing/pixels/FrameLayout.h"
#include "widgets/features/pixels/OpenImages.h"

namespace tw {

/// `frame` is the part to begin with, and may be null.
void showImageTab(Shell& shell, const OpenImages::Shared& image, const QRect& frame = {});
/// How a tileset of an open map cuts that image; nothing where none does.
std::optional<FrameLayout> framesInOpenMaps(Shell& shell, const QString& path);

} // namespace tw
