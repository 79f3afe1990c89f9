#include "core/analysis/visibility/Visibility.h"

#include "core/base/Text.h"
#include "core/sight/FieldOfView.h"

namespace tw {

Status Visibility::update(const Map& map, PictureCache& pictures, const Trails& trails, const Cancel& cancel)
{
    const Result<MeaningGrid::Update> update = m_meaningGrid.update(map, pictures, cancel);
    if (!update)
        return update.problem();
    if (update->changes.changesStructure()) {
        m_sights.clear();
        m_litAreas.clear();
    }
    if (update->changes.changesStructure() || !update->changes.objects.isEmpty() || trails != m_trails) {
        Actors actors = Actors::of(map, pictures);
        m_trails = trails;
        for (Viewer& viewer : actors.viewers)
            std::ranges::copy(trails.value(viewer.id), std::back_inserter(viewer.trail));
        m_actors = std::make_shared<Actors>(std::move(actors));
    }
    refresh(update->changedForSight, cancel);
    return cancel.stop_requested() ? Status(cancelled({})) : Done{};
}

void Visibility::setActors(const Actors& actors)
{
    m_actors = std::make_shared<Actors>(actors);
    refresh({}, {});
}

void Visibility::refresh(const std::vector<CellRect>& changed, const Cancel& cancel)
{
    const auto isTouched = [&](CellRect area) {
        return std::ranges::any_of(changed,
                                   [&](CellRect part) { return !part.grown(1).intersected(area).isEmpty(); });
    };
    m_sights.resize(m_actors->viewers.size());
    for (std::size_t i = 0; i < m_sights.size() && !cancel.stop_requested(); ++i)
        if (const Viewer& viewer = m_actors->viewers[i];
            !m_sights[i] || m_sights[i]->viewer != viewer || isTouched(m_sights[i]->explored.area()))
            m_sights[i] = std::make_shared<Sight>(look(viewer, cancel));
    m_litAreas.resize(m_actors->lights.size());
    for (std::size_t i = 0; i < m_litAreas.size() && !cancel.stop_requested(); ++i) {
        const Light& light = m_actors->lights[i];
        if (m_litAreas[i] && m_litAreas[i]->light == light && !isTouched(m_litAreas[i]->bounds))
            continue;
        LitArea litArea{
            light, sight::findLitRegion(m_meaningGrid.blocksSight(), light.point, light.radius, light.cone),
            CellRect::of(light.point.cell())};
        for (const sight::Point point : litArea.region.polygon)
            litArea.bounds = litArea.bounds.united(CellRect::of(point.cell()));
        m_litAreas[i] = std::make_shared<LitArea>(std::move(litArea));
    }
}

Visibility::Sight Visibility::look(Viewer viewer, const Cancel& cancel) const
{
    const BitGrid& walls = m_meaningGrid.blocksSight();
    CellRect walked = CellRect::of(viewer.cell);
    for (const Cell cell : viewer.trail)
        if (walls.area().contains(cell))
            walked = walked.united(CellRect::of(cell));
    Sight result{std::move(viewer)};
    const Viewer& own = result.viewer;
    result.explored.reset(walked.grown(static_cast<int>(std::min<double>(own.radius, sight::longestSide)))
                              .intersected(walls.area()));
    const auto lookFrom = [&](Cell cell, sight::Cone cone) {
        sight::findFieldOfView(walls, cell, own.radius, cone, result.visible);
        result.visible.forEachSet(walls.area(), [&](Cell seen) { result.explored.set(seen); });
    };
    // On its way it faces where it goes.
    for (std::size_t i = 0; i < own.trail.size() && !cancel.stop_requested(); ++i) {
        const Cell way = i + 1 < own.trail.size() ? own.trail[i + 1] - own.trail[i]
                                                  : own.trail[i] - own.trail[i - (i > 0 ? 1 : 0)];
        lookFrom(own.trail[i],
                 {way == Cell() ? own.cone.facing : std::atan2(way.y, way.x) * 180 / std::numbers::pi,
                  own.cone.width});
    }
    lookFrom(own.cell, own.cone);
    return result;
}

QStringList Visibility::teams() const
{
    QStringList teams;
    for (const Viewer& viewer : m_actors->viewers)
        teams.append(viewer.team);
    teams.removeDuplicates();
    return teams;
}

Problems Visibility::problems() const
{
    Problems problems = m_meaningGrid.problems() + m_actors->problems;
    const auto report = [&](const QString& who, ObjectId id, sight::Point place) {
        const Cell cell = place.cell();
        const bool isOnMap = place.isIn(m_meaningGrid.area());
        if (id == 0) {
            const QString text = isOnMap ? Tr::tr("%1 at %2,%3 is inside a wall, and so reaches nothing")
                                         : Tr::tr("%1 at %2,%3 is off the map, and so reaches nothing");
            problems.append({{}, compose(text, who, cell.x, cell.y)});
        } else {
            const QString text =
                isOnMap ? Tr::tr("%1 at %2,%3 (object %4) is inside a wall, and so reaches nothing")
                        : Tr::tr("%1 at %2,%3 (object %4) is off the map, and so reaches nothing");
            problems.append({{}, compose(text, who, cell.x, cell.y, id)});
        }
    };
    for (const Viewer& viewer : m_actors->viewers)
        if (m_meaningGrid.blocksSight().isSolid(viewer.cell))
            report(Tr::tr("the viewer"), viewer.id, sight::Point::centreOf(viewer.cell));
    for (const auto& litArea : m_litAreas)
        if (litArea->region.polygon.empty() &&
            m_meaningGrid.blocksSight().isSolid(litArea->light.point.cell()))
            report(Tr::tr("the light"), litArea->light.id, litArea->light.point);
    return problems;
}

BitGrid Visibility::seenBy(const QString& team, BitGrid Sight::*cells, CellRect area, int step) const
{
    BitGrid seen({0, 0, (area.width + step - 1) / step, (area.height + step - 1) / step});
    for (const auto& each : m_sights)
        if (team.isEmpty() || each->viewer.team == team)
            ((*each).*cells).forEachSet(area, [&](Cell cell) {
                seen.set({(cell.x - area.x) / step, (cell.y - area.y) / step});
            });
    return seen;
}

} // namespace tw
