#include "core/editing/autotile/WangLayouts.h"

#include "core/render/TileArt.h"

#include <QVector4D>

namespace tw {
namespace {

/// Spreads four bits over the edges, or with `first` 1 over the corners.
std::vector<int> spread(std::vector<int> nibbles, int first)
{
    for (int& bits : nibbles)
        bits = bits < 0 ? -1 : ((bits & 1) | (bits & 2) << 1 | (bits & 4) << 2 | (bits & 8) << 3) << first;
    return nibbles;
}

/// In a blob, a corner is terrain only between two edges that are.
std::vector<int> ascendingBlob()
{
    std::vector<int> masks;
    for (int mask = 0; mask < 256; ++mask)
        if ((mask & 0xAA & ~((mask << 1) & (mask >> 1 | mask << 7))) == 0)
            masks.push_back(mask);
    return masks;
}

/// The mean colour of a small patch at the rim of a tile.
QVector4D patchOf(const TileArt& art, int place)
{
    const QSize size = (art.part.size() / 5).expandedTo({1, 1});
    const QPoint corner =
        art.part.topLeft() + QPoint((wangPlaces[place].x + 1) * (art.part.width() - size.width()) / 2,
                                    (wangPlaces[place].y + 1) * (art.part.height() - size.height()) / 2);
    const QRgb mean = art.image.copy({corner, size})
                          .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                          .pixel(0, 0);
    return {static_cast<float>(qRed(mean)), static_cast<float>(qGreen(mean)), static_cast<float>(qBlue(mean)),
            static_cast<float>(qAlpha(mean))};
}

struct Fit {
    WangSet set;
    /// The share of the patches' variance that the layout explains, from 0 to 1.
    float score = 0;
    std::array<QVector4D, 2> means = {};
};

Fit fitOf(const WangLayout& layout, const TilesetRef& tileset, PictureCache& pictures, CellRect block)
{
    Fit fit{{tileset.name(), layout.kind}};
    std::array<float, 2> counts{};
    float squares = 0;
    for (int i = 0; i < std::ssize(layout.masks); ++i) {
        const int id = (block.y + i / layout.columns) * tileset.grid().width + block.x + i % layout.columns;
        const TileArt art = TileArt::of({&tileset, id}, pictures);
        for (int place = 0; place < 8 && layout.masks[i] >= 0 && !art.isMissing(); ++place) {
            if (!fit.set.uses(place))
                continue;
            const int isTerrain = fit.set.tiles[id][place] = layout.masks[i] >> place & 1;
            const QVector4D patch = patchOf(art, place);
            fit.means[isTerrain] += patch;
            counts[isTerrain] += 1;
            squares += patch.lengthSquared();
        }
        if (layout.masks[i] == 0 && (fit.set.icon < 0 || art.image.pixelColor(art.part.center()).alpha() > 0))
            fit.set.icon = id;
    }
    if (counts[0] == 0 || counts[1] == 0)
        return fit;
    const float whole = (fit.means[0] + fit.means[1]).lengthSquared() / (counts[0] + counts[1]);
    fit.score =
        (fit.means[0].lengthSquared() / counts[0] + fit.means[1].lengthSquared() / counts[1] - whole) /
        (squares - whole + 100);
    fit.means = {fit.means[0] / counts[0], fit.means[1] / counts[1]};
    return fit;
}

} // namespace

std::vector<WangLayout> usualWangLayouts(int columns)
{
    using enum WangKind;
    const std::vector<int> counting{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    // The bits of these two count north, west, east and south, and the corners in reading order.
    const std::vector<int> edgesAsRead{0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15};
    const std::vector<int> cornersAsRead{0, 8, 1, 9, 4, 12, 5, 13, 2, 10, 3, 11, 6, 14, 7, 15};
    return {
        {Corner, 4, spread({4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8}, 1)},
        {Edge, 4, spread({4, 6, 14, 12, 5, 7, 15, 13, 1, 3, 11, 9, 0, 2, 10, 8}, 0)},
        {Edge, 4, spread({6, 14, 12, 4, 7, 15, 13, 5, 3, 11, 9, 1, 2, 10, 8, 0}, 0)},
        // An island of 3 x 3, alone or with its four inner corners around a hole beside it, above or below.
        {Corner, 3, spread({2, 6, 4, 3, 15, 12, 1, 9, 8}, 1)},
        {Corner, 5, spread({2, 6, 4, 13, 11, 3, 15, 12, 14, 7, 1, 9, 8, -1, -1}, 1)},
        {Corner, 5, spread({2, 6, 4, -1, -1, 3, 15, 12, 13, 11, 1, 9, 8, 14, 7}, 1)},
        {Corner, 5, spread({13, 11, 2, 6, 4, 14, 7, 3, 15, 12, -1, -1, 1, 9, 8}, 1)},
        {Corner, 3, spread({-1, 13, 11, -1, 14, 7, 2, 6, 4, 3, 15, 12, 1, 9, 8}, 1)},
        {Corner, 3, spread({2, 6, 4, 3, 15, 12, 1, 9, 8, 13, 11, -1, 14, 7, -1}, 1)},
        {Corner, columns, spread(counting, 1)},
        {Corner, columns, spread(cornersAsRead, 1)},
        {Edge, columns, spread(counting, 0)},
        {Edge, columns, spread(edgesAsRead, 0)},
        {Mixed, 7, {0,  4,   92,  124, 116, 80,  -1,  16, 20,  87,  223, 241, 21,  64,  29, 117, 85,
                    71, 221, 125, 112, 31,  253, 113, 28, 127, 247, 209, 23,  199, 213, 95, 255, 245,
                    81, 5,   84,  93,  119, 215, 193, 17, -1,  1,   7,   197, 69,  68,  65}},
        {Mixed, 12, {16, 20,  84,  80,  213, 92,  116, 87,  28,  125, 124, 112, 17, 21,  85,  81,
                     29, 127, 253, 113, 31,  119, -1,  245, 1,   5,   69,  65,  23, 223, 247, 209,
                     95, 255, 221, 241, 0,   4,   68,  64,  117, 71,  197, 93,  7,  199, 215, 193}},
        {Mixed, columns, ascendingBlob()},
    };
}

Result<WangSet> recogniseWangSet(const TilesetRef& tileset, PictureCache& pictures, CellRect block)
{
    Fit best;
    if (!block.isEmpty())
        for (const WangLayout& layout : usualWangLayouts(block.width))
            if (layout.columns == block.width &&
                (std::ssize(layout.masks) + block.width - 1) / block.width == block.height)
                if (const Fit fit = fitOf(layout, tileset, pictures, block); fit.score > best.score)
                    best = fit;
    if (best.score < 0.4F)
        return Problem{{},
                       Tr::tr("These tiles are in none of the usual layouts. Select exactly a block of 16 or "
                              "47, or mark the terrain by hand.")};
    WangSet& set = best.set;
    set.addColor(Tr::tr("Inside"));
    if (set.kind != WangKind::Corner)
        return set;
    // What is not the terrain is a second one, unless one of the two is transparent or has no whole tile.
    const bool isInverted = best.means[1].w() < 64;
    if (!isInverted && best.means[0].w() >= 64 && set.icon >= 0)
        set.addColor(Tr::tr("Outside"));
    for (auto& [tile, id] : set.tiles)
        for (int place = 1; place < 8; place += 2) {
            if (isInverted)
                id[place] = 1 - id[place];
            else if (id[place] == 0 && set.colors.size() == 2)
                id[place] = 2;
        }
    set.icon = -1;
    return set;
}

} // namespace tw
