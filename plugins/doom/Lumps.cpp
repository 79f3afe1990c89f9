#include "plugins/doom/Lumps.h"

#include "core/base/Text.h"
#include "core/vfs/Binary.h"
#include "plugins/pixels/PixelLayout.h"

#include <cmath>

namespace tw {
namespace {

constexpr int paletteBytes = 768;
constexpr int flatSide = 64;

QImage paint(const QByteArray& indices, int width, const QByteArray& palette)
{
    return PixelLayout::indexed(palette).decode(indices, width, indices.size() / width);
}

struct Patch {
    QSize size;
    QPoint offset;
    /// Row by row.
    QByteArray indices = {};
    std::vector<bool> isDrawn = {};
};

/// Throws for bytes that are not a picture.
Patch readPatch(const QByteArray& bytes)
{
    constexpr int longestSide = 4096;
    ByteReader reader(bytes);
    const int width = reader.u16();
    const int height = reader.u16();
    if (width == 0 || height == 0 || width > longestSide || height > longestSide)
        throw Malformed{compose(Tr::tr("%1 x %2 is not the size of a Doom picture"), width, height)};
    reader.checkedCount(width, 4);
    Patch patch{{width, height}, {reader.number<qint16>(), reader.number<qint16>()}, {}};
    patch.indices.fill(0, qsizetype{width} * height);
    patch.isDrawn.resize(patch.indices.size());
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
            for (int i = 0; i < count && row + i < height; ++i) {
                const qsizetype at = qsizetype{row + i} * width + x;
                patch.indices[at] = post[i + 1];
                patch.isDrawn[at] = true;
            }
        }
    }
    return patch;
}

Asset pictureOf(const Patch& patch, const QByteArray& palette)
{
    QImage image = paint(patch.indices, patch.size.width(), palette);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (std::size_t i = 0; i < patch.isDrawn.size(); ++i)
        pixels[i] = patch.isDrawn[i] ? pixels[i] : 0;
    return {.description = Tr::tr("Doom picture"),
            .image = image,
            .data = {{"left_offset", patch.offset.x()}, {"top_offset", patch.offset.y()}}};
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

} // namespace tw
