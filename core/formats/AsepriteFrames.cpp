/// Drawing the frames of an `Aseprite`.
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/Aseprite.h"

#include <libdeflate.h>

namespace tw {

class Aseprite::Painter {
public:
    Painter(const Aseprite& sprite, int number)
        : m_sprite(sprite), m_frame(sprite.m_frames[number]), m_number(number)
    {
    }

    /// The layers from `first` up to the next that is less deep.
    QImage draw(int first, int depth)
    {
        constexpr int deepest = 64;
        QImage canvas(m_sprite.m_size, QImage::Format_ARGB32);
        spend(canvas.size());
        if (canvas.isNull() || depth > deepest)
            fail();
        canvas.fill(0);
        for (const auto& [order, index] : layersIn(first, depth)) {
            const SpriteLayer& layer = m_sprite.m_layers[index];
            if (layer.isGroup) {
                const QImage group = draw(index + 1, layer.depth + 1);
                paint(canvas, group.rect(), layer.opacity, layer.mode,
                      [&](int x, int y) { return group.pixel(x, y); });
            } else {
                drawCel(canvas, layer, m_frame.cels[index]);
            }
        }
        return canvas;
    }

private:
    [[noreturn]] void fail() const { throw Malformed{compose(Tr::tr("frame %1 is damaged"), m_number + 1)}; }

    /// A small file can ask for any amount of work.
    void spend(QSize pixels)
    {
        m_spent += qint64{pixels.width()} * pixels.height();
        if (m_spent > 4 * limits::picturePixels)
            throw Malformed{compose(Tr::tr("the layers of frame %1 are past the limit of %2 pixels"),
                                    m_number + 1, 4 * limits::picturePixels)};
    }

    /// From the bottom up. A group is among them only where it is drawn apart.
    QList<std::pair<std::pair<int, int>, int>> layersIn(int first, int depth) const
    {
        const QList<SpriteLayer>& layers = m_sprite.m_layers;
        QList<std::pair<std::pair<int, int>, int>> shown;
        for (int index = first, skippedBelow = INT_MAX; index < layers.size() && layers[index].depth >= depth;
             ++index) {
            const SpriteLayer& layer = layers[index];
            if (layer.depth > skippedBelow)
                continue;
            const bool isApart = layer.isGroup && (m_sprite.m_flags & 2) != 0;
            skippedBelow = !layer.isShown || isApart ? layer.depth : INT_MAX;
            const int raised = m_frame.cels.value(index).order;
            if (layer.isShown && (layer.isGroup ? isApart : m_frame.cels.contains(index)))
                shown.append({{index + raised, raised}, index});
        }
        std::ranges::sort(shown);
        return shown;
    }

    QByteArray unpacked(QByteArrayView packed, qint64 size)
    {
        constexpr qint64 bestRatio = 1032;
        if (size > bestRatio * packed.size() || size > INT_MAX)
            fail();
        spend({static_cast<int>(size / 4), 1});
        QByteArray bytes(size, Qt::Uninitialized);
        const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> unpacker(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        if (!unpacker || libdeflate_zlib_decompress(unpacker.get(), packed.data(), packed.size(),
                                                    bytes.data(), size, nullptr) != LIBDEFLATE_SUCCESS)
            fail();
        return bytes;
    }

    QRgb colorAt(const QByteArray& pixels, qint64 index, const SpriteLayer& layer) const
    {
        const auto* own =
            reinterpret_cast<const uchar*>(pixels.constData()) + index * m_sprite.m_bytesPerPixel;
        if (m_sprite.m_bytesPerPixel == 1)
            return *own == m_sprite.m_clearIndex && !layer.isBackground ? 0 : m_frame.palette[*own];
        return m_sprite.m_bytesPerPixel == 2 ? qRgba(*own, *own, *own, own[1])
                                             : qRgba(*own, own[1], own[2], own[3]);
    }

    void paint(QImage& canvas, const QRect& area, int opacity, PixelBlend mode, const auto& colorOf)
    {
        const QRect part = area & canvas.rect();
        spend(part.size());
        for (int y = part.top(); y <= part.bottom(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(canvas.scanLine(y));
            for (int x = part.left(); x <= part.right(); ++x)
                if (const QRgb color = colorOf(x - area.x(), y - area.y()); color != 0)
                    row[x] = blendedPixel(row[x], color, opacity, mode);
        }
    }

    void drawCel(QImage& canvas, const SpriteLayer& layer, const Cel& cel)
    {
        ByteReader reader(cel.body);
        const QSize size{reader.u16(), reader.u16()};
        if (cel.kind == Cel::Tiles)
            return drawTiles(canvas, layer, cel, size, reader);
        const qint64 count = qint64{size.width()} * size.height() * m_sprite.m_bytesPerPixel;
        const QByteArray pixels =
            cel.kind == Cel::Raw ? reader.bytes(count) : unpacked(reader.view(reader.remaining()), count);
        paint(canvas, {cel.place, size}, productOf(cel.opacity, layer.opacity), layer.mode,
              [&](int x, int y) { return colorAt(pixels, qint64{y} * size.width() + x, layer); });
    }

    void drawTiles(QImage& canvas, const SpriteLayer& layer, const Cel& cel, QSize size, ByteReader& reader)
    {
        const Tiles tiles = m_sprite.m_tilesets.value(layer.tileset);
        if (tiles.packed.isEmpty())
            throw Malformed{Tr::tr("a tilemap's tiles are not in the file")};
        const int width = tiles.size.width();
        const int height = tiles.size.height();
        if (reader.u16() != 32 || tiles.size.isEmpty() ||
            tiles.count > limits::picturePixels / width / height)
            fail();
        // The tile's number, and its flips: sideways, upside down and diagonal.
        const std::array masks{reader.u32(), reader.u32(), reader.u32(), reader.u32()};
        reader.skip(10);
        const QByteArray cells =
            unpacked(reader.view(reader.remaining()), qint64{4} * size.width() * size.height());
        const QByteArray pixels =
            unpacked(tiles.packed, tiles.count * width * height * m_sprite.m_bytesPerPixel);
        const auto extent = [](qint64 count, int side) {
            return static_cast<int>(std::min<qint64>(count * side, 1 << 20));
        };
        paint(canvas, {cel.place, QSize(extent(size.width(), width), extent(size.height(), height))},
              productOf(cel.opacity, layer.opacity), layer.mode, [&](int x, int y) -> QRgb {
                  const auto cell = qFromLittleEndian<quint32>(
                      cells.constData() + 4 * (qint64{y / height} * size.width() + x / width));
                  QPoint own((cell & masks[1]) != 0 ? width - 1 - x % width : x % width,
                             (cell & masks[2]) != 0 ? height - 1 - y % height : y % height);
                  own = (cell & masks[3]) != 0 ? own.transposed() : own;
                  const qint64 tile = cell & masks[0];
                  return tile < tiles.count && own.x() < width && own.y() < height
                             ? colorAt(pixels, (tile * height + own.y()) * width + own.x(), layer)
                             : 0;
              });
    }

    const Aseprite& m_sprite;
    const Frame& m_frame;
    int m_number;
    qint64 m_spent = 0;
};

QImage Aseprite::frame(int number) const
{
    return Painter(*this, number).draw(0, 0);
}

QImage Aseprite::strip() const
{
    const qint64 width = qint64{m_size.width()} * frameCount();
    QImage all = width * m_size.height() > limits::picturePixels
                     ? QImage()
                     : QImage(static_cast<int>(width), m_size.height(), QImage::Format_ARGB32);
    if (all.isNull())
        throw Malformed{compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), width, m_size.height(),
                                limits::picturePixels)};
    for (int number = 0; number < frameCount(); ++number) {
        const QImage one = frame(number);
        for (int y = 0; y < one.height(); ++y)
            std::copy_n(one.constScanLine(y), one.bytesPerLine(),
                        all.scanLine(y) + number * one.bytesPerLine());
    }
    return all;
}

} // namespace tw
