#include "core/base/Text.h"
#include "plugins/pixels/PixelLayout.h"
#include "plugins/textures/Textures.h"

namespace tw {
namespace {

PixelLayout vtfLayout(int format)
{
    switch (format) {
    case 0: return PixelLayout::masked(4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000);
    case 1: return PixelLayout::masked(4, 0xFF000000, 0xFF0000, 0xFF00, 0xFF);
    case 2: return PixelLayout::masked(3, 0xFF, 0xFF00, 0xFF0000);
    case 3: return PixelLayout::masked(3, 0xFF0000, 0xFF00, 0xFF);
    case 5: return PixelLayout::masked(1, 0xFF, 0xFF, 0xFF);
    case 6: return PixelLayout::masked(2, 0xFF, 0xFF, 0xFF, 0xFF00);
    case 8: return PixelLayout::masked(1, 0, 0, 0, 0xFF);
    case 12: return PixelLayout::masked(4, 0xFF0000, 0xFF00, 0xFF, 0xFF000000);
    case 13:
    case 20: return PixelLayout::blocks(1);
    case 14: return PixelLayout::blocks(3);
    case 15: return PixelLayout::blocks(5);
    case 16: return PixelLayout::masked(4, 0xFF0000, 0xFF00, 0xFF);
    case 17: return PixelLayout::masked(2, 0xF800, 0x7E0, 0x1F);
    case 19: return PixelLayout::masked(2, 0xF00, 0xF0, 0xF, 0xF000);
    case 21: return PixelLayout::masked(2, 0x7C00, 0x3E0, 0x1F, 0x8000);
    case 22: return PixelLayout::masked(2, 0xFF, 0xFF00, 0);
    default: failOnPixelFormat(format);
    }
}

/// From version 7.3 on, a table says where the parts are.
qint64 vtfLevelsInTable(ByteReader& reader)
{
    constexpr quint32 levelsTag = 0x30;
    reader.seek(68);
    const qint64 count = reader.u32();
    reader.seek(80);
    for (int left = reader.checkedCount(count, 8); left > 0; --left) {
        const quint32 tag = reader.u32();
        if (const qint64 offset = reader.u32(); (tag & 0xFFFFFF) == levelsTag)
            return offset;
    }
    throw Malformed{Tr::tr("the texture has no pixels")};
}

} // namespace

QImage readVtf(const QByteArray& file)
{
    ByteReader reader(file);
    reader.skip(4);
    const quint32 major = reader.u32();
    const quint32 minor = reader.u32();
    if (major != 7 || minor > 5)
        throw Malformed{
            compose(Tr::tr("version %1 of this format is not supported"), compose("%1.%2", major, minor))};
    qint64 start = reader.u32();
    const int width = reader.u16();
    const int height = reader.u16();
    const bool isCube = (reader.u32() & 0x4000) != 0;
    const qint64 frames = reader.u16();
    const bool hasSphere = reader.u16() != 0xFFFF && minor < 5;
    reader.seek(52);
    const PixelLayout layout = vtfLayout(reader.i32());
    const int levels = std::min<int>(reader.u8(), 17);
    const int thumbnailFormat = reader.i32();
    const int thumbnailWidth = reader.u8();
    const int thumbnailHeight = reader.u8();
    const int depth = minor >= 2 ? reader.u16() : 1;
    if (minor >= 3)
        start = vtfLevelsInTable(reader);
    else if (thumbnailFormat >= 0 && thumbnailWidth * thumbnailHeight > 0)
        start += vtfLayout(thumbnailFormat).bytesFor(thumbnailWidth, thumbnailHeight);

    // The smallest level comes first.
    const int faces = !isCube ? 1 : hasSphere ? 7 : 6;
    const auto withinFile = [&](qint64 size) { return std::min<qint64>(size, file.size()); };
    for (int level = 1; level < levels; ++level)
        start += withinFile(layout.bytesFor(std::max(1, width >> level), std::max(1, height >> level)) *
                            frames * faces) *
                 std::max(1, depth >> level);
    reader.seek(withinFile(start));
    return layout.read(reader, width, height);
}

} // namespace tw
