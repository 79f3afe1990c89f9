/// A tileset's terrains, as Tiled's Wang sets.
#pragma once

#include "core/map/Tileset.h"

namespace tw {

/// A colour for each edge and corner, clockwise from the top edge. Colours count from 1, and 0 is none.
using WangId = std::array<std::uint8_t, 8>;

enum class WangKind { Corner, Edge, Mixed };
constexpr auto namesOf(WangKind)
{
    return std::array{"corner", "edge", "mixed"};
}

/// From a tile's centre to each of those places, in half tiles.
constexpr std::array<Cell, 8> wangPlaces{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct WangColor {
    QString name;
    QColor color;
    double probability = 1;
    /// As it was read, for what we do not interpret.
    Markup markup = {};
};

struct WangSet {
    static constexpr int mostColors = 254;

    QString name;
    WangKind kind = WangKind::Corner;
    QList<WangColor> colors = {};
    std::map<int, WangId> tiles = {};
    /// The tile that stands for the set, or -1.
    int icon = -1;
    Markup markup = {};

    bool uses(int place) const
    {
        return kind == WangKind::Mixed || (place % 2 == 1) == (kind == WangKind::Corner);
    }
    /// One colour whose tiles join along their edges: a cell either has the terrain or is empty.
    bool isBlob() const { return kind != WangKind::Corner && colors.size() == 1; }
    /// The used place that is nearest to a point of a tile, whose sides go from 0 to 1.
    int placeNear(QPointF point) const;
    void addColor(const QString& colorName);
    void removeColor(int color);
};

/// Terrains from before Tiled 1.5 come as one corner set.
QList<WangSet> wangSetsOf(const Tileset& tileset);
void storeWangSets(Tileset& tileset, const QList<WangSet>& sets);

WangId flippedId(WangId id, Gid flips);
/// The flips that the tileset allows its terrain tiles, always with none among them.
QList<Gid> allowedFlipsOf(const Tileset& tileset);

} // namespace tw
