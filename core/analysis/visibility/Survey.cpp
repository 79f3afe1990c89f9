#include "core/analysis/visibility/Survey.h"

#include "core/base/Text.h"
#include "core/sight/FieldOfView.h"

namespace tw {

Status Survey::update(const Map& map, PictureCache& pictures, const Trails& trails, const Cancel& cancel)
{
    const Result<Terrain::Update> update = m_terrain.update(map, pictures, cancel);
    if (!update)
        return update.problem();
    if (update->changes.changesStructure()) {
        m_sights.clear();
        m_glows.clear();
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

void Survey::setActors(const Actors& actors)
{
    m_actors = std::make_shared<Actors>(actors);
    refresh({}, {});
}

void Survey::refresh(const std::vector<CellRect>& changed, const Cancel& cancel)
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
    m_glows.resize(m_actors->lights.size());
    for (std::size_t i = 0; i < m_glows.size() && !cancel.stop_requested(); ++i) {
        const Light& light = m_actors->lights[i];
        if (m_glows[i] && m_glows[i]->light == light && !isTouched(m_glows[i]->bounds))
            continue;
        Glow glow{light, sight::findLitRegion(m_terrain.blocksSight(), light.point, light.radius, light.cone),
                  CellRect::of(light.point.cell())};
        for (const sight::Point point : glow.region.polygon)
            glow.bounds = glow.bounds.united(CellRect::of(point.cell()));
        m_glows[i] = std::make_shared<Glow>(std::move(glow));
    }
}

Survey::Sight Survey::look(Viewer viewer, const Cancel& cancel) const
{
    const BitGrid& walls = m_terrain.blocksSight();
    CellRect walked = CellRect::of(viewer.cell);
    for (const Cell cell : viewer.trail)
        walked = walls.area().contains(cell) ? walked.united(CellRect::of(cell)) : walked;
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

QStringList Survey::teams() const
{
    QStringList teams;
    for (const Viewer& viewer : m_actors->viewers)
        teams.append(viewer.team);
    teams.removeDuplicates();
    return teams;
}

Problems Survey::problems() const
{
    Problems problems = m_terrain.problems() + m_actors->problems;
    const auto report = [&](const QString& who, ObjectId id, sight::Point place) {
        const QString text = place.isIn(m_terrain.area())
                                 ? Tr::tr("%1 at %2,%3%4 is inside a wall, and so reaches nothing")
                                 : Tr::tr("%1 at %2,%3%4 is off the map, and so reaches nothing");
        problems.append({{},
                         compose(text, who, place.cell().x, place.cell().y,
                                 id == 0 ? QString() : compose(Tr::tr(" (object %1)"), id))});
    };
    for (const Viewer& viewer : m_actors->viewers)
        if (m_terrain.blocksSight().isSolid(viewer.cell))
            report(Tr::tr("the viewer"), viewer.id, sight::Point::centreOf(viewer.cell));
    for (const auto& glow : m_glows)
        if (glow->region.polygon.empty() && m_terrain.blocksSight().isSolid(glow->light.point.cell()))
            report(Tr::tr("the light"), glow->light.id, glow->light.point);
    return problems;
}

BitGrid Survey::seenBy(const QString& team, BitGrid Sight::*cells, CellRect area, int step) const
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
