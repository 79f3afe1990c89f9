#include "plugins/ldtk/Levels.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/ByteSource.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <numeric>

namespace tw {
namespace {

QJsonObject wholeLevel(const QJsonObject& level, const QString& folder)
{
    if (!level["externalRelPath"].isString() || level["layerInstances"].isArray())
        return level;
    const Result<SourceFile> file = readFile(resolveReference(folder, level["externalRelPath"].toString()));
    Result<QJsonObject> json = file ? readJsonObject(*file) : file.problem();
    if (json && !json->value("layerInstances").isArray())
        json = Problem{file->path, Tr::tr("is not an LDtk level")};
    if (!json)
        throw Malformed{compose(Tr::tr("a level cannot be read: %1"), json.problem().text())};
    return *json;
}

/// The largest that divides the cells of all layers, unless that would make the map far finer than any.
int cellSideFor(const QJsonArray& layers, int usual)
{
    int common = 0;
    int smallest = INT_MAX;
    for (const QJsonValue layer : layers) {
        if (layer["__type"] == "Entities")
            continue;
        common = std::gcd(common, gridSizeOf(layer));
        smallest = std::min(smallest, gridSizeOf(layer));
    }
    if (common == 0)
        return std::clamp(usual, 1, limits::tileSide);
    return std::min(common * 4 >= smallest ? common : smallest, limits::tileSide);
}

} // namespace

int pixelsIn(const QJsonValue& value, int most)
{
    if (std::abs(value.toDouble()) > most)
        throw Malformed{compose(Tr::tr("%1 pixels is past the limit of %2"), value.toDouble(), most)};
    return qRound(value.toDouble());
}

int gridSizeOf(const QJsonValue& layerInstance)
{
    return std::max(1, pixelsIn(layerInstance["__gridSize"]));
}

QJsonArray LdtkWorld::layerInstances() const
{
    QJsonArray all;
    for (const LdtkLevel& level : levels)
        for (const QJsonValue layer : level.json["layerInstances"].toArray())
            all.append(layer);
    return all;
}

LdtkWorld worldOf(const QJsonObject& project, const QString& folder)
{
    QJsonArray worlds = project["worlds"].toArray();
    worlds.prepend(project);
    LdtkWorld result;
    for (int world = 0; world < worlds.size(); ++world) {
        for (const QJsonValue listed : worlds.at(world)["levels"].toArray()) {
            const QJsonObject level = wholeLevel(listed.toObject(), folder);
            const QRect area(pixelsIn(level["worldX"]), pixelsIn(level["worldY"]), pixelsIn(level["pxWid"]),
                             pixelsIn(level["pxHei"]));
            const int depth = level["worldDepth"].toInt();
            QString name = worlds.at(world)["identifier"].toString();
            if (depth != 0)
                name = compose(Tr::tr("%1 depth %2"), name, depth);
            result.levels.append({level, area, world, depth, name.trimmed()});
        }
    }
    result.cellSide = cellSideFor(result.layerInstances(), project["defaultGridSize"].toInt(16));
    // A linear world states no places; its levels follow each other with a gap, on the grid.
    constexpr int gap = 32;
    const int step = (gap + result.cellSide - 1) / result.cellSide * result.cellSide;
    QHash<int, int> lengths;
    for (LdtkLevel& level : result.levels) {
        if (const QString layout = worlds.at(level.world)["worldLayout"].toString();
            layout.startsWith("Linear")) {
            const bool isRow = layout == "LinearHorizontal";
            int& along = lengths[level.world];
            level.area.moveTo(isRow ? QPoint(along, 0) : QPoint(0, along));
            along = pixelsIn((along + (isRow ? level.area.width() : level.area.height()) + 2 * step - 1) /
                             step * step);
        }
        result.area |= level.area;
    }
    if (result.area.isEmpty())
        throw Malformed{Tr::tr("the project has no levels")};
    for (LdtkLevel& level : result.levels)
        level.area.translate(-result.area.topLeft());
    return result;
}

} // namespace tw
