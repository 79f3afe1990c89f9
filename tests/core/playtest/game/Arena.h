/// Seeded fighting levels, in plain C++ so that another compiler can build them alone.
#pragma once

#include "core/playtest/game/Bot.h"

namespace tw::test {

inline std::shared_ptr<game::Stage> arena(std::uint32_t seed, bool isSideView)
{
    Random random(seed);
    auto stage = std::make_shared<game::Stage>();
    stage->isSideView = isSideView;
    stage->walls = BitGrid({0, 0, 48, 12});
    stage->walls.fill({0, 11, 48, 1});
    for (int x = 5; x < 44; x += 4)
        stage->walls.fill({x, isSideView ? 10 - random.below(2) : random.below(9), 1, 2});
    stage->opaque = stage->walls;
    stage->mobility.area = stage->walls.area();
    stage->mobility.kindAt = [walls = stage->walls](Cell cell) {
        return walls.at(cell) ? path::Jumper::Solid : 0;
    };
    stage->ambient = game::one / 3;
    stage->lamps = {{game::Vec::centreOf({20, 6}), 9 * game::one, 90, 200}};
    const auto add = [&](game::Kind kind, Cell cell) -> game::Role& {
        return stage->roles.emplace_back(game::Role{kind, static_cast<int>(stage->roles.size()) + 1,
                                                    game::Vec::centreOf(cell), CellRect::of(cell)});
    };
    add(game::Kind::Player, {1, 10});
    add(game::Kind::Exit, {47, 10});
    add(game::Kind::Pickup, {23, 9});
    add(game::Kind::Guard, {26, 10}).patrol = {{26, 10}, {18, 10}};
    for (int x = 11; x < 47; x += 4) {
        sprite::Abilities& abilities = add(game::Kind::Enemy, {x, random.below(11)}).abilities;
        abilities.speed = 2 + random.below(4);
        abilities.health = 1 + random.below(4);
        abilities.weapon = static_cast<sprite::Weapon>(1 + random.below(3));
        abilities.movement = static_cast<sprite::Movement>(random.below(4));
    }
    return stage;
}

inline void playOut(game::Game& game, std::uint32_t seed)
{
    game::Bot bot(seed);
    for (std::optional<game::Buttons> buttons; game.gameState().outcome == game::Outcome::Playing &&
                                               game.gameState().tick < 4000 && (buttons = bot.decide(game));)
        game.step(*buttons);
}

inline std::string arenaHashes()
{
    std::string hashes;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        game::Game game(arena(seed, seed % 2 == 0), seed, true);
        playOut(game, seed);
        hashes += std::to_string(game.gameState().hash()) + "\n";
    }
    return hashes;
}

} // namespace tw::test
