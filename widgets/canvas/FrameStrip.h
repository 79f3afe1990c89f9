/// The frames of a canvas's animation in a row, after a picture that plays them.
#pragma once

#include "widgets/canvas/PixelCanvas.h"

#include <QIcon>
#include <QTimer>

namespace tw {

class FrameStrip : public QWidget {
public:
    /// For each frame.
    static constexpr int milliseconds = 140;

    explicit FrameStrip(PixelCanvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The first of those that there is room for.
    qsizetype firstShown() const;

    PixelCanvas& m_canvas;
    QIcon m_playSign;
    QTimer m_timer;
    qsizetype m_played = 0;
};

} // namespace tw
