#include "core/exports/Preparation.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/TemplateEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/exports/WallShapes.h"
#include "core/formats/Figures.h"
#include "core/map/PropertyResolver.h"
#include "core/map/StoredExport.h"

namespace tw {
namespace {

void forgetExport(auto& file)
{
    StoredExport().putInto(file.extras);
    file.properties.removeIf([](const Property& each) { return each.name == ExportOptions::property; });
}

Status addWalls(Map& map, PictureCache& pictures, Problems& losses)
{
    MeaningGrid grid;
    if (const Result<MeaningGrid::Update> updated = grid.update(map, pictures); !updated)
        return updated.problem();
    if (!grid.hasWalls())
        losses.append({{}, MeaningGrid::noWallsNote()});
    WallShapes::of(grid).addTo(map);
    return Done{};
}

/// The members of a class that keep their defaults are written out too.
Properties withAllMembers(Properties properties, const CustomTypes& types, int depth = 0)
{
    // A class may have itself as a member.
    constexpr int deepest = 8;
    for (Property& property : properties) {
        if (property.type() == Property::Type::Class && depth < deepest)
            property.members = overridden(classDefaults(types, property.customType), property.members);
        if (property.hasMembers())
            property.members = withAllMembers(property.members, types, depth + 1);
    }
    return properties;
}

void resolveProperties(Map& map)
{
    const Map before = map;
    const auto resolve = [&](auto& owner) {
        owner.properties = withAllMembers(resolvedProperties(before, owner), map.types);
    };
    const auto resolveLayer = [&](Layer& layer) {
        resolve(layer);
        layer.objects.transform([&](MapObject& object) {
            const QString className = classNameOf(before, object);
            resolve(object);
            if (className != before.effective(object).className) {
                object.className = className;
                object.overrides.setFlag(MapObject::Class, !object.templatePath.isEmpty());
            }
        });
    };
    map.properties = withAllMembers(resolvedProperties(before), map.types);
    forEachLayer(map.layers, resolveLayer);
    for (TilesetRef& ref : map.tilesets) {
        if (!ref.tileset || map.types.isEmpty())
            continue;
        Tileset tileset = *ref.tileset;
        resolve(tileset);
        for (auto& [id, tile] : tileset.tiles) {
            resolve(tile);
            if (tile.collision)
                resolveLayer(*tile.collision);
        }
        ref.tileset = std::make_shared<Tileset>(std::move(tileset));
    }
}

Status detachAll(Map& map)
{
    const QStringList used = templatesUsedBy(map);
    for (const QString& path : used)
        if (!map.templates.contains(path))
            return Problem{{}, compose(Tr::tr("the template %1 is missing"), path)};
    if (used.isEmpty())
        return Done{};
    QList<ObjectId> ids;
    forEachLayer(std::as_const(map.layers), [&](const Layer& layer) { ids += layer.objects.ids(); });
    detachObjects(map, ids);
    for (int i = 0; i < map.tilesets.size(); ++i) {
        if (!map.tilesets.at(i).tileset)
            continue;
        changeTileset(map, i, [&](Tileset& tileset) {
            for (auto& [id, tile] : tileset.tiles)
                if (tile.collision)
                    tile.collision->objects.transform([&](MapObject& shape) {
                        shape = map.effective(shape);
                        shape.templatePath.clear();
                    });
        });
    }
    return Done{};
}

Tileset completed(const TilesetRef& ref, const Formats& formats)
{
    Tileset tileset = *ref.tileset;
    if (ref.path.isEmpty())
        forgetExport(tileset);
    if (tileset.wangSetsInExtras && !tileset.wangSets.isEmpty())
        tileset.wangSetsInExtras->clear();
    for (auto& [id, tile] : tileset.tiles)
        tile.animation = tile.frames();
    if (!tileset.isCollection()) {
        if (ref.sheetSize.isValid())
            tileset.setSheetSize(ref.sheetSize);
        return tileset;
    }
    QSize largest(0, 0);
    for (auto& [id, tile] : tileset.tiles) {
        if (!tile.picture.isNull())
            if (const Result<QSize> size =
                    formats.pictureSizes().of(tile.picture, stampOf(tile.picture.path)))
                tile.picture.size = *size;
        largest = largest.expandedTo(tile.part.isEmpty() ? tile.picture.size : tile.part.size());
    }
    if (tileset.gridSize.isEmpty() && !tileset.tileSize.isEmpty() &&
        tileset.tileSize.expandedTo(largest) != tileset.tileSize)
        tileset.gridSize = tileset.tileSize;
    tileset.tileSize = tileset.tileSize.expandedTo(largest);
    tileset.tileCount = static_cast<int>(tileset.tiles.size());
    return tileset;
}

void closeGaps(Map& map)
{
    const QList<TilesetRef> before = map.tilesets;
    std::vector<int> counts;
    std::ranges::transform(before, std::back_inserter(counts), &TilesetRef::idCount);
    const auto note = [&](Gid gid) {
        if (const TileRef tile = findTile(before, gid); tile.owner)
            counts[tile.owner - before.constData()] =
                std::max(counts[tile.owner - before.constData()], tile.id + 1);
    };
    forEachLayer(std::as_const(map.layers), [&](const Layer& layer) {
        std::ranges::for_each(layer.tiles.distinctTiles(), note);
        for (const MapObject& object : layer.objects)
            note(object.gid);
    });
    Gid next = 1;
    for (qsizetype i = 0; i < before.size(); ++i)
        map.tilesets[i].firstGid = std::exchange(next, next + counts[i]);
    if (map.tilesets == before)
        return;
    const auto renumbered = [&](Gid gid) {
        const TileRef tile = findTile(before, gid);
        return tile.owner ? (map.tilesets.at(tile.owner - before.constData()).firstGid + tile.id) | tile.flips
                          : noTile;
    };
    forEachLayer(map.layers, [&](Layer& layer) {
        layer.tiles.transform(renumbered);
        layer.objects.transform([&](MapObject& object) { object.gid = renumbered(object.gid); });
    });
}

} // namespace

Result<Map> preparedForExport(Map map, const ExportOptions& options, const Formats& formats,
                              PictureCache& pictures, Problems& losses)
{
    // What only the text of the files had is named by the format that loses it.
    const auto source = std::make_shared<Source>();
    if (map.source)
        source->untranslatable = map.source->untranslatable;
    if (options.addsWalls)
        if (const Status added = addWalls(map, pictures, losses); !added)
            return added.problem();
    if (options.resolvesProperties)
        resolveProperties(map);
    if (options.detachesTemplates)
        if (const Status detached = detachAll(map); !detached)
            return detached.problem();
    for (TilesetRef& ref : map.tilesets) {
        if (options.embedsTilesets && !ref.tileset)
            return Problem{{}, compose(Tr::tr("the tileset %1 is missing"), ref.path)};
        if (options.embedsTilesets && !ref.path.isEmpty()) {
            if (ref.tileset->source)
                source->untranslatable += ref.tileset->source->untranslatable;
            embedTileset(ref);
        }
        if (ref.tileset)
            ref.tileset = std::make_shared<Tileset>(completed(ref, formats));
    }
    if (const std::optional<ExportPreset> preset = ExportPreset::withId(options.preset)) {
        setEncoding(map, Encoding::Csv);
        if (preset->needsFiniteMap && map.infinite) {
            if (const Cell corner = contentArea(map).united(CellRect::of(map.size)).origin();
                corner != Cell())
                losses.append({{},
                               compose(Tr::tr("%1 reads no infinite map, so the cell %2,%3 has become 0,0"),
                                       preset->name, corner.x, corner.y)});
            if (const Status finite = setInfinite(map, false); !finite)
                return finite.problem();
        }
    }
    closeGaps(map);
    forEachLayer(map.layers, [](Layer& layer) {
        layer.storedChunks.clear();
        // Old files give every layer a size, which means nothing.
        layer.extras.fields.removeIf(
            [](const Field& field) { return field.name == "width" || field.name == "height"; });
    });
    forgetExport(map);
    map.formatVersion = MapSettings().formatVersion;
    map.tiledVersion = MapSettings().tiledVersion;
    map.source = source;
    return std::get<Map>(withFiguresFilledIn(std::move(map)));
}

} // namespace tw
