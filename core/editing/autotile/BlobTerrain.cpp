#include "core/editing/autotile/BlobTerrain.h"

#include "core/base/Random.h"
#include "core/base/Text.h"
#include "core/editing/autotile/WangLayouts.h"
#include "core/formats/Pictures.h"

namespace tw {
namespace {

/// A pixel of a tile, and whether the terrain goes on in the three cells that touch its quarter.
struct Quarter {
    Quarter(int mask, QPoint own, int tileSide)
        : pixel(own), side(tileSide), isRight(2 * own.x() >= side), isLow(2 * own.y() >= side),
          beside((mask >> (isRight ? 2 : 6) & 1) != 0), upright((mask >> (isLow ? 4 : 0) & 1) != 0),
          diagonal((mask >> (isLow ? (isRight ? 3 : 5) : (isRight ? 1 : 7)) & 1) != 0)
    {
    }

    QPoint pixel;
    int side;
    bool isRight;
    bool isLow;
    bool beside;
    bool upright;
    bool diagonal;
};

/// A block has the inner corners in its top right tile, and an island of 2 x 2 tiles below.
QRgb pixelOfBlock(const QImage& block, const Quarter& quarter)
{
    if (quarter.beside && quarter.upright && !quarter.diagonal)
        return block.pixel(quarter.pixel + QPoint(quarter.side, 0));
    const QPoint tile(quarter.beside == quarter.isRight ? 0 : 1, quarter.upright == quarter.isLow ? 1 : 2);
    return block.pixel(quarter.pixel + tile * quarter.side);
}

/// How far inside the terrain it lies, in pixels. At the sides of a tile that is the same for every edge, so
/// that tiles join.
double depthOf(const Quarter& quarter, const BlobRecipe& recipe)
{
    const BlobRecipe::Edge edge = recipe.edge;
    const int side = quarter.side;
    // Feet stand on the sides of a solid tile, so it fills them.
    const int margin = recipe.isSolid && edge != BlobRecipe::Edge::Ragged ? 0 : std::max(1, side / 6);
    const double x = (quarter.isRight ? side - 1 - quarter.pixel.x() : quarter.pixel.x()) + 0.5;
    const double y = (quarter.isLow ? side - 1 - quarter.pixel.y() : quarter.pixel.y()) + 0.5;
    const auto fray = [&](int along, double fromSide, int seed) {
        const int grain = std::max(1, side / 16);
        return edge != BlobRecipe::Edge::Ragged || fromSide < margin + 1
                   ? 0
                   : (static_cast<int>(hashAt(seed, along / (2 * grain), 0) % 3) - 1) *
                         std::min(grain, margin - 1);
    };
    const double fromSide = x - margin - fray(quarter.pixel.y(), y, quarter.isRight ? 1 : 2);
    const double fromEnd = y - margin - fray(quarter.pixel.x(), x, quarter.isLow ? 3 : 4);
    const bool isSquare = edge == BlobRecipe::Edge::Square;
    if (quarter.beside && quarter.upright)
        return quarter.diagonal ? side
                                : (isSquare ? std::max(x, y) : std::hypot(x - 0.5, y - 0.5) + 0.5) - margin;
    if (quarter.beside || quarter.upright)
        return quarter.beside ? fromEnd : fromSide;
    const double radius = isSquare ? 0 : side / 2.0 - margin;
    return fromSide < radius && fromEnd < radius && !isSquare
               ? radius - std::hypot(radius - fromSide, radius - fromEnd)
               : std::min(fromSide, fromEnd);
}

QRgb pixelOfPair(const QImage& pair, const Quarter& quarter, const BlobRecipe& recipe)
{
    const double depth = depthOf(quarter, recipe);
    const QRgb color = pair.pixel(quarter.pixel + QPoint(depth > 0 ? 0 : quarter.side, 0));
    const bool isRim = recipe.hasRim && depth > 0 && depth <= std::max(1, quarter.side / 24);
    return isRim ? QColor::fromRgba(color).darker(150).rgba() : color;
}

} // namespace

BlobRecipe BlobRecipe::guessedFrom(QSize size)
{
    if (size.width() == 2 * size.height())
        return {Layout::Pair, size.height()};
    // RPG Maker's whole sheets are 16 tiles wide.
    return {Layout::RpgMaker, std::max(2, size.width() / (3 * size.width() == 2 * size.height() ? 2 : 16))};
}

Result<Tileset> blobTerrainOf(const QString& name, const QImage& picture, const BlobRecipe& recipe)
{
    constexpr int columns = 8;
    constexpr int rows = 6;
    constexpr int mostBlocks = 64;
    const int side = recipe.side;
    const bool isPair = recipe.layout == BlobRecipe::Layout::Pair;
    const QSize block(2 * side, isPair ? side : 3 * side);
    if (side < 4 || side > 512 || side % 2 != 0)
        return Problem{{}, Tr::tr("the side of a tile must be an even number from 4 to 512")};
    const int across = picture.width() / block.width();
    const int count = across * (picture.height() / block.height());
    if (picture.width() % block.width() != 0 || picture.height() % block.height() != 0 || count < 1 ||
        count > (isPair ? 1 : mostBlocks))
        return Problem{
            {},
            compose(isPair ? Tr::tr("it has %1 x %2 pixels, but two tiles side by side have %3 x %4")
                           : Tr::tr("it has %1 x %2 pixels, but each of up to 64 blocks must have %3 x %4"),
                    picture.width(), picture.height(), block.width(), block.height())};
    const std::vector<int> masks = usualWangLayouts(columns).back().masks;
    QImage sheet(columns * side, count * rows * side, QImage::Format_ARGB32);
    if (sheet.isNull())
        throw std::bad_alloc();
    sheet.fill(0);
    Tileset tileset;
    tileset.name = name;
    tileset.tileSize = {side, side};
    for (int number = 0; number < count; ++number) {
        const QImage source =
            picture.copy({QPoint(number % across * block.width(), number / across * block.height()), block})
                .convertToFormat(QImage::Format_ARGB32);
        const int first = number * columns * rows;
        WangSet set{count == 1 ? name : compose("%1 %2", name, number + 1), WangKind::Mixed};
        set.addColor(set.name);
        // The tile without neighbours has no marks, and is known as the set's icon.
        set.icon = first;
        for (int i = 0; i < std::ssize(masks) + (isPair ? 1 : 0); ++i) {
            const QPoint corner(i % columns * side, (first + i) / columns * side);
            for (int pixel = 0; pixel < side * side; ++pixel) {
                const QPoint own(pixel % side, pixel / side);
                sheet.setPixel(corner + own, i == std::ssize(masks) ? source.pixel(own + QPoint(side, 0))
                                             : isPair
                                                 ? pixelOfPair(source, Quarter(masks[i], own, side), recipe)
                                                 : pixelOfBlock(source, Quarter(masks[i], own, side)));
            }
            if (recipe.isSolid && i < std::ssize(masks))
                tileset.tiles[first + i].properties = {{"solid", "bool", "true"}};
            for (int place = 0; place < 8 && i > 0 && i < std::ssize(masks); ++place)
                set.tiles[first + i][place] = masks[i] >> place & 1;
        }
        tileset.wangSets.append(set);
    }
    embedSheet(tileset, sheet);
    return tileset;
}

} // namespace tw
