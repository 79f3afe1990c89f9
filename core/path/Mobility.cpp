#include "core/path/Mobility.h"

#include "core/path/CellMovement.h"
#include "core/path/PixelMovement.h"

namespace tw::path {
namespace {

/// Where two abilities change the same figure, the greater counts.
void grant(Physics& own, const Physics& usual, const Physics& gained)
{
    for (int Physics::*figure :
         {&Physics::speed, &Physics::gravity, &Physics::jump, &Physics::fallSpeed, &Physics::jumpCut,
          &Physics::crouch, &Physics::step, &Physics::airJumps, &Physics::wallJumpAway, &Physics::wallJumpUp,
          &Physics::dashSpeed, &Physics::dashTicks, &Physics::coyoteTicks})
        if (gained.*figure != usual.*figure)
            own.*figure =
                own.*figure == usual.*figure ? gained.*figure : std::max(own.*figure, gained.*figure);
    own.drops = own.drops || gained.drops;
}

} // namespace

std::shared_ptr<const Movement> Mobility::movementWith(std::vector<CellRect> walls,
                                                       const std::set<std::string>& held) const
{
    if (!physics || !scenery)
        return std::make_shared<CellMovement>(jumper().withWalls(std::move(walls)));
    Physics own = *physics;
    for (const auto& [name, gained] : abilities)
        if (held.contains(name))
            grant(own, *physics, gained);
    return std::make_shared<PixelMovement>(scenery, own, std::move(walls));
}

Setting Mobility::settingFor(const Locks& locks, const std::set<std::string>& held,
                             const std::vector<CellRect>& targets) const
{
    Setting setting{area, {}, {}, BitGrid(area)};
    for (const CellRect cells : targets)
        setting.targets.fill(cells);
    std::vector<std::pair<std::string, Lock>> shut;
    for (const auto& [name, lock] : locks) {
        if (!held.contains(name) && (!lock.doors.empty() || abilities.contains(name))) {
            shut.emplace_back(name, lock);
            setting.keys.push_back(lock.keys);
        }
    }
    setting.movementWith = [mobility = *this, shut, held](const std::vector<bool>& isOpen) {
        std::vector<CellRect> walls;
        std::set<std::string> open = held;
        for (std::size_t i = 0; i < shut.size(); ++i) {
            if (isOpen[i])
                open.insert(shut[i].first);
            else
                std::ranges::copy(shut[i].second.doors, std::back_inserter(walls));
        }
        return mobility.movementWith(walls, open);
    };
    return setting;
}

} // namespace tw::path
