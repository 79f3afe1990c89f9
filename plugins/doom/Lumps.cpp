#include "plugins/doom/Lumps.h"

#include "core/base/Text.h"
#include "core/vfs/Binary.h"
#include "plugins/pixels/PixelLayout.h"

#include <cmath>

namespace tw {
namespace {

constexpr int paletteBytes = 768;
constexpr int flatSide = 64;

QImage blankImage(QSize size, const QByteArray& palette)
{
    checkPictureSides(size.width(), size.height());
    QList<QRgb> colors(256);
    const auto* levels = reinterpret_cast<const uchar*>(palette.constData());
    for (QRgb& color : colors) {
        color = qRgb(levels[0], levels[1], levels[2]);
        levels += 3;
    }
    QImage image(size, QImage::Format_Indexed8);
    if (image.isNull())
        throw std::bad_alloc();
    image.setColorTable(colors);
    return image;
}

QImage paint(const QByteArray& indices, int width, const QByteArray& palette)
{
    QImage image = blankImage({width, static_cast<int>(indices.size() / width)}, palette);
    for (int y = 0; y < image.height(); ++y)
        std::copy_n(indices.constData() + qsizetype{y} * width, width, image.scanLine(y));
    return image;
}

Asset pictureOf(const Patch& patch, const QByteArray& palette)
{
    return {.description = Tr::tr("Doom picture"),
            .image = imageOf(patch, palette),
            .data = {{"left_offset", patch.offset.x()}, {"top_offset", patch.offset.y()}},
            .origin = patch.offset};
}

std::optional<Asset> soundOf(const QByteArray& bytes)
{
    if (bytes.size() <= 8 || !bytes.startsWith(u16Bytes(3)))
        return std::nullopt;
    ByteReader reader(bytes);
    reader.skip(2);
    const int rate = reader.u16();
    const qint64 count = reader.u32();
    if (rate < 4000 || count > reader.remaining() || count < reader.remaining() - 64)
        return std::nullopt;
    QByteArray samples = reader.bytes(count);
    // The original format repeats the first and the last sample 16 times; many free sounds do not.
    constexpr int padding = 16;
    if (count > 2 * padding && samples.startsWith(QByteArray(padding + 1, samples.front())) &&
        samples.endsWith(QByteArray(padding + 1, samples.back())))
        samples = samples.mid(padding, count - 2 * padding);
    return Asset{.description = Tr::tr("Doom sound"), .sound = wavBytes(pcmFormat(1, rate, 8), samples)};
}

} // namespace

QByteArray paletteFor(const AssetFile& file)
{
    const std::optional<QByteArray> palette = file.companion("PLAYPAL");
    if (!palette || palette->size() < paletteBytes)
        throw Malformed{Tr::tr("its colours are in the palette PLAYPAL, which is not here; open the game's "
                               "main WAD too, or name it with --with")};
    return *palette;
}

std::optional<Asset> decodeLump(const AssetFile& file)
{
    if (file.type == "doom-palette" && file.bytes.size() >= paletteBytes)
        return Asset{Tr::tr("Doom palette"), paletteAsPicture(file.bytes)};
    if (file.type == "doom-textures")
        return wallTexturesOf(file);
    if (file.type == "doom-level")
        return drawingOfMap(file);
    const bool isLoose = file.type.isEmpty() || file.type == "lmp";
    if (!isLoose && !file.type.startsWith("doom-"))
        return std::nullopt;
    if (file.type != "doom-flat" && file.type != "doom-map") {
        if (std::optional<Asset> sound = soundOf(file.bytes))
            return sound;
        if (const Result<Patch> patch = guarded({}, [&] { return readPatch(file.bytes); }))
            return pictureOf(*patch, paletteFor(file));
        else if (file.type == "doom-picture")
            throw Malformed{patch.problem().cause};
    }
    if (file.type == "doom-flat" ||
        (isLoose && file.bytes.size() == flatSide * flatSide && file.companion("PLAYPAL"))) {
        // Source ports allow larger squares.
        const int side = qRound(std::sqrt(static_cast<double>(file.bytes.size())));
        if (file.bytes.size() < flatSide * flatSide)
            throw Malformed{compose(Tr::tr("a flat has 4096 bytes, not %1"), file.bytes.size())};
        return Asset{Tr::tr("Doom flat"),
                     paint(file.bytes, qsizetype{side} * side == file.bytes.size() ? side : flatSide,
                           paletteFor(file))};
    }
    // Heretic's and Hexen's whole screens have no header.
    if (constexpr QSize screen(320, 200);
        file.type == "doom-lump" && file.bytes.size() == qsizetype{screen.width()} * screen.height())
        return Asset{Tr::tr("Doom picture"), paint(file.bytes, screen.width(), paletteFor(file))};
    return std::nullopt;
}

Patch readPatch(const QByteArray& bytes)
{
    constexpr int longestSide = 4096;
    ByteReader reader(bytes);
    const int width = reader.u16();
    const int height = reader.u16();
    if (width == 0 || height == 0 || width > longestSide || height > longestSide)
        throw Malformed{compose(Tr::tr("%1 x %2 is not the size of a Doom picture"), width, height)};
    reader.checkedCount(width, 4);
    Patch patch{{width, height}, {reader.number<qint16>(), reader.number<qint16>()}};
    for (int x = 0; x < width; ++x) {
        reader.seek(8 + x * 4);
        const qint64 column = reader.u32();
        if (column < 8 + width * 4)
            throw Malformed{compose(Tr::tr("column %1 of the picture lies inside its header"), x)};
        reader.seek(column);
        int row = -1;
        for (int top = reader.u8(), posts = 0, pixels = 0; top != 255; top = reader.u8()) {
            // In a tall picture, a top that does not grow counts from the last one.
            row = top <= row ? row + top : top;
            const int count = reader.u8();
            pixels += count;
            if (++posts > height + 32 || std::max(row, pixels) > 2 * longestSide)
                throw Malformed{compose(Tr::tr("column %1 of the picture does not end"), x)};
            const QByteArrayView post = reader.view(count + 2);
            for (int i = 0; i < count && row + i < height; ++i)
                patch.pixels[qsizetype{row + i} * width + x] = static_cast<uchar>(post[i + 1]);
        }
    }
    return patch;
}

QImage imageOf(const Patch& patch, const QByteArray& palette)
{
    std::array<bool, 257> isUsed{};
    for (const qint16 pixel : patch.pixels)
        isUsed[pixel + 1] = true;
    // Holes take a colour that the picture does not use. Only one that uses all needs more than a byte.
    const auto spare =
        static_cast<int>(std::find(isUsed.rbegin(), isUsed.rend() - 1, false).base() - isUsed.begin()) - 2;
    QImage image = blankImage(patch.size, palette);
    const qint16* pixel = patch.pixels.data();
    for (int y = 0; y < image.height(); ++y, pixel += image.width())
        std::transform(pixel, pixel + image.width(), image.scanLine(y),
                       [spare](qint16 each) { return static_cast<uchar>(each < 0 ? spare : each); });
    if (isUsed[0] && spare >= 0)
        image.setColor(spare, 0);
    if (!isUsed[0] || spare >= 0)
        return image;
    image.convertTo(QImage::Format_ARGB32);
    std::ranges::transform(patch.pixels,
                           std::span(reinterpret_cast<QRgb*>(image.bits()), patch.pixels.size()),
                           reinterpret_cast<QRgb*>(image.bits()),
                           [](qint16 index, QRgb color) { return index < 0 ? 0 : color; });
    return image;
}

} // namespace tw
