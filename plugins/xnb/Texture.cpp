#include "plugins/xnb/Texture.h"

#include "core/base/Text.h"
#include "plugins/pixels/PixelLayout.h"

#include <QFloat16>

namespace tw::xnb {
namespace {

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
        {{1}, "Bgr565", 2, [](const uchar* p) { return colorOf565(word(p)); }},
        {{2},
         "Bgra5551",
         2,
         [](const uchar* p) {
             return qRgba(widenedField(word(p), 10, 5), widenedField(word(p), 5, 5),
                          widenedField(word(p), 0, 5), widenedField(word(p), 15, 1));
         }},
        {{3},
         "Bgra4444",
         2,
         [](const uchar* p) {
             return qRgba(widenedField(word(p), 8, 4), widenedField(word(p), 4, 4),
                          widenedField(word(p), 0, 4), widenedField(word(p), 12, 4));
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
             return qRgba(widenedField(value, 2, 8), widenedField(value, 12, 8), widenedField(value, 22, 8),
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
        failOnPixelFormat(number);
    return *found;
}

QImage decodeLevel(const Format& format, QByteArrayView bytes, int width, int height)
{
    return PixelLayout{format.bytes, format.pixel, format.dxt}.decode(bytes, width, height);
}

/// Compression moves colours and alpha apart, but keeps their sums over a block nearly as they were. Nothing
/// where no pixel is translucent.
std::optional<bool> looksPremultiplied(const QImage& image, bool isCompressed)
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
    return translucent == 0 ? std::nullopt
                            : std::optional(tooBright <= (isCompressed ? translucent / 50 : 0));
}

} // namespace

bool Texture::hasStraightAlpha() const
{
    return !mayBePremultiplied || !looksPremultiplied(image, isCompressed).value_or(true);
}

QImage Texture::picture() const
{
    if (!mayBePremultiplied || !looksPremultiplied(image, isCompressed).value_or(false))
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
    checkPictureSides(qint64{width} * faces, height);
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
