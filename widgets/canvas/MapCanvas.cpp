#include "widgets/canvas/MapCanvas.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/LayerTools.h"
#include "widgets/canvas/ArrowKeys.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace tw {
namespace {

Qt::KeyboardModifiers modifierOf(int key)
{
    return key == Qt::Key_Shift     ? Qt::ShiftModifier
           : key == Qt::Key_Control ? Qt::ControlModifier
                                    : Qt::NoModifier;
}

} // namespace

MapCanvas::MapCanvas(std::unique_ptr<MapEditor> owned, PictureCache& pictures)
    : MapView(std::move(owned), pictures), m_overlays(editor(), pictures)
{
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&editor(), &MapEditor::selectionChanged, this, qOverload<>(&QWidget::update));
    // Names and outlines reach further than the objects that the view redraws.
    connect(&editor(), &MapEditor::changed, this, [this](const ChangeSet& changes) {
        if (!changes.objects.isEmpty())
            update();
    });
    connect(&editor().document(), &MapDocument::linkedFilesChanged, this,
            [this] { m_overlays.forgetPictures(); });
    connect(&editor().document().store(), &DocumentStore::pixelsChanged, this,
            [this] { m_overlays.forgetPictures(); });
    connect(&editor(), &MapEditor::selectionChanged, this, &MapCanvas::refreshPreview, Qt::QueuedConnection);
    connect(&editor().brush(), &Brush::changed, this, &MapCanvas::refreshPreview);
    connect(&editor().document(), &MapDocument::stateChanged, this, &MapCanvas::refreshPreview,
            Qt::QueuedConnection);
    connect(this, &MapView::viewChanged, this, &MapCanvas::follow);
}

MapCanvas::~MapCanvas()
{
    editor().disconnect();
    m_gesture.reset();
}

void MapCanvas::setTool(Tool* tool)
{
    if (std::exchange(m_tool, tool) == tool)
        return;
    if (m_gesture)
        m_gesture->confirm();
    advance(Gesture::State::Over);
}

void MapCanvas::setKeyPointer(bool isOn)
{
    const Pointer from = pointer().value_or(Pointer{visibleArea().center()});
    m_keyCell = isOn ? std::optional(cellUnder(editor(), from)) : std::nullopt;
    if (isOn)
        setFocus();
    follow();
    update();
}

std::optional<Pointer> MapCanvas::pointer() const
{
    if (m_held || (!m_keyCell && !m_mouse))
        return m_held;
    const QPointF position =
        m_keyCell ? editor().geometry().projection().centre(*m_keyCell) - pointOnLayer(editor(), {})
                  : toPicture(*m_mouse);
    return Pointer{position, m_modifiers, Qt::NoButton, 1 / zoom()};
}

void MapCanvas::holdPointerFor(const QObject& menu)
{
    m_held = pointer();
    connect(&menu, &QObject::destroyed, this, [this] { m_held.reset(); });
}

Pointer MapCanvas::track(const QMouseEvent& event)
{
    // A window system also reports a mouse that rests while the window changes under it.
    if (hasKeyPointer() && (event.buttons() != Qt::NoButton || (m_mouse && m_mouse != event.position())))
        setKeyPointer(false);
    m_held.reset();
    m_mouse = event.position();
    m_modifiers = event.modifiers();
    return {toPicture(event.position()), m_modifiers, event.button(), 1 / zoom()};
}

void MapCanvas::follow()
{
    if (const std::optional<Pointer> now = pointer(); now && m_gesture)
        m_gesture->move(*now);
    refreshPreview();
    emit pointerMoved();
}

void MapCanvas::advance(Gesture::State state)
{
    if (state == Gesture::State::Over)
        m_gesture.reset();
    refreshPreview();
}

void MapCanvas::refreshPreview()
{
    const ObjectId markedBefore = m_overlays.preview().object;
    const std::optional<Pointer> now = pointer();
    if (m_gesture)
        m_overlays.setPreview(m_gesture->preview());
    else
        m_overlays.setPreview(!m_tool               ? Preview()
                              : now && !isPanning() ? m_tool->hover(editor(), *now)
                                                    : m_tool->idle(editor(), 1 / zoom()));
    showDraft(m_overlays.preview().draft);
    if (!isPanning())
        setCursor(m_overlays.preview().grabs ? Qt::SizeAllCursor : Qt::ArrowCursor);

    const QRect area =
        (pictureToWidget().mapRect(m_overlays.previewBounds(1 / zoom())) & QRectF(rect())).toAlignedRect();
    const QRect before = std::exchange(m_previewArea, area);
    update(markedBefore != m_overlays.preview().object ? rect() : before | area);
}

void MapCanvas::paintOverlays(QPainter& painter, const QRectF& exposed)
{
    for (const Overlay& overlay : m_added) {
        painter.save();
        overlay(painter, exposed);
        painter.restore();
    }
    if (options().showsShapes && m_showsNames)
        m_overlays.paintReferences(painter, visibleArea(), 1 / zoom());
    m_overlays.paint(painter, exposed, 1 / zoom(), palette().color(QPalette::Link));
    m_overlays.paintNames(painter, visibleArea(), 1 / zoom(),
                          options().showsShapes && options().showsNames && m_showsNames);
    if (hasKeyPointer()) {
        painter.setPen(QPen(Qt::black, 1.5 / zoom()));
        painter.setBrush(Qt::white);
        painter.drawEllipse(pointer()->position, 4 / zoom(), 4 / zoom());
    }
}

bool MapCanvas::event(QEvent* event)
{
    // Without the mouse, Tab goes on to the next control.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab &&
        !static_cast<QKeyEvent*>(event)->modifiers() && m_mouse && !m_keyCell) {
        emit roomWanted();
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        m_mouse.reset();
        advance(event->type() == QEvent::Hide ? Gesture::State::Over : Gesture::State::Going);
        emit pointerMoved();
    }
    return MapView::event(event);
}

void MapCanvas::mousePressEvent(QMouseEvent* event)
{
    MapView::mousePressEvent(event);
    press(track(*event));
}

bool MapCanvas::followRightClick(const Pointer& pressed)
{
    const RightClick use = m_tool ? m_tool->rightClick(editor(), pressed) : RightClick::Menu;
    if (use != RightClick::Own && pressed.holds(Qt::ControlModifier))
        editor().selectLayers(layerShowingAt(editor(), pressed.position));
    else if (use == RightClick::Menu || pressed.holds(Qt::AltModifier))
        emit menuWanted();
    else
        return false;
    return true;
}

void MapCanvas::press(const Pointer& pressed)
{
    if (pressed.button == Qt::RightButton && !m_gesture && !isPanning() && followRightClick(pressed))
        return;
    const bool isToolButton = pressed.button == Qt::LeftButton || pressed.button == Qt::RightButton;
    if (isPanning() || !m_tool || !isToolButton) {
        refreshPreview();
    } else if (m_gesture) {
        advance(m_gesture->press(pressed));
    } else if (Started started = m_tool->press(editor(), pressed)) {
        m_gesture = std::move(*started);
        m_gestureButton = pressed.button;
        refreshPreview();
    } else {
        emit refused(started.problem().cause);
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    track(*event);
    MapView::mouseMoveEvent(event);
    follow();
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    MapView::mouseReleaseEvent(event);
    release(track(*event));
}

void MapCanvas::release(const Pointer& released)
{
    advance(m_gesture && released.button == m_gestureButton ? m_gesture->release(released)
                                                            : Gesture::State::Going);
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_gesture && event->button() == Qt::LeftButton)
        advance(m_gesture->confirm());
    else
        mousePressEvent(event);
}

bool MapCanvas::followArrowKey(const QKeyEvent& event)
{
    const Cell step = arrowStep(event.key());
    if (step == Cell())
        return false;
    if (editor().selectedObjects().isEmpty()) {
        centreOn(visibleArea().center() + QPointF(step.x, step.y) * 64 / zoom());
        return true;
    }
    const QPointF by = event.modifiers().testFlag(Qt::ShiftModifier)
                           ? editor().geometry().projection().objectShift(step)
                           : QPointF(step.x, step.y);
    editor().document().change(Tr::tr("Move Objects"),
                               [&](Map& map) { moveObjects(map, editor().selectedObjects(), by); });
    return true;
}

bool MapCanvas::followPointerKey(const QKeyEvent& event)
{
    const Cell step = arrowStep(event.key());
    const bool isButton = event.key() == Qt::Key_Space || event.key() == Qt::Key_Backspace;
    if (!hasKeyPointer() || (step == Cell() && !isButton))
        return false;
    const bool isPress = event.type() == QEvent::KeyPress;
    m_modifiers = event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (isButton && !event.isAutoRepeat()) {
        Pointer now = *pointer();
        now.button = event.key() == Qt::Key_Space ? Qt::LeftButton : Qt::RightButton;
        if (isPress)
            press(now);
        else
            release(now);
    } else if (!isButton && isPress) {
        m_keyCell = *m_keyCell + step;
        if (!visibleArea().contains(pointer()->position))
            centreOn(pointer()->position);
        follow();
        update();
    }
    return true;
}

void MapCanvas::keyPressEvent(QKeyEvent* event)
{
    if (followPointerKey(*event))
        return;
    if (event->key() == Qt::Key_Escape && !m_gesture) {
        editor().selectCells({});
        editor().selectObjects({});
    } else if (event->key() == Qt::Key_Escape) {
        advance(Gesture::State::Over);
    } else if (m_gesture && event->key() == Qt::Key_Backspace) {
        advance(m_gesture->stepBack());
    } else if (!m_gesture && event->key() == Qt::Key_Menu) {
        emit menuWanted();
    } else if (m_gesture && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        advance(m_gesture->confirm());
    } else if (m_gesture || !followArrowKey(*event)) {
        MapView::keyPressEvent(event);
        m_modifiers |= modifierOf(event->key());
        follow();
    }
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (followPointerKey(*event))
        return;
    MapView::keyReleaseEvent(event);
    m_modifiers &= ~modifierOf(event->key());
    follow();
}

} // namespace tw
