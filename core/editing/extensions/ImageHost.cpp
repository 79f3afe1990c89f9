#include "core/editing/extensions/ImageHost.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/map/FlippedImage.h"
#include "core/map/Property.h"

#include <QBuffer>
#include <QTransform>

namespace tw {
namespace {

QSize checkedSize(int width, int height)
{
    if (std::int64_t{width} * height > limits::picturePixels)
        throw ScriptMistake{
            compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), width, height, limits::picturePixels)};
    return {width, height};
}

} // namespace

void ImageHost::create(int width, int height, int format)
{
    guarded([&] {
        m_image = QImage(checkedSize(width, height), format > 0 && format < QImage::NImageFormats
                                                         ? static_cast<QImage::Format>(format)
                                                         : QImage::Format_Invalid);
        m_image.fill(0U);
    });
}

void ImageHost::take(const QByteArray& rows, int bytesPerLine)
{
    const qsizetype used = (qsizetype{m_image.width()} * m_image.depth() + 7) / 8;
    const qsizetype stride = bytesPerLine > 0 ? bytesPerLine : m_image.bytesPerLine();
    for (int y = 0; y < m_image.height() && y * stride + used <= rows.size(); ++y)
        std::memcpy(m_image.scanLine(y), rows.constData() + y * stride, used);
}

bool ImageHost::load(const QByteArray& file, const QString& format)
{
    return m_image.loadFromData(file, format.isEmpty() ? nullptr : format.toLatin1().constData());
}

QByteArray ImageHost::save(const QString& format, int quality) const
{
    QBuffer buffer;
    return m_image.save(&buffer, format.toLatin1().constData(), quality) ? buffer.data() : QByteArray();
}

QString ImageHost::pixelColor(int x, int y) const
{
    return m_image.valid(x, y) ? colorText(m_image.pixelColor(x, y)) : QString();
}

void ImageHost::setPixel(int x, int y, uint value)
{
    if (m_image.valid(x, y))
        m_image.setPixel(x, y, value);
}

void ImageHost::setPixelColor(int x, int y, const QString& color)
{
    if (m_image.valid(x, y))
        m_image.setPixelColor(x, y, QColor(color));
}

QVariantList ImageHost::colorTable() const
{
    const QList<QRgb> colors = m_image.colorTable();
    return {colors.begin(), colors.end()};
}

void ImageHost::setColorTable(const QVariantList& colors)
{
    QList<QRgb> table;
    for (const QVariant& color : colors.mid(0, 256))
        table.append(color.typeId() == QMetaType::QString ? QColor(color.toString()).rgba()
                                                          : static_cast<QRgb>(color.toLongLong()));
    m_image.setColorTable(table);
}

QObject* ImageHost::copy(int x, int y, int width, int height) const
{
    return guarded([&]() -> QObject* {
        return new ImageHost(m_image.copy({QPoint(x, y), checkedSize(width, height)}));
    });
}

QObject* ImageHost::scaled(int width, int height, int keepsAspect, bool isSmooth) const
{
    return guarded([&]() -> QObject* {
        return new ImageHost(m_image.scaled(checkedSize(width, height),
                                            static_cast<Qt::AspectRatioMode>(std::clamp(keepsAspect, 0, 2)),
                                            isSmooth ? Qt::SmoothTransformation : Qt::FastTransformation));
    });
}

QObject* ImageHost::mirrored(bool across, bool down) const
{
    return new ImageHost(flipped(m_image, across, down));
}

} // namespace tw
