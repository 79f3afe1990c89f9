#include "core/art/Invaders.h"

#include "core/art/generators/Classic.h"
#include "core/art/generators/Invader.h"
#include "core/formats/Pictures.h"
#include "core/map/Names.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw {
namespace {

constexpr int mostColors = 4096;

Properties propertiesOf(const sprite::Abilities& abilities)
{
    return {{"health", "int", toText(abilities.health)},
            {"movement", "string", nameOf(abilities.movement)},
            {"speed", "int", toText(abilities.speed)},
            {"weapon", "string", nameOf(abilities.weapon)}};
}

Artwork withAbilities(const QString& name, const std::vector<sprite::Pixels>& frames, sprite::Body body,
                      std::uint32_t seed)
{
    Artwork artwork{.name = name,
                    .frames = {},
                    .milliseconds = frames.size() > 2 ? 140 : 260,
                    .className = body == sprite::Body::Item ? "pickup" : "enemy"};
    for (const sprite::Pixels& frame : frames)
        artwork.frames.append(toImage(frame));
    if (body != sprite::Body::Item)
        artwork.properties = propertiesOf(abilitiesOf(frames.front(), body, seed));
    return artwork;
}

std::optional<sprite::Color> paletteColor(const QString& line, bool isGimp)
{
    static const QRegularExpression decimal(R"(^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(\s|$))");
    static const QRegularExpression hexadecimal("^#?[0-9a-fA-F]{6}$");
    if (!isGimp)
        return hexadecimal.match(line).hasMatch() ? std::optional(parseColor(line).rgb()) : std::nullopt;
    const QRegularExpressionMatch match = decimal.match(line);
    const std::array levels{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
    return match.hasMatch() && std::ranges::max(levels) < 256
               ? std::optional(sprite::opaque(levels[0], levels[1], levels[2]))
               : std::nullopt;
}

} // namespace

Artwork classicArtwork(int seed)
{
    return withAbilities(compose("invader-%1", seed), {sprite::classicInvader(seed)}, sprite::Body::Creature,
                         seed);
}

QList<Artwork> classicArtworks(int seed, int count)
{
    QList<Artwork> artworks;
    for (; artworks.size() < count; sprite::takeShape(seed))
        artworks.append(classicArtwork(seed));
    return artworks;
}

Artwork invaderArtwork(const sprite::Recipe& recipe, const sprite::Genome& genome, const QString& name)
{
    return withAbilities(name, drawInvader(recipe, genome), recipe.body,
                         genome.genes[sprite::Genome::Temper]);
}

Artwork actorPreview(sprite::Cast cast, const sprite::Recipe& recipe, const sprite::Genome& genome,
                     sprite::Facing facing)
{
    Artwork artwork{.name = {},
                    .frames = {},
                    .milliseconds = cast == sprite::Cast::Loot ? 180 : millisecondsOf(sprite::Pose::Walk)};
    for (const sprite::Pixels& frame : sprite::Actor(cast, recipe, genome).draw(sprite::Pose::Walk, facing))
        artwork.frames.append(toImage(frame));
    return artwork;
}

Artwork actorArtwork(sprite::Cast cast, const sprite::Recipe& recipe, const sprite::Genome& genome,
                     const QList<sprite::Facing>& facings, const QString& name)
{
    using sprite::Cast;
    if (cast == Cast::Loot) {
        const Artwork glinting = actorPreview(cast, recipe, genome, {});
        return {name, glinting.frames, glinting.milliseconds, "pickup"};
    }
    const sprite::Actor actor(cast, recipe, genome);
    Artwork artwork{name,
                    {},
                    120,
                    cast == Cast::Hero ? "start" : "enemy",
                    cast == Cast::Hero ? Properties() : propertiesOf(actor.abilities())};
    for (const sprite::Facing facing : facings) {
        for (std::size_t index = 0; index < namesOf(sprite::Pose()).size(); ++index) {
            const auto pose = static_cast<sprite::Pose>(index);
            const std::vector<sprite::Pixels> frames = actor.draw(pose, facing);
            artwork.clips.append({compose("%1-%2", QString(nameOf(pose)), QString(nameOf(facing))),
                                  static_cast<int>(artwork.frames.size()), static_cast<int>(frames.size()),
                                  millisecondsOf(pose)});
            std::ranges::transform(frames, std::back_inserter(artwork.frames), toImage);
        }
    }
    return artwork;
}

QList<sprite::Facing> facingsOf(Facings facings)
{
    using sprite::Facing;
    return facings == Facings::Side ? QList{Facing::Right}
                                    : QList{Facing::Down, Facing::Left, Facing::Right, Facing::Up};
}

Result<int> readClassicSeed(const SourceFile& picture)
{
    const Result<QImage> image = decodePicture(picture);
    if (!image)
        return image.problem();
    if (const std::optional<int> seed = sprite::classicSeedOf(toPixels(*image)))
        return *seed;
    return Problem{picture.path,
                   Tr::tr("is not a classic invader: no colour in it has the shape that it stands for")};
}

Result<sprite::Palette> readPalette(const SourceFile& file)
{
    static const QRegularExpression remark("^(#|gimp palette|name:|columns:|channels:)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = decodeText(file.bytes).split(u'\n');
    const bool isGimp = lines.first().trimmed().compare("GIMP Palette", Qt::CaseInsensitive) == 0;
    sprite::Palette palette;
    for (int i = 0; i < lines.size(); ++i) {
        const QString line = lines[i].trimmed();
        if (line.isEmpty() || (isGimp && remark.match(line).hasMatch()))
            continue;
        const std::optional<sprite::Color> color = paletteColor(line, isGimp);
        if (!color)
            return Problem{
                file.path,
                isGimp
                    ? Tr::tr("expected red, green and blue, each from 0 to 255")
                    : Tr::tr("expected a colour such as 3c82e6, or a file that begins with \"GIMP Palette\""),
                i + 1};
        palette.push_back(*color);
    }
    if (palette.size() < 2 || palette.size() > mostColors)
        return Problem{file.path, compose(Tr::tr("a palette has from 2 to %1 colours, and this has %2"),
                                          mostColors, palette.size())};
    return palette;
}

Result<sprite::Mask> readMask(const SourceFile& file)
{
    const QStringList rows = decodeText(file.bytes).trimmed().toLower().split(u'\n');
    const CellSize size{static_cast<int>(rows.first().trimmed().size()), static_cast<int>(rows.size())};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > sprite::Recipe::largest)
        return Problem{file.path, compose(Tr::tr("a mask has from 1 to %1 cells along a side"),
                                          sprite::Recipe::largest)};
    sprite::Mask mask(size);
    for (int y = 0; y < size.height; ++y) {
        const QString row = rows[y].trimmed();
        for (int x = 0; x < size.width; ++x) {
            const std::size_t part = row.size() == size.width ? sprite::partLetters.find(row[x].toLatin1())
                                                              : std::string_view::npos;
            if (part == std::string_view::npos)
                return Problem{
                    file.path,
                    compose(Tr::tr("expected %1 of the signs %2"), size.width, sprite::partLetters), y + 1};
            mask[{x, y}] = static_cast<sprite::Part>(part);
        }
    }
    return mask;
}

QByteArray maskText(const sprite::Mask& mask)
{
    QByteArray text;
    mask.forEachCell([&](Cell cell) {
        text += sprite::partLetters[static_cast<int>(mask.at(cell))];
        text += cell.x == mask.size.width - 1 ? "\n" : "";
    });
    return text;
}

} // namespace tw
