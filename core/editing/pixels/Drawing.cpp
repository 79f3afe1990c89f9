#include "core/editing/pixels/Drawing.h"

#include <QColor>
#include <QHash>

#include <cstring>

namespace tw {
namespace {

/// All that are wholly transparent are the same.
int distanceBetween(QRgb a, QRgb b)
{
    const auto square = [&](int (*channel)(QRgb)) {
        return (channel(a) - channel(b)) * (channel(a) - channel(b));
    };
    return qAlpha(a) + qAlpha(b) == 0 ? 0
                                      : square(qRed) + square(qGreen) + square(qBlue) + 4 * square(qAlpha);
}

} // namespace

void Drawing::reset(const QImage& image)
{
    const bool isSame =
        image.cacheKey() == m_committed.cacheKey() || (image.depth() == 32 && image == m_committed);
    if (isSame && !isInStroke())
        return;
    const bool keepsSize = image.size() == m_image.size();
    m_image = m_committed = image;
    m_touched = m_unshown = {};
    emit changed(keepsSize ? image.rect() : QRect());
}

std::optional<uint> Drawing::valueOf(QRgb color)
{
    if (m_image.format() != QImage::Format_Indexed8)
        return qAlpha(color) == 0 ? 0 : color;
    const QList<QRgb> palette = m_image.colorTable();
    const auto nearest =
        std::ranges::min_element(palette, {}, [color](QRgb each) { return distanceBetween(each, color); });
    if (nearest != palette.end() && distanceBetween(*nearest, color) == 0)
        return nearest - palette.begin();
    if (palette.size() < 256) {
        m_image.setColorTable(palette + QList{color});
        return palette.size();
    }
    return qAlpha(color) == 0 ? std::nullopt : std::optional<uint>(nearest - palette.begin());
}

void Drawing::put(QPoint pixel, uint value)
{
    if (!m_image.valid(pixel))
        return;
    m_image.setPixel(pixel, value);
    m_touched |= QRect(pixel, pixel);
    m_unshown |= QRect(pixel, pixel);
}

void Drawing::restore(const QImage& version, const QRect& area)
{
    const QRect inside = area & m_image.rect() & version.rect();
    const qsizetype bytes = m_image.depth() / 8;
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        std::memmove(m_image.scanLine(y) + inside.x() * bytes, version.constScanLine(y) + inside.x() * bytes,
                     inside.width() * bytes);
    m_touched |= inside;
    m_unshown |= inside;
}

void Drawing::show()
{
    if (!m_unshown.isNull())
        emit changed(std::exchange(m_unshown, {}));
}

void Drawing::commit(const QString& stepName)
{
    show();
    const QRect touched = std::exchange(m_touched, {});
    if (touched.isNull() || m_image.copy(touched) == m_committed.copy(touched)) {
        m_image = m_committed;
        return;
    }
    m_committed = m_image;
    emit committed(stepName);
}

void Drawing::replace(const QString& stepName, const QImage& image)
{
    reset(image);
    emit committed(stepName);
}

QList<QRgb> swatchesOf(const QImage& image, const QRect& area, int most)
{
    if (image.format() == QImage::Format_Indexed8)
        return image.colorTable();
    QHash<QRgb, int> counts;
    const QRect inside = area & image.rect();
    // Of a large picture, a sample of the rows shows the commonest as well.
    const int step = 1 + static_cast<int>(qint64{inside.width()} * inside.height() >> 19);
    for (int y = inside.top(); y <= inside.bottom(); y += step)
        for (int x = inside.left(); x <= inside.right(); ++x)
            if (const QRgb color = image.pixel(x, y); qAlpha(color) > 0)
                ++counts[color];
    std::vector<std::pair<int, QRgb>> ranked;
    for (const auto& [color, count] : counts.asKeyValueRange())
        ranked.emplace_back(-count, color);
    std::ranges::sort(ranked);
    QList<QRgb> colors;
    for (std::size_t i = 0; i < ranked.size() && colors.size() < most; ++i)
        colors.append(ranked[i].second);
    std::ranges::sort(colors, {}, [](QRgb each) {
        const QColor color(each);
        return std::tuple(color.hsvSaturation() < 32 ? -1 : (color.hsvHue() + 15) / 30 % 12, qGray(each),
                          each);
    });
    return colors;
}

} // namespace tw
