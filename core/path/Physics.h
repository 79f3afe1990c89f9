/// A character in its game's own pixels and seconds, and the ground as that meets it.
#pragma once

#include "core/base/Cell.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace tw::path {

struct Physics {
    static constexpr int ticksPerSecond = 60;
    /// Of any speed. It is less than 64 pixels in a tick.
    static constexpr int fastest = 3600;

    CellSize size{16, 16};
    // In pixels a second, and for gravity a second squared.
    int speed = 0;
    int gravity = 0;
    int jump = 0;
    int fallSpeed = fastest;
    /// What is left of the speed of rising when the key is let go.
    int jumpCut = 0;
    /// The height of its body when it crouches; 0 if it cannot.
    int crouch = 0;
    /// How far up or down its feet follow the ground for each pixel that it walks.
    int step = 3;
    int airJumps = 0;
    int wallJumpAway = 0;
    int wallJumpUp = 0;
    int dashSpeed = 0;
    int dashTicks = 0;
    int coyoteTicks = 0;
    /// Whether down and jump take it through a platform.
    bool drops = true;

    friend bool operator==(const Physics&, const Physics&) = default;
};

/// A rectangle of pixels.
struct Piece {
    /// The top of a `Platform`, a `Ladder` and a `Spring` bears, but only from above.
    enum Kind : std::uint8_t { Solid, Platform, Hazard, Ladder, Liquid, Spring };

    CellRect pixels;
    Kind kind = Solid;
    /// Of a spring; 0 for one and a half times the jump.
    int speed = 0;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// A platform that goes round and round.
struct Lift {
    int width = 0;
    /// Of its top left corner, at each tick.
    std::vector<Cell> places;

    Cell placeAt(int clock) const { return places[clock % places.size()]; }
    friend bool operator==(const Lift&, const Lift&) = default;
};

/// Safe to read from several threads.
struct Scenery {
    /// In cells, and the pixels of one.
    CellRect area;
    CellSize cell;
    /// Visits at least those that touch the pixels.
    std::function<void(CellRect pixels, const std::function<void(const Piece&)>& visit)> forEachPiece;
    std::vector<Lift> lifts = {};

    CellRect pixelsOf(CellRect cells) const
    {
        return {cells.x * cell.width, cells.y * cell.height, cells.width * cell.width,
                cells.height * cell.height};
    }
    Cell cellAt(Cell pixel) const { return {floorDiv(pixel.x, cell.width), floorDiv(pixel.y, cell.height)}; }
    CellRect cellsOf(CellRect pixels) const
    {
        return CellRect::spanning(cellAt(pixels.origin()), cellAt({pixels.right() - 1, pixels.bottom() - 1}));
    }
};

} // namespace tw::path
