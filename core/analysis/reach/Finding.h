/// Something that the check found wrong with a map.
#pragma once

#include "core/base/Cell.h"
#include "core/map/Names.h"

#include <QString>

#include <optional>

namespace tw {

struct Finding {
    enum class Kind {
        Unreadable,
        BadFile,
        MissingFile,
        UnknownTile,
        RepeatedId,
        DanglingReference,
        BadProperty,
        NoStart,
        NoExit,
        NotChecked,
        TooLarge,
        StartInWall,
        UnreachableExit,
        UnreachablePickup,
        UnreachableKey,
        Trap,
        // Only the check of a whole game finds these.
        MissingMap,
        MissingAnchor,
        LandsOffMap,
        LandsInWall,
        WarpOutOfReach,
        NoWayOut,
        UnreachableMap,
        LockedOut,
        OrderBroken
    };

    /// Of one kind, from one layer or one start.
    static constexpr int mostListed = 50;

    Kind kind;
    QString message;
    std::optional<Cell> cell = {};
    /// The tileset, template or image that could not be found, when locating it would mend this.
    QString missingFile = {};
    /// The id of the object that is at fault, or 0.
    int object = 0;

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// Scripts read these words in the output of `map check --json`.
constexpr auto namesOf(Finding::Kind)
{
    return std::array{"unreadable",        "bad-file",           "missing-file",    "unknown-tile",
                      "repeated-id",       "dangling-reference", "bad-property",    "no-start",
                      "no-exit",           "not-checked",        "too-large",       "start-in-wall",
                      "unreachable-exit",  "unreachable-pickup", "unreachable-key", "trap",
                      "missing-map",       "missing-anchor",     "lands-off-map",   "lands-in-wall",
                      "warp-out-of-reach", "no-way-out",         "unreachable-map", "locked-out",
                      "order-broken"};
}

} // namespace tw
