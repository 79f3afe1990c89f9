/// What the check of the whole game adds to the Problems dock.
#pragma once

#include "widgets/shell/GameSession.h"

namespace tw {

struct GameProblem {
    Problem problem;
    /// None for a remark about the profile. Several for maps that were left unchecked for one reason.
    QList<GameFinding> findings = {};
};

/// With `onlyFor`, those that lie in that map or lead into it.
QList<GameProblem> gameProblemsOf(const GameSession& session, const QString& onlyFor);
/// With `toLanding`, where its warp leads.
void showGameProblem(GameSession& session, const GameProblem& row, bool toLanding);
/// Asks for the reason, and stores it in the profile.
void acceptGameProblem(Shell& shell, const GameProblem& row);

} // namespace tw
