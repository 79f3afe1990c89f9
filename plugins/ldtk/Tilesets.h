/// The tilesets of an imported project: its sheets, flat colours, and pieces of pictures.
#pragma once

#include "core/map/Tileset.h"

#include <QHash>
#include <QJsonValue>

namespace tw {

/// Throws `Malformed`. Pieces are numbered after all other tiles, so those are added first.
class LdtkTilesets {
public:
    struct ColorTile {
        QColor color;
        Tile tile = {};
    };

    /// Returns false if tags or data were left out, because their tile is cut off by the image's edge.
    bool addSheet(const QJsonValue& definition, const QString& folder);
    /// Returns the gid of the first.
    Gid addColors(const QString& name, const QList<ColorTile>& colors, int side);

    /// Null for one that has no image file.
    const Tileset* sheet(int uid) const { return m_sheets.value(uid).tileset.get(); }
    /// A whole tile of the sheet where it is one, and otherwise a piece.
    Gid gidOf(int sheetUid, const QRect& part);
    Gid pieceOf(const Picture& picture, const QRect& part);

    QList<TilesetRef> all() const;

private:
    TilesetRef add(const Tileset& tileset);

    QList<TilesetRef> m_tilesets;
    Gid m_nextGid = 1;
    QHash<int, TilesetRef> m_sheets;
    Tileset m_pieces;
    /// By the path of the picture and the part of it.
    std::map<std::pair<QString, std::array<int, 4>>, int> m_pieceIds;
};

} // namespace tw
