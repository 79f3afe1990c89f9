/// Shows a picture, an animation or a turning model on a checkerboard. The wheel zooms and a drag pans, or
/// turns the model.
#pragma once

#include "core/formats/AssetDecoder.h"

#include <QTimer>
#include <QWidget>

namespace tw {

class PictureView : public QWidget {
public:
    PictureView();

    /// Middle greys, on which both white and black show.
    static QBrush checks();

    /// A cross marks the origin.
    void showPicture(const QImage& image, const QList<Asset::Frame>& frames = {}, QPoint origin = {});
    void showModel(const Model& model);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void advance();
    QRect shownPart() const;
    double zoom() const;

    QImage m_image;
    QList<Asset::Frame> m_frames;
    QPoint m_origin;
    int m_frame = 0;
    Model m_model;
    float m_turn = 0;
    /// Without one, the picture is fitted.
    std::optional<double> m_zoom;
    QPointF m_pan;
    QPointF m_mouse;
    QTimer m_timer;
};

} // namespace tw
