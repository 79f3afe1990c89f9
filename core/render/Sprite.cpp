#include "core/render/Sprite.h"

#include <span>

namespace tw {
namespace {

/// Four at a time, which compilers turn into one instruction each.
template <class Combine>
void combineRow(const QRgb* from, QRgb* to, int count, Combine combine)
{
    constexpr int group = 4;
    int x = 0;
    for (; x + group <= count; x += group) {
        std::array<QRgb, group> pixels{};
        for (int i = 0; i < group; ++i)
            pixels[i] = combine(from[x + i], to[x + i]);
        std::memcpy(to + x, pixels.data(), sizeof pixels);
    }
    for (; x < count; ++x)
        to[x] = combine(from[x], to[x]);
}

} // namespace

QRect visiblePartOf(const QImage& image)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        if (const auto first = std::ranges::find_if(row, std::identity()); first != row.end())
            bounds |= QRect(
                static_cast<int>(first - row.begin()), y,
                static_cast<int>(std::find_if(row.rbegin(), row.rend(), std::identity()).base() - first), 1);
    }
    return bounds;
}

Sprite::Sprite(const QImage& image, QPoint corner) : m_whole(corner, image.size())
{
    const QRect part = visiblePartOf(image);
    if (part.isEmpty())
        return;
    m_image = part == image.rect() ? image : image.copy(part);
    m_area = part.translated(corner);
    m_pixels = reinterpret_cast<const QRgb*>(m_image.constBits());
    const std::span pixels(m_pixels, m_image.sizeInBytes() / sizeof(QRgb));
    m_isCutOut = std::ranges::all_of(pixels, [](QRgb pixel) { return pixel == 0 || qAlpha(pixel) == 255; });
    m_isOpaque = m_isCutOut && part == image.rect() && std::ranges::find(pixels, 0U) == pixels.end();
}

Blitter::Blitter(QPainter& painter) : m_painter(painter)
{
    const auto* image = dynamic_cast<const QImage*>(painter.device());
    const bool isPlain =
        image && image->devicePixelRatio() == 1 &&
        painter.compositionMode() == QPainter::CompositionMode_SourceOver &&
        (image->format() == QImage::Format_RGB32 || image->format() == QImage::Format_ARGB32 ||
         image->format() == QImage::Format_ARGB32_Premultiplied);
    if (!isPlain)
        return;
    m_clip = image->rect();
    if (painter.hasClipping()) {
        const QTransform transform = painter.transform();
        painter.resetTransform();
        const QRegion clip = painter.clipRegion();
        painter.setTransform(transform);
        if (clip.rectCount() != 1)
            return;
        m_clip &= clip.boundingRect();
    }
    // The painter has already made the pixels its own.
    m_pixels = reinterpret_cast<QRgb*>(const_cast<uchar*>(image->constBits()));
    m_stride = image->bytesPerLine() / qsizetype{sizeof(QRgb)};
    m_isPremultiplied = image->format() != QImage::Format_ARGB32;
}

bool Blitter::isCutOut(const QRect& area) const
{
    const QRect inside = area & m_clip;
    uint partial = 0;
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        for (const QRgb pixel : std::span(m_pixels + y * m_stride + inside.x(), inside.width()))
            partial |= static_cast<uint>(pixel != 0 && pixel < 0xFF000000);
    return partial == 0;
}

void Blitter::draw(const Sprite& sprite, QPoint at, double opacity)
{
    const QRect area = sprite.m_area.translated(at);
    if (!isDirect() || (!m_isPremultiplied && (!sprite.m_isCutOut || opacity < 1))) {
        const QTransform transform = m_painter.transform();
        m_painter.resetTransform();
        m_painter.setOpacity(opacity);
        m_painter.drawImage(area.topLeft(), sprite.m_image);
        m_painter.setTransform(transform);
        return;
    }
    const int left = std::max(area.left(), m_clip.left());
    const int top = std::max(area.top(), m_clip.top());
    const int width = std::min(area.right(), m_clip.right()) + 1 - left;
    const int height = std::min(area.bottom(), m_clip.bottom()) + 1 - top;
    if (width <= 0 || height <= 0)
        return;
    const auto eachPixel = [&](auto combine) {
        const QRgb* from = sprite.m_pixels + qsizetype{top - area.top()} * area.width() + left - area.left();
        QRgb* to = m_pixels + top * m_stride + left;
        for (int y = 0; y < height; ++y, from += area.width(), to += m_stride)
            combineRow(from, to, width, combine);
    };
    const auto over = [](QRgb pixel, QRgb under) { return pixel + scaledPixel(under, 255 - qAlpha(pixel)); };
    if (opacity < 1)
        eachPixel([&, factor = static_cast<uint>(opacity * 256) * 255 >> 8](QRgb pixel, QRgb under) {
            return over(scaledPixel(pixel, factor), under);
        });
    else if (sprite.m_isOpaque)
        eachPixel([](QRgb pixel, QRgb) { return pixel; });
    else if (sprite.m_isCutOut)
        eachPixel([](QRgb pixel, QRgb under) { return pixel != 0 ? pixel : under; });
    else
        eachPixel(over);
}

} // namespace tw
