/// The arrow keys as steps on a grid.
#pragma once

#include "core/base/Cell.h"

#include <Qt>

namespace tw {

/// No step for any other key.
constexpr Cell arrowStep(int key)
{
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace tw
