/// What the canvas draws over the map: the selection, names of objects, and a tool's preview.
#pragma once

#include "core/editing/tools/Tool.h"

class QPainter;

#include "core/render/ReferenceArrows.h"

#include <QPainter>

namespace tw {

/// The painter works in the map's picture, and `unit` is the size of a screen pixel in it.
class Overlays {
public:
    Overlays(MapEditor& editor, PictureCache& pictures) : m_editor(editor), m_ghost(pictures) {}

    void setPreview(Preview preview);
    const Preview& preview() const { return m_preview; }
    /// Around all that the preview draws.
    QRectF previewBounds(double unit);
    void forgetPictures() { m_ghost.forgetPictures(); }

    void paint(QPainter& painter, const QRectF& exposed, double unit, const QColor& accent);
    /// Where many cross the `view`, only those of the selected objects.
    void paintReferences(QPainter& painter, const QRectF& view, double unit);
    /// They are laid out over the whole `view`, so that each is where it was whatever part is drawn.
    void paintNames(QPainter& painter, const QRectF& view, double unit, bool showsAll) const;

private:
    QPointF currentShift() const;
    void paintObjects(QPainter& painter, const QRectF& exposed, double unit, const QColor& accent) const;

    MapEditor& m_editor;
    MapRenderer m_ghost;
    Preview m_preview;
    ReferenceArrows m_arrows;
};

} // namespace tw
