#include "core/project/World.h"

#include "core/base/Text.h"
#include "core/formats/ProjectFinder.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw {

Result<World> World::read(const SourceFile& file)
{
    const Result<QJsonObject> json = readJsonObject(file);
    if (!json)
        return json.problem();
    World world{absolutePath(file.path), {}, json->value("onlyShowAdjacentMaps").toBool(), *json, file.bytes};
    const QDir folder(folderOf(file.path));
    const auto pixels = [](double value) { return static_cast<int>(std::clamp(value, -5e8, 5e8)); };
    for (const QJsonValue each : json->value("maps").toArray())
        world.members.append({spelledAsOnDisk(resolveReference(folder.path(), each["fileName"].toString())),
                              {pixels(each["x"].toDouble()), pixels(each["y"].toDouble()),
                               pixels(each["width"].toDouble()), pixels(each["height"].toDouble())}});
    for (const QJsonValue each : json->value("patterns").toArray()) {
        const QRegularExpression pattern(each["regexp"].toString());
        if (pattern.captureCount() != 2)
            return Problem{file.path,
                           compose(Tr::tr("the pattern \"%1\" must capture two numbers"), pattern.pattern())};
        const QPointF step(each["multiplierX"].toDouble(1), each["multiplierY"].toDouble(1));
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name))
            if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch())
                world.members.append(
                    {folder.filePath(name),
                     {pixels(match.captured(1).toInt() * step.x() + each["offsetX"].toDouble()),
                      pixels(match.captured(2).toInt() * step.y() + each["offsetY"].toDouble()),
                      pixels(each["mapWidth"].toDouble(std::abs(step.x()))),
                      pixels(each["mapHeight"].toDouble(std::abs(step.y())))},
                     true});
    }
    return world;
}

Result<World> World::open(const QString& path)
{
    const Result<SourceFile> file = readFile(path);
    return file ? read(*file) : file.problem();
}

std::optional<World> World::around(const QString& mapPath)
{
    const QList<World> all = allAround(mapPath);
    return all.isEmpty() ? std::nullopt : std::optional(all.first());
}

QList<World> World::allAround(const QString& mapPath)
{
    QList<World> all;
    if (mapPath.isEmpty())
        return all;
    for (const QString& folder : {folderOf(mapPath), folderOf(folderOf(mapPath))}) {
        for (const QFileInfo& each : QDir(folder).entryInfoList({"*.world"}, QDir::Files, QDir::Name)) {
            if (const Result<World> world = open(each.filePath()); world && world->member(mapPath))
                all.append(*world);
        }
    }
    return all;
}

const World::Member* World::member(const QString& mapPath) const
{
    const auto found = std::ranges::find(members, mapPath, &Member::path);
    return found == members.end() ? nullptr : &*found;
}

bool World::isInGameOf(const QString& mapPath) const
{
    if (mapPath.isEmpty())
        return false;
    if (const QString project = projectAround(path); !project.isEmpty())
        return project == projectAround(mapPath);
    const auto isBeside = [&](const Member& each) { return folderOf(each.path) == folderOf(mapPath); };
    return isBelow(mapPath, folderOf(path)) || std::ranges::any_of(members, isBeside);
}

QList<World::Member> World::neighboursOf(const QString& mapPath) const
{
    QList<Member> others;
    if (const Member* own = member(mapPath))
        std::ranges::copy_if(members, std::back_inserter(others), [&](const Member& each) {
            return each.path != mapPath &&
                   (!showsOnlyNeighbours || each.area.intersects(own->area.adjusted(-1, -1, 1, 1)));
        });
    return others;
}

Problems World::missingMembers() const
{
    Problems problems;
    for (const Member& each : members)
        if (!QFileInfo::exists(each.path))
            problems.append(
                {path, compose(Tr::tr("the map %1 is missing"), makeReference(folderOf(path), each.path))});
    return problems;
}

void World::place(const QString& mapPath, const QRect& area)
{
    QJsonArray maps = json["maps"].toArray();
    const qsizetype index =
        std::min(maps.size(), std::ranges::find(members, mapPath, &Member::path) - members.begin());
    if (index == maps.size()) {
        maps.append(QJsonObject{{"fileName", makeReference(folderOf(path), mapPath)},
                                {"width", area.width()},
                                {"height", area.height()}});
        members.insert(index, {mapPath, area});
    }
    members[index].area.moveTopLeft(area.topLeft());
    QJsonObject entry = maps[index].toObject();
    entry["x"] = area.x();
    entry["y"] = area.y();
    maps[index] = entry;
    json["maps"] = maps;
}

void World::remove(const QString& mapPath)
{
    QJsonArray maps = json["maps"].toArray();
    const qsizetype index = std::ranges::find(members, mapPath, &Member::path) - members.begin();
    if (index >= maps.size())
        return;
    members.removeAt(index);
    maps.removeAt(index);
    json["maps"] = maps;
}

Result<QJsonObject> World::jsonAt(const QString& newPath) const
{
    if (folderOf(newPath) == folderOf(path))
        return json;
    if (!json["patterns"].toArray().isEmpty())
        return Problem{newPath, Tr::tr("a world with patterns has to stay in the folder of its maps")};
    QJsonArray maps = json["maps"].toArray();
    for (qsizetype i = 0; i < maps.size(); ++i) {
        QJsonObject entry = maps[i].toObject();
        entry["fileName"] = makeReference(folderOf(newPath), members[i].path);
        maps[i] = entry;
    }
    QJsonObject moved = json;
    moved["maps"] = maps;
    return moved;
}

QPoint placeBeside(const QRect& area, Side side, QSize size)
{
    switch (side) {
    case Side::Left: return area.topLeft() - QPoint(size.width(), 0);
    case Side::Right: return area.topLeft() + QPoint(area.width(), 0);
    case Side::Above: return area.topLeft() - QPoint(0, size.height());
    default: return area.topLeft() + QPoint(0, area.height());
    }
}

QPoint snappedPlace(const QRect& dragged, const QList<QRect>& others, QSize tileSize, int reach)
{
    QList<int> columns;
    QList<int> rows;
    for (const QRect& other : others) {
        if (!other.adjusted(-reach - 1, -reach - 1, reach + 1, reach + 1).intersects(dragged))
            continue;
        for (const int edge : {other.x(), other.x() + other.width()})
            columns << edge << edge - dragged.width();
        for (const int edge : {other.y(), other.y() + other.height()})
            rows << edge << edge - dragged.height();
    }
    const auto snapped = [reach](int at, const QList<int>& places, int step) {
        const auto distance = [at](int place) { return std::abs(place - at); };
        if (const auto nearest = std::ranges::min_element(places, {}, distance);
            nearest != places.end() && distance(*nearest) <= reach)
            return *nearest;
        return qRound(static_cast<double>(at) / step) * step;
    };
    tileSize = tileSize.expandedTo({1, 1});
    return {snapped(dragged.x(), columns, tileSize.width()), snapped(dragged.y(), rows, tileSize.height())};
}

} // namespace tw
