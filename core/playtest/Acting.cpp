#include "core/playtest/Acting.h"

#include <span>

namespace tw {
namespace {

std::optional<Deed> deedOf(const game::Event& event)
{
    using Type = game::Event::Type;
    switch (event.type) {
    case Type::Pickup:
    case Type::Key: return Deed::Pickup;
    case Type::Hurt:
    case Type::Death: return event.kind == game::Kind::Player ? std::optional(Deed::Hurt) : std::nullopt;
    case Type::Defeat: return Deed::Defeat;
    case Type::Exit: return Deed::Exit;
    default: return std::nullopt;
    }
}

} // namespace

using sprite::Facing;
using sprite::Pose;

Pose Acting::poseOf(const Part& part, const game::Entity& now, const game::GameState& gameState)
{
    const auto goesOn = [&](Pose pose) {
        return part.act.pose == pose &&
               (gameState.tick - part.act.since) * 1000 <
                   std::ssize(motionsOf(pose)) * millisecondsOf(pose) * game::ticksPerSecond;
    };
    const bool claws = now.isFoe() && now.role->abilities.weapon == sprite::Weapon::Claws &&
                       game::GameState::isThreat(now) &&
                       (gameState.player().at - now.at).isWithin(game::one * 3 / 2);
    if (now.health <= 0)
        return Pose::Death;
    if (now.health < part.entity.health || goesOn(Pose::Hurt))
        return Pose::Hurt;
    if (now.reload > part.entity.reload || goesOn(Pose::Attack) || claws)
        return Pose::Attack;
    if (gameState.ground->jumps(now) && !now.pose.isResting())
        return Pose::Jump;
    const bool flies = now.isFoe() && now.role->abilities.movement == sprite::Movement::Fly;
    return flies || gameState.tick - part.movedAt < 4 ? Pose::Walk : Pose::Idle;
}

std::vector<Deed> Acting::follow(const game::GameState& gameState)
{
    if (gameState.tick < m_tick || gameState.tick > m_tick + game::ticksPerSecond ||
        gameState.events.size() < m_events) {
        m_parts.clear();
        m_events = gameState.events.size();
    } else if (gameState.tick == m_tick && !m_parts.empty()) {
        return {};
    }
    m_tick = gameState.tick;
    std::vector<Deed> deeds;
    for (const game::Event& event :
         std::span(gameState.events).subspan(std::exchange(m_events, gameState.events.size())))
        if (const std::optional<Deed> deed = deedOf(event))
            deeds.push_back(*deed);
    for (const game::Entity& now : gameState.entities) {
        if (!now.isHero() && !now.isFoe())
            continue;
        Part& part = m_parts.try_emplace(now.id, Part{now, {.since = m_tick}}).first->second;
        const bool isRising = gameState.ground->jumps(now) && !now.pose.isResting() && !now.anchor &&
                              now.at.y < part.entity.at.y;
        if (!std::exchange(part.isRising, isRising) && isRising && now.kind == game::Kind::Player)
            deeds.push_back(Deed::Jump);
        if (now.reload > part.entity.reload && now.kind == game::Kind::Player)
            deeds.push_back(Deed::Shoot);
        if (now.at != part.entity.at)
            part.movedAt = m_tick;
        if (const Pose pose = poseOf(part, now, gameState); std::exchange(part.act.pose, pose) != pose)
            part.act.since = m_tick;
        part.act.leansLeft = now.heading.x == 0 ? part.act.leansLeft : now.heading.x < 0;
        const bool isAlongRow =
            gameState.ground->stage().isSideView || std::abs(now.heading.x) >= std::abs(now.heading.y);
        part.act.facing = isAlongRow          ? (part.act.leansLeft ? Facing::Left : Facing::Right)
                          : now.heading.y < 0 ? Facing::Up
                                              : Facing::Down;
        part.entity = now;
    }
    for (auto& [id, part] : m_parts)
        if (!gameState.entity(id) && std::exchange(part.act.pose, Pose::Death) != Pose::Death)
            part.act.since = m_tick;
    std::erase_if(m_parts, [&](const auto& entry) {
        return !gameState.entity(entry.first) && m_tick > entry.second.act.since + game::ticksPerSecond;
    });
    return deeds;
}

} // namespace tw
