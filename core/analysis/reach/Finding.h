/// Something that the check found wrong with a map.
#pragma once

#include "core/base/Cell.h"

#include <QString>

#include <optional>

namespace tw {

struct Finding {
    /// Of one kind, from one layer or one start.
    static constexpr int mostListed = 50;

    /// For scripts, such as "unreachable-exit".
    QString kind;
    QString message;
    std::optional<Cell> cell = {};
    /// The tileset, template or image that could not be found, when locating it would mend this.
    QString missingFile = {};
    /// The id of the object that is at fault, or 0.
    int object = 0;

    friend bool operator==(const Finding&, const Finding&) = default;
};

} // namespace tw
