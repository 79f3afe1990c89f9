#include "plugins/quake/QuakePictures.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"
#include "plugins/pixels/PixelLayout.h"

namespace tw {
namespace {

constexpr int quakePaletteBytes = 768;
constexpr int clearIndex = 255;

std::optional<QByteArray> paletteOfGame(const AssetFile& file)
{
    for (const char* name : {"gfx/palette.lmp", "PALETTE"})
        if (std::optional<QByteArray> palette = file.companion(name);
            palette && palette->size() >= quakePaletteBytes)
            return palette;
    return std::nullopt;
}

/// Without the game's, greys: its rows of 16 run from dark to light, and six of the last eight the other way.
QByteArray quakePalette(const AssetFile& file)
{
    QByteArray greys;
    for (int i = 0; i < 256; ++i)
        greys.append(3, static_cast<char>((i >= 128 && i < 224 ? 15 - i % 16 : i % 16) * 17));
    return paletteOfGame(file).value_or(greys);
}

/// Half-Life's files have their own.
QByteArray paletteAt(ByteReader reader, qint64 offset)
{
    reader.seek(offset);
    return reader.bytes(qint64{reader.u16()} * 3);
}

QImage plainPicture(const AssetFile& file)
{
    ByteReader reader(file.bytes);
    const qint64 width = reader.u32();
    const qint64 height = reader.u32();
    checkPictureSides(width, height);
    const QByteArray palette =
        file.type == "half-life-picture" ? paletteAt(reader, 8 + width * height) : quakePalette(file);
    return PixelLayout::indexed(palette, clearIndex).read(reader, width, height);
}

QImage wallTexture(const AssetFile& file)
{
    ByteReader reader(file.bytes);
    const bool hasHoles = reader.padded(16).startsWith('{');
    const qint64 width = reader.u32();
    const qint64 height = reader.u32();
    checkPictureSides(width, height);
    const std::array levels{reader.u32(), reader.u32(), reader.u32(), reader.u32()};
    const QByteArray palette = file.type == "half-life-texture"
                                   ? paletteAt(reader, levels[3] + width / 8 * (height / 8))
                                   : quakePalette(file);
    reader.seek(levels[0]);
    return PixelLayout::indexed(palette, hasHoles ? clearIndex : -1).read(reader, width, height);
}

/// One above the other.
void stackFrames(Asset& sprite, const QList<QImage>& frames)
{
    constexpr int usualMilliseconds = 100;
    qint64 width = 0;
    qint64 height = 0;
    for (const QImage& frame : frames) {
        width = std::max<qint64>(width, frame.width());
        height += frame.height();
    }
    checkPictureSides(width, height);
    sprite.image = frames.first().copy(0, 0, static_cast<int>(width), static_cast<int>(height));
    if (sprite.image.isNull())
        throw std::bad_alloc();
    for (int top = 0; const QImage& frame : frames) {
        sprite.frames.append({QRect(QPoint(0, top), frame.size()), usualMilliseconds});
        for (int y = 0; y < frame.height(); ++y)
            std::copy_n(frame.constScanLine(y), frame.bytesPerLine(), sprite.image.scanLine(top++));
    }
}

Asset quakeSprite(const AssetFile& file)
{
    ByteReader reader(file.bytes);
    reader.skip(4);
    const quint32 version = reader.u32();
    if (version != 1 && version != 2)
        throw Malformed{compose(Tr::tr("version %1 of this format is not supported"), version)};
    reader.skip(4);
    constexpr quint32 alphaTested = 3;
    const bool hasHoles = version == 1 || reader.u32() == alphaTested;
    reader.skip(12);
    const qint64 count = reader.u32();
    reader.skip(8);
    const PixelLayout layout =
        PixelLayout::indexed(version == 1 ? quakePalette(file) : reader.bytes(qint64{reader.u16()} * 3),
                             hasHoles ? clearIndex : -1);
    QList<QImage> frames;
    for (int left = reader.checkedCount(count, 8); left > 0; --left) {
        const bool isGroup = reader.u32() != 0;
        const int members = isGroup ? reader.checkedCount(reader.u32(), 20) : 1;
        reader.skip(isGroup ? qint64{members} * 4 : 0);
        for (int i = 0; i < members; ++i) {
            reader.skip(8);
            const qint64 width = reader.u32();
            frames.append(layout.read(reader, width, reader.u32()));
        }
    }
    Asset sprite{Tr::tr("Quake sprite")};
    stackFrames(sprite, frames);
    return sprite;
}

/// Doom's loose lumps have the same extension.
bool isQuakeLump(const AssetFile& file)
{
    if (file.type != "lmp" || file.bytes.size() <= 8)
        return false;
    ByteReader reader(file.bytes);
    const quint64 width = reader.u32();
    return width * reader.u32() == static_cast<quint64>(file.bytes.size() - 8);
}

std::optional<Asset> pictureOfAnyKind(const AssetFile& file)
{
    const QString kind =
        compose(Tr::tr("%1 picture"), QString(file.type.startsWith("half-life") ? "Half-Life" : "Quake"));
    const QString name = fileNameOf(file.path).toLower();
    if (file.bytes.startsWith("IDSP"))
        return quakeSprite(file);
    if (file.type == "quake-palette" || (name == "palette.lmp" && file.bytes.size() == quakePaletteBytes))
        return Asset{kind, paletteAsPicture(file.bytes)};
    // The console's letters have no header.
    if (constexpr int side = 128;
        file.type.startsWith("quake-") && name == "conchars" && file.bytes.size() == qsizetype{side} * side)
        return Asset{kind, PixelLayout::indexed(quakePalette(file), 0).decode(file.bytes, side, side)};
    if (file.type == "quake-texture" || file.type == "half-life-texture")
        return Asset{kind, wallTexture(file)};
    if (file.type == "quake-picture" || file.type == "half-life-picture" || isQuakeLump(file))
        return Asset{kind, plainPicture(file)};
    return std::nullopt;
}

} // namespace

std::optional<Asset> quakePicture(const AssetFile& file)
{
    std::optional<Asset> asset = pictureOfAnyKind(file);
    const bool hasOwnColors = file.type.startsWith("half-life") || file.bytes.startsWith("IDSP\2") ||
                              file.type == "quake-palette" ||
                              fileNameOf(file.path).toLower() == "palette.lmp";
    if (asset && !hasOwnColors && !paletteOfGame(file))
        asset->shortcoming = Tr::tr("in shades of grey, since its colours are in gfx/palette.lmp; open the "
                                    "game's pak0.pak too, or name it with --with");
    return asset;
}

} // namespace tw
