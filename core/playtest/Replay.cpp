#include "core/playtest/Replay.h"

#include "core/base/Text.h"
#include "core/playtest/game/Game.h"

namespace tw {

Replay Replay::of(Staged staged, const path::Way& way)
{
    using game::Kind;
    const auto stage = std::make_shared<game::Stage>(*staged.stage);
    std::erase_if(stage->roles, [](const game::Role& role) {
        return role.kind == Kind::Guard || role.kind == Kind::Enemy || role.kind == Kind::Trigger ||
               role.kind == Kind::Exit;
    });
    staged.stage = stage;
    Recording recording{.hasCompanion = false};
    game::Game game(stage, recording.seed, false);
    game::Route route{{}, {}, way.legs};
    const game::GameState& state = game.gameState();
    while (state.outcome == game::Outcome::Playing && (!route.isOver() || state.player().beat != 0))
        game.step(recording.buttons.emplace_back(follow(state.player(), route)));
    return {std::move(staged), std::move(recording)};
}

QString keysOf(const path::Way& way)
{
    QStringList runs;
    for (auto run = way.legs.begin(); run != way.legs.end();) {
        const path::Move move = run->move;
        const auto end =
            std::find_if(run, way.legs.end(), [&](const path::Leg& leg) { return leg.move != move; });
        QStringList keys{std::array{"left", "", "right"}[move.way.x + 1],
                         std::array{"up", "", "down"}[move.way.y + 1],
                         std::array{"", "hop", "jump"}[move.leap]};
        keys.removeAll(QString());
        runs.append(compose("%1 x%2", keys.isEmpty() ? QString("none") : keys.join(u'+'),
                            static_cast<int>(end - run)));
        run = end;
    }
    return runs.join(", ");
}

} // namespace tw
