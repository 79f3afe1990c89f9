#include "core/render/VisualEffect.h"

#include "core/base/Random.h"
#include "core/map/Names.h"

#include <cmath>

namespace tw {
namespace {

/// Each in 256ths; the sum is held within the pixel's alpha.
QRgb lit(QRgb pixel, int red, int green, int blue, int white = 0)
{
    const int alpha = qAlpha(pixel);
    const auto channel = [&](int value, int factor) {
        return std::clamp((value * factor + alpha * white) >> 8, 0, alpha);
    };
    return qRgba(channel(qRed(pixel), red), channel(qGreen(pixel), green), channel(qBlue(pixel), blue),
                 alpha);
}

/// From -1 to 1.
double noiseAt(int frame, int x, int y)
{
    return hashAt(frame, x, y) % 257 / 128.0 - 1;
}

QRgb pixelOf(const QImage& image, int x, int y)
{
    return image.valid(x, y) ? reinterpret_cast<const QRgb*>(image.constScanLine(y))[x] : 0;
}

/// A cross that swells and fades, in each square of 16 pixels.
int sparkleAt(QPoint place, int frame)
{
    const Cell square{floorDiv(place.x(), 16), floorDiv(place.y(), 16)};
    const int age = frame + static_cast<int>(hashAt(1, square.x, square.y) % 12);
    const auto luck = static_cast<int>(hashAt(age / 12, square.x, square.y) >> 8);
    const QPoint away = place - QPoint(16 * square.x + 4 + luck % 8, 16 * square.y + 4 + luck / 8 % 8);
    const int size = age % 12 < 5 ? 3 - std::abs(age % 12 - 2) : 0;
    return away.x() * away.y() == 0 && away.manhattanLength() < size ? 256 - 60 * away.manhattanLength() : 0;
}

void ripple(QImage& result, const QImage& image, QPoint origin, int frame, double strength,
            const QImage& scenery)
{
    std::vector<int> depths(image.width());
    for (int y = 0; y < image.height(); ++y) {
        const int sway = qRound(1.4 * strength * std::sin((origin.y() + y) * 0.55 + frame * 0.6));
        auto* row = reinterpret_cast<QRgb*>(result.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QRgb own = pixelOf(image, x, y);
            const int depth = depths[x] = qAlpha(own) == 0 ? 0 : depths[x] + 1;
            const QRgb moved = pixelOf(image, x + sway, y);
            row[x] = depth > 0 && qAlpha(moved) != 0 ? moved : own;
            if (depth == 0 || depth >= VisualEffect::depth)
                continue;
            const QRgb above = pixelOf(scenery, x + sway, y + 1 - 2 * depth);
            const int share = qAlpha(above) * (VisualEffect::depth - depth) / (2 * VisualEffect::depth);
            const int keep = 256 - share;
            const int crest = depth == 1 && std::sin((origin.x() + x) * 0.4 - frame * 0.5) > 0.3 ? 70 : 0;
            const int mirror = share * qAlpha(row[x]) / 255;
            row[x] = lit(row[x], keep, keep, keep) + (lit(above, mirror, mirror, mirror) & RGB_MASK);
            row[x] = lit(row[x], 256, 256, 256, crest);
        }
    }
}

} // namespace

std::optional<VisualEffect> VisualEffect::of(const Properties& properties)
{
    VisualEffect effect;
    QString name;
    for (const Property& property : properties) {
        if (property.name.compare(u"effect", Qt::CaseInsensitive) == 0) {
            if (property.type() == Property::Type::File && !property.value.isEmpty())
                return VisualEffect{Kind::Programmed, 1, property.value};
            name = property.value.trimmed();
        } else if (property.name.compare(u"effect_strength", Qt::CaseInsensitive) == 0)
            effect.strength = qBound(0.0, QString(property.value).replace(u',', u'.').toDouble(), 3.0);
    }
    const std::optional<Kind> kind = name.isEmpty() ? std::nullopt : fromName<Kind>(name);
    return kind ? std::optional(VisualEffect{*kind, effect.strength}) : std::nullopt;
}

QImage VisualEffect::applied(const QImage& image, QPoint origin, qint64 time, const QImage& scenery) const
{
    const auto frame = static_cast<int>(time / frameMilliseconds % 1'000'000);
    QImage result(image.size(), image.format());
    const auto each = [&](auto shade) {
        for (int y = 0; y < image.height(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(result.scanLine(y));
            for (int x = 0; x < image.width(); ++x) {
                const QRgb pixel = pixelOf(image, x, y);
                row[x] = pixel == 0 ? 0 : shade(pixel, origin + QPoint(x, y));
            }
        }
        return result;
    };
    switch (kind) {
    case Kind::Shake:
        return image.copy(image.rect().translated(
            (QPointF(noiseAt(frame, 0, 0), noiseAt(frame, 1, 0)) * 1.5 * strength).toPoint()));
    case Kind::Shimmer:
        return each([&](QRgb pixel, QPoint place) {
            const int band = std::max(0, 8 - std::abs(floorMod(place.x() + place.y() - 6 * frame, 96) - 8));
            return lit(pixel, 256, 256, 256, qRound(16 * strength * band));
        });
    case Kind::Twinkle:
        return each([&](QRgb pixel, QPoint place) {
            return lit(pixel, 256, 256, 256, qRound(strength * sparkleAt(place, frame)));
        });
    case Kind::Firelight:
        return each([flicker = strength * (noiseAt(frame, 0, 0) + noiseAt(frame / 3, 1, 0)), this](QRgb pixel,
                                                                                                   QPoint) {
            return lit(pixel, qRound(256 + 40 * strength + 16 * flicker), qRound(256 + 11 * flicker),
                       qRound(256 - 50 * strength));
        });
    case Kind::Water: ripple(result, image, origin, frame, strength, scenery); return result;
    default: return image;
    }
}

} // namespace tw
