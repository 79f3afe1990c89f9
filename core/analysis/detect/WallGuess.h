/// Finds what a game's walls are made of, by names, by properties, and by where things stand.
#pragma once

#include "core/analysis/detect/Survey.h"
#include "core/render/PictureCache.h"

#include <QJsonArray>

namespace tw {

struct WallGuess {
    QJsonArray rules;
    bool isTopDeciding = false;
    bool isSideView = false;
    /// How many levels the rules give any wall.
    int levelsWithWalls = 0;
};

WallGuess guessWalls(const Survey& survey, PictureCache& pictures);

} // namespace tw
