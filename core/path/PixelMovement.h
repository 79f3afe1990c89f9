/// A character that moves in pixels, in whole numbers and at 60 ticks. Its body is a box. It has no inertia
/// sideways, and a tap on the ground moves it by one pixel. docs/paths.md states the rules.
#pragma once

#include "core/path/BitPlanes.h"
#include "core/path/Movement.h"
#include "core/path/Physics.h"

#include <map>

namespace tw::path {

class PixelMovement : public Movement {
public:
    /// `walls` are cells.
    PixelMovement(std::shared_ptr<const Scenery> scenery, const Physics& physics,
                  std::vector<CellRect> walls = {});

    const Physics& physics() const { return m_physics; }
    const Scenery& scenery() const { return *m_scenery; }
    CellRect pixelsOf(Pose pose) const;
    bool fits(Pose pose) const { return !m_planes.at(solidFor(pose.isLow), pose.x, pose.y); }
    /// At the start of a jump, wherever it is.
    Pose takingOff(Pose pose) const { return launched(pose, m_physics.jump, true); }
    /// Where it could stand among those cells, however it got there.
    std::vector<Stretch> floorsIn(CellRect cells) const;
    bool hasFloor(Pose pose) const { return isSet(floorIn(pose.x >> 6, pose.y), pose.x); }

    std::optional<Pose> step(Pose pose, Move move) const override;
    std::optional<Pose> poseIn(Cell cell) const override;
    CellRect bodyOf(Pose pose) const override { return m_scenery->cellsOf(pixelsOf(pose)); }
    sight::Point pointOf(Pose pose) const override;
    CellRect cellsUnder(const Poses& poses) const override;
    std::pair<int, int> placesTouching(CellRect cells) const override;
    int longestStep() const override;
    bool isFullyTried() const override { return false; }
    bool isWaypoint(Pose pose, Effort effort) const override;
    Stretch stretchAt(Pose pose, int lowest, int highest, Effort effort) const override;
    std::vector<Poses> posesOf(const Stretch& stretch, Effort effort, int clock) const override;
    int longestWait() const override;
    void branch(const Poses& from, Effort effort, const Visit& visit) const override;

private:
    /// A bit tells what the body would touch at that place.
    enum Plane { Solid, SolidWhenLow, Hazard, HazardWhenLow, Ledge, Ladder, Liquid, Spring };
    /// Of a pixel.
    static constexpr int whole = 1 << 16;
    /// With no effort it steers as the move says, and otherwise in every way.
    struct Steering {
        Move move;
        std::optional<Effort> effort = {};

        bool isGenerous() const { return effort == Effort::Generous; }
    };
    /// Where a body can be on a lift at any time, in rows that are a few pixels apart.
    struct Track {
        CellRect bounds;
        std::map<int, LaneSet> rows;
    };
    class Tick;

    static bool isSet(Word word, int x) { return (word >> (x & 63) & 1) != 0; }
    static int perTick(int speed)
    {
        return static_cast<int>(std::int64_t{speed} * whole / Physics::ticksPerSecond);
    }
    Plane solidFor(bool isLow) const { return isLow && m_physics.crouch > 0 ? SolidWhenLow : Solid; }
    Plane hazardFor(bool isLow) const { return isLow && m_physics.crouch > 0 ? HazardWhenLow : Hazard; }
    Word roomIn(int index, int y, bool isLow) const
    {
        return ~(m_planes.word(solidFor(isLow), index, y) | m_planes.word(hazardFor(isLow), index, y));
    }
    Word floorIn(int index, int y) const
    {
        return m_planes.word(solidFor(true), index, y + 1) | m_planes.word(Ledge, index, y);
    }
    Word holdIn(int index, int y) const { return floorIn(index, y) | m_planes.word(Ladder, index, y); }
    void paint(BitPlanes::Square& square) const;
    int springAt(int x, int y) const;
    int band() const { return 16 * std::max(16, m_scenery->cell.height); }

    // On the ground, in PixelWalking.cpp.
    static Pose atRest(Pose pose);
    static Pose falling(Pose pose);
    bool isHeld(Pose pose) const;
    Pose carried(Pose pose) const;
    Pose walkedAPixel(Pose pose, int way, bool ducks) const;
    Pose climbedAPixel(Pose pose, int way) const;
    std::optional<Pose> walk(Pose pose, Move move) const;
    bool isCoveredByRowsNear(const Poses& from) const;
    void branchOnFoot(const Poses& from, Effort effort, const Visit& visit) const;

    // In the air, in PixelFlying.cpp.
    Pose launched(Pose pose, int speed, bool holdsJump) const;
    void leaveGround(const Poses& from, const Steering& steering, const Visit& visit) const;
    void fly(const Poses& from, const Steering& steering, const Visit& visit) const;
    void branchInTheAir(const Poses& from, Effort effort, const Visit& visit) const;

    std::shared_ptr<const Scenery> m_scenery;
    Physics m_physics;
    std::vector<CellRect> m_walls;
    CellRect m_pixels;
    /// In a tick.
    int m_gravity;
    std::vector<Track> m_tracks;
    BitPlanes m_planes;
};

} // namespace tw::path
