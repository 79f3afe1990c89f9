/// Many runs by the built-in player, and where they went.
#pragma once

#include "core/base/Progress.h"
#include "core/playtest/Playtest.h"

#include <QPainter>

namespace tw {

struct Trials {
    int runs = 0;
    int finished = 0;
    int died = 0;
    /// How many runs entered each cell, and how many ended in it.
    std::map<Cell, int> visits;
    std::map<Cell, int> deaths;

    /// With the seeds from that of `first` on.
    static Result<Trials> of(const Staged& staged, const Recording& first, int runs, int mostTicks,
                             Progress& progress);

    QString summary() const;
    /// The painter works in cells.
    void draw(QPainter& painter, CellRect area) const;
};

} // namespace tw
