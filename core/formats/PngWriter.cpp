#include "core/formats/PngWriter.h"

#include "core/vfs/Deflater.h"

#include <QtEndian>

namespace tw {
namespace {

enum class PngFilter : char { None = 0, Sub = 1, Up = 2, Paeth = 4 };

QByteArray bigEndianBytes(qint64 number)
{
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

void writeChunk(QIODevice& device, QByteArrayView type, const QByteArray& content)
{
    device.write(bigEndianBytes(content.size()).append(type) + content +
                 bigEndianBytes(crc32Of(content, crc32Of(type))));
}

void writeHeader(QIODevice& device, QSize size, char colorType)
{
    device.write("\x89PNG\r\n\x1A\n");
    writeChunk(device, "IHDR",
               bigEndianBytes(size.width()) + bigEndianBytes(size.height()) + '\x08' + colorType +
                   QByteArray(3, '\0'));
}

uchar paethGuess(short left, short above, short corner)
{
    const auto distance = [](int value) {
        return static_cast<short>(std::max(static_cast<short>(value), static_cast<short>(-value)));
    };
    const short fromLeft = distance(above - corner);
    const short fromAbove = distance(left - corner);
    const short fromCorner = distance(left + above - 2 * corner);
    const short other = fromAbove <= fromCorner ? above : corner;
    return static_cast<uchar>(fromLeft <= std::min(fromAbove, fromCorner) ? left : other);
}

/// Each row begins with its filter. The band's first cannot see the one above it.
QByteArray filtered(const QImage& band, PngFilter wanted, int top, int bottom)
{
    const int step = band.depth() / 8;
    const qsizetype length = qsizetype{band.width()} * step;
    QByteArray bytes((length + 1) * (bottom - top), Qt::Uninitialized);
    for (int y = top; y < bottom; ++y) {
        const PngFilter filter = y == 0 && wanted != PngFilter::None ? PngFilter::Sub : wanted;
        char* start = bytes.data() + (length + 1) * (y - top);
        *start = static_cast<char>(filter);
        auto* out = reinterpret_cast<uchar*>(start + 1);
        const uchar* row = band.constScanLine(y);
        const uchar* above = band.constScanLine(std::max(y - 1, 0));
        std::memcpy(out, row, filter == PngFilter::None ? length : step);
        for (qsizetype i = 0; filter >= PngFilter::Up && i < step; ++i)
            out[i] = row[i] - above[i];
        if (filter == PngFilter::Sub)
            for (qsizetype i = step; i < length; ++i)
                out[i] = row[i] - row[i - step];
        else if (filter == PngFilter::Up)
            for (qsizetype i = step; i < length; ++i)
                out[i] = row[i] - above[i];
        else if (filter == PngFilter::Paeth)
            for (qsizetype i = step; i < length; ++i)
                out[i] = row[i] - paethGuess(row[i - step], above[i], above[i - step]);
    }
    return bytes;
}

struct Packing {
    PngFilter filter;
    int level = Deflater::defaultLevel;
};

/// Pixel art repeats itself and packs best as it is, and painted art does not. A few rows tell which this is.
Packing bestPackingFor(const QImage& band)
{
    const int rows = std::min(band.height(), 1 + static_cast<int>((1 << 16) / band.bytesPerLine()));
    const int top = (band.height() - rows + 1) / 2;
    const auto sizeWith = [&](PngFilter filter) {
        return deflated(filtered(band, filter, top, top + rows), 1).size();
    };
    // So few rows and so quick a try miss many of the repeats that unfiltered rows have.
    const qsizetype plain = sizeWith(PngFilter::None) * 85 / 100;
    const qsizetype up = sizeWith(PngFilter::Up);
    const qsizetype paeth = sizeWith(PngFilter::Paeth);
    // Where leaving the filters out gains that much, a quick level still beats what other programs write.
    if (plain * 100 <= std::min(up, paeth) * 64)
        return {PngFilter::None, 2};
    if (plain <= std::min(up, paeth))
        return {PngFilter::None};
    return {up <= paeth ? PngFilter::Up : PngFilter::Paeth};
}

} // namespace

void writePng(QIODevice& device, QSize size, bool hasAlpha, const PictureRows& rowsAt)
{
    constexpr char withAlpha = 6;
    constexpr char withoutAlpha = 2;
    writeHeader(device, size, hasAlpha ? withAlpha : withoutAlpha);
    QByteArray waiting;
    Deflater deflater(Deflater::Wrapper::Zlib, Deflater::defaultLevel, [&](QByteArrayView piece) {
        if (waiting.append(piece).size() >= 1 << 16)
            writeChunk(device, "IDAT", std::exchange(waiting, {}));
    });
    // Tall tiles are drawn into each band that they reach, so bands are not too thin.
    const qsizetype bandBytes = std::clamp<qsizetype>(qsizetype{size.width()} * size.height(),
                                                      Deflater::pieceSize / 2, 2 * Deflater::pieceSize);
    const int rows = static_cast<int>(std::max<qsizetype>(32, bandBytes / (4 * qsizetype{size.width()})));
    for (int top = 0; top < size.height(); top += rows) {
        deflater.add(
            [&, top](int& level) {
                QImage band = rowsAt(top, std::min(rows, size.height() - top));
                band.convertTo(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
                const Packing packing = bestPackingFor(band);
                level = packing.level;
                return filtered(band, packing.filter, 0, band.height());
            },
            top + rows >= size.height());
    }
    if (!waiting.isEmpty())
        writeChunk(device, "IDAT", waiting);
    writeChunk(device, "IEND", {});
}

void writeIndexedPng(QIODevice& device, const QImage& image)
{
    constexpr char withPalette = 3;
    writeHeader(device, image.size(), withPalette);
    QByteArray colors;
    QByteArray alphas;
    for (const QRgb color : image.colorTable()) {
        colors.append(static_cast<char>(qRed(color)))
            .append(static_cast<char>(qGreen(color)))
            .append(static_cast<char>(qBlue(color)));
        alphas.append(static_cast<char>(qAlpha(color)));
    }
    writeChunk(device, "PLTE", colors);
    if (image.hasAlphaChannel())
        writeChunk(device, "tRNS", alphas);
    QByteArray packed;
    Deflater(Deflater::Wrapper::Zlib, 1, [&](QByteArrayView piece) {
        packed.append(piece);
    }).add([&] { return filtered(image, PngFilter::None, 0, image.height()); }, true);
    writeChunk(device, "IDAT", packed);
    writeChunk(device, "IEND", {});
}

} // namespace tw
