#include "core/playtest/game/Scene.h"

namespace tw::sim {
namespace {

/// In a straight line, over everything.
bool glide(World& world, int object, Cell cell)
{
    constexpr int stride = 3 * one / ticksPerSecond;
    const auto thing = std::ranges::find_if(
        world.things, [object](const Thing& each) { return each.role && each.object() == object; });
    if (thing == world.things.end())
        return true;
    const Vec rest = Vec::centreOf(cell) - thing->at;
    thing->at = thing->at + (rest.isWithin(stride) ? rest : rest.withLength(stride));
    if (!rest.isWithin(stride))
        return false;
    if (thing->isHero() || thing->isFoe()) {
        world.ground->place(*thing, cell);
    } else {
        thing->role = std::make_shared<Role>(thing->role->movedTo(cell));
        world.layGround(world.ground->sharedStage());
    }
    return true;
}

} // namespace

bool SceneQueue::perform(World& world, const Cue& cue) const
{
    switch (cue.type) {
    case Cue::Type::Say:
        if (m_ticks == 0)
            world.note(Event::Type::Say, world.player(), cue.text);
        world.speech = m_ticks < cue.ticks ? cue.text : std::string();
        [[fallthrough]];
    case Cue::Type::Wait: return m_ticks >= cue.ticks;
    case Cue::Type::Move: return !cue.cell || glide(world, cue.object, *cue.cell);
    case Cue::Type::Spawn:
        for (const Role& role : world.ground->stage().roles) {
            if (role.object == cue.object && role.kind != Kind::Player) {
                const auto copy = std::make_shared<Role>(cue.cell ? role.movedTo(*cue.cell) : role);
                world.add(copy, copy->at);
            }
        }
        if (world.things.back().kind == Kind::Door)
            world.layGround(world.ground->sharedStage());
        break;
    case Cue::Type::Open: world.open(cue.text); break;
    case Cue::Type::Sound: world.note(Event::Type::Sound, world.player(), cue.text); break;
    case Cue::Type::Win:
        world.outcome = Outcome::Finished;
        world.note(Event::Type::Exit, world.player());
        break;
    }
    return true;
}

void SceneQueue::advance(World& world)
{
    while (!m_cues.empty() && world.outcome == Outcome::Playing && perform(world, m_cues.front())) {
        m_cues.pop_front();
        m_ticks = 0;
    }
    m_ticks += m_cues.empty() ? 0 : 1;
}

} // namespace tw::sim
