/// An image, enlarged, to paint on. The right button erases, Ctrl with a click picks a colour, the wheel
/// zooms and the middle button pans. The arrows, Space and Backspace do what the mouse and its buttons do.
#pragma once

#include "core/editing/pixels/FrameLayout.h"
#include "core/editing/pixels/PenStroke.h"
#include "core/editing/pixels/PixelSelection.h"

#include <QWidget>

namespace tw {

class PixelCanvas : public QWidget {
    Q_OBJECT

public:
    PixelCanvas(const QString& name, Pen& pen);

    /// Null for none.
    Drawing* drawing() const { return m_drawing; }
    void setDrawing(Drawing* drawing);
    const FrameLayout& frames() const { return m_frames; }
    void setFrames(const FrameLayout& frames);
    /// The one that was last chosen or painted on.
    const QRect& frame() const { return m_frame; }
    /// It takes the last one's place in the view.
    void showFrame(const QRect& frame);
    QList<QRect> animation() const;
    /// The frames that `stepFrame` goes through.
    QList<QRect> run() const;
    void stepFrame(int by);
    /// Otherwise the whole image shows.
    void setShowsOneFrame(bool showsOne);
    /// The frames before and after shine through.
    void setShowsOnionSkin(bool showsSkin);

    void zoom(bool inwards) { zoomAround(inwards, rect().center()); }
    void fit();
    /// The selection, or without one the frame.
    void flip(Qt::Orientation orientation);
    /// Where the pixel is in the widget.
    QRect rectOf(QPoint pixel) const { return toWidget({pixel, pixel}).toAlignedRect(); }

signals:
    void frameChanged();
    void selectionChanged();
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect shownArea() const;
    double scale() const;
    /// Where the image's corner is in the widget.
    QPointF corner() const;
    QRectF toWidget(const QRect& area) const
    {
        return {corner() + QPointF(area.topLeft()) * scale(), QSizeF(area.size()) * scale()};
    }
    QPoint pixelAt(QPointF place) const;
    void zoomAround(bool inwards, QPointF anchor);
    void followImage(const QRect& changed);
    void addEditCommands();
    void select(const QRect& area);
    void press(QPoint pixel, PenOptions::Tool tool);
    void drag(QPoint pixel);
    void release();
    void paintOnionSkin(QPainter& painter) const;
    void paintGrid(QPainter& painter, const QRect& visible) const;

    Pen& m_pen;
    QPointer<Drawing> m_drawing;
    std::unique_ptr<PixelSelection> m_selection;
    FrameLayout m_frames;
    QRect m_frame;
    bool m_showsOneFrame = false;
    bool m_showsOnionSkin = false;

    /// The scale, and the point of the image in the view's middle. Without them, what is shown fits the view.
    std::optional<std::pair<double, QPointF>> m_view;
    std::optional<QPointF> m_panStart;
    int m_wheelTurn = 0;
    /// Under the mouse, or where the arrows have gone.
    std::optional<QPoint> m_pointer;

    std::unique_ptr<PenStroke> m_stroke;
    /// Where a new selection began; and where the one that is being moved was taken, from its corner.
    std::optional<QPoint> m_selectionStart;
    std::optional<QPoint> m_grip;
};

} // namespace tw
