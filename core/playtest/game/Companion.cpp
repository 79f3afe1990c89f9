#include "core/playtest/game/Companion.h"

namespace tw::game {
namespace {

/// It sets out when the player is this far, and stops this near.
constexpr int leash = 3 * one;
constexpr int heel = 3 * one / 2;

/// How sorely a thing threatens whoever is at a place; 0 for not at all.
int dangerOf(const Entity& entity, Vec place)
{
    const Vec way = place - entity.at;
    if (!entity.isHostile || !way.isWithin(4 * one))
        return 0;
    if (entity.kind != Kind::Bullet)
        return entity.role->abilities.weapon == sprite::Weapon::Claws ? std::max(0, 2 * one - way.length())
                                                                      : 0;
    const Vec line = entity.heading.withLength(one);
    const auto miss = static_cast<int>(std::abs(dot(way, {-line.y, line.x})) / one);
    return dot(way, line) > 0 ? std::max(0, one / 2 - miss) : 0;
}

int dangerAt(const GameState& gameState, Vec place)
{
    int danger = gameState.ground->isHarmful(place.cell()) ? one : 0;
    for (const Entity& each : gameState.entities)
        danger += dangerOf(each, place);
    return danger;
}

/// Of the cells near it where it could stand, the one with the lowest `cost(middle)` that is not negative.
template <class Cost>
std::optional<Cell> bestCellNear(const GameState& gameState, const Entity& self, int radius, Cost cost)
{
    const Cell own = gameState.ground->cellOf(self);
    std::optional<Cell> best;
    std::int64_t lowest = 0;
    for (Cell way{0, -radius}; way.y <= radius; ++way.y) {
        for (way.x = -radius; way.x <= radius; ++way.x) {
            const std::int64_t price = way != Cell() && gameState.ground->canStandIn(own + way)
                                           ? cost(Vec::centreOf(own + way))
                                           : -1;
            if (const std::int64_t sum = 64 * price + way.x * way.x + way.y * way.y;
                price >= 0 && (!best || sum < lowest)) {
                best = own + way;
                lowest = sum;
            }
        }
    }
    return best;
}

std::optional<Plan> offerToAvoid(const GameState& gameState, const Entity& self)
{
    const int danger = dangerAt(gameState, self.at);
    const auto cost = [&](Vec place) {
        const int there = dangerAt(gameState, place);
        return there < danger ? there : -1;
    };
    const std::optional<Cell> place =
        danger > 0 ? bestCellNear(gameState, self, gameState.ground->stage().isSideView ? 2 : 1, cost)
                   : std::nullopt;
    return place ? std::optional(Plan{Expert::Avoid, *place}) : std::nullopt;
}

std::optional<Plan> offerToEngage(const GameState& gameState, const Entity& self)
{
    const Entity* foe = gameState.targetFrom(self.at) ? nullptr : gameState.targetFrom(gameState.player().at);
    const auto cost = [&](Vec place) {
        return gameState.canShoot(place, *foe) && !(foe->at - place).isWithin(2 * one) &&
                       gameState.ground->isClear(place, gameState.player().at)
                   ? 0
                   : -1;
    };
    const std::optional<Cell> place = foe ? bestCellNear(gameState, self, 4, cost) : std::nullopt;
    return place ? std::optional(Plan{Expert::Engage, *place, foe->id}) : std::nullopt;
}

std::optional<Plan> offerToPickUp(const GameState& gameState, const Entity& self)
{
    const Entity* best = nullptr;
    for (const Entity& each : gameState.entities)
        if (each.kind == Kind::Pickup && (each.at - gameState.player().at).isWithin(leash - one / 2) &&
            (!best || (each.at - self.at).isWithin((best->at - self.at).length())))
            best = &each;
    return best ? std::optional(Plan{Expert::Pickup, best->at.cell(), best->id}) : std::nullopt;
}

std::optional<Expert> heirOf(Expert expert)
{
    return expert == Expert::Avoid     ? std::optional(Expert::Rethink)
           : expert == Expert::Engage  ? std::optional(Expert::Shoot)
           : expert == Expert::Rethink ? std::optional(Expert::CatchUp)
                                       : std::nullopt;
}

} // namespace

std::optional<Plan> Companion::offerOf(Expert expert, const GameState& gameState, const Entity& self) const
{
    if (gameState.tick < m_silentUntil[static_cast<int>(expert)])
        return std::nullopt;
    const Entity& player = gameState.player();
    const bool hasTrail =
        m_isOnTrail && !self.route.isOver() && (Vec::centreOf(self.route.goal) - player.at).isWithin(leash);
    const bool isBehind = !(player.at - self.at).isWithin(m_isOnTrail ? heel : leash);
    switch (expert) {
    case Expert::Avoid: return offerToAvoid(gameState, self);
    case Expert::Engage: return offerToEngage(gameState, self);
    case Expert::Shoot: {
        const Entity* foe = self.reload == 0 ? gameState.targetFrom(self.at) : nullptr;
        return foe ? std::optional(Plan{expert, foe->at.cell(), foe->id}) : std::nullopt;
    }
    case Expert::CatchUp:
        return isBehind && hasTrail ? std::optional(Plan{expert, self.route.goal, player.id}) : std::nullopt;
    case Expert::Rethink:
        return isBehind && !hasTrail ? std::optional(Plan{expert, player.at.cell(), player.id})
                                     : std::nullopt;
    case Expert::Pickup: break;
    }
    return offerToPickUp(gameState, self);
}

void Companion::rethink(GameState& gameState, Entity& self)
{
    const Entity& player = gameState.player();
    const Cell cell = gameState.ground->cellOf(player);
    // A player in mid-air will come down somewhere below.
    const CellRect goal =
        gameState.ground->isSettled(player) ? CellRect::of(cell) : CellRect{cell.x - 2, cell.y, 5, 6};
    const std::optional<Route> route = gameState.navigator->routeTo(self, goal);
    m_isOnTrail = route && !route->isOver();
    m_timesLost = route ? 0 : m_timesLost + 1;
    if (route) {
        self.route = *route;
        self.route.goal = cell;
    }
    if (!m_isOnTrail)
        m_silentUntil[static_cast<int>(Expert::Rethink)] = gameState.tick + ticksPerSecond / 2;
    // The player has taken a way that it cannot, such as by the hook.
    if (m_timesLost >= 4 && gameState.ground->isSettled(player)) {
        gameState.ground->place(self, cell);
        gameState.note(Event::Type::Rejoin, self);
    }
}

void Companion::begin(GameState& gameState, Entity& self, const Plan& plan)
{
    m_board.plan = plan;
    m_board.since = gameState.tick;
    if (plan.expert != Expert::Avoid && plan.expert != Expert::Engage && plan.expert != Expert::Pickup)
        return;
    const CellRect cells =
        plan.expert == Expert::Pickup ? gameState.entity(plan.target)->role->cells : CellRect::of(plan.place);
    const std::optional<Route> route = gameState.navigator->routeTo(self, cells, 3000);
    if (route && !route->isOver() && route->cells.size() <= 12) {
        self.route = *route;
        m_isOnTrail = false;
    } else {
        m_board.plan.reset();
        m_silentUntil[static_cast<int>(plan.expert)] = gameState.tick + ticksPerSecond;
    }
}

bool Companion::pursue(GameState& gameState, Entity& self, const Plan& plan)
{
    const Entity* target = gameState.entity(plan.target);
    switch (plan.expert) {
    case Expert::Avoid: return self.route.isOver();
    case Expert::Engage: return self.route.isOver() || !target || gameState.targetFrom(self.at);
    case Expert::Shoot:
        if (target) {
            gameState.fire(self, target->at - self.at);
            self.reload = ticksPerSecond / 4;
        }
        return true;
    case Expert::CatchUp:
        m_isOnTrail = m_isOnTrail && !(gameState.player().at - self.at).isWithin(heel);
        return !m_board.offers[static_cast<int>(Expert::CatchUp)];
    case Expert::Rethink: rethink(gameState, self); return true;
    case Expert::Pickup: break;
    }
    return self.route.isOver() || !target;
}

void Companion::act(GameState& gameState, Entity& self)
{
    for (int i = 0; i < std::ssize(m_board.offers); ++i)
        m_board.offers[i] = offerOf(static_cast<Expert>(i), gameState, self);
    const auto best =
        std::ranges::find_if(m_board.offers, [](const auto& offer) { return offer.has_value(); });
    const std::optional<Plan> winner = best == m_board.offers.end() ? std::nullopt : *best;
    if (winner && (!m_board.plan || winner->expert < m_board.plan->expert)) {
        m_board.interrupted = m_board.plan ? std::optional(m_board.plan->expert) : std::nullopt;
        m_board.handedOverBy.reset();
        begin(gameState, self, *winner);
    }
    if (const std::optional<Plan> plan = m_board.plan;
        plan &&
        m_board.since + (plan->expert == Expert::Shoot || plan->expert == Expert::Rethink ? 1 : 0) <=
            gameState.tick &&
        pursue(gameState, self, *plan)) {
        m_board.plan.reset();
        const std::optional<Expert> heir = heirOf(plan->expert);
        if (const std::optional<Plan> next = heir ? offerOf(*heir, gameState, self) : std::nullopt) {
            m_board.interrupted.reset();
            m_board.handedOverBy = plan->expert;
            begin(gameState, self, *next);
        }
    }
    // A jump that has begun is flown to its end, whatever it thinks meanwhile.
    const bool goesOn = m_board.plan || m_isOnTrail || !gameState.ground->isSettled(self);
    if (!gameState.ground->move(self, goesOn ? follow(self, self.route) : 0, GameState::heroSpeed))
        gameState.ground->place(self, gameState.ground->cellOf(gameState.player()));
}

} // namespace tw::game
