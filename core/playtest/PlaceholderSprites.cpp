#include "core/playtest/PlaceholderSprites.h"

#include "core/art/Artwork.h"
#include "core/art/generators/Invader.h"

namespace tw {
namespace {

using game::Kind;

/// '#' is the colour, and 'o' a dark outline.
QImage iconOf(const QStringList& rows, const QColor& color)
{
    QImage image = plainImage(Qt::transparent,
                              QSize(static_cast<int>(rows.first().size()), static_cast<int>(rows.size())));
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (rows[y][x] != u' ')
                image.setPixelColor(x, y, rows[y][x] == u'#' ? color : QColor(0x1A1626));
    return image;
}

QImage creatureSheet(sprite::Body body, int size, std::uint64_t seed, const QColor& color)
{
    sprite::Recipe recipe;
    recipe.body = body;
    recipe.size = std::clamp(size, 8, sprite::Recipe::largest);
    recipe.palette = {0xFF1A1626, color.darker(160).rgb(), color.rgb(), color.lighter(140).rgb(), 0xFFFFFFFF};
    QImage sheet = plainImage(Qt::transparent, {recipe.size * recipe.frames, recipe.size});
    QPainter painter(&sheet);
    for (int x = 0; const sprite::Pixels& frame : sprite::drawInvader(recipe, sprite::Genome::of(seed)))
        painter.drawImage(x++ * recipe.size, 0, toImage(frame));
    return sheet;
}

QImage sheetFor(const game::Entity& entity, int side)
{
    const QColor gold(0xFFD04A);
    switch (entity.kind) {
    case Kind::Player: return creatureSheet(sprite::Body::Robot, side, 3, QColor(0xF2F2F2));
    case Kind::Companion: return creatureSheet(sprite::Body::Creature, side * 3 / 4, 7, QColor(0xFFB02E));
    case Kind::Guard: return creatureSheet(sprite::Body::Robot, side, 11, QColor(0xD8443C));
    case Kind::Enemy: return creatureSheet(sprite::Body::Creature, side, entity.object(), QColor(0xB04CE0));
    case Kind::Bullet:
        return iconOf({" ooo ", "o###o", "o###o", "o###o", " ooo "},
                      entity.isHostile ? QColor(0xFF4A4A) : QColor(0xFFFFB0));
    case Kind::Pickup:
        return iconOf({"   o   ", "  o#o  ", " o###o ", "o#####o", " o###o ", "  o#o  ", "   o   "}, gold);
    case Kind::Key:
        return iconOf({"         ", "         ", " oo      ", "o##oooooo", "o#######o", "o##oo#o#o",
                       " oo  o o ", "         ", "         "},
                      gold);
    case Kind::Door: return iconOf({"oooo", "o## ", "o## ", "o## "}, QColor(0x9A8C78));
    case Kind::Exit:
        return iconOf({"ooooo    ", "o####ooo ", "o#######o", "o####ooo ", "ooooo    ", "o#o      ",
                       "o#o      ", "o#o      ", "ooo      "},
                      QColor(0x4BE07A));
    default: return {};
    }
}

} // namespace

Surface PlaceholderSprites::surfaceOf(const game::Entity& entity, int side)
{
    const auto [sheet, isNew] = m_sheets.try_emplace(
        {static_cast<int>(entity.kind) + 16 * side, entity.kind == Kind::Enemy ? entity.object()
                                                    : entity.isHostile         ? 1
                                                                               : 0});
    if (isNew)
        sheet->second = sheetFor(entity, side);
    const int size = sheet->second.height();
    return {.box = {0, 0, size, size}, .image = sheet->second, .isMirrored = entity.heading.x < 0};
}

QImage PlaceholderSprites::heart(bool isFull)
{
    QImage& image = m_hearts[isFull ? 1 : 0];
    if (image.isNull())
        image = iconOf({" ooo ooo ", "o###o###o", "o#######o", "o#######o", " o#####o ", "  o###o  ",
                        "   o#o   ", "    o    "},
                       isFull ? QColor(0xF0384C) : QColor(0x585868));
    return image;
}

} // namespace tw
