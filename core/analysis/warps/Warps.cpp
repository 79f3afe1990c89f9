#include "core/analysis/warps/Warps.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QDir>

namespace tw {
namespace {

QString foldedName(QString name)
{
    return QDir::cleanPath(
        name.replace(u'\\', u'/').trimmed().normalized(QString::NormalizationForm_C).toCaseFolded());
}

std::optional<Cell> landingCellOf(const MapRole& role, const MapGrid& grid)
{
    const auto number = [&](Slot slot) { return toNumber(role.captured(slot)); };
    const auto whole = [](double cells) {
        return static_cast<int>(
            std::clamp<double>(std::floor(cells), -2.0 * limits::mapSide, 2.0 * limits::mapSide));
    };
    if (const auto x = number(Slot::X), y = number(Slot::Y); x && y)
        return Cell{whole(*x), whole(*y)};
    if (const auto x = number(Slot::PixelX), y = number(Slot::PixelY); x && y) {
        const Projection projection(grid);
        return projection.cellAt(projection.objectTransform().map(QPointF(*x, *y)));
    }
    return std::nullopt;
}

Cell firstCellOf(const MapRole& role, CellRect area)
{
    const CellRect inside = role.cells.intersected(area);
    return (inside.isEmpty() ? role.cells : inside).origin();
}

/// The one that it names; or else those that serve its map, or no map in particular, or other maps.
QList<const MapRole*> entrancesFor(const Warp& warp, const QList<SharedSummary>& maps, const MapNames& names)
{
    QList<const MapRole*> own;
    QList<const MapRole*> general;
    QList<const MapRole*> others;
    for (const MapRole& role : maps[warp.to]->roles) {
        if (role.kind != RuleKind::Entrance ||
            (!warp.anchor.isEmpty() &&
             role.captured(Slot::Anchor).compare(warp.anchor, Qt::CaseInsensitive) != 0))
            continue;
        const QString served = role.captured(Slot::From);
        if (!served.isEmpty() && warp.from != Warp::noMap &&
            names.find(served, maps[warp.to]->path) == warp.from)
            own.append(&role);
        else if (served.isEmpty() || !warp.anchor.isEmpty())
            general.append(&role);
        else
            others.append(&role);
    }
    return !own.isEmpty() ? own : !general.isEmpty() ? general : others;
}

void land(Warp& warp, const QList<SharedSummary>& maps, const MapNames& names)
{
    const MapSummary& target = *maps[warp.to];
    if (target.failure)
        return;
    if (warp.landing) {
        warp.landingAreas = {CellRect::of(*warp.landing)};
    } else {
        const QList<const MapRole*> entrances = entrancesFor(warp, maps, names);
        for (const MapRole* entrance : entrances) {
            Cell feet = entrance->feet.value_or(entrance->cell);
            // One who comes in from above the map falls into it.
            feet.y = std::max(feet.y, target.area.y);
            warp.landingAreas.append(target.isSideView ? CellRect::of(feet) : entrance->cells);
            warp.landing = warp.landing.value_or(target.isSideView ? feet : entrance->cell);
        }
    }
    const auto all = [&](const auto& test) {
        return !warp.landingAreas.isEmpty() && std::ranges::all_of(warp.landingAreas, test);
    };
    if (!warp.landing && !warp.anchor.isEmpty())
        warp.fault = Finding::Kind::MissingAnchor;
    else if (!target.grid.infinite &&
             all([&](CellRect cells) { return cells.intersected(target.area).isEmpty(); }))
        warp.fault = Finding::Kind::LandsOffMap;
    else if (all([&](CellRect cells) { return target.isAllWall(cells); }))
        warp.fault =
            target.area.contains(*warp.landing) ? Finding::Kind::LandsInWall : Finding::Kind::LandsOffMap;
}

/// False where it leads to no map.
bool aim(Warp& warp, const GameProfile& profile, const QList<SharedSummary>& maps, const MapNames& names)
{
    if (warp.target.isEmpty()) {
        warp.to = warp.from;
        warp.target = maps[warp.from]->name;
    } else if (!anyMatches(profile.outside, warp.target)) {
        warp.to = names.find(warp.target, warp.from == Warp::noMap ? QString() : maps[warp.from]->path);
        if (warp.to == Warp::noMap)
            warp.fault = Finding::Kind::MissingMap;
    }
    return warp.to != Warp::noMap;
}

} // namespace

MapNames::MapNames(const GameProfile& profile, const QList<SharedSummary>& maps)
    : m_profile(profile), m_maps(maps)
{
    for (int i = 0; i < maps.size(); ++i) {
        m_indexes.insert(foldedName(maps[i]->name), i);
        if (profile.naming == GameProfile::Naming::Path)
            m_indexes.insert(foldedName(maps[i]->name.section(u'.', 0, -2)), i);
    }
}

int MapNames::find(const QString& name, const QString& fromPath) const
{
    QList<int> found = m_indexes.values(foldedName(name));
    const bool isReference =
        found.isEmpty() && !fromPath.isEmpty() &&
        (m_profile.naming == GameProfile::Naming::Path || m_profile.naming == GameProfile::Naming::File);
    if (isReference) {
        // A property of the type "file" names it from the warp's own folder.
        const QString path = resolveReference(folderOf(fromPath), name);
        found = m_indexes.values(foldedName(m_profile.nameOf(path, {})));
        found.removeIf([&](int index) { return foldedName(m_maps[index]->path) != foldedName(path); });
    }
    const auto nearness = [&](int index) {
        const QString& path = m_maps[index]->path;
        return std::pair(std::ranges::mismatch(path, fromPath).in1 - path.begin(), -index);
    };
    return found.isEmpty() ? Warp::noMap : std::ranges::max(found, {}, nearness);
}

QList<Warp> findWarps(const GameProfile& profile, const QList<SharedSummary>& maps, Problems& warnings)
{
    const MapNames names(profile, maps);
    QList<Warp> warps;
    for (int from = 0; from < maps.size(); ++from) {
        // A row of warp tiles shares one look through the entrances.
        std::map<std::pair<int, QString>, Warp> byEntrance;
        for (int index = 0; index < maps[from]->roles.size(); ++index) {
            const MapRole& role = maps[from]->roles[index];
            if (role.kind != RuleKind::Warp)
                continue;
            Warp warp{from,
                      index,
                      false,
                      role.title,
                      role.cells,
                      firstCellOf(role, maps[from]->area),
                      role.captured(Slot::Lock),
                      role.captured(Slot::Map),
                      role.captured(Slot::Anchor)};
            if (aim(warp, profile, maps, names)) {
                warp.landing = landingCellOf(role, maps[warp.to]->grid);
                if (warp.landing) {
                    land(warp, maps, names);
                } else {
                    const auto [known, isNew] = byEntrance.try_emplace({warp.to, warp.anchor}, warp);
                    if (isNew)
                        land(known->second, maps, names);
                    std::tie(warp.landing, warp.landingAreas, warp.fault) =
                        std::tie(known->second.landing, known->second.landingAreas, known->second.fault);
                }
            }
            warps.append(warp);
        }
    }
    for (const ScriptLink& link : profile.links) {
        Warp warp{.from = link.from.isEmpty() ? Warp::noMap : names.find(link.from),
                  .role = link.line,
                  .isScripted = true,
                  .title = Tr::tr("script's warp"),
                  .cells = link.area.value_or(CellRect()),
                  .cell = link.area.value_or(CellRect()).origin(),
                  .target = link.to,
                  .landing = link.landing};
        if (!link.from.isEmpty() && warp.from == Warp::noMap) {
            warnings.append(
                {profile.linksPath, compose(Tr::tr("there is no map \"%1\""), link.from), link.line});
            continue;
        }
        if (aim(warp, profile, maps, names) && warp.landing)
            land(warp, maps, names);
        warps.append(warp);
    }
    return warps;
}

std::optional<Warp> findStart(const GameProfile& profile, const QList<SharedSummary>& maps)
{
    if (profile.startMap.isEmpty())
        return std::nullopt;
    const MapNames names(profile, maps);
    Warp start{.title = Tr::tr("start of the game"),
               .target = profile.startMap,
               .to = names.find(profile.startMap),
               .landing = profile.startCell};
    if (start.to == Warp::noMap)
        start.fault = Finding::Kind::MissingMap;
    else
        land(start, maps, names);
    return start;
}

QString describeFault(const Warp& warp, const QString& subject)
{
    const Cell landing = warp.landing.value_or(Cell());
    switch (warp.fault.value_or(Finding::Kind::NoWayOut)) {
    case Finding::Kind::MissingMap:
        return compose(Tr::tr("the %1 leads to \"%2\", but there is no such map"), subject, warp.target);
    case Finding::Kind::MissingAnchor:
        return compose(Tr::tr("the %1 leads to the entrance \"%2\", but %3 has none of that name"), subject,
                       warp.anchor, warp.target);
    case Finding::Kind::LandsOffMap:
        return compose(Tr::tr("the %1 lands outside %2, at %3,%4"), subject, warp.target, landing.x,
                       landing.y);
    default:
        return compose(Tr::tr("the %1 lands in a wall of %2, at %3,%4"), subject, warp.target, landing.x,
                       landing.y);
    }
}

} // namespace tw
