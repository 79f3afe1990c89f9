/// How `PixelMovement` jumps, dashes and falls.
#include "core/path/PixelMovement.h"

#include <map>

namespace tw::path {

/// One tick in the air, once the keys have had their effect: sideways, and then row by row.
class PixelMovement::Tick {
public:
    Tick(const PixelMovement& movement, Pose pose, LaneSet lanes, const Steering& steering,
         const Visit& visit)

        : m_movement(movement), m_planes(movement.m_planes), m_physics(movement.m_physics),
          m_steering(steering), m_visit(visit), m_pose(pose), m_from(std::move(lanes)),
          m_solid(movement.solidFor(pose.isLow)), m_hazard(movement.hazardFor(pose.isLow)),
          m_isGenerous(steering.isGenerous())
    {
    }

    void run()
    {
        if (m_from.isEmpty())
            return;
        const int before = m_pose.y;
        const bool isDashing = m_pose.isDashing;
        steer();
        const int rows = isDashing ? 0 : fall();
        count();
        if (m_flying.isEmpty())
            return;
        m_nearPlanes =
            m_planes.planesIn(m_flying.begin() - int{m_isGenerous}, m_flying.end() + int{m_isGenerous},
                              std::min(before, before + rows), std::max(before, before + rows));
        if (rows == 0 && m_pose.speed <= 0)
            dieIn(before);
        else
            sweep(before, handOverAt(before, before + rows));
        if (m_pose.y > m_movement.m_pixels.bottom())
            return;
        takeHold();
        offer(m_pose, std::move(m_flying));
    }

private:
    void offer(const Pose& pose, LaneSet&& lanes, bool climbs = false) const
    {
        if (!lanes.isEmpty())
            m_visit({{0, climbs ? -1 : m_steering.move.way.y}, m_steering.move.leap},
                    {pose, std::move(lanes)});
    }

    bool isNear(Plane plane) const { return (m_nearPlanes >> plane & 1) != 0; }

    void dieIn(int y)
    {
        if (isNear(m_hazard))
            m_flying.take(m_planes.row(m_hazard, y));
    }

    void land(int y, LaneSet&& lanes, bool climbs = false, int lift = Pose::noLift) const
    {
        if (lanes.isEmpty())
            return;
        Pose pose = atRest(m_pose);
        pose.y = y;
        pose.lift = static_cast<std::int16_t>(lift);
        offer(pose, std::move(lanes), climbs);
    }

    /// Adds where they get to, and notes who ends up pressing against a wall. A generous search may stop
    /// anywhere.
    void steerIn(int y)
    {
        const int chosen = m_way != 0 ? m_way : m_steering.move.way.x;
        const bool triesAll = m_steering.effort && m_way == 0;
        const auto openIn = [&](int index) {
            return ~(m_planes.word(m_solid, index, y) |
                     (m_isGenerous ? m_planes.word(m_hazard, index, y) : 0));
        };
        const int begin = (m_from.first() - m_pixels) >> 6;
        // A word, with those to its left and right.
        std::array<Word, 3> open{0, ~Word{0}, openIn(begin)};
        LaneSet passing = LaneSet::made(begin, ((m_from.last() + m_pixels) >> 6) + 1, [&](int index) {
            open = {open[1], open[2], openIn(index + 1)};
            Word all = triesAll || chosen == 0 ? m_from.word(index) : 0;
            if (triesAll || chosen < 0)
                all |= slide<-1>(index, open[1], open[2]);
            if (triesAll || chosen > 0)
                all |= slide<1>(index, open[1], open[0]);
            return all;
        });
        if (m_pressing[0].isEmpty() && m_pressing[1].isEmpty() && m_flying.isEmpty()) {
            m_flying = std::move(passing);
        } else {
            m_flying |= passing;
            m_flying |= m_pressing[0];
            m_flying |= m_pressing[1];
            m_unhindered = std::move(passing);
        }
    }

    /// One word of it, with what comes over from the word before.
    template <int way>
    Word slide(int index, Word open, Word openBefore)
    {
        const auto ahead = [](Word word, Word before) {
            return way > 0 ? word << 1 | before >> 63 : word >> 1 | before << 63;
        };
        Word here = m_from.word(index);
        Word before = m_from.word(index - way);
        Word passed = here;
        Word stops = 0;
        for (int i = 0; i < m_pixels; ++i) {
            here = ahead(here, before);
            before = ahead(before, 0) & openBefore;
            stops |= here & ~open;
            passed |= here &= open;
        }
        for (; stops != 0 && !m_isGenerous; stops &= stops - 1) {
            const int x = index * 64 + std::countr_zero(stops) - way;
            m_pressing[way > 0 ? 1 : 0] |= {x, x};
        }
        return m_isGenerous ? passed : here;
    }

    void steer()
    {
        constexpr int second = Physics::ticksPerSecond;
        m_way = m_pose.burst == 0 ? 0 : m_pose.burstWay;
        const int speed = m_way == 0         ? (m_pose.isLow ? m_physics.speed / 2 : m_physics.speed)
                          : m_pose.isDashing ? m_physics.dashSpeed
                                             : m_physics.wallJumpAway;
        const int ahead = m_isGenerous ? second - 1 : 0;
        m_pixels = (speed * (m_pose.stride + 1) + ahead) / second - (speed * m_pose.stride + ahead) / second;
        m_pose.stride = static_cast<std::uint8_t>(m_pose.stride % second + 1);
        steerIn(m_pose.y);
    }

    /// Returns how many rows that takes it down.
    int fall()
    {
        const int before = m_pose.speed;
        m_pose.speed = std::min(before + m_movement.m_gravity, perTick(m_physics.fallSpeed));
        const int distance = m_pose.fraction + (before + m_pose.speed) / 2;
        m_pose.fraction = distance & (whole - 1);
        // A game that adds up its speeds in another order gets up to half a tick's worth higher.
        const int allowance = m_isGenerous && before < 0 && m_pose.speed >= 0
                                  ? m_physics.jump / (2 * Physics::ticksPerSecond) + 2
                                  : 0;
        return floorDiv(distance, whole) - allowance;
    }

    void count()
    {
        m_pose.coyote -= m_pose.coyote > 0 ? 1 : 0;
        if (m_pose.burst > 0 && --m_pose.burst == 0) {
            m_pose.stride = m_pose.isDashing ? 0 : m_pose.stride;
            m_pose.isDashing = false;
            m_pose.burstWay = 0;
        }
        if (!m_movement.m_tracks.empty() && m_pose.clock != Pose::anyTime)
            ++m_pose.clock;
    }

    /// A generous search ends a deep fall at the next of a few rows, and goes on from there a little more
    /// slowly.
    int handOverAt(int from, int to)
    {
        const int band = m_movement.band();
        const int row = to - floorMod(to, band);
        if (!m_isGenerous || row <= from || row - m_pose.origin < band / 2)
            return to;
        const int coarse = 8 * m_movement.m_gravity;
        m_pose.speed -= m_pose.speed == perTick(m_physics.fallSpeed) ? 0 : m_pose.speed % coarse;
        m_pose.fraction = m_pose.stride = m_pose.coyote = 0;
        m_pose.origin = row - band;
        return row;
    }

    void sweep(int from, int to)
    {
        const int way = to < from ? -1 : 1;
        const std::vector<int> lifts = way > 0 ? liftsNear(from, to) : std::vector<int>();
        Word marks = 0;
        for (int y = from; y != to + way && !m_flying.isEmpty(); y += way) {
            if (y == from || (y & 63) == (way > 0 ? 0 : 63))
                marks = m_planes.marks((m_flying.first() - m_pixels - 1) >> 6,
                                       ((m_flying.last() + m_pixels + 1) >> 6) + 1, y);
            if (y == from || isSet(marks, y))
                passRow(y, y != from, y == to, way);
            for (const int number : lifts)
                meetLift(number, y, y == from);
        }
        m_pose.y = to;
    }

    void passRow(int y, bool hasMoved, bool isLast, int way)
    {
        if (m_isGenerous && hasMoved) {
            m_from = m_from & m_flying;
            if (!m_from.isEmpty())
                steerIn(y);
        }
        dieIn(y);
        const auto floor = [&](int index) { return m_movement.floorIn(index, y); };
        if (way > 0 && (!m_isGenerous || y >= m_pose.origin)) {
            land(y, m_flying.take(floor));
        } else if (m_isGenerous) {
            // A jump that is cut short could end here, or stay under a platform.
            land(y, m_flying.where(floor));
            if (way > 0)
                m_flying.take(m_planes.row(m_solid, y + 1));
        }
        for (const int side : {0, 1})
            if (way > 0 && !m_pressing[side].isEmpty())
                slipIn(side, y);
        if (way > 0 || isLast)
            return;
        LaneSet stopped = m_flying.take([&](int index) {
            return m_planes.word(m_solid, index, y - 1) |
                   (m_isGenerous ? m_planes.word(m_hazard, index, y - 1) : 0);
        });
        Pose pose = m_pose;
        pose.y = y;
        pose.speed = m_isGenerous ? std::clamp(pose.speed, -perTick(m_physics.jumpCut), 0) : 0;
        pose.fraction = 0;
        offer(pose, std::move(stopped));
    }

    /// Pressing against a wall, it steps into an opening as it falls past.
    void slipIn(int side, int y)
    {
        const int way = 2 * side - 1;
        LaneSet inside = (m_pressing[side] & m_flying).shifted(way).where([&](int index) {
            return m_movement.roomIn(index, y, m_pose.isLow) & m_movement.floorIn(index, y);
        });
        if (inside.isEmpty())
            return;
        m_pressing[side] = m_pressing[side] - inside.shifted(-way);
        m_flying = m_flying & (m_unhindered | m_pressing[0] | m_pressing[1]);
        land(y, std::move(inside));
    }

    void meetLift(int number, int y, bool isFirst)
    {
        if (m_pose.clock == Pose::anyTime) {
            const std::map<int, LaneSet>& rows = m_movement.m_tracks[number].rows;
            if (const auto row = rows.find(y); row != rows.end())
                land(y, m_flying & row->second, false, number);
            return;
        }
        const Lift& lift = m_movement.m_scenery->lifts[number];
        const Cell place = lift.placeAt(m_pose.clock);
        const bool roseToIt = isFirst && place.y < y && y <= lift.placeAt(m_pose.clock - 1).y;
        if (place.y != y && !roseToIt)
            return;
        LaneSet over = m_flying.between(place.x - m_physics.size.width + 1, place.x + lift.width - 1)
                           .where([&](int index) { return m_movement.roomIn(index, place.y, m_pose.isLow); });
        m_flying = m_flying - over;
        land(place.y, std::move(over), false, number);
    }

    std::vector<int> liftsNear(int top, int bottom) const
    {
        const CellRect passed = CellRect::fromEdges(m_flying.first() - m_pixels, top - 64,
                                                    m_flying.last() + m_pixels + 1, bottom + 1);
        std::vector<int> numbers;
        for (int number = 0; number < std::ssize(m_movement.m_tracks); ++number)
            if (!m_movement.m_tracks[number].bounds.intersected(passed).isEmpty())
                numbers.push_back(number);
        return numbers;
    }

    void takeHold()
    {
        const int y = m_pose.y;
        if (m_pose.speed > 0 && isNear(Liquid))
            land(y, m_isGenerous ? m_flying.where(m_planes.row(Liquid, y))
                                 : m_flying.take(m_planes.row(Liquid, y)));
        // Not while the key for jumping is down, or it could not jump from a ladder while it climbs.
        if (!isNear(Ladder) || (m_pose.holdsJump && !m_isGenerous))
            return;
        if (m_steering.effort)
            land(y, m_flying.where(m_planes.row(Ladder, y)), true);
        else if (m_steering.move.way.y < 0)
            land(y, m_flying.take(m_planes.row(Ladder, y)), true);
    }

    const PixelMovement& m_movement;
    const BitPlanes& m_planes;
    const Physics& m_physics;
    const Steering& m_steering;
    const Visit& m_visit;
    Pose m_pose;
    LaneSet m_from;
    Plane m_solid;
    Plane m_hazard;
    bool m_isGenerous;
    /// Sideways: the way that a burst takes it, and how far it gets.
    int m_way = 0;
    int m_pixels = 0;
    unsigned m_nearPlanes = 0;
    LaneSet m_flying;
    /// Where any meet a wall: who met none, and who met one to the left and to the right.
    LaneSet m_unhindered;
    std::array<LaneSet, 2> m_pressing;
};

Pose PixelMovement::launched(Pose pose, int speed, bool holdsJump) const
{
    Pose next = falling(pose);
    next.speed = -perTick(speed);
    next.holdsJump = holdsJump;
    next.isLow = pose.isLow && !pose.isResting();
    next.airJumps = pose.airJumps;
    next.hasDashed = pose.hasDashed;
    return next;
}

void PixelMovement::leaveGround(const Poses& from, const Steering& steering, const Visit& visit) const
{
    const int y = from.pose.y;
    const bool jumps = steering.move.leap == Move::Jump;
    if (steering.move.way.y > 0) {
        Pose below = falling(from.pose);
        below.origin = ++below.y;
        below.holdsJump = true;
        // A lift that may be anywhere can be stepped off anywhere.
        const bool stepsOff = from.pose.lift != Pose::noLift && from.pose.clock == Pose::anyTime;
        LaneSet upright =
            m_physics.drops || stepsOff
                ? from.lanes.where([&](int index) { return ~m_planes.word(solidFor(true), index, y + 1); })
                : LaneSet();
        LaneSet low = upright.take(m_planes.row(Solid, y + 1));
        for (const bool isLow : {false, true}) {
            below.isLow = isLow;
            Tick(*this, below, std::move(isLow ? low : upright), steering, visit).run();
        }
        return;
    }
    LaneSet upright = from.lanes.where([&](int index) { return ~m_planes.word(Solid, index, y); });
    std::map<int, LaneSet> bySpeed;
    upright.take(m_planes.row(Spring, y)).forEach([&](int x) { bySpeed[springAt(x, y)] |= {x, x}; });
    for (const auto& [speed, lanes] : bySpeed)
        Tick(*this, launched(from.pose, speed, jumps), lanes, steering, visit).run();
    Pose standing = falling(from.pose);
    standing.isLow = false;
    if (jumps)
        Tick(*this, takingOff(from.pose), std::move(upright), steering, visit).run();
    else if (!upright.isEmpty())
        fly({standing, upright}, steering, visit);
}

void PixelMovement::fly(const Poses& from, const Steering& steering, const Visit& visit) const
{
    Pose pose = from.pose;
    LaneSet lanes = from.lanes;
    const Move move = steering.move;
    const bool holds = move.leap == Move::Jump;
    // A generous search need not let go of the key first.
    const bool presses =
        holds && !pose.isDashing && (!pose.holdsJump || (steering.isGenerous() && move.way.y < 0));
    if (presses && pose.coyote > 0)
        return Tick(*this, takingOff(pose), std::move(lanes), steering, visit).run();
    for (int way = -1; way <= 1 && presses && m_physics.wallJumpUp > 0; way += 2) {
        Pose away = launched(pose, m_physics.wallJumpUp, true);
        away.burstWay = static_cast<std::int8_t>(way);
        away.burst =
            static_cast<std::int16_t>(std::clamp(-away.speed / m_gravity, 2, Physics::ticksPerSecond - 1));
        // The sides of the area are no walls to push off.
        const LaneSet atWall = lanes.shifted(-way)
                                   .where(m_planes.row(solidFor(pose.isLow), pose.y))
                                   .between(m_pixels.x, m_pixels.right() - m_physics.size.width)
                                   .shifted(way);
        lanes = steering.isGenerous() ? lanes : lanes - atWall;
        Tick(*this, away, atWall, steering, visit).run();
    }
    if (presses && pose.airJumps < m_physics.airJumps && (!steering.isGenerous() || pose.speed >= 0)) {
        const int origin = std::max(pose.origin, pose.y);
        pose = takingOff(pose);
        pose.origin = origin;
        ++pose.airJumps;
    } else if (presses && steering.effort) {
        return;
    } else if (move.leap == Move::Hop && move.way.x != 0 && m_physics.dashTicks > 0 && !pose.hasDashed) {
        const int origin = pose.origin;
        pose = launched(pose, 0, false);
        pose.origin = origin;
        pose.hasDashed = pose.isDashing = true;
        pose.burst = static_cast<std::int16_t>(m_physics.dashTicks);
        pose.burstWay = static_cast<std::int8_t>(move.way.x);
    } else if (pose.holdsJump && !holds && pose.speed < -perTick(m_physics.jumpCut)) {
        pose.speed = -perTick(m_physics.jumpCut);
        pose.fraction = 0;
    }
    pose.holdsJump = holds;
    Tick(*this, pose, std::move(lanes), steering, visit).run();
}

void PixelMovement::branchInTheAir(const Poses& from, Effort effort, const Visit& visit) const
{
    const Pose& pose = from.pose;
    const int depth = pose.y - pose.origin;
    if (effort == Effort::Usual && depth > band() / 2)
        return;
    const auto attempt = [&](Cell way, Move::Leap leap) { fly(from, {{way, leap}, effort}, visit); };
    const bool rises = pose.holdsJump && pose.speed < 0;
    attempt({}, rises ? Move::Jump : Move::None);
    if (rises && effort == Effort::Thorough && pose.stride % 2 == 1 && pose.airJumps == 0)
        attempt({}, Move::None);
    const bool isAtTop = pose.speed > 0 && pose.speed <= 2 * m_gravity;
    const bool isBackDown = depth >= 0 && depth * std::int64_t{whole} < pose.speed && pose.coyote == 0;
    const bool isOften =
        effort == Effort::Thorough && pose.speed >= 0 && pose.stride % (depth < band() ? 3 : 10) == 0;
    const bool isTime =
        effort == Effort::Generous || isOften ||
        (isAtTop && pose.coyote == 0 && (effort == Effort::Thorough || pose.speed > m_gravity)) || isBackDown;
    const bool jumpsLate = pose.coyote == 1 || (pose.coyote > 0 && effort != Effort::Usual);
    const bool hasJump = m_physics.wallJumpUp > 0 || pose.airJumps < m_physics.airJumps;
    if (!pose.isDashing && (jumpsLate || (isTime && hasJump)) &&
        (!pose.holdsJump || effort == Effort::Generous))
        attempt({0, effort == Effort::Generous ? -1 : 0}, Move::Jump);
    for (const int way : {-1, 1})
        if (isTime && m_physics.dashTicks > 0 && !pose.hasDashed)
            attempt({way, 0}, Move::Hop);
}

} // namespace tw::path
