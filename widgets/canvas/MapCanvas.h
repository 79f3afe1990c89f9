/// A view of a map that hands the mouse to a tool.
#pragma once

#include "widgets/canvas/MapView.h"
#include "widgets/canvas/Overlays.h"

namespace tw {

class MapCanvas : public MapView {
    Q_OBJECT

public:
    MapCanvas(std::unique_ptr<MapEditor> editor, PictureCache& pictures);
    ~MapCanvas() override;

    /// Null for none. A gesture that is under way ends as Enter would end it, or else is cancelled.
    void setTool(Tool* tool);
    /// Draws in the map's picture, over the map and under the tool's preview.
    using Overlay = std::function<void(QPainter& painter, const QRectF& exposed)>;
    void addOverlay(Overlay overlay) { m_added.push_back(std::move(overlay)); }
    /// For while an overlay covers the map.
    void setShowsNames(bool showsNames) { m_showsNames = showsNames; }
    /// Whether the arrows move the pointer, with Space and Backspace as its buttons. The mouse takes it back.
    bool hasKeyPointer() const { return m_keyCell.has_value(); }
    void setKeyPointer(bool isOn);
    /// Where it is in the picture, while it is over the canvas.
    std::optional<Pointer> pointer() const;

    /// Keeps it there until that is gone, so that the actions of a menu know what was clicked.
    void holdPointerFor(const QObject& menu);

signals:
    /// At the pointer.
    void menuWanted();
    /// Tab was pressed with the mouse over the map.
    void roomWanted();
    void pointerMoved();
    /// The tool could not be used, for a reason that the user should see.
    void refused(const QString& reason);

protected:
    void paintOverlays(QPainter& painter, const QRectF& exposed) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    Pointer track(const QMouseEvent& event);
    void press(const Pointer& pressed);
    void release(const Pointer& released);
    void follow();
    void advance(Gesture::State state);
    void refreshPreview();
    /// Returns whether it was for a menu or a layer, and not for the tool.
    bool followRightClick(const Pointer& pressed);
    bool followArrowKey(const QKeyEvent& event);
    bool followPointerKey(const QKeyEvent& event);

    Overlays m_overlays;
    std::vector<Overlay> m_added;
    Tool* m_tool = nullptr;
    std::unique_ptr<Gesture> m_gesture;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    std::optional<QPointF> m_mouse;
    std::optional<Cell> m_keyCell;
    std::optional<Pointer> m_held;
    Qt::KeyboardModifiers m_modifiers;
    QRect m_previewArea;
    bool m_showsNames = true;
};

} // namespace tw
