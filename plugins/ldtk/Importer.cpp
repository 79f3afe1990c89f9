#include "plugins/ldtk/Importer.h"

#include "core/base/Limits.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "plugins/ldtk/Fields.h"
#include "plugins/ldtk/Levels.h"

#include <QJsonArray>
#include <QPainter>
#include <QSet>

namespace tw {
namespace {

/// What a layer's loose tiles cover. In buckets, since adding to a `QRegion` costs as much as it holds.
class LooseArea {
public:
    bool meets(const QRect& box) const
    {
        return std::ranges::any_of(bucketsOf(box), [&](Cell bucket) {
            const auto found = m_regions.find(bucket);
            return found != m_regions.end() && found->second.intersects(box);
        });
    }

    void add(const QRect& box)
    {
        for (const Cell bucket : bucketsOf(box))
            m_regions[bucket] += box;
    }

private:
    /// Those of its corners, which are all that it touches when buckets are as large as tiles.
    static std::array<Cell, 4> bucketsOf(const QRect& box)
    {
        const auto at = [&](int x, int y) {
            return Cell{floorDiv(x, box.width()), floorDiv(y, box.height())};
        };
        return {at(box.left(), box.top()), at(box.right(), box.top()), at(box.left(), box.bottom()),
                at(box.right(), box.bottom())};
    }

    std::map<Cell, QRegion> m_regions;
};

class LdtkImporter {
public:
    LdtkImporter(const QJsonObject& project, const QString& folder)
        : m_definitions(project["defs"].toObject()), m_levels(levelsOf(project, folder)),
          m_fields{folder, {}, {}}
    {
        m_grid = project["defaultGridSize"].toInt(16);
        QRect whole;
        for (bool isFirst = true; const LdtkLevel& level : std::as_const(m_levels)) {
            whole |= level.area;
            for (const QJsonValue layer : level.json["layerInstances"].toArray()) {
                if (layer["__type"] != "Entities")
                    m_grid = std::exchange(isFirst, false) ? gridOf(layer) : std::min(m_grid, gridOf(layer));
                for (const QJsonValue entity : layer["entityInstances"].toArray())
                    m_fields.objectIds[entity["iid"].toString()] = m_map.nextObjectId++;
            }
        }
        m_grid = std::clamp(m_grid, 1, limits::tileSide);
        m_map.tileSize = {m_grid, m_grid};
        m_map.size = {(whole.width() + m_grid - 1) / m_grid, (whole.height() + m_grid - 1) / m_grid};
        if (const Status fits = checkSize(m_map.size); !fits)
            throw Malformed{fits.problem().cause};
        m_map.background = parseColor(m_levels.first().json["__bgColor"].toString());
    }

    Map run()
    {
        for (const QJsonValue tileset : m_definitions["tilesets"].toArray())
            addSheet(tileset);
        for (const LdtkLevel& level : std::as_const(m_levels)) {
            m_level = &level;
            addFrame();
            const QJsonArray layers = level.json["layerInstances"].toArray();
            for (m_rank = 0; m_rank < layers.size(); ++m_rank)
                addLayerInstance(layers[layers.size() - 1 - m_rank]);
        }
        if (!m_pieces.tiles.empty())
            addTilesetRef(m_pieces, piecesGid);
        return assembled();
    }

private:
    /// Far above all sheets, since its size is known only at the end.
    static constexpr Gid piecesGid = 1 << 24;
    /// The parts of one of LDtk's layers, from the bottom up. Stacked tiles go on from `Tiles`.
    enum Slot { Values, Tiles, Loose = 1000 };

    static int gridOf(const QJsonValue& layer) { return std::max(1, pixelsIn(layer["__gridSize"])); }

    QJsonValue definitionOf(const char* kind, const QJsonValue& uid) const
    {
        for (QJsonValue each : m_definitions[kind].toArray())
            if (each["uid"] == uid)
                return each;
        return {};
    }

    Gid addTilesetRef(const Tileset& tileset, Gid firstGid = 0)
    {
        if (firstGid == 0 && qint64{m_nextGid} + tileset.tileCount >= piecesGid)
            throw Malformed{compose(Tr::tr("its tilesets are past the limit of %1 tiles"), piecesGid)};
        m_map.tilesets.append(
            {firstGid != 0 ? firstGid : std::exchange(m_nextGid, m_nextGid + std::max(1, tileset.tileCount)),
             {},
             std::make_shared<Tileset>(tileset)});
        return m_map.tilesets.last().firstGid;
    }

    /// LDtk's own icons are no file, and are left out.
    void addSheet(const QJsonValue& definition)
    {
        if (!definition["relPath"].isString())
            return;
        Tileset tileset;
        tileset.name = definition["identifier"].toString();
        tileset.tileSize = QSize(1, 1) * std::max(1, pixelsIn(definition["tileGridSize"], limits::tileSide));
        tileset.spacing = std::max(0, pixelsIn(definition["spacing"], limits::tileSide));
        tileset.margin = std::max(0, pixelsIn(definition["padding"], limits::tileSide));
        tileset.picture.path = resolveReference(m_fields.folder, definition["relPath"].toString());
        tileset.setSheetSize({pixelsIn(definition["pxWid"]), pixelsIn(definition["pxHei"])});
        // LDtk counts a last column that is cut off, and Tiled does not.
        const int columns = std::max(1, definition["__cWid"].toInt(tileset.columns));
        const auto put = [&](const QJsonValue& stated, const Property& property) {
            const int column = stated.toInt() % columns;
            const qint64 id = qint64{stated.toInt() / columns} * tileset.columns + column;
            if (stated.toInt() >= 0 && column < tileset.columns && id < tileset.tileCount)
                putProperty(tileset.tiles[static_cast<int>(id)].properties, property);
        };
        for (const QJsonValue tag : definition["enumTags"].toArray())
            for (const QJsonValue id : tag["tileIds"].toArray())
                put(id, {tag["enumValueId"].toString(), "bool", "true"});
        for (const QJsonValue data : definition["customData"].toArray())
            put(data["tileId"], {"data", "string", data["data"].toString()});
        addTilesetRef(tileset);
        m_sheets[definition["uid"].toInt()] = m_map.tilesets.last();
    }

    Gid pieceOf(const Picture& picture, const QRect& part)
    {
        const auto [found, isNew] = m_pieceIds.try_emplace(
            {picture.path, {part.x(), part.y(), part.width(), part.height()}}, m_pieces.tileCount);
        if (!isNew)
            return piecesGid + found->second;
        Tile& tile = m_pieces.tiles[m_pieces.tileCount];
        tile.picture = picture;
        tile.part = part;
        m_pieces.name = "Pieces";
        m_pieces.tileSize =
            m_pieces.tileSize.expandedTo(part.size()).boundedTo({limits::tileSide, limits::tileSide});
        return piecesGid + m_pieces.tileCount++;
    }

    /// A whole tile of the sheet where it is one, and otherwise a piece.
    Gid gidOf(const QJsonValue& sheetUid, const QRect& part)
    {
        const TilesetRef sheet = m_sheets.value(sheetUid.toInt());
        if (!sheet.tileset)
            return noTile;
        const Tileset& tileset = *sheet.tileset;
        const int step = tileset.tileSize.width() + tileset.spacing;
        const QPoint at = part.topLeft() - QPoint(tileset.margin, tileset.margin);
        const bool isWhole = part.size() == tileset.tileSize && at.x() % step == 0 && at.y() % step == 0 &&
                             CellRect::of(sheet.grid()).contains({at.x() / step, at.y() / step});
        return isWhole ? sheet.firstGid + at.y() / step * tileset.columns + at.x() / step
                       : pieceOf(tileset.picture, part);
    }

    Layer& layerFor(int slot, LayerKind kind, const QString& name, const QJsonValue& instance = {})
    {
        const auto [found, isNew] = m_layers[m_level->floor].try_emplace({m_rank, slot});
        Layer& layer = found->second;
        if (isNew) {
            layer.kind = kind;
            layer.name = name;
            layer.size = kind == LayerKind::Tiles ? m_map.size : CellSize();
            layer.drawsTopDown = kind != LayerKind::Objects;
            layer.opacity = std::clamp(instance["__opacity"].toDouble(1), 0.0, 1.0);
            layer.visible = instance["visible"].toBool(true);
        }
        return layer;
    }

    /// `id` gives way where it is taken, as among entities without an `iid`.
    MapObject& addObjectTo(Layer& layer, const QRectF& box, Gid gid, ObjectId id = 0)
    {
        MapObject& object = layer.objects.emplace_back();
        object.id = id != 0 && !m_usedIds.contains(id) ? id : m_map.nextObjectId++;
        m_usedIds.insert(id);
        object.position = gid == noTile ? box.topLeft() : box.bottomLeft();
        object.size = box.size();
        object.gid = gid;
        return object;
    }

    /// The level's own rectangle with its fields, and its background.
    void addFrame()
    {
        const QJsonValue place = m_level->json["__bgPos"];
        m_rank = -1;
        m_fields.origin = m_level->area.topLeft();
        m_fields.gridSize = m_grid;
        if (m_level->json["bgRelPath"].isString() && place.isObject()) {
            const QRect part(pixelsIn(place["cropRect"][0]), pixelsIn(place["cropRect"][1]),
                             pixelsIn(place["cropRect"][2]), pixelsIn(place["cropRect"][3]));
            const QRectF box(m_fields.origin +
                                 QPoint(pixelsIn(place["topLeftPx"][0]), pixelsIn(place["topLeftPx"][1])),
                             QSize(pixelsIn(part.width() * place["scale"][0].toDouble(1)),
                                   pixelsIn(part.height() * place["scale"][1].toDouble(1))));
            addObjectTo(
                layerFor(0, LayerKind::Objects, "Backgrounds"), box,
                pieceOf({resolveReference(m_fields.folder, m_level->json["bgRelPath"].toString())}, part));
        }
        Layer& frames = layerFor(1, LayerKind::Objects, "Levels");
        frames.locked = true;
        MapObject& frame = addObjectTo(frames, m_level->area, noTile);
        frame.name = m_level->json["identifier"].toString();
        frame.className = "level";
        frame.properties = propertiesOfFields(m_level->json["fieldInstances"].toArray(), m_fields);
    }

    void addLayerInstance(const QJsonValue& instance)
    {
        m_fields.origin = m_level->area.topLeft() + QPoint(pixelsIn(instance["__pxTotalOffsetX"]),
                                                           pixelsIn(instance["__pxTotalOffsetY"]));
        m_fields.gridSize = gridOf(instance);
        const QString name = instance["__identifier"].toString();
        if (instance["__type"] == "IntGrid")
            addValues(instance);
        for (const char* list : {"gridTiles", "autoLayerTiles"})
            for (const QJsonValue tile : instance[list].toArray())
                addTile(instance, instance["__type"] == "IntGrid" ? name + " tiles" : name, tile);
        if (instance["__type"] != "Entities")
            return;
        Layer& layer = layerFor(0, LayerKind::Objects, name, instance);
        for (const QJsonValue entity : instance["entityInstances"].toArray()) {
            const QSize size(pixelsIn(entity["width"]), pixelsIn(entity["height"]));
            const QPoint corner(
                pixelsIn(entity["px"][0].toDouble() - entity["__pivot"][0].toDouble() * size.width()),
                pixelsIn(entity["px"][1].toDouble() - entity["__pivot"][1].toDouble() * size.height()));
            const QJsonValue tile = entity["__tile"];
            const Gid gid = gidOf(tile["tilesetUid"], {pixelsIn(tile["x"]), pixelsIn(tile["y"]),
                                                       pixelsIn(tile["w"]), pixelsIn(tile["h"])});
            MapObject& object =
                addObjectTo(layer, QRect(m_fields.origin + corner, size), tile.isObject() ? gid : noTile,
                            m_fields.objectIds.value(entity["iid"].toString()));
            object.className = entity["__identifier"].toString();
            object.properties = propertiesOfFields(entity["fieldInstances"].toArray(), m_fields);
            putProperty(object.properties, {"iid", "string", entity["iid"].toString()});
        }
    }

    /// One that lies off the grid or is translucent becomes an object, and so does what is drawn over that.
    void addTile(const QJsonValue& instance, const QString& name, const QJsonValue& tile)
    {
        const TilesetRef sheet = m_sheets.value(instance["__tilesetDefUid"].toInt());
        if (!sheet.tileset)
            return;
        const QSize size = sheet.tileset->tileSize;
        const QRect box(m_fields.origin + QPoint(pixelsIn(tile["px"][0]), pixelsIn(tile["px"][1])), size);
        const Gid gid = gidOf(instance["__tilesetDefUid"],
                              {QPoint(pixelsIn(tile["src"][0]), pixelsIn(tile["src"][1])), size}) |
                        (tile["f"].toInt() & 1) * flipHorizontal |
                        (tile["f"].toInt() >> 1 & 1) * flipVertical;
        const Cell cell{floorDiv(box.x(), m_grid), floorDiv(box.bottom(), m_grid)};
        LooseArea& loose = m_looseAreas[{name, size.width()}];
        if (box.x() % m_grid != 0 || (box.bottom() + 1) % m_grid != 0 || tile["a"].toDouble(1) < 1 ||
            !CellRect::of(m_map.size).contains(cell) || loose.meets(box)) {
            loose.add(box);
            addObjectTo(layerFor(Loose, LayerKind::Objects, name + " loose", instance), box, gid).opacity =
                std::clamp(tile["a"].toDouble(1), 0.0, 1.0);
            return;
        }
        for (int slot = Tiles; slot < Loose; ++slot)
            if (Layer& layer = layerFor(slot, LayerKind::Tiles,
                                        slot == Tiles ? name : compose("%1 %2", name, slot), instance);
                layer.tiles.at(cell) == noTile)
                return layer.tiles.set(cell, gid);
    }

    /// A flat colour for each value, with its name as the tile's class.
    QHash<int, Gid> addValueTiles(const QJsonValue& definition)
    {
        const QJsonArray values = definition["intGridValues"].toArray();
        if (qint64{m_grid} * m_grid * values.size() > limits::picturePixels / 16)
            throw Malformed{Tr::tr("an integer grid has too many values")};
        QImage sheet(m_grid * std::max(1, static_cast<int>(values.size())), m_grid, QImage::Format_RGB32);
        sheet.fill(Qt::black);
        Tileset tileset;
        QHash<int, Gid> gids;
        for (int id = 0; id < values.size(); ++id) {
            QPainter(&sheet).fillRect(id * m_grid, 0, m_grid, m_grid,
                                      parseColor(values[id]["color"].toString()));
            tileset.tiles[id].className = values[id]["identifier"].toString();
            tileset.tiles[id].properties = {{"value", "int", toText(values[id]["value"].toInt())}};
            gids[values[id]["value"].toInt()] = m_nextGid + id;
        }
        tileset.name = definition["identifier"].toString() + " values";
        tileset.tileSize = m_map.tileSize;
        embedSheet(tileset, sheet);
        addTilesetRef(tileset);
        return gids;
    }

    void addValues(const QJsonValue& instance)
    {
        const int uid = instance["layerDefUid"].toInt();
        if (!m_valueGids.contains(uid))
            m_valueGids[uid] = addValueTiles(definitionOf("layers", uid));
        Layer& layer = layerFor(Values, LayerKind::Tiles, instance["__identifier"].toString(), instance);
        layer.visible = layer.visible && !instance["__tilesetDefUid"].isDouble();
        const QJsonArray values = instance["intGridCsv"].toArray();
        const int columns = std::max(1, instance["__cWid"].toInt());
        const auto cellAt = [&](int origin, qint64 steps) {
            return static_cast<int>(std::clamp<qint64>(
                (origin + steps * m_fields.gridSize + m_grid / 2) / m_grid, 0, limits::mapSide));
        };
        for (qsizetype i = 0; i < values.size(); ++i)
            if (const Gid gid = m_valueGids[uid].value(values[i].toInt()); gid != noTile)
                layer.tiles.fill(CellRect::fromEdges(cellAt(m_fields.origin.x(), i % columns),
                                                     cellAt(m_fields.origin.y(), i / columns),
                                                     cellAt(m_fields.origin.x(), i % columns + 1),
                                                     cellAt(m_fields.origin.y(), i / columns + 1))
                                     .intersected(CellRect::of(m_map.size)),
                                 gid);
    }

    /// With several floors, each is a group, and only the first shows.
    Map assembled()
    {
        for (auto& [floor, layers] : m_layers) {
            Layer group;
            group.kind = LayerKind::Group;
            group.name = floor.isEmpty() ? "World" : floor;
            group.visible = m_map.layers.empty();
            for (auto& [place, layer] : layers)
                (m_layers.size() > 1 ? group.children : m_map.layers).push_back(std::move(layer));
            if (m_layers.size() > 1)
                m_map.layers.push_back(group);
        }
        forEachLayer(m_map.layers, [this](Layer& layer) { layer.id = m_map.nextLayerId++; });
        return m_map;
    }

    const QJsonObject m_definitions;
    QList<LdtkLevel> m_levels;
    FieldContext m_fields;
    Map m_map;
    int m_grid = 0;
    Gid m_nextGid = 1;
    QHash<int, TilesetRef> m_sheets;
    QHash<int, QHash<int, Gid>> m_valueGids;
    Tileset m_pieces;
    /// By the path of the picture and the part of it.
    std::map<std::pair<QString, std::array<int, 4>>, int> m_pieceIds;
    QSet<ObjectId> m_usedIds;
    const LdtkLevel* m_level = nullptr;
    qsizetype m_rank = 0;
    /// By floor, and then by the rank of LDtk's layer and the slot.
    std::map<QString, std::map<std::pair<qsizetype, int>, Layer>> m_layers;
    /// By the name of the layer and the side of its tiles.
    std::map<std::pair<QString, int>, LooseArea> m_looseAreas;
};

} // namespace

Map importLdtk(const QJsonObject& project, const QString& folder)
{
    return LdtkImporter(project, folder).run();
}

} // namespace tw
