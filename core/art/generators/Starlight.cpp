#include "core/art/generators/Starlight.h"

#include <array>

namespace tw::sprite {
namespace {

using LitArea = std::array<float, 3>;

void addTo(LitArea& sum, const LitArea& litArea, float share)
{
    for (int i = 0; i < 3; ++i)
        sum[i] += litArea[i] * share;
}

/// Calls `visit(cell, share)` for the four cells about a point, whose coordinates are above -1.
void forEachCorner(float x, float y, const auto& visit)
{
    const Cell corner{static_cast<int>(x + 1) - 1, static_cast<int>(y + 1) - 1};
    const float right = x - static_cast<float>(corner.x);
    const float down = y - static_cast<float>(corner.y);
    visit(corner, (1 - right) * (1 - down));
    visit(corner + Cell{1, 0}, right * (1 - down));
    visit(corner + Cell{0, 1}, (1 - right) * down);
    visit(corner + Cell{1, 1}, right * down);
}

void splat(Raster<LitArea>& raster, float x, float y, const LitArea& litArea, float strength)
{
    if (x > -1 && y > -1 && x < static_cast<float>(raster.size.width) &&
        y < static_cast<float>(raster.size.height))
        forEachCorner(x, y, [&](Cell cell, float share) {
            if (raster.contains(cell))
                addTo(raster[cell], litArea, share * strength);
        });
}

void soften(Raster<LitArea>& raster)
{
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, 1}}) {
        const Raster<LitArea> sharp = raster;
        raster.forEachCell([&](Cell cell) {
            raster[cell] = {};
            for (const Cell from : {cell - step, cell, cell + step})
                addTo(raster[cell], sharp.at(sharp.contains(from) ? from : cell), 1.0F / 3);
        });
    }
}

/// Squared, so that light adds up as it does in nature.
LitArea glowOf(Color color)
{
    const auto linear = [color](int shift) {
        return static_cast<float>(channelOf(color, shift) * channelOf(color, shift)) / (255 * 255);
    };
    return {linear(16), linear(8), linear(0)};
}

Color developed(const LitArea& litArea, bool isTransparent)
{
    std::array<int, 3> levels{};
    for (int i = 0; i < 3; ++i) {
        // The toe keeps the gaps between the arms dark, and the shoulder the core from burning out.
        const float light = litArea[i] * litArea[i] / (litArea[i] + 0.5F);
        levels[i] = static_cast<int>(255 * std::sqrt(light / (light + 1)));
    }
    if (!isTransparent)
        return opaque(4 + levels[0] * 251 / 255, 4 + levels[1] * 251 / 255, 13 + levels[2] * 242 / 255);
    const int alpha = std::ranges::max(levels);
    return alpha == 0 ? 0
                      : (opaque(levels[0] * 255 / alpha, levels[1] * 255 / alpha, levels[2] * 255 / alpha) &
                         0xFFFFFF) |
                            static_cast<Color>(alpha) << 24;
}

} // namespace

Pixels drawGalaxy(const Galaxy& galaxy, const GalaxyView& view)
{
    // Each star is a point, and adds to a haze that is kept at a fraction of the size.
    const auto scale = static_cast<float>(view.scale());
    const float coarse = std::max(2.0F, scale / 70);
    Raster<LitArea> points(view.size);
    Raster<LitArea> haze({static_cast<int>(static_cast<float>(view.size.width) / coarse) + 3,
                          static_cast<int>(static_cast<float>(view.size.height) / coarse) + 3});
    const int stars = galaxy.shape().stars;
    const float share = scale * scale / static_cast<float>(stars);
    const float sparkle = std::min(share * 0.35F, 1.5F);
    const sight::Point origin = view.toPixel({});
    std::array<LitArea, 257> tints{};
    for (int i = 0; i <= 256; ++i)
        tints[i] = glowOf(blended(view.inner, view.outer, i));

    constexpr int batch = 2048;
    std::vector<float> xs(batch);
    std::vector<float> ys(batch);
    for (int first = 0; first < stars; first += batch) {
        const int count = std::min(batch, stars - first);
        galaxy.place(view.seconds, first, std::span(xs).first(count), std::span(ys).first(count));
        for (int i = 0; i < count; ++i) {
            const float x = xs[i] * scale + static_cast<float>(origin.x);
            const float y = ys[i] * scale + static_cast<float>(origin.y);
            const float size = galaxy.sizeOf(first + i);
            const LitArea& tint = tints[static_cast<int>(size * 256)];
            const float fade = std::min(1.0F, 5 * (1.02F - size));
            splat(points, x - 0.5F, y - 0.5F, tint,
                  (first + i) % 97 == 0 ? 9 * std::max(sparkle, 0.15F) : sparkle * fade);
            splat(haze, x / coarse + 1, y / coarse + 1, tint, 1.1F * fade * share / (coarse * coarse));
        }
    }
    soften(haze);

    Pixels pixels(view.size);
    pixels.forEachCell([&](Cell cell) {
        LitArea litArea = points[cell];
        forEachCorner((static_cast<float>(cell.x) + 0.5F) / coarse + 1,
                      (static_cast<float>(cell.y) + 0.5F) / coarse + 1,
                      [&](Cell from, float part) { addTo(litArea, haze.at(from), part); });
        pixels[cell] = developed(litArea, view.isTransparent);
    });
    return pixels;
}

} // namespace tw::sprite
