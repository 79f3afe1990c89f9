#include "plugins/ldtk/Tilesets.h"

#include "core/base/Limits.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "plugins/ldtk/Fields.h"
#include "plugins/ldtk/Levels.h"

#include <QPainter>

namespace tw {

TilesetRef LdtkTilesets::add(const Tileset& tileset)
{
    constexpr int mostTiles = 1 << 24;
    if (qint64{m_nextGid} + tileset.tileCount >= mostTiles)
        throw Malformed{compose(Tr::tr("its tilesets are past the limit of %1 tiles"), mostTiles)};
    m_tilesets.append({m_nextGid, {}, std::make_shared<Tileset>(tileset)});
    m_nextGid += std::max(1, tileset.tileCount);
    return m_tilesets.last();
}

bool LdtkTilesets::addSheet(const QJsonValue& definition, const QString& folder)
{
    Tileset tileset;
    tileset.name = definition["identifier"].toString();
    tileset.tileSize = QSize(1, 1) * std::max(1, pixelsIn(definition["tileGridSize"], limits::tileSide));
    tileset.spacing = std::max(0, pixelsIn(definition["spacing"], limits::tileSide));
    tileset.margin = std::max(0, pixelsIn(definition["padding"], limits::tileSide));
    tileset.picture.path = resolveReference(folder, definition["relPath"].toString());
    tileset.setSheetSize({pixelsIn(definition["pxWid"]), pixelsIn(definition["pxHei"])});
    // Fields that hold a tile name their sheet by this.
    tileset.properties = {{"uid", "int", toText(definition["uid"].toInt())}};
    addTags(tileset.properties, definition["tags"].toArray());
    // LDtk counts a last column that is cut off, and Tiled does not.
    const int columns = std::max(1, definition["__cWid"].toInt(tileset.columns));
    bool isWhole = true;
    const auto put = [&](const QJsonValue& stated, const Property& property) {
        const int column = stated.toInt() % columns;
        const qint64 id = qint64{stated.toInt() / columns} * tileset.columns + column;
        if (stated.toInt() >= 0 && column < tileset.columns && id < tileset.tileCount)
            addBesideFields(tileset.tiles[static_cast<int>(id)].properties, property);
        else
            isWhole = false;
    };
    for (const QJsonValue tag : definition["enumTags"].toArray())
        for (const QJsonValue id : tag["tileIds"].toArray())
            put(id, {tag["enumValueId"].toString(), "bool", "true"});
    for (const QJsonValue data : definition["customData"].toArray())
        put(data["tileId"], {"data", "string", data["data"].toString()});
    m_sheets[definition["uid"].toInt()] = add(tileset);
    return isWhole;
}

Gid LdtkTilesets::addColors(const QString& name, const QList<ColorTile>& colors, int side)
{
    if (qint64{side} * side * colors.size() > limits::picturePixels / 16)
        throw Malformed{Tr::tr("an integer grid has too many values")};
    QImage sheet(side * std::max(1, static_cast<int>(colors.size())), side, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    Tileset tileset;
    for (int id = 0; id < colors.size(); ++id) {
        QPainter(&sheet).fillRect(id * side, 0, side, side, colors[id].color);
        if (colors[id].tile != Tile())
            tileset.tiles[id] = colors[id].tile;
    }
    tileset.name = name;
    tileset.tileSize = {side, side};
    embedSheet(tileset, sheet);
    return add(tileset).firstGid;
}

Gid LdtkTilesets::gidOf(int sheetUid, const QRect& part)
{
    const TilesetRef sheet = m_sheets.value(sheetUid);
    const Tileset& tileset = *sheet.tileset;
    const int step = tileset.tileSize.width() + tileset.spacing;
    const QPoint at = part.topLeft() - QPoint(tileset.margin, tileset.margin);
    const bool isWhole = part.size() == tileset.tileSize && at.x() % step == 0 && at.y() % step == 0 &&
                         CellRect::of(sheet.grid()).contains({at.x() / step, at.y() / step});
    return isWhole ? sheet.firstGid + at.y() / step * tileset.columns + at.x() / step
                   : pieceOf(tileset.picture, part);
}

Gid LdtkTilesets::pieceOf(const Picture& picture, const QRect& part)
{
    const auto [found, isNew] = m_pieceIds.try_emplace(
        {picture.path, {part.x(), part.y(), part.width(), part.height()}}, m_pieces.tileCount);
    if (isNew) {
        Tile& tile = m_pieces.tiles[m_pieces.tileCount++];
        tile.picture = picture;
        tile.part = part;
        m_pieces.name = "Pieces";
        m_pieces.tileSize =
            m_pieces.tileSize.expandedTo(part.size()).boundedTo({limits::tileSide, limits::tileSide});
    }
    return m_nextGid + found->second;
}

QList<TilesetRef> LdtkTilesets::all() const
{
    QList<TilesetRef> tilesets = m_tilesets;
    if (!m_pieces.tiles.empty())
        tilesets.append({m_nextGid, {}, std::make_shared<Tileset>(m_pieces)});
    return tilesets;
}

} // namespace tw
