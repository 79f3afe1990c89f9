#include "widgets/canvas/MapView.h"

#include "core/editing/documents/DocumentStore.h"
#include "widgets/canvas/Zoom.h"

#include <QPaintEngine>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace tw {
namespace {

constexpr int animationTick = 30;
/// Milliseconds that one frame may spend on drawing the map.
constexpr int patience = 40;

bool comesFromTouchpad(const QWheelEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchPad || event.phase() != Qt::NoScrollPhase ||
           event.angleDelta().x() != 0;
}

} // namespace

MapView::MapView(std::unique_ptr<MapEditor> editor, PictureCache& pictures)
    : m_editor(std::move(editor)), m_cache(pictures)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(Tr::tr("Map"));
    m_cache.renderer().setMap(m_editor->map());
    m_clock.start();

    connect(m_editor.get(), &MapEditor::changed, this, [this](const ChangeSet& changes) {
        updateDeviceArea(m_cache.setMap(m_editor->map(),
                                        std::exchange(m_showsDraft, false)
                                            ? ChangeSet::between(m_cache.renderer().map(), m_editor->map())
                                            : changes));
    });
    connect(m_editor.get(), &MapEditor::changed, this, [this](const ChangeSet& changes) {
        // As after a crop.
        if (const Map& map = m_editor->map(); changes.mapSettings && !map.infinite &&
                                              !m_editor->geometry()
                                                   .projection()
                                                   .bounds(CellRect::of(map.size))
                                                   .contains(visibleArea().center()))
            fitMap();
    });
    connect(m_editor.get(), &MapEditor::selectionChanged, this, [this] {
        if (m_options.highlightsLayer)
            updateLook();
    });
    connect(&m_editor->document(), &MapDocument::linkedFilesChanged, this, [this] {
        m_cache.forgetPictures();
        update();
    });
    connect(&m_editor->document().store(), &DocumentStore::pixelsChanged, this,
            [this](const QString& path, const QRect& area) {
                if (!area.isNull() && isVisible())
                    return updateDeviceArea(m_cache.forgetPixels(path, area));
                m_cache.forgetPictures();
                update();
            });
    connect(&m_animation, &QTimer::timeout, this, [this] {
        if (isVisible())
            updateDeviceArea(m_cache.setTime(m_clock.elapsed()));
    });
    setOptions({});
}

void MapView::setOptions(const ViewOptions& options)
{
    m_options = options;
    m_cache.setTime(options.showsAnimations ? std::optional(m_clock.elapsed()) : std::nullopt);
    if (options.showsAnimations)
        m_animation.start(animationTick);
    else
        m_animation.stop();
    updateLook();
}

void MapView::setProgrammedEffects(std::shared_ptr<const ProgrammedEffects> effects)
{
    m_programmed = std::move(effects);
    updateLook();
}

void MapView::showDraft(const std::optional<Map>& draft)
{
    if (!std::exchange(m_showsDraft, draft.has_value()) && !draft)
        return;
    const Map& shown = draft ? *draft : m_editor->map();
    updateDeviceArea(m_cache.setMap(shown, ChangeSet::between(m_cache.renderer().map(), shown)));
}

void MapView::updateLook()
{
    m_cache.setLook({palette().color(QPalette::Dark), palette().color(QPalette::AlternateBase),
                     m_options.showsGrid, m_options.showsShapes, m_options.hasParallax, devicePixelRatioF(),
                     m_programmed,
                     m_options.highlightsLayer ? m_editor->selectedLayers() : QList<LayerId>()});
    m_editor->geometry().options().viewCentre = m_cache.renderer().options().viewCentre;
    update();
}

void MapView::updateDeviceArea(const QRect& area)
{
    if (!area.isEmpty())
        update(
            QRectF(QPointF(area.topLeft()) / devicePixelRatioF(), QSizeF(area.size()) / devicePixelRatioF())
                .toAlignedRect());
}

QTransform MapView::pictureToWidget() const
{
    return m_viewport.toDevice() * QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
}

void MapView::scrollTo(QPointF scroll)
{
    m_viewport.scale = m_zoom * devicePixelRatioF();
    m_viewport.size = (QSizeF(size()) * devicePixelRatioF()).toSize();
    if (const Map& map = m_editor->map(); !map.infinite) {
        // A finite map is never much more than a view away.
        const QRectF cells = m_editor->geometry().projection().bounds(CellRect::of(map.size));
        const QRectF scaled(cells.topLeft() * m_viewport.scale, cells.size() * m_viewport.scale);
        const QSizeF view = m_viewport.size;
        scroll = {std::clamp(scroll.x(), scaled.left() - 2 * view.width(), scaled.right() + view.width()),
                  std::clamp(scroll.y(), scaled.top() - 2 * view.height(), scaled.bottom() + view.height())};
    }
    m_viewport.scroll = {std::round(scroll.x()), std::round(scroll.y())};
    m_cache.setViewport(m_viewport);
    m_keepsFitted = false;
    updateLook();
    emit viewChanged();
}

void MapView::setZoom(double zoom, QPointF anchor)
{
    const QPointF point = toPicture(anchor);
    m_zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    scrollTo((point * m_zoom - anchor) * devicePixelRatioF());
}

void MapView::centreOn(QPointF point)
{
    scrollTo((point * m_zoom - QRectF(rect()).center()) * devicePixelRatioF());
}

void MapView::fitMap()
{
    const Map& map = m_editor->map();
    const CellRect used = map.usedArea();
    const QRectF bounds = m_editor->geometry().projection().bounds(
        used.isEmpty() ? CellRect::of(map.size).united({0, 0, 1, 1}) : used);
    const double exact = std::min(width() / bounds.width(), height() / bounds.height());
    // A template or a tile's shapes are worked on by the pixel, and need room for their handles.
    const double step =
        m_editor->titleOfObjects().isEmpty() ? std::min(zoomThatFits(exact), 4.0) : zoomThatFits(exact * 0.8);
    m_zoom = exact < 0.125 ? std::max(exact, zoomSteps.front()) : step;
    centreOn(bounds.center());
    m_keepsFitted = true;
    emit viewChanged();
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = static_cast<const QNativeGestureEvent&>(*event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            setZoom(m_zoom * (1 + gesture.value()), gesture.position());
    } else if (event->type() == QEvent::PaletteChange) {
        updateLook();
    } else if (event->type() == QEvent::FocusOut) {
        holdSpace(false);
    }
    return QWidget::event(event);
}

void MapView::paintEvent(QPaintEvent* event)
{
    const double ratio = devicePixelRatioF();
    if (m_viewport.scale != m_zoom * ratio)
        centreOn(visibleArea().center());
    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    const QRect area = QTransform::fromScale(ratio, ratio).mapRect(QRectF(event->rect())).toAlignedRect();
    // A view that takes long comes in several frames. A picture that is taken of the widget is always whole.
    const bool isOnScreen = painter.paintEngine()->paintDevice()->devType() != QInternal::Pixmap;
    const QRect unfinished =
        m_cache.paint(painter, area, isOnScreen ? QDeadlineTimer(patience) : QDeadlineTimer::Forever);
    if (!unfinished.isEmpty())
        QTimer::singleShot(0, this, [this, unfinished] { updateDeviceArea(unfinished); });
    painter.setTransform(m_viewport.toDevice(), true);
    paintOverlays(painter, m_viewport.toDevice().inverted().mapRect(QRectF(area)));
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_keepsFitted)
        fitMap();
    else
        scrollTo(m_viewport.scroll);
}

void MapView::wheelEvent(QWheelEvent* event)
{
    const bool hasControl = event->modifiers().testFlag(Qt::ControlModifier);
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!hasControl && (hasShift || comesFromTouchpad(*event))) {
        const QPointF distance =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : event->pixelDelta();
        scrollTo(m_viewport.scroll -
                 (hasShift && distance.x() == 0 ? distance.transposed() : distance) * devicePixelRatioF());
        return;
    }
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    for (m_wheelTurn += event->angleDelta().y(); std::abs(m_wheelTurn) >= notch;
         m_wheelTurn -= m_wheelTurn > 0 ? notch : -notch)
        setZoom(nextZoom(m_zoom, m_wheelTurn > 0), event->position());
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton || m_holdsSpace)
        m_panStart = event->position();
    updatePanCursor();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panStart)
        scrollTo(m_viewport.scroll -
                 (event->position() - std::exchange(*m_panStart, event->position())) * devicePixelRatioF());
}

void MapView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_panStart.reset();
    updatePanCursor();
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        holdSpace(true);
    else
        QWidget::keyPressEvent(event);
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
}

void MapView::holdSpace(bool isHeld)
{
    m_holdsSpace = isHeld;
    updatePanCursor();
}

void MapView::updatePanCursor()
{
    setCursor(m_panStart ? Qt::ClosedHandCursor : m_holdsSpace ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

} // namespace tw
