/// Tiles and objects that look alike are drawn once at the scale of the view, and from then on only copied.
/// QPainter takes ten times as long over a small image.
#pragma once

#include <QImage>
#include <QPainter>

namespace tw {

class Sprite {
public:
    Sprite() = default;
    /// The image is premultiplied. `corner` is where it lies from the point that the sprite is drawn at.
    Sprite(const QImage& image, QPoint corner);

    bool isOpaque() const { return m_isOpaque; }
    qsizetype bytes() const { return m_image.sizeInBytes(); }

private:
    friend class Blitter;
    /// Without its transparent rim.
    QImage m_image;
    QRect m_area;
    QRect m_whole;
    const QRgb* m_pixels = nullptr;
    bool m_isOpaque = false;
    /// Each pixel is opaque or absent.
    bool m_isCutOut = false;
};

/// Puts sprites where a painter would, and with the same result. The painter's device, clip and mode of
/// composition must stay as they are meanwhile.
class Blitter {
public:
    explicit Blitter(QPainter& painter);

    /// Whether it writes the device's pixels itself. Otherwise it asks the painter.
    bool isDirect() const { return m_pixels != nullptr; }
    /// Whether `draw` is direct, and gives the very pixels that the painter would for the sprite's whole
    /// image.
    bool isExact(const Sprite& sprite, QPoint at, double opacity) const
    {
        return isDirect() &&
               (m_isPremultiplied ||
                (opacity >= 1 &&
                 (sprite.m_isOpaque || (sprite.m_isCutOut && isCutOut(sprite.m_whole.translated(at))))));
    }
    /// `at` is in the device's pixels.
    void draw(const Sprite& sprite, QPoint at, double opacity);

private:
    /// Without premultiplication, Qt rounds anew each partly transparent pixel that it draws over.
    bool isCutOut(const QRect& area) const;

    QPainter& m_painter;
    QRgb* m_pixels = nullptr;
    qsizetype m_stride = 0;
    QRect m_clip;
    bool m_isPremultiplied = true;
};

/// Each channel of the pixel times `factor` 255ths, rounded as Qt does.
inline QRgb scaledPixel(QRgb pixel, uint factor)
{
    const auto scale = [factor](uint pair) {
        pair *= factor;
        return (pair + (pair >> 8 & 0xFF00FF) + 0x800080) & 0xFF00FF00;
    };
    return scale(pixel & 0xFF00FF) >> 8 | scale(pixel >> 8 & 0xFF00FF);
}

/// Around the pixels that are not transparent, of a premultiplied image.
QRect visiblePartOf(const QImage& image);

} // namespace tw
