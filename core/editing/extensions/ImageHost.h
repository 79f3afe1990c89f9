/// An image in an extension's hands. The script's engine owns it.
#pragma once

#include "core/editing/script/ScriptHost.h"

#include <QImage>
#include <QVariantList>

namespace tw {

class ImageHost : public ScriptHost {
    Q_OBJECT

public:
    explicit ImageHost(QImage image = {}) : m_image(std::move(image)) {}

    Q_INVOKABLE void create(int width, int height, int format);
    /// From rows of pixels.
    Q_INVOKABLE void take(const QByteArray& rows, int bytesPerLine);
    Q_INVOKABLE bool load(const QByteArray& file, const QString& format);
    /// Empty when it cannot be written so.
    Q_INVOKABLE QByteArray save(const QString& format, int quality) const;

    Q_INVOKABLE int width() const { return m_image.width(); }
    Q_INVOKABLE int height() const { return m_image.height(); }
    Q_INVOKABLE int depth() const { return m_image.depth(); }
    Q_INVOKABLE int format() const { return m_image.format(); }
    Q_INVOKABLE uint pixel(int x, int y) const { return m_image.valid(x, y) ? m_image.pixel(x, y) : 0; }
    Q_INVOKABLE QString pixelColor(int x, int y) const;
    Q_INVOKABLE void setPixel(int x, int y, uint value);
    Q_INVOKABLE void setPixelColor(int x, int y, const QString& color);
    Q_INVOKABLE void fill(uint value) { m_image.fill(value); }
    Q_INVOKABLE void fillColor(const QString& color) { m_image.fill(QColor(color)); }
    Q_INVOKABLE QVariantList colorTable() const;
    Q_INVOKABLE void setColorTable(const QVariantList& colors);

    Q_INVOKABLE QObject* copy(int x, int y, int width, int height) const;
    Q_INVOKABLE QObject* scaled(int width, int height, int keepsAspect, bool isSmooth) const;
    Q_INVOKABLE QObject* mirrored(bool across, bool down) const;

private:
    QImage m_image;
};

} // namespace tw
