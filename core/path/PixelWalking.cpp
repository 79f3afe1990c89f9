/// How `PixelMovement` walks, climbs and rides.
#include "core/path/PixelMovement.h"

namespace tw::path {

Pose PixelMovement::atRest(Pose pose)
{
    return {.x = pose.x, .y = pose.y, .clock = pose.clock, .holdsJump = pose.holdsJump, .isLow = pose.isLow};
}

Pose PixelMovement::falling(Pose pose)
{
    Pose next = atRest(pose);
    next.tick = 0;
    next.origin = pose.y;
    return next;
}

bool PixelMovement::isHeld(Pose pose) const
{
    if (pose.lift == Pose::noLift || pose.clock == Pose::anyTime)
        return pose.lift != Pose::noLift || isSet(holdIn(pose.x >> 6, pose.y), pose.x);
    const Lift& lift = m_scenery->lifts[pose.lift];
    const Cell place = lift.placeAt(pose.clock);
    return pose.y == place.y && pose.x > place.x - m_physics.size.width && pose.x < place.x + lift.width;
}

/// A tick later. A lift that would take it into a wall goes on without it.
Pose PixelMovement::carried(Pose pose) const
{
    if (m_tracks.empty() || pose.clock == Pose::anyTime)
        return pose;
    ++pose.clock;
    if (pose.lift == Pose::noLift)
        return pose;
    const Lift& lift = m_scenery->lifts[pose.lift];
    const Cell by = lift.placeAt(pose.clock) - lift.placeAt(pose.clock - 1);
    for (const Cell part : {Cell{0, by.y}, Cell{by.x, 0}}) {
        if (!m_planes.at(solidFor(true), pose.x + part.x, pose.y + part.y)) {
            pose.x += part.x;
            pose.y += part.y;
        }
    }
    return isHeld(pose) ? pose : falling(pose);
}

Pose PixelMovement::walkedAPixel(Pose pose, int way, bool ducks) const
{
    const Plane solid = solidFor(pose.isLow);
    const int x = pose.x + way;
    const auto moved = [&](int y) {
        Pose next = pose.at(x);
        next.y = y;
        next.lift = Pose::noLift;
        return next;
    };
    const auto canRiseTo = [&](int y) { return !m_planes.at(solid, x, y) && !m_planes.at(solid, pose.x, y); };
    // The foot of a slope that bears only from above.
    for (int y = pose.y - m_physics.step; y < pose.y && !ducks && hasFloor(pose); ++y)
        if (m_planes.at(Ledge, x, y) && !m_planes.at(Ledge, pose.x, y) && canRiseTo(y))
            return moved(y);
    if (m_planes.at(solid, x, pose.y)) {
        for (int y = pose.y - 1; y >= pose.y - m_physics.step; --y)
            if (canRiseTo(y) && hasFloor({x, y}))
                return moved(y);
        return pose;
    }
    if (isHeld(pose.at(x)))
        return pose.at(x);
    for (int y = pose.y; y <= pose.y + m_physics.step; ++y)
        if (hasFloor({x, y}))
            return moved(y);
    Pose next = falling(pose.at(x));
    next.coyote = static_cast<std::uint8_t>(m_physics.coyoteTicks);
    return next;
}

Pose PixelMovement::climbedAPixel(Pose pose, int way) const
{
    const auto canClimbAt = [&](int x) {
        return m_planes.at(Ladder, x, std::min(pose.y, pose.y + way)) &&
               !m_planes.at(solidFor(true), x, pose.y + way);
    };
    if (pose.lift != Pose::noLift)
        return pose;
    if (canClimbAt(pose.x)) {
        pose.y += way;
        return isHeld(pose) ? pose : falling(pose);
    }
    // Caught on the edge of a hatch, it slides into that.
    for (int gap = 1; gap <= m_physics.size.width / 2; ++gap)
        for (const int side : {-1, 1})
            if (canClimbAt(pose.x + side * gap) && isHeld(pose.at(pose.x + side)) &&
                !m_planes.at(solidFor(true), pose.x + side, pose.y))
                return pose.at(pose.x + side);
    return pose;
}

std::optional<Pose> PixelMovement::walk(Pose pose, Move move) const
{
    const bool climbs = move.way.x == 0 && move.way.y != 0;
    const bool ducks = move.way.y > 0;
    const auto stoop = [&] {
        pose.isLow = m_physics.crouch > 0 && (ducks || m_planes.at(Solid, pose.x, pose.y));
    };
    const auto isSafe = [&] {
        return !m_planes.at(hazardFor(pose.isLow), pose.x, pose.y) && pose.y <= m_pixels.bottom();
    };
    pose.holdsJump = move.leap == Move::Jump;
    pose = carried(pose);
    stoop();
    const int stride = pose.stride;
    const int speed = climbs || pose.isLow ? m_physics.speed / 2 : m_physics.speed;
    const int pixels = move.way == Cell() ? 0
                       : stride == 0      ? 1
                                          : speed * stride / Physics::ticksPerSecond -
                                           speed * (stride - 1) / Physics::ticksPerSecond;
    for (int i = 0; i < pixels && pose.isResting() && isSafe(); ++i) {
        pose = climbs ? climbedAPixel(pose, move.way.y) : walkedAPixel(pose, move.way.x, ducks);
        stoop();
    }
    if (pose.isResting())
        pose.stride =
            static_cast<std::uint8_t>(move.way == Cell() ? 0 : stride % Physics::ticksPerSecond + 1);
    return isSafe() ? std::optional(pose) : std::nullopt;
}

/// On a ladder, a generous search leaves only from every third row. A fall from the one above gets as far,
/// and so does a jump from the one below, which rises two rows too high.
bool PixelMovement::isCoveredByRowsNear(const Poses& from) const
{
    const int y = from.pose.y;
    const auto isOffLadder = [&](int index) {
        Word isOn = ~Word{0};
        for (int row = y - 2; row <= y + 2; ++row)
            isOn &= m_planes.word(Ladder, index, row) & roomIn(index, row, false) &
                    ~m_planes.word(Spring, index, row) & ~floorIn(index, row);
        return ~isOn;
    };
    return y % 3 != 0 && from.lanes.where(isOffLadder).isEmpty();
}

void PixelMovement::branchOnFoot(const Poses& from, Effort effort, const Visit& visit) const
{
    const int y = from.pose.y;
    const bool isOnLift = from.pose.lift != Pose::noLift;
    const auto canClimb = [&](int way) {
        return isOnLift ? LaneSet() : from.lanes.where([&](int index) {
            return m_planes.word(Ladder, index, std::min(y, y + way)) & roomIn(index, y + way, true);
        });
    };
    // One row of a ladder is much like the next.
    const bool isAmongMany =
        !isOnLift && effort != Effort::Generous && y % (effort == Effort::Usual ? 8 : 2) != 0;
    const bool isMidLadder =
        effort == Effort::Generous
            ? !isOnLift && isCoveredByRowsNear(from)
            : isAmongMany && from.lanes.where([&](int index) { return floorIn(index, y); }).isEmpty() &&
                  !canClimb(-1).isEmpty();
    for (const int way : {-1, 1}) {
        LaneSet loose = canClimb(way);
        LaneSet held = loose.take([&](int index) { return holdIn(index, y + way); });
        // Going up, it straightens where it can.
        const auto straightens = [&](int index) {
            return way < 0 ? ~(m_planes.word(Solid, index, y) & m_planes.word(Solid, index, y + way)) : 0;
        };
        const LaneSet upright = held.take(straightens).where([&](int index) {
            return roomIn(index, y + way, false) & ~m_planes.word(Hazard, index, y);
        });
        for (const LaneSet& part : {upright, held, loose})
            if (!part.isEmpty())
                offerStep(from.pose.at(part.first()), {{0, way}}, [&](Move move, Poses&& to) {
                    visit(move, to.pose.y == y + way ? Poses{to.pose, part} : std::move(to));
                });
    }
    int stepsOnFoot = 0;
    const Visit onFoot = [&](Move move, Poses to) {
        stepsOnFoot += to.pose.isResting() && move.way.y > 0 ? 1 : 0;
        if (to.pose.isResting() || !isMidLadder)
            visit(move, std::move(to));
    };
    for (const int way : {-1, 1}) {
        const Pose end = from.pose.at(way < 0 ? from.lanes.first() : from.lanes.last());
        const auto leave = [&](Move move, Poses to) {
            if (to.pose.lift == Pose::noLift)
                return onFoot(move, std::move(to));
            // A lift that may be anywhere has no edge of its own.
            if (from.pose.clock == Pose::anyTime)
                onFoot(move, {falling(to.pose), to.lanes});
        };
        offerStep(end, {{way, 0}}, leave);
        offerStep(end, {{way, 1}}, leave);
        for (int above = y - m_physics.step; above < y; ++above)
            from.lanes.shifted(way)
                .where(m_planes.row(Ledge, above))
                .shifted(-way)
                .where([&](int index) { return ~m_planes.word(Ledge, index, above); })
                .forEach([&](int x) {
                    offerStep(from.pose.at(x), {{way, 0}}, visit);
                });
    }
    // So is one step of a slope.
    const bool isMidSlope = isAmongMany && stepsOnFoot == 2 && from.lanes.count() < m_physics.size.width / 2;
    if (isMidLadder || isMidSlope)
        return;
    leaveGround(from, {{{}, Move::Jump}, effort}, visit);
    leaveGround(from, {{{0, 1}, Move::Jump}, effort}, visit);
    for (const int way : {-1, 1})
        if (m_physics.dashTicks > 0)
            leaveGround(from, {{{way, 0}, Move::Hop}, effort}, visit);
}

} // namespace tw::path
