#include "core/analysis/detect/Survey.h"

#include "core/analysis/detect/Words.h"
#include "core/base/Cancelled.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/formats/MapLoader.h"
#include "core/map/Projection.h"
#include "core/map/PropertyResolver.h"
#include "core/project/Project.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

bool isRuleMap(const Map& map)
{
    bool hasInput = false;
    bool hasOutput = false;
    forEachLayer(map.layers, [&](const Layer& layer) {
        hasInput = hasInput || layer.name.startsWith("input", Qt::CaseInsensitive);
        hasOutput = hasOutput || layer.name.startsWith("output", Qt::CaseInsensitive);
    });
    return hasInput && hasOutput;
}

void surveyTiles(Survey::LayerUse& use, const Map& map, const Layer& layer)
{
    std::map<Gid, qint64> counts;
    auto last = counts.end();
    layer.tiles.forEachTile([&](Cell, Gid gid) {
        if (last == counts.end() || last->first != gid)
            last = counts.try_emplace(gid).first;
        ++last->second;
    });
    const bool mayBeWalls =
        counts.size() <= 8 ||
        std::ranges::any_of(std::array{Hint::Blocks, Hint::MayBlock, Hint::Terrain, Hint::Walkable},
                            [&](Hint hint) { return hints(layer.name, hint); });
    for (const auto& [gid, count] : counts)
        if (const TileRef tile = findTile(map.tilesets, gid);
            mayBeWalls || tile.tile() || use.tiles.isEmpty())
            use.tiles.append({Example::of(layer, Thing::of(map, tile)), count, gid});
    if (mayBeWalls)
        use.cells = layer.tiles;
}

Survey::Level surveyOf(const LoadedMap& loaded)
{
    const Map& map = loaded.map;
    Survey::Level level{loaded.path, map, map.usedArea(), flattened(resolvedProperties(map)), map.tilesets};
    const Projection projection(map);
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (layer.tiles.isEmpty() && layer.objects.isEmpty())
            return;
        const LayerEffect effect = map.effectOn(layer.id);
        Survey::LayerUse use{layer.name, layer.kind == LayerKind::Tiles,
                             effect.visible && effect.opacity > 0.9,
                             flattened(resolvedProperties(map, layer))};
        surveyTiles(use, map, layer);
        for (const MapObject& object : layer.objects) {
            const Example& example = use.objects.emplace_back(Example::of(layer, Thing::of(map, object)));
            const QSizeF size = map.effective(object).size;
            if ((!example.className.isEmpty() || !example.name.isEmpty()) &&
                size.width() <= 2 * map.tileSize.width() && size.height() <= 2 * map.tileSize.height())
                level.standingPlaces.append(object.gid == noTile
                                                ? projection.cellAt(projection.objectTransform().map(
                                                      QRectF(object.position, size).center()))
                                                : homeCellOf(map, object));
        }
        level.layers.append(use);
    });
    return level;
}

} // namespace

Result<Survey> Survey::of(const Formats& formats, const QString& folder, Progress& progress)
{
    if (!QFileInfo(folder).isDir())
        return Problem{folder, Tr::tr("is not a folder")};
    QStringList extensions =
        formats.extensions(ContentKind::Map, {MapFormat::Use::Native, MapFormat::Use::Import});
    // That of benchmarks is also that of a compiler's source maps.
    extensions.removeAll("map");
    const QStringList paths = Project{{}, {absolutePath(folder)}, {}, {}, {}, {}}.files(extensions);
    progress.total = paths.size();
    Survey survey;
    MapLoader loader(formats, progress.cancel);
    for (const QString& path : paths) {
        ++progress.done;
        if (progress.cancel.stop_requested())
            return cancelled(folder);
        const bool mayBeForeign = extensionOf(path) == "json" || extensionOf(path) == "xml";
        const bool isExport =
            mayBeForeign && std::ranges::binary_search(paths, path.chopped(extensionOf(path).size()) + "tmx");
        const Result<SourceFile> file = readFile(path);
        if (isExport || (mayBeForeign && (!file || !file->bytes.contains("tilewidth")))) {
            survey.others.append(path);
            continue;
        }
        const Result<LoadedMap> loaded = file ? loader.open(*file) : file.problem();
        if (loaded ? isRuleMap(loaded->map) : mayBeForeign) {
            survey.others.append(path);
        } else if (loaded) {
            survey.levels.append(surveyOf(*loaded));
        } else {
            survey.problems.append(loaded.problem());
            survey.levels.append({path, {}, {}, {}, {}});
        }
    }
    if (survey.levels.size() == survey.problems.size())
        return survey.problems.value(0, {folder, Tr::tr("holds no maps")});
    return survey;
}

} // namespace tw
