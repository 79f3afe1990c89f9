#include "core/art/MapPalette.h"

#include "core/base/Text.h"
#include "core/render/TileArt.h"

#include <set>

namespace tw {
namespace {

/// By five bits of each channel: how many pixels, and the colour of the first.
using Counts = QHash<QRgb, std::pair<qint64, QRgb>>;

void count(Counts& counts, const QImage& image, const QRect& part)
{
    const QRect inside = part & image.rect();
    const int step = 1 + std::max(inside.width(), inside.height()) / 512;
    for (int y = inside.top(); y <= inside.bottom(); y += step) {
        for (int x = inside.left(); x <= inside.right(); x += step) {
            if (const QRgb color = image.pixel(x, y); qAlpha(color) == 255) {
                auto& [pixels, first] = counts[color & 0xF8F8F8];
                first = pixels++ == 0 ? color : first;
            }
        }
    }
}

Result<sprite::Palette> reduced(const Counts& counts)
{
    if (counts.isEmpty())
        return Problem{{}, Tr::tr("it has no opaque pixels to take colours from")};
    QList<std::pair<qint64, QRgb>> ranked = counts.values();
    std::ranges::sort(ranked, std::greater());
    constexpr std::size_t most = 62;
    sprite::Palette palette;
    for (int apart = 1; palette.empty() || palette.size() > most; apart += 6) {
        palette.clear();
        for (const auto& [pixels, color] : std::as_const(ranked)) {
            const auto isNear = [apart, color = color](QRgb other) {
                return std::abs(qRed(color) - qRed(other)) + std::abs(qGreen(color) - qGreen(other)) +
                           std::abs(qBlue(color) - qBlue(other)) <
                       apart;
            };
            if (palette.size() <= most && std::ranges::none_of(palette, isNear))
                palette.push_back(color);
        }
    }
    const auto [darkest, lightest] =
        std::ranges::minmax(palette, {}, [](QRgb color) { return qGray(color); });
    if (qGray(darkest) > 50)
        palette.push_back(sprite::blended(darkest, 0xFF100C20, 200));
    if (qGray(lightest) < 200)
        palette.push_back(sprite::blended(lightest, 0xFFFFFCF0, 200));
    return palette;
}

} // namespace

Result<sprite::Palette> paletteOf(const QImage& picture)
{
    Counts counts;
    count(counts, picture, picture.rect());
    return reduced(counts);
}

Result<sprite::Palette> paletteOf(const Map& map, PictureCache& pictures)
{
    Counts counts;
    const auto add = [&](TileRef tile) {
        if (!tile.tile() || !findProperty(tile.tile()->properties, "sprite") ||
            tile.tile()->className.isEmpty()) {
            const TileArt art = TileArt::of(tile, pictures);
            count(counts, art.image, art.part);
        }
    };
    std::set<Gid> placed;
    forEachLayer(map.layers, [&](const Layer& layer) {
        Gid last = noTile;
        layer.tiles.forEachTile([&](Cell, Gid gid) {
            if (std::exchange(last, gid) != gid)
                placed.insert(withoutFlips(gid));
        });
        for (const MapObject& object : layer.objects)
            placed.insert(withoutFlips(object.gid));
        const QImage image = pictures.image(layer.picture);
        count(counts, image, image.rect());
    });
    for (const Gid gid : placed)
        add(findTile(map.tilesets, gid));
    for (const TilesetRef& ref : counts.isEmpty() ? map.tilesets : QList<TilesetRef>())
        for (int id = 0; id < std::min(ref.idCount(), 4096); ++id)
            add({&ref, id});
    return reduced(counts);
}

} // namespace tw
