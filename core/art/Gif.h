/// Animated GIF files, through giflib.
#pragma once

#include "core/base/Result.h"

#include <QImage>

#include <functional>

namespace tw {

/// Asks for one frame at a time, all of one size, so that a long animation takes no more memory. It loops.
Status writeGif(const QString& path, int frameCount, int milliseconds,
                const std::function<Result<QImage>(int)>& frameAt);

} // namespace tw
