#include "core/playtest/game/Cutscene.h"

namespace tw::game {
namespace {

/// In a straight line, over everything.
bool glide(GameState& gameState, int object, Cell cell)
{
    constexpr int stride = 3 * one / ticksPerSecond;
    const auto entity = std::ranges::find_if(
        gameState.entities, [object](const Entity& each) { return each.role && each.object() == object; });
    if (entity == gameState.entities.end())
        return true;
    const Vec rest = Vec::centreOf(cell) - entity->at;
    entity->at = entity->at + (rest.isWithin(stride) ? rest : rest.withLength(stride));
    if (!rest.isWithin(stride))
        return false;
    if (entity->isHero() || entity->isFoe()) {
        gameState.ground->place(*entity, cell);
    } else {
        entity->role = std::make_shared<Role>(entity->role->movedTo(cell));
        gameState.layGround(gameState.ground->sharedStage());
    }
    return true;
}

} // namespace

bool CutsceneQueue::perform(GameState& gameState, const Cue& cue) const
{
    switch (cue.type) {
    case Cue::Type::Say:
        if (m_ticks == 0)
            gameState.note(Event::Type::Say, gameState.player(), cue.text);
        gameState.speech = m_ticks < cue.ticks ? cue.text : std::string();
        [[fallthrough]];
    case Cue::Type::Wait: return m_ticks >= cue.ticks;
    case Cue::Type::Move: return !cue.cell || glide(gameState, cue.object, *cue.cell);
    case Cue::Type::Spawn:
        for (const Role& role : gameState.ground->stage().roles) {
            if (role.object == cue.object && role.kind != Kind::Player) {
                const auto copy = std::make_shared<Role>(cue.cell ? role.movedTo(*cue.cell) : role);
                gameState.add(copy, copy->at);
            }
        }
        if (gameState.entities.back().kind == Kind::Door)
            gameState.layGround(gameState.ground->sharedStage());
        break;
    case Cue::Type::Open: gameState.open(cue.text); break;
    case Cue::Type::Sound: gameState.note(Event::Type::Sound, gameState.player(), cue.text); break;
    case Cue::Type::Win:
        gameState.outcome = Outcome::Finished;
        gameState.note(Event::Type::Exit, gameState.player());
        break;
    }
    return true;
}

void CutsceneQueue::advance(GameState& gameState)
{
    while (!m_cues.empty() && gameState.outcome == Outcome::Playing && perform(gameState, m_cues.front())) {
        m_cues.pop_front();
        m_ticks = 0;
    }
    m_ticks += m_cues.empty() ? 0 : 1;
}

} // namespace tw::game
