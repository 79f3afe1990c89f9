#include "plugins/lua/LuaContent.h"

#include "core/formats/LuaWriter.h"
#include "core/map/Names.h"
#include "core/map/StoredExport.h"
#include "core/vfs/Paths.h"
#include "plugins/tiled/CellEncoder.h"
#include "plugins/tiled/ChunkLayout.h"
#include "plugins/tiled/WangSets.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tw {
namespace {

QJsonValue luaColor(const QColor& color)
{
    QJsonArray parts{color.red(), color.green(), color.blue()};
    if (color.alpha() < 255)
        parts.append(color.alpha());
    return color.isValid() ? parts : QJsonValue();
}

QJsonValue luaPoint(QPointF point)
{
    return QJsonObject{{"x", point.x()}, {"y", point.y()}};
}

/// Null for the usual value, which is then left out.
QJsonValue unless(const QJsonValue& usual, const QJsonValue& value)
{
    return value == usual ? QJsonValue() : value;
}

class LuaContent {
public:
    LuaContent(const Map& map, const Destination& destination)
        : m_map(map), m_destination(destination), m_out(destination.device, destination.isMinimal)
    {
    }

    /// The tileset, or without one the map.
    QStringList write(const Tileset* file)
    {
        m_out.addTable({}, [&] {
            m_out.add("version", MapSettings().formatVersion);
            m_out.add("luaversion", "5.1");
            m_out.add("tiledversion", MapSettings().tiledVersion);
            if (file)
                tileset(*file, {});
            else
                map();
        });
        m_losses.removeDuplicates();
        return m_losses;
    }

private:
    QString reference(const QString& path) const
    {
        return path.isEmpty() ? path : makeReference(folderOf(m_destination.path), path);
    }

    void list(const char* key, const auto& items, const auto& writeItem)
    {
        m_out.addTable(key, [&] {
            for (const auto& item : items)
                m_out.addTable({}, [&] { writeItem(item); });
        });
    }

    void noteUnknown(const Extras& extras)
    {
        for (const Field& field : extras.fields)
            if (!field.name.ends_with("version"))
                m_losses.append(compose("\"%1\"", field.name));
        for (const Markup& element : extras.elements)
            if (element.name != "editorsettings")
                m_losses.append(compose(Tr::tr("the element <%1>"), element.name));
    }

    void map()
    {
        m_out.add("class", unless("", m_map.className));
        m_out.add("orientation", nameOf(m_map.orientation));
        m_out.add("renderorder", nameOf(m_map.renderOrder));
        m_out.add("width", m_map.size.width);
        m_out.add("height", m_map.size.height);
        m_out.add("tilewidth", m_map.tileSize.width());
        m_out.add("tileheight", m_map.tileSize.height());
        m_out.add("nextlayerid", m_map.nextLayerId);
        m_out.add("nextobjectid", m_map.nextObjectId);
        if (m_map.orientation == Orientation::Hexagonal)
            m_out.add("hexsidelength", m_map.hexSide);
        if (m_map.isStaggered()) {
            m_out.add("staggeraxis", nameOf(m_map.staggerAxis));
            m_out.add("staggerindex", nameOf(m_map.staggerIndex));
        }
        m_out.add("skewx", unless(0, m_map.skew.x()));
        m_out.add("skewy", unless(0, m_map.skew.y()));
        m_out.add("parallaxorigin", unless(luaPoint({}), luaPoint(m_map.parallaxOrigin)));
        m_out.add("backgroundcolor", luaColor(m_map.background));
        properties("properties", m_map.properties);
        list("tilesets", m_map.tilesets, [this](const TilesetRef& ref) { tilesetOfMap(ref); });
        list("layers", m_map.layers, [this](const Layer& each) { layer(each); });
        noteUnknown(m_map.extras);
    }

    void properties(QByteArrayView key, const Properties& all, bool isList = false)
    {
        m_out.addTable(key, [&] {
            for (const Property& each : all)
                property(isList ? QByteArray() : LuaWriter::keyFor(each.name), each);
        });
    }

    void property(const QByteArray& key, const Property& property)
    {
        using enum Property::Type;
        const std::optional<double> number = toNumber(property.value);
        switch (property.type()) {
        case Class:
        case List: return properties(key, property.members, property.type() == List);
        case Bool: return m_out.add(key, property.value == "true");
        case Int:
        case Float:
            return m_out.add(key, number || property.value.isEmpty() ? QJsonValue(number.value_or(0))
                                                                     : property.value);
        case Object: return m_out.add(key, QJsonObject{{"id", number.value_or(0)}});
        case File: return m_out.add(key, reference(property.value));
        default: return m_out.add(key, property.value);
        }
    }

    void picture(const Picture& picture)
    {
        m_out.add("image", reference(picture.path));
        if (!picture.embedded.isEmpty())
            m_losses.append(Tr::tr("an image that is embedded in the file"));
    }

    void tilesetOfMap(const TilesetRef& ref)
    {
        if (ref.path.isEmpty())
            return tileset(*ref.tileset, qint64{ref.firstGid});
        m_out.add("name", ref.name());
        m_out.add("firstgid", qint64{ref.firstGid});
        m_out.add("filename", reference(ref.path));
        if (ref.tileset)
            m_out.add("exportfilename", unless("", reference(StoredExport::in(ref.tileset->extras).target)));
    }

    void tileset(Tileset set, const QJsonValue& firstGid)
    {
        // Lua has only today's syntax for terrains.
        if (set.wangSetsInExtras && !set.wangSets.isEmpty())
            set.wangSetsInExtras->clear();
        tiled::chooseWangSyntax(set);
        m_out.add("name", set.name);
        m_out.add("firstgid", firstGid);
        m_out.add("class", unless("", set.className));
        m_out.add("tilewidth", set.tileSize.width());
        m_out.add("tileheight", set.tileSize.height());
        m_out.add("spacing", set.spacing);
        m_out.add("margin", set.margin);
        m_out.add("columns", set.columns);
        if (!set.isCollection()) {
            picture(set.picture);
            m_out.add("imagewidth", set.picture.size.width());
            m_out.add("imageheight", set.picture.size.height());
        }
        m_out.add("transparentcolor", unless("", colorText(set.picture.transparent)));
        m_out.add("backgroundcolor", luaColor(set.background));
        m_out.add("objectalignment", set.objectAlignment);
        m_out.add("tilerendersize", set.drawsAtGridSize ? "grid" : QJsonValue());
        m_out.add("fillmode", set.keepsAspect ? "preserve-aspect-fit" : QJsonValue());
        m_out.add("tileoffset", luaPoint(set.tileOffset));
        const QSize grid = set.gridSize.isEmpty() ? set.tileSize : set.gridSize;
        m_out.add("grid", QJsonObject{{"orientation", set.hasIsometricGrid ? "isometric" : "orthogonal"},
                                      {"width", grid.width()},
                                      {"height", grid.height()}});
        properties("properties", set.properties);
        list("wangsets", set.wangSets, [this](const WangSet& each) { wangSet(each); });
        m_out.add("tilecount", set.tileCount);
        m_out.addTable("tiles", [&] {
            for (const auto& entry : set.tiles)
                if (!entry.second.isPlain())
                    m_out.addTable({}, [&] { tile(entry.first, entry.second); });
        });
        noteUnknown(set.extras);
    }

    void wangSet(const WangSet& set)
    {
        m_out.add("name", set.name);
        m_out.add("class", unless("", set.className));
        m_out.add("tile", set.icon);
        properties("properties", set.properties);
        list("colors", set.colors, [this](const WangColor& color) {
            m_out.add("color", luaColor(color.color));
            m_out.add("name", color.name);
            m_out.add("class", unless("", color.className));
            m_out.add("probability", color.probability);
            m_out.add("tile", color.icon);
            properties("properties", color.properties);
        });
        list("wangtiles", set.tiles, [this](const std::pair<const int, WangId>& entry) {
            QJsonArray colors;
            std::ranges::copy(entry.second, std::back_inserter(colors));
            m_out.add("wangid", colors);
            m_out.add("tileid", entry.first);
        });
    }

    void tile(int id, const Tile& tile)
    {
        m_out.add("id", id);
        m_out.add("type", unless("", tile.className));
        if (!tile.properties.isEmpty())
            properties("properties", tile.properties);
        if (!tile.picture.isNull()) {
            picture(tile.picture);
            const QRect part = tile.part.isEmpty() ? QRect({}, tile.picture.size) : tile.part;
            m_out.add("x", tile.part.isEmpty() ? QJsonValue() : part.x());
            m_out.add("y", tile.part.isEmpty() ? QJsonValue() : part.y());
            m_out.add("width", part.width());
            m_out.add("height", part.height());
        }
        m_out.add("probability", unless(1, tile.probability));
        if (tile.collision)
            m_out.addTable("objectGroup", [&] { layer(*tile.collision); });
        if (!tile.frames().isEmpty())
            list("animation", tile.frames(), [this](AnimationFrame frame) {
                m_out.add("tileid", frame.tileId);
                m_out.add("duration", frame.milliseconds);
            });
        noteUnknown(tile.extras);
    }

    void layer(const Layer& layer)
    {
        m_out.add("type", nameOf(layer.kind));
        if (layer.kind == LayerKind::Tiles) {
            m_out.add("x", layer.position.x());
            m_out.add("y", layer.position.y());
            m_out.add("width", layer.size.width);
            m_out.add("height", layer.size.height);
        } else if (layer.kind == LayerKind::Objects) {
            m_out.add("draworder", layer.drawsTopDown ? "topdown" : "index");
        } else if (layer.kind == LayerKind::Image) {
            picture(layer.picture);
            m_out.add("transparentcolor", unless("", colorText(layer.picture.transparent)));
            m_out.add("repeatx", layer.repeatX);
            m_out.add("repeaty", layer.repeatY);
        }
        m_out.add("id", unless(0, layer.id));
        m_out.add("name", layer.name);
        m_out.add("class", unless("", layer.className));
        m_out.add("visible", layer.visible);
        m_out.add("opacity", layer.opacity);
        m_out.add("offsetx", layer.offset.x());
        m_out.add("offsety", layer.offset.y());
        m_out.add("parallaxx", layer.parallax.x());
        m_out.add("parallaxy", layer.parallax.y());
        m_out.add("tintcolor", luaColor(layer.tint));
        m_out.add("mode", unless("normal", layer.blendMode));
        properties("properties", layer.properties);
        if (layer.kind == LayerKind::Tiles)
            tiles(layer);
        else if (layer.kind == LayerKind::Objects)
            list("objects", layer.objects, [this](const MapObject& each) { object(each); });
        else if (layer.kind == LayerKind::Group)
            list("layers", layer.children, [this](const Layer& each) { this->layer(each); });
        noteUnknown(layer.extras);
    }

    void tiles(const Layer& layer)
    {
        m_out.add("encoding", tiled::isBinary(layer.encoding) ? "base64" : "lua");
        if (layer.encoding > Encoding::Base64)
            m_out.add("compression", nameOf(layer.encoding));
        if (!m_map.infinite)
            return cells(layer, CellRect::of(layer.size));
        list("chunks", tiled::layOutChunks(layer, tiled::chunkSizeOf(m_map)), [&](const StoredChunk& chunk) {
            m_out.add("x", chunk.area.x);
            m_out.add("y", chunk.area.y);
            m_out.add("width", chunk.area.width);
            m_out.add("height", chunk.area.height);
            cells(layer, chunk.area);
        });
    }

    void cells(const Layer& layer, CellRect area)
    {
        if (tiled::isBinary(layer.encoding))
            return m_out.add("data", QString(tiled::toBase64(
                                         {layer.tiles, area, layer.encoding, m_map.compressionLevel})));
        m_out.addTable("data", [&] {
            std::vector<Gid> row(area.width);
            for (int y = area.y;
                 y < area.bottom() && area.width > 0 && !m_destination.cancel.stop_requested(); ++y) {
                layer.tiles.readRow({area.x, y}, row);
                m_out.addRow(row);
            }
        });
    }

    /// Lua has no templates, so an instance's tile must be one of the map's.
    Gid gidOf(const MapObject& instance)
    {
        const TileRef tile = m_map.tileOf(instance);
        for (const TilesetRef& ref : m_map.tilesets)
            if (tile.owner && ref.isSameTileset(*tile.owner))
                return (ref.firstGid + tile.id) | tile.flips;
        m_losses.append(compose(Tr::tr("the tile of object %1"), instance.id));
        return noTile;
    }

    void object(const MapObject& own)
    {
        const MapObject object = m_map.effective(own);
        m_out.add("id", object.id);
        m_out.add("name", object.name);
        m_out.add("type", object.className);
        m_out.add("shape", nameOf(object.shape));
        m_out.add("x", object.position.x());
        m_out.add("y", object.position.y());
        m_out.add("width", object.size.width());
        m_out.add("height", object.size.height());
        m_out.add("rotation", object.rotation);
        m_out.add("opacity", unless(1, object.opacity));
        m_out.add("gid", unless(0, qint64{own.sets(MapObject::Tile) || object.gid == noTile ? object.gid
                                                                                            : gidOf(own)}));
        m_out.add("visible", object.visible);
        if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
            QJsonArray points;
            std::ranges::transform(object.points, std::back_inserter(points), luaPoint);
            m_out.add(nameOf(object.shape), points);
        } else if (object.shape == Shape::Text) {
            text(object.text);
        }
        properties("properties", object.properties);
        noteUnknown(object.extras);
    }

    void text(const ObjectText& text)
    {
        const ObjectText usual;
        m_out.add("text", text.text);
        m_out.add("fontfamily", unless(usual.fontFamily, text.fontFamily));
        m_out.add("pixelsize", unless(usual.pixelSize, text.pixelSize));
        m_out.add("wrap", unless(false, text.wrap));
        m_out.add("color", unless(luaColor(usual.color), luaColor(text.color)));
        m_out.add("bold", unless(false, text.bold));
        m_out.add("italic", unless(false, text.italic));
        m_out.add("underline", unless(false, text.underline));
        m_out.add("strikeout", unless(false, text.strikeOut));
        m_out.add("kerning", unless(true, text.kerning));
        m_out.add("halign", unless(usual.horizontalAlignment, text.horizontalAlignment));
        m_out.add("valign", unless(usual.verticalAlignment, text.verticalAlignment));
    }

    const Map& m_map;
    const Destination& m_destination;
    LuaWriter m_out;
    QStringList m_losses;
};

} // namespace

QStringList writeLua(const Content& content, const Destination& destination)
{
    const Map none;
    const Map* map = std::get_if<Map>(&content);
    return LuaContent(map ? *map : none, destination).write(std::get_if<Tileset>(&content));
}

} // namespace tw
