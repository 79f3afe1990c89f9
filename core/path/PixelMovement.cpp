#include "core/path/PixelMovement.h"

namespace tw::path {

PixelMovement::PixelMovement(std::shared_ptr<const Scenery> scenery, const Physics& physics,
                             std::vector<CellRect> walls)
    : m_scenery(std::move(scenery)), m_physics(physics), m_walls(std::move(walls)),
      m_pixels(m_scenery->pixelsOf(m_scenery->area)),
      m_gravity(std::max(1, perTick(physics.gravity) / Physics::ticksPerSecond)),
      m_planes({m_pixels.x, m_pixels.y, m_pixels.width, m_pixels.height + physics.size.height},
               [this](BitPlanes::Square& square) { paint(square); })
{
    constexpr int apart = 3;
    for (const Lift& lift : m_scenery->lifts) {
        Track& track = m_tracks.emplace_back();
        std::vector<Cell> places = lift.places;
        std::ranges::sort(places, {}, &Cell::y);
        for (const Cell place : places) {
            const CellRect own = CellRect::fromEdges(place.x - physics.size.width + 1, place.y,
                                                     place.x + lift.width, place.y + 1)
                                     .intersected(m_pixels.grown(band()));
            if (own.isEmpty())
                continue;
            const bool isNear = !track.rows.empty() && place.y < track.rows.rbegin()->first + apart;
            track.rows[isNear ? track.rows.rbegin()->first : place.y] |= {own.x, own.right() - 1};
            track.bounds = track.bounds.united(own);
        }
    }
}

void PixelMovement::paint(BitPlanes::Square& square) const
{
    const auto [width, height] = m_physics.size;
    const auto placesOf = [&, width = width](CellRect pixels, int bodyHeight) {
        return CellRect::fromEdges(pixels.x - width + 1, pixels.y + 1, pixels.right(),
                                   pixels.bottom() + bodyHeight);
    };
    const auto put = [&, height = height](const Piece& piece) {
        const CellRect touching = placesOf(piece.pixels, height);
        const CellRect withTop{touching.x, touching.y - 1, touching.width, touching.height + 1};
        square.markRow(withTop.y, touching);
        if (piece.kind == Piece::Solid || piece.kind == Piece::Hazard) {
            const bool isSolid = piece.kind == Piece::Solid;
            for (const bool isLow : {false, true}) {
                const CellRect places =
                    placesOf(piece.pixels, isLow && m_physics.crouch > 0 ? m_physics.crouch : height);
                square.fill(isSolid ? solidFor(isLow) : hazardFor(isLow), places);
                square.markRow(places.bottom(), places);
                for (const int row : {places.y, places.bottom() - 1})
                    square.markRow(row, isSolid ? CellRect() : places);
                if (m_physics.crouch == 0)
                    break;
            }
            return;
        }
        if (piece.kind != Piece::Liquid)
            square.fill(Ledge, {withTop.x, withTop.y, withTop.width, 1});
        if (piece.kind == Piece::Liquid)
            square.fill(Liquid, touching);
        if (piece.kind != Piece::Platform)
            square.fill(piece.kind == Piece::Spring ? Spring : Ladder,
                        piece.kind == Piece::Liquid ? touching : withTop);
    };
    const CellRect part = square.area();
    const CellRect near =
        CellRect::fromEdges(part.x, part.y - height - 1, part.right() + width, part.bottom() + 1)
            .intersected(m_pixels);
    const auto putNear = [&](Piece piece) {
        if (!piece.pixels.intersected(near).isEmpty()) {
            piece.pixels = piece.pixels.intersected(m_pixels);
            put(piece);
        }
    };
    if (!near.isEmpty())
        m_scenery->forEachPiece(near, putNear);
    for (const CellRect wall : m_walls)
        putNear({m_scenery->pixelsOf(wall.intersected(m_scenery->area))});
    for (const bool isLow : {false, true}) {
        square.fill(solidFor(isLow), CellRect::fromEdges(part.x, part.y, m_pixels.x, part.bottom()));
        square.fill(solidFor(isLow),
                    CellRect::fromEdges(m_pixels.right() - width + 1, part.y, part.right(), part.bottom()));
    }
}

int PixelMovement::springAt(int x, int y) const
{
    int speed = 0;
    const CellRect body{x, y - m_physics.size.height, m_physics.size.width, m_physics.size.height + 1};
    m_scenery->forEachPiece(body, [&](const Piece& piece) {
        if (piece.kind == Piece::Spring && !piece.pixels.intersected(body).isEmpty())
            speed = std::max(speed, piece.speed > 0 ? piece.speed : m_physics.jump * 3 / 2);
    });
    return std::min(speed, Physics::fastest);
}

CellRect PixelMovement::pixelsOf(Pose pose) const
{
    const int height = pose.isLow && m_physics.crouch > 0 ? m_physics.crouch : m_physics.size.height;
    return {pose.x, pose.y - height, m_physics.size.width, height};
}

sight::Point PixelMovement::pointOf(Pose pose) const
{
    return {(pose.x + m_physics.size.width / 2.0) / m_scenery->cell.width,
            1.0 * pose.y / m_scenery->cell.height};
}

CellRect PixelMovement::cellsUnder(const Poses& poses) const
{
    CellRect pixels = pixelsOf(poses.pose.at(poses.lanes.first()));
    pixels.width += poses.lanes.last() - pixels.x;
    return m_scenery->cellsOf(pixels);
}

std::pair<int, int> PixelMovement::placesTouching(CellRect cells) const
{
    const CellRect pixels = m_scenery->pixelsOf(cells);
    return {pixels.x - m_physics.size.width + 1, pixels.right() - 1};
}

int PixelMovement::longestStep() const
{
    return std::max({m_physics.speed, m_physics.dashSpeed, m_physics.wallJumpAway}) /
               Physics::ticksPerSecond +
           2;
}

int PixelMovement::longestWait() const
{
    std::size_t longest = 0;
    for (const Lift& lift : m_scenery->lifts)
        longest = std::max(longest, lift.places.size());
    return static_cast<int>(longest);
}

std::optional<Pose> PixelMovement::poseIn(Cell cell) const
{
    if (!m_scenery->area.contains(cell))
        return std::nullopt;
    const CellRect pixels = m_scenery->pixelsOf(CellRect::of(cell));
    const Cell wanted{pixels.x + (pixels.width - m_physics.size.width) / 2, pixels.bottom()};
    const int reach = (pixels.width + m_physics.size.width) / 2;
    for (const bool isLow : {false, true}) {
        std::optional<Cell> best;
        const auto distanceOf = [&](Cell place) {
            return std::abs(place.x - wanted.x) + std::abs(place.y - wanted.y);
        };
        for (int y = pixels.y; y < pixels.bottom() + std::max(1, m_physics.size.height - pixels.height + 1);
             ++y) {
            const LaneSet room = LaneSet(wanted.x - reach + 1, wanted.x + reach - 1).where([&](int index) {
                return roomIn(index, y, isLow);
            });
            if (const Cell place{room.isEmpty() ? 0 : room.nearestTo(wanted.x), y};
                !room.isEmpty() && (!best || distanceOf(place) < distanceOf(*best)))
                best = place;
        }
        if (best) {
            const Pose pose{.x = best->x, .y = best->y, .isLow = isLow};
            return isHeld(pose) ? pose : falling(pose);
        }
    }
    return std::nullopt;
}

std::vector<Stretch> PixelMovement::floorsIn(CellRect cells) const
{
    const CellRect pixels = m_scenery->pixelsOf(cells.intersected(m_scenery->area));
    std::vector<Stretch> floors;
    const LaneSet all =
        pixels.isEmpty() ? LaneSet() : LaneSet(pixels.x - m_physics.size.width, pixels.right());
    Word marks = 0;
    for (int y = pixels.y; y <= pixels.bottom(); ++y) {
        if (y == pixels.y || (y & 63) == 0)
            marks = m_planes.marks(all.begin(), all.end(), y);
        LaneSet left = isSet(marks, y)
                           ? all.where([&](int index) { return floorIn(index, y) & roomIn(index, y, true); })
                           : LaneSet();
        while (!left.isEmpty()) {
            const auto [first, last] = runAround(left.first(), left.first(), left.last(),
                                                 [&](int index) { return left.word(index); });
            floors.push_back({{first, y}, last + 1 - first});
            left = left.between(last + 1, left.last());
        }
    }
    return floors;
}

std::optional<Pose> PixelMovement::step(Pose pose, Move move) const
{
    std::optional<Pose> next;
    const Visit keep = [&](Move, const Poses& to) { next = to.pose.at(to.lanes.first()); };
    const Poses one{pose.at(0), {pose.x, pose.x}};
    if (!pose.isResting() || !isHeld(pose)) {
        fly({pose.isResting() ? falling(one.pose) : one.pose, one.lanes}, {move}, keep);
        return next;
    }
    const bool isUpright = !m_planes.at(Solid, pose.x, pose.y);
    const bool presses = move.leap == Move::Jump && !pose.holdsJump;
    const bool leaves =
        move.way.y > 0
            ? presses && m_physics.drops && !m_planes.at(solidFor(true), pose.x, pose.y + 1)
            : isUpright && (presses || m_planes.at(Spring, pose.x, pose.y) ||
                            (move.leap == Move::Hop && move.way.x != 0 && m_physics.dashTicks > 0));
    if (!leaves)
        return walk(pose, move);
    leaveGround(one, {move}, keep);
    return next;
}

bool PixelMovement::isWaypoint(Pose pose, Effort effort) const
{
    const bool leavesWall = pose.burst > 0 && !pose.isDashing && pose.stride == 1;
    const bool fallsDeep = effort == Effort::Generous && pose.stride == 0 && pose.origin == pose.y - band();
    return pose.isResting() || leavesWall || fallsDeep;
}

Stretch PixelMovement::stretchAt(Pose pose, int lowest, int highest, Effort effort) const
{
    if (pose.lift != Pose::noLift)
        return {{.lift = pose.lift}};
    if (pose.isResting() && !isHeld(pose))
        pose = falling(pose);
    pose.clock = 0;
    if (!pose.isResting() && (pose.burst > 0 || !isWaypoint(pose, effort)))
        return {pose};
    const int y = pose.y;
    // Deep falls are shared by all who come by nearly the same place.
    const auto [first, last] =
        pose.isResting() ? runAround(pose.x, lowest, highest,
                                     [&](int index) { return holdIn(index, y) & roomIn(index, y, true); })
                         : runAround(pose.x, std::max(lowest, pose.x & ~31), std::min(highest, pose.x | 31),
                                     [&](int index) { return roomIn(index, y, pose.isLow); });
    return {pose.isResting() ? Pose{first, y} : pose.at(first), last + 1 - first};
}

std::vector<Poses> PixelMovement::posesOf(const Stretch& stretch, Effort effort, int clock) const
{
    Pose pose = stretch.pose.at(0);
    pose.clock = m_tracks.empty() ? 0 : clock;
    std::vector<Poses> all;
    // All of a floor can be crawled over. Those who stand upright are there only for what they touch.
    const auto add = [&](const LaneSet& lanes) {
        if (pose.isResting() && m_physics.crouch > 0) {
            pose.isLow = false;
            if (LaneSet upright = lanes.where([&](int index) { return roomIn(index, pose.y, false); });
                !upright.isEmpty())
                all.push_back({pose, std::move(upright)});
            pose.isLow = true;
        }
        all.push_back({pose, lanes});
    };
    if (pose.lift == Pose::noLift) {
        add({stretch.pose.x, stretch.last()});
        return all;
    }
    const auto addRow = [&](int y, const LaneSet& lanes) {
        pose.y = y;
        if (const LaneSet room = lanes.where([&](int index) { return roomIn(index, y, true); });
            !room.isEmpty())
            add(room);
    };
    if (const Lift& lift = m_scenery->lifts[pose.lift]; clock != Pose::anyTime) {
        const Cell place = lift.placeAt(clock);
        addRow(place.y, {place.x - m_physics.size.width + 1, place.x + lift.width - 1});
        return all;
    }
    const std::map<int, LaneSet>& rows = m_tracks[pose.lift].rows;
    for (std::size_t i = 0; const auto& [y, lanes] : rows)
        if (const std::size_t number = i++; effort == Effort::Generous || number % 4 == 0 || i == rows.size())
            addRow(y, lanes);
    return all;
}

void PixelMovement::branch(const Poses& from, Effort effort, const Visit& visit) const
{
    if (!from.pose.isResting())
        branchInTheAir(from, effort, visit);
    else if (from.pose.isLow || m_physics.crouch == 0)
        branchOnFoot(from, effort, visit);
}

} // namespace tw::path
