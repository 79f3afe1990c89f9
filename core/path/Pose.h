/// All that decides how a character in a side view goes on, and what its player does in one step.
#pragma once

#include "core/base/Cell.h"

#include <compare>
#include <cstdint>

namespace tw::path {

struct Pose {
    static constexpr int resting = -100;
    static constexpr int anyTime = -1;
    static constexpr int noLift = -1;

    /// Of the body's left side: in half cells for a `Jumper`, and otherwise in pixels.
    int x = 0;
    /// For a `Jumper` in the air: the level of the feet at the top of the parabola, in its units, and the
    /// steps since then; at rest, the row. In pixels: the first row under the feet, and 0 in the air.
    int y = 0;
    int tick = resting;

    // The rest is for movement in pixels.

    /// Downwards in a tick, and what lies between two rows, in 65,536ths of a pixel.
    int speed = 0;
    int fraction = 0;
    /// The row that its flight began in.
    int origin = 0;
    /// What lifts go by. A search that asks for `anyTime` finds each all along its path.
    int clock = 0;
    std::int16_t lift = noLift;
    /// The ticks that a dash or a wall jump still carries it for, and which way.
    std::int16_t burst = 0;
    std::int8_t burstWay = 0;
    /// Ticks since it began to run or to fly, up to a second. Speeds that are no whole pixels go by it.
    std::uint8_t stride = 0;
    std::uint8_t coyote = 0;
    std::uint8_t airJumps = 0;
    bool hasDashed = false;
    bool isDashing = false;
    bool holdsJump = false;
    bool isLow = false;

    bool isResting() const { return tick == resting; }
    [[nodiscard]] Pose at(int place) const
    {
        Pose moved = *this;
        moved.x = place;
        return moved;
    }
    /// For a `Jumper`.
    std::uint64_t key() const
    {
        return std::uint64_t{static_cast<std::uint32_t>(y)} << 32 | static_cast<std::uint32_t>(x) << 16 |
               static_cast<std::uint16_t>(tick);
    }

    friend auto operator<=>(const Pose&, const Pose&) = default;
};

struct Move {
    /// In pixels, `Jump` is the key being down, and `Hop` dashes.
    enum Leap { None, Hop, Jump };

    /// Each -1, 0 or 1. In the air, up takes hold of a ladder.
    Cell way = {};
    Leap leap = None;

    friend bool operator==(Move, Move) = default;
};

struct Leg {
    Pose from;
    Move move;
};

} // namespace tw::path
