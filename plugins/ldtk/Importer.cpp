#include "plugins/ldtk/Importer.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/Imported.h"
#include "core/vfs/ByteSource.h"
#include "core/vfs/Paths.h"
#include "plugins/ldtk/Fields.h"
#include "plugins/ldtk/IntGrid.h"
#include "plugins/ldtk/Layers.h"
#include "plugins/ldtk/Patches.h"

namespace tw {
namespace {

/// Either of two spellings: files from before LDtk 1.0 have the second.
QJsonValue newOrOld(const QJsonValue& value, const QJsonValue& old)
{
    return value.isUndefined() ? old : value;
}

double fractionIn(const QJsonValue& value, double usual = 0)
{
    return std::clamp(value.toDouble(usual), 0.0, 1.0);
}

QPoint pointIn(const QJsonValue& pair)
{
    return {pixelsIn(pair[0]), pixelsIn(pair[1])};
}

QRect rectIn(const QJsonValue& four)
{
    return {pointIn(four), QSize(pixelsIn(four[2]), pixelsIn(four[3]))};
}

MapGrid gridFor(const LdtkWorld& world)
{
    MapGrid grid;
    const int side = world.cellSide;
    grid.tileSize = {side, side};
    grid.size = {(world.area.width() + side - 1) / side, (world.area.height() + side - 1) / side};
    if (const Status fits = checkSize(grid.size); !fits)
        throw Malformed{fits.problem().cause};
    return grid;
}

class LdtkImporter {
public:
    LdtkImporter(const QJsonObject& project, const QString& path)
        : m_path(path), m_world(worldOf(project, folderOf(path))), m_layers(gridFor(m_world))
    {
        static_cast<MapGrid&>(m_map) = gridFor(m_world);
        m_fields.folder = folderOf(path);
        for (const char* kind : {"layers", "entities", "tilesets"})
            for (const QJsonValue definition : project["defs"][kind].toArray())
                m_definitions[{kind, definition["uid"].toInt()}] = definition;
        for (const QJsonValue tileset : project["defs"]["tilesets"].toArray())
            if (tileset["relPath"].isString() && !m_tilesets.addSheet(tileset, m_fields.folder))
                warn(Tr::tr("tags and data of tiles that the image's edge cuts off are left out: %1"),
                     tileset["identifier"].toString());
    }

    Map run()
    {
        numberEntities();
        addValueTilesets();
        addLevelColors();
        for (const LdtkLevel& level : std::as_const(m_world.levels)) {
            addBackground(level);
            addFrame(level);
            const QJsonArray layers = level.json["layerInstances"].toArray();
            for (qsizetype rank = 0; rank < layers.size(); ++rank)
                addLayerInstance(level, rank, layers[layers.size() - 1 - rank]);
        }
        if (!m_world.area.topLeft().isNull())
            m_map.properties = {{"worldX", "int", toText(m_world.area.x())},
                                {"worldY", "int", toText(m_world.area.y())}};
        m_map.tilesets = m_tilesets.all();
        m_map.layers = m_layers.take();
        forEachLayer(m_map.layers, [this](Layer& layer) { layer.id = m_map.nextLayerId++; });
        for (const QString& field : std::as_const(m_fields.danglingFields))
            warn(Tr::tr("fields that refer to an entity that the project lacks are empty: %1"), field);
        const auto source = std::make_shared<Imported>();
        for (const auto& [text, names] : m_warnings)
            source->warnings.append(
                {m_path, compose(text, QStringList(names.begin(), names.end()).join(", "))});
        m_map.source = source;
        return m_map;
    }

private:
    /// Each text is given once, with all its names.
    void warn(const QString& text, const QString& name) { m_warnings[text].insert(name); }

    QJsonValue definitionOf(const char* kind, const QJsonValue& uid) const
    {
        return m_definitions.value({kind, uid.toInt()});
    }

    /// Null, with a warning, for one that has no image file.
    const Tileset* sheetOf(const QJsonValue& uid)
    {
        const Tileset* sheet = uid.isDouble() ? m_tilesets.sheet(uid.toInt()) : nullptr;
        if (!sheet)
            warn(Tr::tr("pictures from LDtk's built-in icons, or from a tileset without an image, are left "
                        "out: %1"),
                 definitionOf("tilesets", uid)["identifier"].toString(toText(uid.toInt())));
        return sheet;
    }

    /// Before any field is read, since one may refer to a later entity.
    void numberEntities()
    {
        for (const QJsonValue layer : m_world.layerInstances())
            for (const QJsonValue entity : layer["entityInstances"].toArray())
                if (const QString iid = entity["iid"].toString();
                    !iid.isEmpty() && !m_fields.objectIds.contains(iid))
                    m_fields.objectIds[iid] = m_map.nextObjectId++;
    }

    void addValueTilesets()
    {
        std::map<int, std::set<int>> usedValues;
        for (const QJsonValue layer : m_world.layerInstances()) {
            if (layer["__type"] != "IntGrid")
                continue;
            std::set<int>& used = usedValues[layer["layerDefUid"].toInt()];
            forEachValue(layer, [&](Cell, int value) { used.insert(value); });
        }
        for (const auto& [uid, used] : usedValues)
            m_valueGids[uid] = addValueTiles(m_tilesets, definitionOf("layers", uid), used, m_world.cellSide);
    }

    /// The first level gives the map its colour. Any other colour becomes a tile.
    void addLevelColors()
    {
        m_map.background = parseColor(m_world.levels.first().json["__bgColor"].toString());
        QList<LdtkTilesets::ColorTile> colors;
        for (const LdtkLevel& level : std::as_const(m_world.levels)) {
            const QString text = level.json["__bgColor"].toString();
            const QColor color = parseColor(text);
            if (!color.isValid() || color == m_map.background || m_colorGids.contains(text))
                continue;
            m_colorGids[text] = colors.size();
            colors.append({color});
        }
        if (colors.isEmpty())
            return;
        const Gid first = m_tilesets.addColors("Level colours", colors, m_world.cellSide);
        for (Gid& gid : m_colorGids)
            gid += first;
    }

    /// `id` gives way where it is taken, as when two entities have one `iid`.
    MapObject& addObjectTo(Layer& layer, const QRectF& box, Gid gid, ObjectId id = 0)
    {
        MapObject& object = layer.objects.append();
        object.id = id != 0 && !m_usedIds.contains(id) ? id : m_map.nextObjectId++;
        m_usedIds.insert(id);
        object.position = gid == noTile ? box.topLeft() : box.bottomLeft();
        object.size = box.size();
        object.gid = gid;
        return object;
    }

    QList<Patch> fitted(const QRect& picture, const QRect& box, const PictureFit& fit)
    {
        QList<Patch> patches = patchesOf(picture, box, fit, m_patchesLeft);
        m_patchesLeft -= patches.size();
        return patches;
    }

    void addBackground(const LdtkLevel& level)
    {
        const LayerPlace place{.level = &level, .rank = -2, .name = "Backgrounds"};
        if (const Gid color = m_colorGids.value(level.json["__bgColor"].toString()); color != noTile)
            addObjectTo(m_layers.objects(place), level.area, color);
        const QJsonValue position = level.json["__bgPos"];
        if (!level.json["bgRelPath"].isString())
            return;
        if (!position.isObject())
            return warn(Tr::tr("backgrounds that LDtk could not place are left out: %1"),
                        level.json["bgRelPath"].toString());
        const Picture picture{resolveReference(m_fields.folder, level.json["bgRelPath"].toString())};
        const QRect part = rectIn(position["cropRect"]);
        QRect box = level.area;
        const PictureFit fit{level.json["bgPos"] == "Repeat" ? "Repeat" : "Stretch",
                             {fractionIn(level.json["bgPivotX"]), fractionIn(level.json["bgPivotY"])}};
        if (fit.mode != "Repeat")
            box = {level.area.topLeft() + pointIn(position["topLeftPx"]),
                   QSize(pixelsIn(position["cropRect"][2].toDouble() * position["scale"][0].toDouble(1)),
                         pixelsIn(position["cropRect"][3].toDouble() * position["scale"][1].toDouble(1)))};
        for (const Patch& patch : fitted(part, box, fit))
            addObjectTo(m_layers.objects(place), patch.target, m_tilesets.pieceOf(picture, patch.source));
    }

    /// The level's own rectangle with its fields.
    void addFrame(const LdtkLevel& level)
    {
        m_fields.origin = level.area.topLeft();
        m_fields.gridSize = m_world.cellSide;
        Layer& frames = m_layers.objects({.level = &level, .rank = -1, .name = "Levels"});
        frames.locked = true;
        MapObject& frame = addObjectTo(frames, level.area, noTile);
        frame.name = level.json["identifier"].toString();
        frame.className = "level";
        frame.properties = propertiesOfFields(level.json["fieldInstances"].toArray(), m_fields);
        if (level.json["iid"].isString())
            addBesideFields(frame.properties, {"levelIid", "string", level.json["iid"].toString()});
    }

    /// LDtk says how far a layer follows the view, and Tiled how far it stays with the map.
    QPointF parallaxOf(const QJsonValue& definition, const QString& name)
    {
        const auto factor = [&](const char* key) {
            return std::clamp(newOrOld(definition[key], definition["parallaxFactor"]).toDouble(), -1.0, 1.0);
        };
        const QPointF follows(factor("parallaxFactorX"), factor("parallaxFactorY"));
        if (!follows.isNull())
            m_map.parallaxOrigin = QRectF(m_world.levels.first().area).center();
        if (!follows.isNull() && m_world.levels.size() > 1)
            warn(Tr::tr("parallax is measured from the centre of the first level, not of each: %1"), name);
        if (follows.x() != 0 && definition["parallaxScaling"].toBool(true))
            warn(Tr::tr("the scaling of layers by their parallax is left out: %1"), name);
        return QPointF(1, 1) - follows;
    }

    void addLayerInstance(const LdtkLevel& level, qsizetype rank, const QJsonValue& instance)
    {
        const QJsonValue definition = definitionOf("layers", instance["layerDefUid"]);
        const QString name = instance["__identifier"].toString();
        const QPoint shift(pixelsIn(instance["__pxTotalOffsetX"]), pixelsIn(instance["__pxTotalOffsetY"]));
        const QPoint offGrid(level.area.x() % m_world.cellSide, level.area.y() % m_world.cellSide);
        LayerPlace place{.level = &level,
                         .rank = rank,
                         .name = name,
                         .offset = offGrid + shift,
                         .visible = instance["visible"].toBool(true),
                         .opacity = fractionIn(instance["__opacity"], 1),
                         .parallax = parallaxOf(definition, name)};
        m_fields.origin = level.area.topLeft() + shift;
        m_fields.gridSize = gridSizeOf(instance);
        if (!definition["autoRuleGroups"].toArray().isEmpty())
            warn(Tr::tr("auto-layer rules are left out, and the tiles that they placed are kept: %1"), name);
        if (instance["__type"] == "Entities") {
            Layer& layer = m_layers.objects(place);
            for (const QJsonValue entity : instance["entityInstances"].toArray())
                addEntity(layer, entity);
        }
        if (instance["__type"] == "IntGrid") {
            addValues(place, instance);
            place.name += " tiles";
        }
        // Whole cells of the shift move the tiles, so that the layer stays where the others are.
        place.offset = offGrid + QPoint(shift.x() % m_world.cellSide, shift.y() % m_world.cellSide);
        const QPointF pivot(fractionIn(definition["tilePivotX"]), fractionIn(definition["tilePivotY"]));
        addTiles(place, instance["__tilesetDefUid"], instance["gridTiles"].toArray(), pivot);
        addTiles(place, instance["__tilesetDefUid"], instance["autoLayerTiles"].toArray(), {});
    }

    /// `pivot` places a tile in a cell of another size.
    void addTiles(const LayerPlace& place, const QJsonValue& sheetUid, const QJsonArray& tiles, QPointF pivot)
    {
        const Tileset* sheet = tiles.isEmpty() ? nullptr : sheetOf(sheetUid);
        if (!sheet)
            return;
        const QSize size = sheet->tileSize;
        const QPoint origin = m_fields.origin + (pivot * (m_fields.gridSize - size.width())).toPoint();
        LayerPlace loose = place;
        loose.name += " loose";
        for (const QJsonValue tile : tiles) {
            const QRect box(origin + pointIn(tile["px"]), size);
            const Gid gid = m_tilesets.gidOf(sheetUid.toInt(), {pointIn(tile["src"]), size}) |
                            (tile["f"].toInt() & 1) * flipHorizontal |
                            (tile["f"].toInt() >> 1 & 1) * flipVertical;
            const double opacity = fractionIn(tile["a"], 1);
            if (!m_layers.stack(place, box, gid, opacity < 1))
                addObjectTo(m_layers.objects(loose), box, gid).opacity = opacity;
        }
    }

    void addValues(LayerPlace place, const QJsonValue& instance)
    {
        // LDtk shows the tiles that rules made of the values in their place.
        const QJsonValue sheetUid = instance["__tilesetDefUid"];
        if (sheetUid.isDouble() && m_tilesets.sheet(sheetUid.toInt()))
            place.visible = false;
        const int side = m_world.cellSide;
        if (m_fields.gridSize % side != 0)
            warn(Tr::tr("the cells of integer grids are rounded to those of the map: %1"), place.name);
        const QPoint origin = m_fields.origin - place.offset;
        const auto edge = [&](int start, qint64 cells) {
            return static_cast<int>(std::clamp<qint64>((start + cells * m_fields.gridSize + side / 2) / side,
                                                       0, limits::mapSide));
        };
        Layer& layer = m_layers.values(place);
        const QHash<int, Gid> gids = m_valueGids.value(instance["layerDefUid"].toInt());
        forEachValue(instance, [&](Cell cell, int value) {
            layer.tiles.fill(CellRect::fromEdges(edge(origin.x(), cell.x), edge(origin.y(), cell.y),
                                                 edge(origin.x(), cell.x + qint64{1}),
                                                 edge(origin.y(), cell.y + qint64{1}))
                                 .intersected(CellRect::of(m_map.size)),
                             gids.value(value));
        });
    }

    QList<Patch> pictureOfEntity(const QJsonValue& tile, const QJsonValue& definition, const QRect& box,
                                 QPointF pivot)
    {
        if (!tile.isObject() || !sheetOf(tile["tilesetUid"]))
            return {};
        const QJsonValue borders = definition["nineSliceBorders"];
        PictureFit fit{
            definition["tileRenderMode"].toString(),
            pivot,
            {pixelsIn(borders[3]), pixelsIn(borders[0]), pixelsIn(borders[1]), pixelsIn(borders[2])}};
        if (fit.mode == "Crop")
            fit.mode = "Cover";
        // An entity's picture repeats from its corner.
        if (fit.mode == "Repeat")
            fit.pivot = {};
        return fitted(
            rectIn(newOrOld(tile["srcRect"], QJsonArray{tile["x"], tile["y"], tile["w"], tile["h"]})), box,
            fit);
    }

    /// A tile object where its picture fills it. Otherwise a shape, after the tile objects that draw it.
    void addEntity(Layer& layer, const QJsonValue& entity)
    {
        const QJsonValue definition = definitionOf("entities", entity["defUid"]);
        const QSize size(pixelsIn(newOrOld(entity["width"], definition["width"])),
                         pixelsIn(newOrOld(entity["height"], definition["height"])));
        const QPointF pivot(fractionIn(newOrOld(entity["__pivot"][0], definition["pivotX"])),
                            fractionIn(newOrOld(entity["__pivot"][1], definition["pivotY"])));
        const QPointF corner =
            pointIn(entity["px"]) - QPointF(pivot.x() * size.width(), pivot.y() * size.height());
        const QRect box(m_fields.origin + corner.toPoint(), size);
        const QList<Patch> patches = pictureOfEntity(entity["__tile"], definition, box, pivot);
        const bool isFilled = patches.size() == 1 && patches.first().target == QRectF(box);
        const ObjectId id = m_fields.objectIds.value(entity["iid"].toString());
        for (const Patch& patch : patches) {
            const Gid gid = m_tilesets.gidOf(entity["__tile"]["tilesetUid"].toInt(), patch.source);
            addObjectTo(layer, patch.target, gid, isFilled ? id : 0).opacity =
                fractionIn(definition["tileOpacity"], 1);
        }
        MapObject& object =
            isFilled ? layer.objects.edit(layer.objects.size() - 1) : addObjectTo(layer, box, noTile, id);
        if (patches.isEmpty() && definition["renderMode"] == "Ellipse")
            object.shape = Shape::Ellipse;
        object.className = entity["__identifier"].toString();
        object.properties = propertiesOfFields(entity["fieldInstances"].toArray(), m_fields);
        addBesideFields(object.properties, {"iid", "string", entity["iid"].toString()});
        addTags(object.properties, newOrOld(entity["__tags"], definition["tags"]).toArray());
        if (!pivot.isNull()) {
            addBesideFields(object.properties, {"pivotX", "float", toText(pivot.x())});
            addBesideFields(object.properties, {"pivotY", "float", toText(pivot.y())});
        }
    }

    const QString m_path;
    const LdtkWorld m_world;
    /// By kind and uid.
    QMap<std::pair<QByteArray, int>, QJsonValue> m_definitions;
    LdtkTilesets m_tilesets;
    LdtkLayers m_layers;
    FieldContext m_fields;
    Map m_map;
    /// By the uid of the layer's definition, and then by value.
    QHash<int, QHash<int, Gid>> m_valueGids;
    QHash<QString, Gid> m_colorGids;
    QSet<ObjectId> m_usedIds;
    qint64 m_patchesLeft = 1 << 20;
    std::map<QString, std::set<QString>> m_warnings;
};

} // namespace

Map importLdtk(const QJsonObject& project, const QString& path)
{
    return LdtkImporter(project, path).run();
}

} // namespace tw
