/// Finds a game's warps and entrances: objects with a text that names other maps.
#pragma once

#include "core/analysis/detect/Survey.h"

#include <QJsonArray>

namespace tw {

struct WarpGuess {
    /// For the profile's `map_name`.
    QString naming = QStringLiteral("file");
    /// What that calls each level.
    QStringList names;
    QJsonArray rules;
    /// For each level, those that its warps lead to.
    std::vector<std::vector<int>> targets;
    int warpCount = 0;
};

/// It adds the landings to the survey. Paths count from `folder`.
WarpGuess guessWarps(Survey& survey, const QString& folder);
/// The properties that hold the x and the y of a landing, if it has such a pair.
std::optional<std::pair<TextField, TextField>> coordinateFieldsOf(const Example& warp);

} // namespace tw
