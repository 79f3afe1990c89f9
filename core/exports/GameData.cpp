#include "core/exports/GameData.h"

#include "core/base/Parallel.h"
#include "core/exports/WallShapes.h"
#include "core/formats/LuaWriter.h"
#include "core/vfs/Paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

QJsonObject rectAsData(const QRectF& rect)
{
    return {{"x", rect.x()}, {"y", rect.y()}, {"width", rect.width()}, {"height", rect.height()}};
}

QJsonArray linesAsData(const QList<WallShapes::Line>& lines)
{
    QJsonArray all;
    for (const WallShapes::Line& line : lines) {
        QJsonArray points;
        for (const QPointF point : line.points)
            points << point.x() << point.y();
        all.append(QJsonObject{{"points", points}, {"closed", line.isClosed}, {"hole", line.isHole}});
    }
    return all;
}

Result<QJsonObject> shapesOfMap(const GameGraph& game, const QString& path, const QHash<QString, Map>& open,
                                MapLoader& loader, PictureCache& pictures)
{
    Result<LoadedMap> loaded = open.contains(path) ? LoadedMap{open[path], path, {}, {}} : loader.open(path);
    if (!loaded)
        return loaded.problem();
    loaded->map.profile = profileFor(game.sharedProfile(), path);
    MeaningGrid grid;
    if (const Result<MeaningGrid::Update> updated = grid.update(loaded->map, pictures); !updated)
        return updated.problem();
    const WallShapes shapes = WallShapes::of(grid);
    QJsonArray walls;
    std::ranges::transform(shapes.rectangles, std::back_inserter(walls), rectAsData);
    return QJsonObject{{"tilewidth", loaded->map.tileSize.width()},
                       {"tileheight", loaded->map.tileSize.height()},
                       {"walls", walls},
                       {"outlines", linesAsData(shapes.outlines)},
                       {"occluders", linesAsData(shapes.occluders)}};
}

QJsonObject warpAsData(const GameGraph& game, const Warp& warp)
{
    QJsonObject data;
    if (warp.from != Warp::noMap)
        data["from"] = game.maps()[warp.from]->name;
    if (!warp.cells.isEmpty())
        data["cells"] = rectAsData(toQt(warp.cells));
    data["to"] = warp.to == Warp::noMap ? warp.target : game.maps()[warp.to]->name;
    data["found"] = warp.to != Warp::noMap;
    if (warp.landing)
        data["landing"] = QJsonObject{{"x", warp.landing->x}, {"y", warp.landing->y}};
    if (!warp.lock.isEmpty())
        data["lock"] = warp.lock;
    return data;
}

} // namespace

Result<Problems> writeGameData(const GameGraph& game, const Formats& formats, const MapLoader& loader,
                               const QHash<QString, Map>& open, const QString& path, Progress& progress)
{
    const bool isLua = extensionOf(path) == "lua";
    if (!isLua && extensionOf(path) != "json")
        return Problem{path, compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                                     QStringLiteral("json, lua"))};
    std::vector<Result<QJsonObject>> shapes(game.maps().size(), QJsonObject());
    std::vector<MapLoader> loaders(workerCount(), loader);
    std::vector<PictureCache> pictures(workerCount(), PictureCache(formats.locations()));
    progress.total = game.maps().size();
    forEachOnWorkers(shapes.size(), workerCount(), [&](std::size_t i, std::size_t worker) {
        if (!progress.cancel.stop_requested())
            shapes[i] = shapesOfMap(game, game.maps()[static_cast<qsizetype>(i)]->path, open, loaders[worker],
                                    pictures[worker]);
        ++progress.done;
    });
    if (progress.cancel.stop_requested())
        return cancelled(path);

    Problems unread;
    QJsonArray maps;
    for (qsizetype i = 0; i < game.maps().size(); ++i) {
        const MapSummary& summary = *game.maps()[i];
        if (!shapes[i])
            unread.append({summary.path, shapes[i].problem().cause, shapes[i].problem().line});
        QJsonObject map = shapes[i] ? *shapes[i] : QJsonObject();
        map["name"] = summary.name;
        map["file"] = game.profile().relativePathOf(summary.path);
        maps.append(map);
    }
    QJsonArray warps;
    for (const Warp& warp : game.warps())
        warps.append(warpAsData(game, warp));
    QJsonObject all{{"version", 1}, {"maps", maps}, {"warps", warps}};
    if (const std::optional<Warp>& start = game.start())
        all["start"] = warpAsData(game, *start);
    const Status written = writeFile(path, [&](QIODevice& device) {
        if (isLua)
            LuaWriter(device, false).add({}, all);
        else
            device.write(QJsonDocument(all).toJson(QJsonDocument::Compact));
        return Done{};
    });
    return written ? Result(unread) : written.problem();
}

} // namespace tw
