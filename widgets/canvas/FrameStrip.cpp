#include "widgets/canvas/FrameStrip.h"

#include "widgets/controls/Icons.h"
#include "widgets/controls/Thumbnails.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {
namespace {

constexpr int slotSide = 68;
constexpr int firstSlot = slotSide + 12;

} // namespace

FrameStrip::FrameStrip(PixelCanvas& canvas) : m_canvas(canvas), m_playSign(icon("play-fill"))
{
    setAccessibleName(Tr::tr("Frames"));
    setFixedHeight(slotSide);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        ++m_played;
        update();
    });
    connect(&canvas, &PixelCanvas::frameChanged, this, [this] {
        setVisible(m_canvas.run().size() > 1);
        update();
    });
    hide();
}

qsizetype FrameStrip::firstShown() const
{
    const QList<QRect> frames = m_canvas.run();
    const qsizetype room = std::max(1, (width() - firstSlot) / slotSide);
    return std::max<qsizetype>(0,
                               std::min(frames.indexOf(m_canvas.frame()) - room / 2, frames.size() - room));
}

void FrameStrip::paintEvent(QPaintEvent* /*event*/)
{
    const QList<QRect> frames = m_canvas.run();
    if (frames.isEmpty())
        return;
    QPainter painter(this);
    const auto draw = [&](const QRect& frame, int left) {
        const QRect card = QRect(left, 0, slotSide, slotSide).adjusted(2, 2, -2, -2);
        const int side = std::max({1, frame.width(), frame.height()});
        const int scale = card.width() / side;
        QRect target({}, scale == 0 ? frame.size().scaled(card.size(), Qt::KeepAspectRatio)
                                    : frame.size() * scale);
        target.moveCenter(card.center());
        painter.fillRect(card, checkerboard(palette()));
        painter.drawImage(target, m_canvas.drawing()->image().copy(frame));
        return card;
    };
    const QList<QRect> animation = m_canvas.animation();
    const QRect preview = draw(animation[m_played % animation.size()], 0);
    m_playSign.paint(&painter, {preview.bottomLeft() - QPoint(0, 15), QSize(16, 16)});
    painter.fillRect((slotSide + firstSlot) / 2, 0, 1, slotSide, palette().mid());
    painter.setPen(QPen(palette().link(), 2));
    for (int left = firstSlot; const QRect& frame : frames.mid(firstShown(), width() / slotSide)) {
        if (const QRect card = draw(frame, left); frame == m_canvas.frame())
            painter.drawRect(card);
        left += slotSide;
    }
    if (!m_timer.isActive())
        m_timer.start(milliseconds);
}

void FrameStrip::mousePressEvent(QMouseEvent* event)
{
    const QRect frame = m_canvas.run().value(firstShown() + (event->pos().x() - firstSlot) / slotSide);
    if (event->pos().x() >= firstSlot && !frame.isNull())
        m_canvas.showFrame(frame);
    m_canvas.setFocus();
}

} // namespace tw
