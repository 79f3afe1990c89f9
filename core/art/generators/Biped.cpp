#include "core/art/generators/Biped.h"

#include <cmath>

namespace tw::sprite {

Spot Biped::foot(float side) const
{
    const float lift = std::max(0.0F, m_motion.step * side) * 2.2F + (m_motion.isInTheAir ? 1.5F : 0);
    return {m_motion.stride * side * (2 + m_build.legs * 0.45F), 1.5F + lift,
            hip(side).aside * (1 - 0.65F * std::abs(m_motion.stride))};
}

Spot Biped::hand(float side) const
{
    const float reach = m_build.trunk * 0.55F;
    const Spot hanging{-m_motion.stride * side * 2.5F, m_motion.isInTheAir || m_motion.isInPain ? -1 : -reach,
                       1.6F * side};
    const std::array armed{hanging + Spot{2.5F + m_motion.stride * side * 1.5F, 0.5F, -1},
                           Spot{-0.5F, 5, -3.5F}, Spot{4, 0.5F, -0.5F}, Spot{4, -3, 1}};
    return shoulder(side) + (side > 0 ? hanging : armed.at(m_motion.swing));
}

Grip Biped::grip() const
{
    const Spot along = m_motion.fall > 2 ? Spot{0, 1, 0}
                                         : std::array{Spot{0.25F, 0.94F, -0.25F}, Spot{-0.3F, 0.95F, -0.1F},
                                                      Spot{0.8F, 0.58F, -0.1F}, Spot{0.9F, -0.45F, 0.1F}}
                                               .at(m_motion.swing);
    // Turned outwards, so that a blade shows from the front too.
    return {hand(-1), along, {along.up * 0.7F, -along.ahead * 0.8F, -0.75F * std::abs(along.up)}};
}

void Biped::addLegs(Figure& figure, float thickness, const Ink& legs, const Ink& feet) const
{
    for (const float side : bothSides) {
        figure.nextPart();
        figure.limb(hip(side), foot(side) + Spot{0, 0.5F, 0}, thickness, thickness * 0.9F, legs);
        figure.ball(foot(side) + Spot{0.8F, 0, 0}, {thickness + 1, 1.5F, thickness + 0.2F}, feet);
    }
}

void Biped::addArms(Figure& figure, float thickness, const Ink& sleeves, const Ink& hands) const
{
    for (const float side : bothSides) {
        figure.nextPart();
        figure.limb(shoulder(side), hand(side), thickness, thickness * 0.85F, sleeves);
        figure.ball(hand(side), thickness + 0.25F, hands);
    }
}

} // namespace tw::sprite
