#include "core/formats/Aseprite.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace tw {
namespace {

constexpr int tagsChunk = 0x2018;
constexpr int sliceChunk = 0x2022;

QString asepriteText(ByteReader& reader)
{
    return QString::fromUtf8(reader.view(reader.u16()));
}

} // namespace

Aseprite::Aseprite(const QByteArray& bytes)
{
    ByteReader reader(bytes);
    reader.seek(6);
    const int frames = reader.u16();
    m_size.setWidth(reader.u16());
    m_size.setHeight(reader.u16());
    const int depth = reader.u16();
    m_bytesPerPixel = depth / 8;
    m_flags = reader.u32();
    const int usualMilliseconds = reader.u16();
    reader.skip(8);
    m_clearIndex = reader.u8();
    if (!isOne(bytes) || frames == 0 || m_size.isEmpty() || (depth != 8 && depth != 16 && depth != 32))
        throw Malformed{Tr::tr("its header is damaged")};
    if (std::int64_t{m_size.width()} * m_size.height() > limits::picturePixels)
        throw Malformed{compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), m_size.width(),
                                m_size.height(), limits::picturePixels)};
    reader.seek(128);
    for (int left = reader.checkedCount(frames, 16); left > 0; --left) {
        ByteReader frame(reader.bytes(std::max<qint64>(16, reader.u32()) - 4));
        if (frame.u16() != 0xF1FA)
            throw Malformed{compose(Tr::tr("frame %1 is damaged"), m_frames.size() + 1)};
        const int fewChunks = frame.u16();
        const int milliseconds = frame.u16();
        frame.skip(2);
        const qint64 chunks = frame.u32();
        m_frames.append({milliseconds > 0 ? milliseconds : usualMilliseconds,
                         {},
                         m_frames.isEmpty() ? QList<QRgb>(256) : m_frames.last().palette});
        for (int count = frame.checkedCount(chunks > 0 ? chunks : fewChunks, 6); count > 0; --count) {
            ByteReader chunk(frame.bytes(std::max<qint64>(6, frame.u32()) - 4));
            readChunk(chunk.u16(), chunk);
        }
    }
}

void Aseprite::readChunk(int kind, ByteReader& reader)
{
    switch (kind) {
    case 0x0004: readOldPalette(reader, 255); break;
    case 0x0011: readOldPalette(reader, 63); break;
    case 0x2004: readLayer(reader); break;
    case 0x2005: readCel(reader); break;
    case tagsChunk: readTags(reader); break;
    case 0x2019: readPalette(reader); break;
    case 0x2020: return readUserData(reader);
    case sliceChunk: readSlice(reader); break;
    case 0x2023: readTiles(reader); break;
    default: break;
    }
    m_lastChunk = kind;
}

void Aseprite::readLayer(ByteReader& reader)
{
    constexpr int visible = 1;
    constexpr int background = 8;
    constexpr int reference = 64;
    const int flags = reader.u16();
    const int kind = reader.u16();
    SpriteLayer layer{(flags & (visible | reference)) == visible, (flags & background) != 0, kind == 1,
                      reader.u16()};
    reader.skip(4);
    const int mode = reader.u16();
    const int opacity = reader.u8();
    // The header says whether layers, and whether groups, have these two.
    if (!layer.isGroup || (m_flags & 2) != 0) {
        layer.mode =
            mode <= static_cast<int>(PixelBlend::Divide) ? static_cast<PixelBlend>(mode) : PixelBlend::Normal;
        layer.opacity = (m_flags & 1) != 0 ? opacity : 255;
    }
    reader.skip(3);
    asepriteText(reader);
    layer.tileset = kind == 2 ? reader.u32() : 0;
    m_layers.append(layer);
}

void Aseprite::readCel(ByteReader& reader)
{
    const int layer = reader.u16();
    Cel cel{{reader.number<qint16>(), reader.number<qint16>()},
            reader.u8(),
            reader.u16(),
            reader.number<qint16>()};
    reader.skip(5);
    if (layer >= m_layers.size() || cel.kind > Cel::Tiles)
        throw Malformed{compose(Tr::tr("frame %1 is damaged"), m_frames.size())};
    if (cel.kind == Cel::Linked) {
        const QMap<int, Cel> cels = m_frames.value(reader.u16()).cels;
        if (!cels.contains(layer))
            return;
        cel.kind = cels[layer].kind;
        cel.body = cels[layer].body;
    } else {
        cel.body = reader.bytes(reader.remaining());
    }
    m_frames.last().cels[layer] = cel;
}

void Aseprite::readPalette(ByteReader& reader)
{
    m_hasNewPalette = true;
    reader.skip(4);
    const qint64 first = reader.u32();
    const qint64 last = reader.u32();
    reader.skip(8);
    for (qint64 index = first; index <= std::min<qint64>(last, 255); ++index) {
        const bool isNamed = (reader.u16() & 1) != 0;
        const std::array<int, 4> color{reader.u8(), reader.u8(), reader.u8(), reader.u8()};
        m_frames.last().palette[index] = qRgba(color[0], color[1], color[2], color[3]);
        if (isNamed)
            asepriteText(reader);
    }
}

void Aseprite::readOldPalette(ByteReader& reader, int most)
{
    const auto channel = [&] { return reader.u8() * 255 / most; };
    int index = 0;
    for (int runs = m_hasNewPalette ? 0 : reader.u16(); runs > 0; --runs) {
        index += reader.u8();
        const int count = reader.u8();
        for (const int end = index + (count == 0 ? 256 : count); index < end; ++index)
            if (const std::array color{channel(), channel(), channel()}; index < 256)
                m_frames.last().palette[index] = qRgb(color[0], color[1], color[2]);
    }
}

void Aseprite::readTags(ByteReader& reader)
{
    m_nextTag = m_tags.size();
    const int count = reader.u16();
    reader.skip(8);
    for (int left = reader.checkedCount(count, 19); left > 0; --left) {
        Tag tag{{},
                reader.u16(),
                reader.u16(),
                std::array{"forward", "reverse", "pingpong", "pingpong_reverse"}[reader.u8() % 4],
                reader.u16()};
        reader.skip(10);
        tag.name = asepriteText(reader);
        m_tags.append(tag);
    }
}

void Aseprite::readSlice(ByteReader& reader)
{
    const qint64 keys = reader.u32();
    const quint32 flags = reader.u32();
    reader.skip(4);
    Slice& slice = m_slices.emplaceBack(Slice{asepriteText(reader)});
    const auto next = [&] { return std::clamp(reader.i32(), -(1 << 20), 1 << 20); };
    for (int left = reader.checkedCount(keys, 20); left > 0; --left) {
        const int frame = next();
        slice.areas[frame] = QRect{next(), next(), next(), next()};
        // A centre for nine patches, and a pivot.
        reader.skip((flags & 1) * 16 + (flags & 2) * 4);
    }
}

void Aseprite::readTiles(ByteReader& reader)
{
    const qint64 id = reader.u32();
    const quint32 flags = reader.u32();
    const qint64 count = reader.u32();
    Tiles& tiles = m_tilesets[id] = {{reader.u16(), reader.u16()}, count};
    reader.skip(16);
    asepriteText(reader);
    reader.skip((flags & 1) != 0 ? 8 : 0);
    if ((flags & 2) != 0)
        tiles.packed = reader.bytes(reader.u32());
}

void Aseprite::readUserData(ByteReader& reader)
{
    const QString text = (reader.u32() & 1) != 0 ? asepriteText(reader) : QString();
    if (m_lastChunk == sliceChunk)
        m_slices.last().data = text;
    else if (m_lastChunk == tagsChunk && m_nextTag < m_tags.size())
        m_tags[m_nextTag++].data = text;
}

} // namespace tw
