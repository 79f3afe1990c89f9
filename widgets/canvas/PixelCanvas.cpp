#include "widgets/canvas/PixelCanvas.h"

#include "widgets/canvas/ArrowKeys.h"
#include "widgets/canvas/Zoom.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Thumbnails.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QWheelEvent>
#include <QtMath>

namespace tw {

using PenTool = PenOptions::Tool;

PixelCanvas::PixelCanvas(const QString& name, Pen& pen) : m_pen(pen)
{
    setAccessibleName(name);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setMinimumSize(192, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    addEditCommands();
}

void PixelCanvas::addEditCommands()
{
    const auto copy = [this] {
        QGuiApplication::clipboard()->setImage(m_selection->pixels());
        return true;
    };
    const auto paste = [this] {
        const QImage piece = QGuiApplication::clipboard()->image();
        if (!m_drawing || piece.isNull())
            return emit refused(Tr::tr("The clipboard holds no picture."));
        const QRect selected = m_selection->area();
        m_selection->keepWithin(shownArea());
        m_selection->paste(piece, (selected.intersects(m_frame) ? selected : m_frame).topLeft());
        m_pen.set(&PenOptions::tool, PenTool::Select);
        update();
        emit selectionChanged();
    };
    setEditCommands(*this, {.hasSelection = [this] { return m_drawing && !m_selection->area().isNull(); },
                            .copy = copy,
                            .remove = [this](const QString& name) { m_selection->erase(name); },
                            .paste = paste});
}

void PixelCanvas::setDrawing(Drawing* drawing)
{
    if (drawing == m_drawing)
        return;
    release();
    if (m_drawing)
        m_drawing->disconnect(this);
    m_drawing = drawing;
    m_selection = drawing ? std::make_unique<PixelSelection>(*drawing) : nullptr;
    if (drawing)
        connect(drawing, &Drawing::changed, this, &PixelCanvas::followImage);
    m_frame = {};
    followImage({});
}

void PixelCanvas::followImage(const QRect& changed)
{
    if (!changed.isNull())
        return update(toWidget(m_showsOnionSkin ? changed | m_frame : changed).toAlignedRect());
    m_view.reset();
    select({});
    setFrames(m_frames);
}

void PixelCanvas::setFrames(const FrameLayout& frames)
{
    m_frames = frames;
    m_frame = m_drawing ? m_frames.frameAt(m_frame.topLeft(), m_drawing->image().size()) : QRect();
    update();
    emit frameChanged();
}

void PixelCanvas::showFrame(const QRect& frame)
{
    if (m_view)
        m_view->second += frame.topLeft() - m_frame.topLeft();
    if (std::exchange(m_frame, frame) != frame)
        select({});
    emit frameChanged();
}

QList<QRect> PixelCanvas::animation() const
{
    return m_drawing ? m_frames.animationOf(m_frame, m_drawing->image().size()) : QList<QRect>();
}

QList<QRect> PixelCanvas::run() const
{
    return m_drawing ? m_frames.runOf(m_frame, m_drawing->image().size()) : QList<QRect>();
}

void PixelCanvas::stepFrame(int by)
{
    if (const QList<QRect> all = run(); !all.isEmpty())
        showFrame(all[(all.indexOf(m_frame) + by + all.size()) % all.size()]);
}

void PixelCanvas::setShowsOneFrame(bool showsOne)
{
    if (std::exchange(m_showsOneFrame, showsOne) != showsOne)
        select({});
    fit();
}

void PixelCanvas::setShowsOnionSkin(bool showsSkin)
{
    m_showsOnionSkin = showsSkin;
    update();
}

void PixelCanvas::fit()
{
    m_view.reset();
    update();
}

void PixelCanvas::flip(Qt::Orientation orientation)
{
    if (!m_drawing)
        return;
    const bool isWhole = m_selection->area().isNull();
    if (isWhole)
        select(m_frame);
    m_selection->flip(orientation);
    if (isWhole)
        select({});
}

QRect PixelCanvas::shownArea() const
{
    return m_showsOneFrame || !m_drawing ? m_frame : m_drawing->image().rect();
}

double PixelCanvas::scale() const
{
    const QSizeF shown = shownArea().size().expandedTo({1, 1});
    const double fitting = std::min(width() / shown.width(), height() / shown.height());
    return m_view ? m_view->first : fitting < 1 ? zoomThatFits(fitting) : std::floor(fitting);
}

QPointF PixelCanvas::corner() const
{
    return (QRectF(rect()).center() - (m_view ? m_view->second : QRectF(shownArea()).center()) * scale())
        .toPoint();
}

QPoint PixelCanvas::pixelAt(QPointF place) const
{
    const QPointF exact = (place - corner()) / scale();
    return {qFloor(exact.x()), qFloor(exact.y())};
}

void PixelCanvas::zoomAround(bool inwards, QPointF anchor)
{
    const double next = std::max(nextZoom(scale(), inwards), inwards ? scale() : 1.0 / 32);
    m_view = {next, (anchor - corner()) / scale() + (QRectF(rect()).center() - anchor) / next};
    update();
}

void PixelCanvas::paintOnionSkin(QPainter& painter) const
{
    const QList<QRect> all = animation();
    const qsizetype index = all.indexOf(m_frame);
    painter.setOpacity(0.3);
    for (const auto& [step, color] : {std::pair(1, QColor(0x2080FF)), std::pair(-1, QColor(0xFF3030))}) {
        if (all.size() < (step > 0 ? 3 : 2))
            continue;
        QImage skin = m_drawing->image()
                          .copy(all[(index + step + all.size()) % all.size()])
                          .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter tinter(&skin);
        tinter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        tinter.setOpacity(0.5);
        tinter.fillRect(skin.rect(), color);
        tinter.end();
        painter.drawImage(toWidget(m_frame), skin);
    }
    painter.setOpacity(1);
}

void PixelCanvas::paintGrid(QPainter& painter, const QRect& visible) const
{
    const QRectF area = toWidget(visible);
    const auto drawLines = [&](QSize step, int first, int alpha) {
        painter.setPen(QColor(128, 128, 128, alpha));
        for (int x = visible.x() + floorMod(first - visible.x(), step.width()); x <= visible.right();
             x += step.width())
            painter.drawLine(QLineF(corner().x() + x * scale(), area.top(), corner().x() + x * scale(),
                                    area.bottom() - 1));
        for (int y = visible.y() + floorMod(first - visible.y(), step.height()); y <= visible.bottom();
             y += step.height())
            painter.drawLine(QLineF(area.left(), corner().y() + y * scale(), area.right() - 1,
                                    corner().y() + y * scale()));
    };
    if (scale() >= 12)
        drawLines({1, 1}, 0, 40);
    if (!m_showsOneFrame && std::min(m_frames.size.width(), m_frames.size.height()) * scale() >= 8)
        drawLines(m_frames.size + QSize(m_frames.spacing, m_frames.spacing), m_frames.margin, 160);
}

void PixelCanvas::paintEvent(QPaintEvent* event)
{
    if (!m_drawing)
        return;
    QPainter painter(this);
    const QRect visible = shownArea() & QRect(pixelAt(event->rect().topLeft()),
                                              pixelAt(event->rect().bottomRight()) + QPoint(1, 1));
    painter.fillRect(toWidget(visible), checkerboard(palette()));
    if (m_showsOnionSkin)
        paintOnionSkin(painter);
    if (!visible.isEmpty()) {
        painter.drawImage(toWidget(visible), m_drawing->image().copy(visible));
        paintGrid(painter, visible);
    }
    const auto outline = [&](const QRect& area, const QColor& color, Qt::PenStyle style) {
        for (const QPen& pen : {QPen(Qt::black), QPen(color, 1, style)}) {
            painter.setPen(pen);
            painter.drawRect(toWidget(area).adjusted(0, 0, -1, -1));
        }
    };
    if (m_frame != shownArea())
        outline(m_frame, palette().link().color(), Qt::SolidLine);
    if (!m_selection->area().isNull())
        outline(m_selection->area(), Qt::white, Qt::DashLine);
    if (m_pointer && shownArea().contains(*m_pointer) && m_pen.options().tool != PenTool::Select) {
        const CellRect tip = penTipAt({m_pointer->x(), m_pointer->y()}, m_pen.options().size);
        outline({tip.x, tip.y, tip.width, tip.height}, Qt::white, Qt::DotLine);
    }
}

void PixelCanvas::select(const QRect& area)
{
    if (m_drawing) {
        m_selection->keepWithin(shownArea());
        m_selection->select(area & shownArea());
    }
    update();
    emit selectionChanged();
}

void PixelCanvas::press(QPoint pixel, PenTool tool)
{
    if (!m_drawing || m_stroke || m_grip)
        return;
    const bool isInside = shownArea().contains(pixel);
    if (tool == PenTool::Select && m_selection->area().contains(pixel)) {
        m_grip = pixel - m_selection->area().topLeft();
        return;
    }
    if (isInside && !m_frame.contains(pixel)) {
        m_frame = m_frames.frameAt(pixel, m_drawing->image().size());
        update();
        emit frameChanged();
    }
    if (tool == PenTool::Select) {
        m_selectionStart = pixel;
        return select({});
    }
    if (tool == PenTool::Picker)
        return isInside ? m_pen.take(m_drawing->image().pixel(pixel)) : void();
    PenOptions pen = m_pen.options();
    pen.tool = tool;
    const auto find = [frames = m_frames, area = shownArea(), size = m_drawing->image().size()](Cell place) {
        const QPoint at(place.x, place.y);
        return area.contains(at) ? std::optional(SheetPixel{at, frames.frameAt(at, size)}) : std::nullopt;
    };
    if (Result<std::unique_ptr<PenStroke>> stroke =
            PenStroke::begin(*m_drawing, pen, {find, m_selection->area()}, {pixel.x(), pixel.y()}))
        m_stroke = std::move(*stroke);
    else
        emit refused(stroke.problem().cause);
}

void PixelCanvas::drag(QPoint pixel)
{
    if (std::exchange(m_pointer, pixel) == pixel || !m_drawing)
        return;
    if (m_stroke)
        m_stroke->moveTo({pixel.x(), pixel.y()});
    else if (m_grip)
        m_selection->moveTo(pixel - *m_grip);
    else if (m_selectionStart)
        select(QRect::span(*m_selectionStart, pixel));
    update();
}

void PixelCanvas::release()
{
    if (const std::unique_ptr<PenStroke> stroke = std::move(m_stroke))
        stroke->finish();
    if (std::exchange(m_grip, std::nullopt) && m_drawing)
        m_drawing->commit(Tr::tr("Move Pixels"));
    m_selectionStart.reset();
}

bool PixelCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::Hide)
        release();
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        update();
    }
    // The window has these keys for its map.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key &&
        (QStringList{"+", "-", ",", "."}.contains(key->text()) || key->matches(QKeySequence::SelectAll)))
        event->accept();
    return QWidget::event(event);
}

void PixelCanvas::mousePressEvent(QMouseEvent* event)
{
    m_pointer = pixelAt(event->position());
    if (event->button() == Qt::MiddleButton)
        m_panStart = event->position();
    else
        press(*m_pointer, event->modifiers().testFlag(Qt::ControlModifier) ? PenTool::Picker
                          : event->button() == Qt::RightButton             ? PenTool::Eraser
                                                                           : m_pen.options().tool);
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panStart) {
        m_view = {scale(), (QRectF(rect()).center() - corner() + *m_panStart - event->position()) / scale()};
        m_panStart = event->position();
        update();
    }
    drag(pixelAt(event->position()));
}

void PixelCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_panStart.reset();
    drag(pixelAt(event->position()));
    if (event->button() != Qt::MiddleButton)
        release();
}

void PixelCanvas::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    for (m_wheelTurn += event->angleDelta().y(); std::abs(m_wheelTurn) >= notch;
         m_wheelTurn -= m_wheelTurn > 0 ? notch : -notch)
        zoomAround(m_wheelTurn > 0, event->position());
}

void PixelCanvas::keyPressEvent(QKeyEvent* event)
{
    const Cell arrow = arrowStep(event->key());
    const QPoint step(arrow.x, arrow.y);
    const QPoint pointer = m_pointer && shownArea().contains(*m_pointer) ? *m_pointer : m_frame.topLeft();
    if (!m_drawing)
        return QWidget::keyPressEvent(event);
    if (!step.isNull() && m_pen.options().tool == PenTool::Select && !m_selection->area().isNull()) {
        m_selection->moveTo(m_selection->area().topLeft() + step);
        m_drawing->commit(Tr::tr("Move Pixels"));
        update();
    } else if (!step.isNull()) {
        drag(shownArea().contains(pointer + step) ? pointer + step : pointer);
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Backspace) {
        press(pointer, event->key() == Qt::Key_Space ? m_pen.options().tool : PenTool::Eraser);
        release();
    } else if (event->key() == Qt::Key_Escape && m_stroke) {
        m_stroke.reset();
    } else if (event->key() == Qt::Key_Escape || event->matches(QKeySequence::SelectAll)) {
        release();
        select(event->key() == Qt::Key_Escape ? QRect() : m_frame);
    } else if (event->text() == "+" || event->text() == "-") {
        zoom(event->text() == "+");
    } else if (event->text() == "," || event->text() == ".") {
        stepFrame(event->text() == "," ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tw
