/// Where the joints of something on two legs are in one frame.
#pragma once

#include "core/art/generators/Gear.h"
#include "core/art/generators/Poses.h"

namespace tw::sprite {

class Biped {
public:
    struct Build {
        float legs = 6;
        float trunk = 8;
        /// Half the width of the trunk, and of the head.
        float girth = 4;
        float head = 6;
    };

    Biped(const Build& build, const Motion& motion) : m_build(build), m_motion(motion) {}

    Spot hips() const { return {m_motion.lean * 0.4F, m_build.legs + m_motion.bob, 0}; }
    Spot chest() const { return hips() + Spot{m_motion.lean * 0.25F, m_build.trunk / 2, 0}; }
    Spot head() const { return {m_motion.lean, hips().up + m_build.trunk + m_build.head - 1.5F, 0}; }
    // `side` is 1 for the nearer, and -1 for the one with the weapon.
    Spot shoulder(float side) const { return chest() + Spot{0, m_build.trunk / 2 - 2, m_build.girth * side}; }
    Spot hip(float side) const { return hips() + Spot{0, 0, m_build.girth * 0.55F * side}; }
    Spot foot(float side) const;
    Spot hand(float side) const;
    Grip grip() const;

    void addLegs(Figure& figure, float thickness, const Ink& legs, const Ink& feet) const;
    void addArms(Figure& figure, float thickness, const Ink& sleeves, const Ink& hands) const;

private:
    Build m_build;
    Motion m_motion;
};

} // namespace tw::sprite
