/// The colours of the picture on a canvas, for the pen to take.
#pragma once

#include "widgets/canvas/PixelCanvas.h"

#include <QListWidget>
#include <QTimer>

namespace tw {

class Swatches : public QListWidget {
public:
    Swatches(PixelCanvas& canvas, Pen& pen);

private:
    void refill();
    void markColor();

    PixelCanvas& m_canvas;
    Pen& m_pen;
    QList<QRgb> m_colors;
    QTimer m_pause;
    QMetaObject::Connection m_toDrawing;
};

} // namespace tw
