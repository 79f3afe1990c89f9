#include "plugins/pixels/PixelLayout.h"

#include "core/base/Limits.h"
#include "core/base/Plural.h"
#include "core/base/Text.h"

#include <numeric>

namespace tw {
namespace {

int maskedChannel(quint32 value, quint32 mask, int without)
{
    return mask == 0 ? without : static_cast<int>((quint64{value & mask} * 255 + mask / 2) / mask);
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
    const quint32 first = qFromLittleEndian<quint16>(colors);
    const quint32 second = qFromLittleEndian<quint16>(colors + 2);
    const QRgb a = colorOf565(first);
    const QRgb b = colorOf565(second);
    const auto mix = [&](int ofA, int ofB) {
        const auto channel = [&](int (*of)(QRgb)) { return (ofA * of(a) + ofB * of(b)) / (ofA + ofB); };
        return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
    };
    const bool hasHole = dxt == 1 && first <= second;
    const std::array<QRgb, 4> choices{a, b, hasHole ? mix(1, 1) : mix(2, 1), hasHole ? 0 : mix(1, 2)};
    std::array<QRgb, 16> pixels{};
    for (int i = 0; i < 16; ++i) {
        pixels[i] = choices[qFromLittleEndian<quint32>(colors + 4) >> (2 * i) & 3];
        if (dxt != 1)
            pixels[i] = (pixels[i] & RGB_MASK) | static_cast<QRgb>(dxtAlpha(block, dxt, i)) << 24;
    }
    return pixels;
}

} // namespace

/// Repeats the top bits, so that all ones become 255.
int widenedField(quint32 value, int shift, int bits)
{
    const quint32 field = value >> shift & ((1U << bits) - 1);
    return static_cast<int>(bits == 1 ? field * 255 : field << (8 - bits) | field >> (2 * bits - 8));
}

QRgb colorOf565(quint32 value)
{
    return qRgb(widenedField(value, 11, 5), widenedField(value, 5, 6), widenedField(value, 0, 5));
}

void checkPictureSides(qint64 width, qint64 height)
{
    if (width <= 0 || height <= 0 || width > limits::picturePixels / height)
        throw Malformed{
            compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), width, height, limits::picturePixels)};
}

QImage paletteAsPicture(const QByteArray& palette)
{
    QByteArray all(256, '\0');
    std::iota(all.begin(), all.end(), '\0');
    return PixelLayout::indexed(palette).decode(all, 16, 16);
}

void failOnPixelFormat(qint64 number)
{
    throw Malformed{compose(Tr::tr("the texture's pixel format %1 is not supported"), number)};
}

PixelLayout PixelLayout::masked(int bytes, quint32 red, quint32 green, quint32 blue, quint32 alpha)
{
    if (bytes < 1 || bytes > 4)
        failOnPixelFormat(qint64{bytes} * 8);
    return {bytes, [=](const uchar* at) {
                quint32 value = 0;
                for (int i = 0; i < bytes; ++i)
                    value |= quint32{at[i]} << 8 * i;
                return qRgba(maskedChannel(value, red, 0), maskedChannel(value, green, 0),
                             maskedChannel(value, blue, 0), maskedChannel(value, alpha, 255));
            }};
}

PixelLayout PixelLayout::indexed(const QByteArray& palette, int clearIndex)
{
    std::array<QRgb, 256> colors{};
    const auto* at = reinterpret_cast<const uchar*>(palette.constData());
    for (int i = 0; i < std::min(std::ssize(colors), static_cast<std::ptrdiff_t>(palette.size() / 3));
         ++i, at += 3)
        colors[i] = i == clearIndex ? 0 : qRgb(at[0], at[1], at[2]);
    return {1, [colors](const uchar* index) { return colors[*index]; }};
}

qint64 PixelLayout::bytesFor(qint64 width, qint64 height) const
{
    checkPictureSides(width, height);
    return bytes * (dxt != 0 ? (width + 3) / 4 * ((height + 3) / 4) : width * height);
}

QImage PixelLayout::decode(QByteArrayView stored, qint64 width, qint64 height) const
{
    if (const qint64 needed = bytesFor(width, height); stored.size() < needed)
        throw Malformed{
            compose(Tr::tr("a texture of %1 x %2 needs %3 bytes, but has %4", nullptr, pluralCount(needed)),
                    width, height, needed, stored.size())};
    QImage image(static_cast<int>(width), static_cast<int>(height), QImage::Format_ARGB32);
    if (image.isNull())
        throw std::bad_alloc();
    const auto* at = reinterpret_cast<const uchar*>(stored.data());
    const int step = dxt != 0 ? 4 : 1;
    const auto row = [&](int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)); };
    for (int y = 0; y < height; y += step) {
        for (int x = 0; x < width; x += step, at += bytes) {
            if (dxt == 0) {
                row(y)[x] = pixel(at);
                continue;
            }
            const std::array<QRgb, 16> block = dxtBlock(at, dxt);
            for (int i = 0; i < 4 && y + i < height; ++i)
                std::copy_n(block.begin() + i * 4, std::min(4, image.width() - x), row(y + i) + x);
        }
    }
    return image;
}

QImage PixelLayout::read(ByteReader& reader, qint64 width, qint64 height) const
{
    return decode(reader.view(bytesFor(width, height)), width, height);
}

} // namespace tw
