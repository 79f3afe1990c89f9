/// A small picture, enlarged, to paint on. The right button erases, and Ctrl with a click picks a colour.
/// The arrows, Space and Backspace do what the mouse and its buttons do.
#pragma once

#include "core/base/Cell.h"

#include <QImage>
#include <QMouseEvent>
#include <QWidget>

#include <functional>
#include <optional>

namespace tw {

class PixelEditor : public QWidget {
public:
    /// `onStroke` is called at the end of each that changed something.
    PixelEditor(const QString& name, std::function<void()> onStroke, std::function<void(QRgb)> onPick = {});

    const QImage& image() const { return m_image; }
    void setImage(const QImage& image);
    void setColor(QRgb color) { m_color = color; }
    void setMirrors(bool mirrors) { m_mirrors = mirrors; }
    QRect rectOf(QPoint pixel) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;

private:
    void put(Cell pixel, bool erases);
    void endStroke();
    Cell pixelAt(QPointF place) const;

    std::function<void()> m_onStroke;
    std::function<void(QRgb)> m_onPick;
    QImage m_image;
    QImage m_before;
    QRgb m_color = 0xFFFFFFFF;
    bool m_mirrors = true;
    std::optional<Cell> m_last;
    Cell m_keyPixel;
};

} // namespace tw
