#include "core/analysis/visibility/Visibility.h"

#include "core/analysis/visibility/Rays.h"
#include "core/base/Text.h"

namespace tw {

Status Visibility::update(const Map& map, PictureCache& pictures, const Trails& trails, const Cancel& cancel)
{
    MeaningGrid grid = m_meaningGrid;
    const Result<MeaningGrid::Update> update = grid.update(map, pictures, cancel);
    return update ? follow(grid, pictures, {trails}, cancel) : update.problem();
}

Status Visibility::follow(const MeaningGrid& grid, PictureCache& pictures, const Previews& previews,
                          const Cancel& cancel)
{
    const MeaningGrid before = std::exchange(m_meaningGrid, grid);
    const ChangeSet changes = ChangeSet::between(before.map(), grid.map());
    const bool startsOver = !m_ownActors || changes.mapSettings || before.area() != grid.area();
    if (startsOver)
        m_sights.clear();
    if (startsOver || before.outlinesVersion() != grid.outlinesVersion())
        m_litAreas.clear();
    // A profile can make lights of tiles.
    const bool mayHaveOtherActors = startsOver || changes.changesStructure() || !changes.objects.isEmpty() ||
                                    (grid.map().profile && !changes.isEmpty());
    if (mayHaveOtherActors)
        m_ownActors = std::make_shared<Actors>(Actors::of(grid.map(), pictures));
    if (std::exchange(m_previews, previews) != previews || mayHaveOtherActors) {
        Actors actors = *m_ownActors;
        for (Viewer& viewer : actors.viewers)
            std::ranges::copy(previews.trails.value(viewer.id), std::back_inserter(viewer.trail));
        std::ranges::copy(previews.viewers, std::back_inserter(actors.viewers));
        std::ranges::copy(previews.lights, std::back_inserter(actors.lights));
        if (previews.following && (previews.alwaysFollows || !hasOwnActors())) {
            actors.viewers.push_back(previews.following->first);
            actors.lights.push_back(previews.following->second);
        }
        m_actors = std::make_shared<Actors>(std::move(actors));
    }
    refresh(startsOver ? std::vector<CellRect>() : before.blocksSight().differences(grid.blocksSight()),
            cancel);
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
        LitArea litArea{light, litRegionIn(m_meaningGrid, light.point, light.radius, light.cone),
                        CellRect::of(m_meaningGrid.space().cellAt(light.point))};
        for (const sight::Point point : litArea.region.polygon)
            litArea.bounds = litArea.bounds.united(CellRect::of(m_meaningGrid.space().cellAt(point)));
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
    const CellSpace& space = m_meaningGrid.space();
    // Staggered rows lie closer together than cells are wide.
    const double reach = space.isSquare() ? own.radius : 2 * own.radius + 2;
    result.explored.reset(walked.grown(static_cast<int>(std::min<double>(reach, sight::longestSide)))
                              .intersected(walls.area()));
    const auto lookFrom = [&](Cell cell, sight::Cone cone) {
        findFieldOfViewIn(m_meaningGrid, cell, own.radius, cone, result.visible);
        result.visible.forEachSet(walls.area(), [&](Cell seen) { result.explored.set(seen); });
    };
    // On its way it faces where it goes.
    for (std::size_t i = 0; i < own.trail.size() && !cancel.stop_requested(); ++i) {
        const std::size_t next = std::min(i + 1, own.trail.size() - 1);
        const sight::Point way =
            space.centreOf(own.trail[next]) - space.centreOf(own.trail[next - (next > 0 ? 1 : 0)]);
        lookFrom(own.trail[i],
                 {way == sight::Point() ? own.cone.facing : std::atan2(way.y, way.x) * 180 / std::numbers::pi,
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
        const Cell cell = m_meaningGrid.space().cellAt(place);
        const bool isOnMap = m_meaningGrid.area().contains(cell);
        if (id == Previews::id)
            return;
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
            report(Tr::tr("the viewer"), viewer.id, m_meaningGrid.space().centreOf(viewer.cell));
    for (const auto& litArea : m_litAreas)
        if (litArea->region.polygon.empty() &&
            (m_meaningGrid.hasOutlines() ||
             m_meaningGrid.blocksSight().isSolid(m_meaningGrid.space().cellAt(litArea->light.point))))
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
