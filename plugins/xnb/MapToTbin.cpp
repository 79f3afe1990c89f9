/// Makes a tBIN file of a map.
#include "core/base/Text.h"
#include "core/vfs/ByteSource.h"
#include "core/vfs/Paths.h"
#include "plugins/xnb/TbinMaps.h"

#include <QFileInfo>

#include <numeric>

namespace tw::tbin {
namespace {

QString takeText(Properties& properties, const QString& name)
{
    const Property* found = findProperty(properties, name);
    QString value = found ? found->value : QString();
    properties.removeIf([&](const Property& each) { return each.name == name; });
    return value;
}

QSize takeSize(Properties& properties, const QString& name, QSize implied)
{
    const QStringList sides = takeText(properties, name).split(u'x');
    return sides.size() == 2 ? QSize(sides[0].toUShort(), sides[1].toUShort()) : implied;
}

class Flattener {
public:
    Flattener(const Map& map, const QString& path, QStringList& losses)
        : m_map(map), m_folder(folderOf(path)), m_losses(losses), m_area(map.usedArea())
    {
    }

    File file()
    {
        if (const Status fits = checkSize(m_area.size()); !fits)
            throw Malformed{fits.problem().cause};
        lose(m_map.orientation != Orientation::Orthogonal, Tr::tr("a grid that is not orthogonal"));
        lose(m_map.infinite, Tr::tr("that the map is infinite"));
        lose(m_map.background.isValid() || !m_map.className.isEmpty(), Tr::tr("classes and colours"));
        m_file.properties = kept(m_map.properties);
        m_file.id = takeText(m_file.properties, key::id);
        m_file.description = takeText(m_file.properties, key::description);
        for (const TilesetRef& ref : m_map.tilesets)
            m_file.sheets.append(sheetOf(ref));
        forEachLayer(m_map.layers, [this](const tw::Layer& layer) { add(layer); });
        if (m_file.layers.isEmpty())
            throw Malformed{Tr::tr("the map has no tile layer to export")};
        forEachLayer(m_map.layers, [this](const tw::Layer& layer) {
            for (const MapObject& object : layer.objects)
                addTileData(layer, m_map.effective(object));
        });
        for (Layer& layer : m_file.layers)
            for (Tile& tile : layer.tiles)
                applyKeys(tile);
        tellUsedSheetsApart();
        return std::move(m_file);
    }

private:
    void lose(bool isLost, const QString& what)
    {
        if (isLost && !m_losses.contains(what))
            m_losses.append(what);
    }

    Properties kept(Properties properties)
    {
        using enum Property::Type;
        for (Property& property : properties) {
            const Property::Type type = property.type();
            const bool fits = type == String || type == Bool || type == Float ||
                              (type == Int && toText(property.value.toInt()) == property.value);
            lose(!fits || !property.customType.isEmpty(),
                 compose(Tr::tr("the type of the property \"%1\""), property.name));
            if (type == Property::Type::File)
                property.value = makeReference(m_folder, property.value);
            if (!fits)
                property.typeName = "string";
        }
        return properties;
    }

    Sheet sheetOf(const TilesetRef& ref)
    {
        if (!ref.tileset || ref.tileset->picture.path.isEmpty())
            throw Malformed{compose(
                Tr::tr("this format needs an image file for each tileset, and \"%1\" has none"), ref.name())};
        const Tileset& tileset = *ref.tileset;
        lose(!tileset.wangSets.isEmpty(), Tr::tr("terrains"));
        lose(!tileset.tileOffset.isNull(), Tr::tr("offsets, opacity, parallax and tints"));
        lose(tileset.picture.transparent.isValid() || !tileset.className.isEmpty(),
             Tr::tr("classes and colours"));
        const CellSize grid =
            tileset.columns > 0 ? CellSize{tileset.columns, tileset.tileCount / tileset.columns} : ref.grid();
        Sheet sheet{.id = tileset.name,
                    .size = {grid.width, grid.height},
                    .tileSize = tileset.tileSize,
                    .properties = kept(tileset.properties)};
        sheet.description = takeText(sheet.properties, key::description);
        sheet.margin = takeSize(sheet.properties, key::margin, {tileset.margin, tileset.margin});
        sheet.spacing = takeSize(sheet.properties, key::spacing, {tileset.spacing, tileset.spacing});
        // The game looks such a name up among its own, wherever the map lies.
        sheet.image = takeText(sheet.properties, key::image);
        const QString name = QString(sheet.image).replace(u'\\', u'/').section(u'/', -1);
        if (const QFileInfo image(tileset.picture.path);
            name != image.fileName() && name != image.completeBaseName())
            sheet.image = makeReference(m_folder, tileset.picture.path).replace(u'/', u'\\');
        for (const auto& [id, tile] : tileset.tiles) {
            lose(tile.collision.has_value(), Tr::tr("collision shapes"));
            lose(!tile.className.isEmpty(), Tr::tr("classes and colours"));
            lose(!tile.animation.isEmpty() && tile.animation.first().tileId != id,
                 Tr::tr("a tile whose animation begins with another"));
            for (const Property& property : kept(tile.properties))
                sheet.properties.emplaceBack(property).name.prepend(tilePrefix + toText(id) + u'@');
        }
        std::ranges::stable_sort(sheet.properties, {}, &Property::name);
        return sheet;
    }

    std::optional<Frame> frameOf(Gid gid) const
    {
        const TileRef tile = findTile(m_map.tilesets, gid);
        return tile.owner
                   ? std::optional(Frame{static_cast<int>(tile.owner - m_map.tilesets.constData()), tile.id})
                   : std::nullopt;
    }

    /// All frames last equally long, so a longer one is repeated.
    Tile tileOf(Gid gid)
    {
        constexpr int mostRepeats = 64;
        const std::optional<Frame> first = frameOf(gid);
        lose(flipsOf(gid) != 0, Tr::tr("flipped and turned tiles"));
        lose(!first, Tr::tr("tiles of no tileset"));
        const QList<AnimationFrame> animation = findTile(m_map.tilesets, gid).frames();
        if (!first || animation.isEmpty())
            return first ? Tile{0, {*first}} : Tile();
        int interval = 0;
        int longest = 0;
        for (const AnimationFrame& frame : animation) {
            interval = std::gcd(interval, std::max(1, frame.milliseconds));
            longest = std::max(longest, frame.milliseconds);
        }
        lose(longest / interval > mostRepeats, Tr::tr("the exact times of frames"));
        interval = std::max(interval, longest / mostRepeats);
        Tile tile{0, {}, interval};
        for (const AnimationFrame& frame : animation)
            tile.frames +=
                QList<Frame>(std::max(1, frame.milliseconds / interval), {first->sheet, frame.tileId});
        return tile;
    }

    void add(const tw::Layer& source)
    {
        const LayerEffect effect = m_map.effectOn(source.id);
        lose(source.kind == LayerKind::Image, Tr::tr("image layers"));
        lose(source.kind == LayerKind::Group, Tr::tr("groups of layers"));
        lose(source.kind == LayerKind::Objects && !source.properties.isEmpty(),
             Tr::tr("the properties of object layers"));
        lose(!source.className.isEmpty(), Tr::tr("classes and colours"));
        lose(effect.opacity != 1 || !effect.offset.isNull() || effect.parallax != QPointF(1, 1) ||
                 effect.tint != Qt::white || effect.blendMode != "normal",
             Tr::tr("offsets, opacity, parallax and tints"));
        if (source.kind != LayerKind::Tiles)
            return;
        const CellRect area = m_map.infinite ? m_area : CellRect::of(source.size);
        Layer& layer = m_file.layers.emplaceBack(
            Layer{source.name, effect.visible, {}, {area.width, area.height}, {}, kept(source.properties)});
        layer.description = takeText(layer.properties, key::description);
        layer.tileSize = takeSize(layer.properties, key::tileSize, m_map.tileSize);
        source.tiles.forEachTile([&](Cell cell, Gid gid) {
            if (!m_tiles.contains(gid))
                m_tiles.insert(gid, tileOf(gid));
            if (const Tile& tile = m_tiles[gid]; area.contains(cell) && !tile.frames.isEmpty())
                layer.tiles.emplace_back(tile).place = qint64{cell.y - area.y} * area.width + cell.x - area.x;
        });
        std::ranges::sort(layer.tiles, {}, &Tile::place);
        m_layerOfId.insert(source.id, m_file.layers.size() - 1);
    }

    /// The last tile layer of that name below it, or else the first above.
    Layer* layerUnder(const tw::Layer& objects)
    {
        Layer* found = nullptr;
        bool isAbove = false;
        forEachLayer(m_map.layers, [&](const tw::Layer& each) {
            isAbove = isAbove || &each == &objects;
            if (each.kind == LayerKind::Tiles && each.name == objects.name && !(isAbove && found))
                found = &m_file.layers[m_layerOfId[each.id]];
        });
        return found;
    }

    void addTileData(const tw::Layer& source, const MapObject& object)
    {
        Layer* layer = object.name == tileData ? layerUnder(source) : nullptr;
        lose(!layer, Tr::tr("objects, other than \"TileData\" on a layer that is named like a tile layer"));
        if (!layer)
            return;
        // Those cells whose middles it covers, and at least one.
        const auto span = [](double start, double length, int side, int first, int count) {
            const double from = std::floor(start / side + (length * 2 < side ? 0 : 0.5)) - first;
            const double to = std::max(from + 1, std::floor((start + length) / side + 0.5) - first);
            return std::pair(static_cast<qint64>(std::clamp<double>(from, 0, count)),
                             static_cast<qint64>(std::clamp<double>(to, 0, count)));
        };
        const int width = layer->size.width();
        const auto [left, right] =
            span(object.position.x(), object.size.width(), m_map.tileSize.width(), m_area.x, width);
        const auto [top, bottom] = span(object.position.y(), object.size.height(), m_map.tileSize.height(),
                                        m_area.y, layer->size.height());
        const Properties properties = kept(object.properties);
        bool isOnTile = false;
        for (qint64 y = top; y < bottom; ++y) {
            for (auto tile = std::ranges::lower_bound(layer->tiles, y * width + left, {}, &Tile::place);
                 tile != layer->tiles.end() && tile->place < y * width + right; ++tile) {
                isOnTile = true;
                tile->properties.removeIf(
                    [&](const Property& old) { return findProperty(properties, old.name) != nullptr; });
                tile->properties += properties;
            }
        }
        lose(!isOnTile && !properties.isEmpty(),
             compose(Tr::tr("object %1, which is a \"TileData\" with no tile under it"), object.shownId()));
    }

    void applyKeys(Tile& tile) const
    {
        if (tile.properties.isEmpty())
            return;
        QStringList words = takeText(tile.properties, key::frames).split(u' ', Qt::SkipEmptyParts);
        const std::optional<int> interval =
            words.size() > 1 ? std::optional(words.takeFirst().toInt()) : std::nullopt;
        QList<Frame> frames;
        for (const QString& word : std::as_const(words))
            if (const std::optional<Frame> frame = frameOf(word.toUInt()))
                frames.append(*frame);
        // Otherwise the cell has been painted over.
        if (!frames.isEmpty() && frames.first() == tile.frames.first()) {
            tile.frames = frames;
            tile.interval = interval;
        }
        tile.properties.removeIf([&](Property property) {
            const qsizetype number = property.name.section(u'@', 2, 2).toUInt();
            if (!property.name.startsWith(key::frame) || number >= tile.frames.size())
                return false;
            property.name = property.name.section(u'@', 3);
            if (property.name == key::additive)
                tile.frames[number].isAdditive = property.value == "true";
            else
                tile.frames[number].properties.append(property);
            return true;
        });
    }

    /// Tiles name their sheet, so one that repeats a name needs its own once it is used.
    void tellUsedSheetsApart()
    {
        std::vector<bool> isUsed(m_file.sheets.size());
        for (const Layer& layer : std::as_const(m_file.layers))
            for (const Tile& tile : layer.tiles)
                for (const Frame& frame : tile.frames)
                    isUsed[frame.sheet] = true;
        QSet<QString> names;
        for (int i = 0; Sheet & sheet : m_file.sheets) {
            while (isUsed[i] && names.contains(sheet.id))
                sheet.id += u'_' + toText(i + 1);
            names.insert(sheet.id);
            ++i;
        }
    }

    const Map& m_map;
    QString m_folder;
    QStringList& m_losses;
    CellRect m_area;
    File m_file;
    QHash<Gid, Tile> m_tiles;
    QHash<LayerId, qsizetype> m_layerOfId;
};

} // namespace

File fileOf(const Map& map, const QString& path, QStringList& losses)
{
    return Flattener(map, path, losses).file();
}

} // namespace tw::tbin
