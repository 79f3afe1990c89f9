/// Animated GIF files, through giflib.
#pragma once

#include "core/vfs/Files.h"

#include <QImage>

#include <functional>

namespace tw {

/// Asks for one frame at a time, all of one size, so that a long animation takes no more memory. It loops.
Status writeGifInto(FileBatch& files, const QString& path, int frameCount, int milliseconds,
                    const std::function<Result<QImage>(int)>& frameAt);

} // namespace tw
