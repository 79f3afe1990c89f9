#include "core/project/World.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw {

Result<World> World::read(const SourceFile& file)
{
    const Result<QJsonObject> json = readJsonObject(file);
    if (!json)
        return json.problem();
    World world{absolutePath(file.path), {}, json->value("onlyShowAdjacentMaps").toBool(), *json};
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
                      pixels(each["mapHeight"].toDouble(std::abs(step.y())))}});
    }
    return world;
}

std::optional<World> World::around(const QString& mapPath)
{
    if (mapPath.isEmpty())
        return std::nullopt;
    for (const QString& folder : {folderOf(mapPath), folderOf(folderOf(mapPath))}) {
        for (const QFileInfo& each : QDir(folder).entryInfoList({"*.world"}, QDir::Files, QDir::Name)) {
            const Result<SourceFile> file = readFile(each.filePath());
            if (const Result<World> world = file ? read(*file) : file.problem();
                world && world->member(mapPath))
                return *world;
        }
    }
    return std::nullopt;
}

const World::Member* World::member(const QString& mapPath) const
{
    const auto found = std::ranges::find(members, mapPath, &Member::path);
    return found == members.end() ? nullptr : &*found;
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

QByteArray World::bytesWith(const QString& mapPath, const QRect& area) const
{
    QJsonArray maps = json["maps"].toArray();
    qsizetype index = 0;
    while (index < maps.size() && members[index].path != mapPath)
        ++index;
    if (index == maps.size())
        maps.append(QJsonObject{{"fileName", makeReference(folderOf(path), mapPath)}});
    QJsonObject entry = maps[index].toObject();
    for (const auto& [key, value] :
         {std::pair("x", area.x()), {"y", area.y()}, {"width", area.width()}, {"height", area.height()}})
        entry[key] = value;
    maps[index] = entry;
    QJsonObject whole = json;
    whole["maps"] = maps;
    whole["type"] = "world";
    return QJsonDocument(whole).toJson();
}

} // namespace tw
