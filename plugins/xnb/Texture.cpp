#include "plugins/xnb/Texture.h"

#include "core/base/Limits.h"
#include "core/base/Plural.h"
#include "core/base/Text.h"

#include <QFloat16>

namespace tw::xnb {
namespace {

/// Repeats the top bits, so that all ones become 255.
int widen(quint32 value, int shift, int bits)
{
    const quint32 field = value >> shift & ((1U << bits) - 1);
    return static_cast<int>(bits == 1 ? field * 255 : field << (8 - bits) | field >> (2 * bits - 8));
}

QRgb from565(quint32 value)
{
    return qRgb(widen(value, 11, 5), widen(value, 5, 6), widen(value, 0, 5));
}

quint32 word(const uchar* at)
{
    return qFromLittleEndian<quint16>(at);
}

/// Channels of another type, from red on. Those that it lacks are 0, or opaque.
template <class Channel, int count>
QRgb fromChannels(const uchar* at)
{
    std::array<int, 4> channels{0, 0, 0, 255};
    for (int i = 0; i < count; ++i) {
        const auto value = static_cast<float>(qFromLittleEndian<Channel>(at + i * sizeof(Channel)));
        const float unit = std::is_same_v<Channel, qint8>     ? value / 254 + 0.5F
                           : std::is_same_v<Channel, quint16> ? value / 65535
                                                              : value;
        channels[i] = unit > 0 ? qRound(std::min(unit, 1.0F) * 255) : 0;
    }
    return qRgba(channels[0], channels[1], channels[2], channels[3]);
}

struct Format {
    std::vector<int> numbers;
    const char* name;
    /// Of a pixel, or with `dxt` of a block.
    int bytes;
    QRgb (*pixel)(const uchar*) = nullptr;
    int dxt = 0;
};

const Format& formatOf(int number, int xnbVersion)
{
    static const std::vector<Format> formats{
        {{0, 30}, "Color", 4, [](const uchar* p) { return qRgba(p[0], p[1], p[2], p[3]); }},
        {{1}, "Bgr565", 2, [](const uchar* p) { return from565(word(p)); }},
        {{2},
         "Bgra5551",
         2,
         [](const uchar* p) {
             return qRgba(widen(word(p), 10, 5), widen(word(p), 5, 5), widen(word(p), 0, 5),
                          widen(word(p), 15, 1));
         }},
        {{3},
         "Bgra4444",
         2,
         [](const uchar* p) {
             return qRgba(widen(word(p), 8, 4), widen(word(p), 4, 4), widen(word(p), 0, 4),
                          widen(word(p), 12, 4));
         }},
        {{4, 33, 70}, "Dxt1", 8, nullptr, 1},
        {{5, 34}, "Dxt3", 16, nullptr, 3},
        {{6, 35}, "Dxt5", 16, nullptr, 5},
        {{7}, "NormalizedByte2", 2, fromChannels<qint8, 2>},
        {{8}, "NormalizedByte4", 4, fromChannels<qint8, 4>},
        {{9},
         "Rgba1010102",
         4,
         [](const uchar* p) {
             const auto value = qFromLittleEndian<quint32>(p);
             return qRgba(widen(value, 2, 8), widen(value, 12, 8), widen(value, 22, 8),
                          static_cast<int>(value >> 30) * 85);
         }},
        {{10}, "Rg32", 4, fromChannels<quint16, 2>},
        {{11}, "Rgba64", 8, fromChannels<quint16, 4>},
        {{12}, "Alpha8", 1, [](const uchar* p) { return qRgba(0, 0, 0, p[0]); }},
        {{13}, "Single", 4, fromChannels<float, 1>},
        {{14}, "Vector2", 8, fromChannels<float, 2>},
        {{15}, "Vector4", 16, fromChannels<float, 4>},
        {{16}, "HalfSingle", 2, fromChannels<qfloat16, 1>},
        {{17}, "HalfVector2", 4, fromChannels<qfloat16, 2>},
        {{18, 19}, "HalfVector4", 8, fromChannels<qfloat16, 4>},
        {{20, 31}, "Bgr32", 4, [](const uchar* p) { return qRgb(p[2], p[1], p[0]); }},
        {{21, 32}, "Bgra32", 4, [](const uchar* p) { return qRgba(p[2], p[1], p[0], p[3]); }},
    };
    static const QHash<int, int> beforeXna4{{1, 21}, {28, 4}, {30, 5}, {32, 6}};
    const int wanted = xnbVersion == 5 ? number : beforeXna4.value(number, -1);
    const auto found = std::ranges::find_if(
        formats, [&](const Format& format) { return std::ranges::count(format.numbers, wanted) > 0; });
    if (found == formats.end())
        throw Malformed{compose(Tr::tr("the texture's pixel format %1 is not supported"), number)};
    return *found;
}

int dxtAlpha(const uchar* block, int dxt, int pixel)
{
    const auto bits = qFromLittleEndian<quint64>(block);
    if (dxt == 3)
        return static_cast<int>(bits >> (4 * pixel) & 15) * 17;
    const int index = static_cast<int>(bits >> (16 + 3 * pixel) & 7);
    if (index < 2)
        return block[index];
    if (block[0] > block[1])
        return ((8 - index) * block[0] + (index - 1) * block[1]) / 7;
    return index >= 6 ? (index - 6) * 255 : ((6 - index) * block[0] + (index - 1) * block[1]) / 5;
}

std::array<QRgb, 16> dxtBlock(const uchar* block, int dxt)
{
    const uchar* colors = dxt == 1 ? block : block + 8;
    const QRgb a = from565(word(colors));
    const QRgb b = from565(word(colors + 2));
    const auto mix = [&](int ofA, int ofB) {
        const auto channel = [&](int (*of)(QRgb)) { return (ofA * of(a) + ofB * of(b)) / (ofA + ofB); };
        return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
    };
    const bool hasHole = dxt == 1 && word(colors) <= word(colors + 2);
    const std::array<QRgb, 4> choices{a, b, hasHole ? mix(1, 1) : mix(2, 1), hasHole ? 0 : mix(1, 2)};
    std::array<QRgb, 16> pixels{};
    for (int i = 0; i < 16; ++i) {
        pixels[i] = choices[qFromLittleEndian<quint32>(colors + 4) >> (2 * i) & 3];
        if (dxt != 1)
            pixels[i] = (pixels[i] & RGB_MASK) | static_cast<QRgb>(dxtAlpha(block, dxt, i)) << 24;
    }
    return pixels;
}

void checkSides(qint64 width, qint64 height)
{
    if (width <= 0 || height <= 0 || width > limits::picturePixels / height)
        throw Malformed{
            compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), width, height, limits::picturePixels)};
}

void checkLevel(const Format& format, QByteArrayView bytes, qint64 width, qint64 height)
{
    checkSides(width, height);
    const qint64 needed =
        format.bytes * (format.dxt != 0 ? (width + 3) / 4 * ((height + 3) / 4) : width * height);
    if (bytes.size() < needed)
        throw Malformed{
            compose(Tr::tr("a texture of %1 x %2 needs %3 bytes, but has %4", nullptr, pluralCount(needed)),
                    width, height, needed, bytes.size())};
}

QImage decodeLevel(const Format& format, QByteArrayView bytes, int width, int height)
{
    checkLevel(format, bytes, width, height);
    QImage image(width, height, QImage::Format_ARGB32);
    if (image.isNull())
        throw std::bad_alloc();
    const auto* at = reinterpret_cast<const uchar*>(bytes.data());
    const int step = format.dxt != 0 ? 4 : 1;
    const auto row = [&](int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)); };
    for (int y = 0; y < height; y += step) {
        for (int x = 0; x < width; x += step, at += format.bytes) {
            if (format.dxt == 0) {
                row(y)[x] = format.pixel(at);
                continue;
            }
            const std::array<QRgb, 16> block = dxtBlock(at, format.dxt);
            for (int i = 0; i < 4 && y + i < height; ++i)
                std::copy_n(block.begin() + i * 4, std::min(4, width - x), row(y + i) + x);
        }
    }
    return image;
}

/// Compression moves colours and alpha apart, but keeps their sums over a block nearly as they were.
bool looksPremultiplied(const QImage& image, bool isCompressed)
{
    const int side = isCompressed ? 4 : 1;
    const int slack = isCompressed ? 12 : 0;
    qint64 translucent = 0;
    qint64 tooBright = 0;
    for (int top = 0; top < image.height(); top += side) {
        for (int left = 0; left < image.width(); left += side) {
            std::array<int, 3> sums{};
            int alpha = 0;
            int count = 0;
            for (int y = top; y < std::min(top + side, image.height()); ++y) {
                for (int x = left; x < std::min(left + side, image.width()); ++x) {
                    const QRgb pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y))[x];
                    sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel)};
                    alpha += qAlpha(pixel);
                    ++count;
                }
            }
            translucent += alpha > 0 && alpha < 255 * count ? 1 : 0;
            tooBright += std::ranges::max(sums) > alpha + slack * count ? 1 : 0;
        }
    }
    return translucent > 0 && tooBright <= (isCompressed ? translucent / 50 : 0);
}

} // namespace

QImage Texture::picture() const
{
    if (!mayBePremultiplied || !looksPremultiplied(image, isCompressed))
        return image;
    QImage straight = image;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(straight.bits()), straight.sizeInBytes() / 4)) {
        const int alpha = qAlpha(pixel);
        // Qt's own conversion wraps around where compression left a colour above its alpha.
        const auto divided = [alpha](int color) { return std::min(255, (color * 255 + alpha / 2) / alpha); };
        if (alpha > 0)
            pixel = qRgba(divided(qRed(pixel)), divided(qGreen(pixel)), divided(qBlue(pixel)), alpha);
    }
    return straight;
}

Texture readTexture(ByteReader& reader, int xnbVersion, bool isCube)
{
    const Format& format = formatOf(reader.i32(), xnbVersion);
    const int width = reader.i32();
    const int height = isCube ? width : reader.i32();
    Texture texture{{}, format.name, reader.checkedCount(reader.i32(), 4)};
    texture.mayBePremultiplied = xnbVersion == 5 && !texture.format.startsWith("Normalized");
    texture.isCompressed = format.dxt != 0;
    if (texture.levels == 0)
        throw Malformed{Tr::tr("the texture has no pixels")};
    const int faces = isCube ? 6 : 1;
    checkSides(qint64{width} * faces, height);
    for (int face = 0; face < faces; ++face) {
        const QImage image = decodeLevel(format, reader.view(reader.i32()), width, height);
        for (int level = 1; level < texture.levels; ++level)
            reader.view(reader.i32());
        if (face == 0)
            texture.image = isCube ? image.copy(0, 0, width * faces, height) : image;
        if (texture.image.isNull())
            throw std::bad_alloc();
        for (int y = 0; face > 0 && y < height; ++y)
            std::copy_n(image.constScanLine(y), width * 4,
                        texture.image.scanLine(y) + qsizetype{face} * width * 4);
    }
    return texture;
}

Texture textureOfRgba(QByteArrayView bytes, int width, int height)
{
    const Format& format = formatOf(0, 5);
    return {.image = decodeLevel(format, bytes, width, height),
            .format = format.name,
            .levels = 1,
            .mayBePremultiplied = true};
}

} // namespace tw::xnb
