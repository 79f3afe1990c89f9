#include "core/map/WangSet.h"

#include <QLineF>

namespace tw {

WangSet::Hexagons WangSet::hexagons() const
{
    const Property* stated = kind == WangKind::Mixed ? nullptr : findProperty(properties, "hexagons");
    const QString top = stated ? stated->value.trimmed().toLower() : QString();
    return top == "pointy" ? Hexagons::Pointy : top == "flat" ? Hexagons::Flat : Hexagons::None;
}

bool WangSet::uses(int place) const
{
    if (hexagons() == Hexagons::None)
        return kind == WangKind::Mixed || (place % 2 == 1) == (kind == WangKind::Corner);
    const bool hasOneOnTop = (hexagons() == Hexagons::Pointy) == (kind == WangKind::Corner);
    return place % 4 != (hasOneOnTop ? 2 : 0);
}

QPointF WangSet::pointOf(int place) const
{
    QPointF point(wangPlaces[place].x, wangPlaces[place].y);
    if (hexagons() != Hexagons::None && place % 2 == 1) {
        const QPointF pointy = kind == WangKind::Corner ? QPointF(1, 0.5) : QPointF(0.5, 0.75);
        const QPointF reach = hexagons() == Hexagons::Pointy ? pointy : pointy.transposed();
        point = {point.x() * reach.x(), point.y() * reach.y()};
    }
    return (point + QPointF(1, 1)) / 2;
}

int WangSet::placeNear(QPointF point) const
{
    const auto distanceTo = [&](int place) {
        return uses(place) ? QLineF(point, pointOf(place)).length() : 9;
    };
    return std::ranges::min({0, 1, 2, 3, 4, 5, 6, 7}, {}, distanceTo);
}

void WangSet::addColor(const QString& colorName)
{
    if (colors.size() < mostColors)
        colors.append(
            {colorName, QColor::fromHsv(static_cast<int>(colors.size()) * 137 % 360, 230, 255).toRgb()});
}

void WangSet::removeColor(int color)
{
    colors.removeAt(color - 1);
    for (auto& [tile, id] : tiles)
        for (std::uint8_t& each : id)
            each = each == color ? 0 : each - (each > color ? 1 : 0);
    std::erase_if(tiles, [](const auto& entry) { return entry.second == unmarked; });
}

void WangSet::mark(int tile, int place, int color)
{
    tiles[tile][place] = static_cast<std::uint8_t>(color);
    if (tiles[tile] == unmarked)
        tiles.erase(tile);
}

WangId flippedId(WangId id, Gid flips)
{
    WangId flipped{};
    for (int place = 0; place < 8; ++place) {
        int moved = (flips & flipDiagonal) != 0 ? 14 - place : place;
        if ((flips & flipHorizontal) != 0)
            moved = 16 - moved;
        if ((flips & flipVertical) != 0)
            moved = 20 - moved;
        flipped[moved % 8] = id[place];
    }
    return flipped;
}

QList<Gid> Transformations::allowedFlips() const
{
    QList<Gid> flips{0};
    if (rotates)
        flips += {flipDiagonal | flipHorizontal, flipHorizontal | flipVertical, flipDiagonal | flipVertical};
    for (const auto& [isAllowed, bit] :
         {std::pair(flipsHorizontally, flipHorizontal), std::pair(flipsVertically, flipVertical)}) {
        if (!isAllowed)
            continue;
        const QList<Gid> before = flips;
        for (const Gid known : before)
            if (!flips.contains(known ^ bit))
                flips.append(known ^ bit);
    }
    return flips;
}

} // namespace tw
