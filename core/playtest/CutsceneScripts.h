/// Runs a trigger's JavaScript. It runs to its end at once and yields cues, so no script is ever half done.
#pragma once

#include "core/playtest/Staging.h"
#include "core/playtest/game/Cutscene.h"

#include <QJsonObject>

namespace tw {

/// `memory` is what earlier scenes of this game left in `scene.memory`. A script is stopped after two
/// seconds.
Result<std::vector<game::Cue>> writeScene(const Staged& staged, ObjectId trigger,
                                          const game::GameState& gameState, std::uint32_t seed,
                                          QJsonObject& memory);

} // namespace tw
