#include "widgets/features/sprites/Gallery.h"

#include "widgets/canvas/ArrowKeys.h"
#include "widgets/controls/Labels.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QUrl>

namespace tw {

Gallery::Gallery(const QString& name, QString hint, int slotSide, Listeners listeners)
    : m_hint(std::move(hint)), m_slot(slotSide), m_listeners(std::move(listeners))
{
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(m_listeners.onDropped != nullptr);
    verticalScrollBar()->setSingleStep(m_slot / 3);
    m_clock.start();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
}

void Gallery::showSprites(int count, std::function<Pin(int)> make, bool keepsPlace)
{
    m_count = count;
    m_make = std::move(make);
    m_preview = nullptr;
    m_made.clear();
    layOut();
    if (!keepsPlace) {
        verticalScrollBar()->setValue(0);
        m_selected.clear();
    }
    m_selected.removeIf([count](int index) { return index >= count; });
    viewport()->update();
}

void Gallery::select(const QList<int>& indexes)
{
    m_selected = indexes;
    if (!indexes.isEmpty()) {
        const QRect last = rectOf(indexes.last());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, last.top()) +
                                      std::max(0, last.bottom() - viewport()->height()));
    }
    viewport()->update();
    m_listeners.onSelection();
}

void Gallery::layOut()
{
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(
        0, std::max(0, (m_count + columns() - 1) / columns() * m_slot - viewport()->height()));
}

QRect Gallery::rectOf(int index) const
{
    const int margin = std::max(0, viewport()->width() - columns() * m_slot) / 2;
    return {margin + index % columns() * m_slot, index / columns() * m_slot - verticalScrollBar()->value(),
            m_slot, m_slot};
}

void Gallery::paintEvent(QPaintEvent* /*event*/)
{
    if (m_count == 0)
        return paintHint(*viewport(), m_hint);
    QPainter painter(viewport());
    const bool isDark = palette().base().color().lightness() < 128;
    QHash<int, Artwork> inView;
    for (int index = verticalScrollBar()->value() / m_slot * columns();
         index < m_count && rectOf(index).top() < viewport()->height(); ++index) {
        const Artwork& artwork = inView[index] = m_made.contains(index) ? m_made.value(index)
                                                 : m_preview            ? m_preview(index)
                                                                        : m_make(index).artwork;
        const QRectF card = rectOf(index).adjusted(3, 3, -3, -3);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_selected.contains(index) ? QPen(palette().link(), 2) : QPen(Qt::NoPen));
        painter.setBrush(QColor(isDark ? 0x3A3F4B : 0xE6E9EF));
        painter.drawRoundedRect(card, 6, 6);
        painter.setRenderHint(QPainter::Antialiasing, false);

        const Artwork::Clip clip = artwork.usualClip();
        const QImage& frame =
            artwork.frames[clip.first + m_clock.elapsed() / std::max(1, clip.milliseconds) % clip.count];
        const int room = m_slot - 8;
        QRect target({}, frame.width() > room ? QSize(room, room)
                                              : frame.size() * std::min(10, room / frame.width()));
        target.moveCenter(rectOf(index).center());
        painter.drawImage(target, frame);
        if (artwork.frames.size() > 1)
            m_timer.start(70);
    }
    m_made = inView;
}

void Gallery::mousePressEvent(QMouseEvent* event)
{
    const QPoint place = event->position().toPoint();
    const int index = (place.y() + verticalScrollBar()->value()) / m_slot * columns() +
                      (place.x() - rectOf(0).left()) / m_slot;
    QList<int> indexes = event->modifiers() == Qt::NoModifier ? QList<int>() : m_selected;
    if (index >= 0 && index < m_count && rectOf(index).contains(place) && indexes.removeAll(index) == 0)
        indexes.append(index);
    select(indexes);
}

void Gallery::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (!m_selected.isEmpty())
        m_listeners.onActivated();
}

void Gallery::keyPressEvent(QKeyEvent* event)
{
    if (const Cell step = arrowStep(event->key()); step != Cell() && m_count > 0) {
        const int index = m_selected.isEmpty()
                              ? 0
                              : std::clamp(m_selected.last() + step.x + step.y * columns(), 0, m_count - 1);
        QList<int> indexes = event->modifiers().testFlag(Qt::ShiftModifier) ? m_selected : QList<int>();
        indexes.removeAll(index);
        select(indexes << index);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Space) && !m_selected.isEmpty()) {
        m_listeners.onActivated();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Gallery::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    for (const QUrl& url : event->mimeData()->urls())
        m_listeners.onDropped(url.toLocalFile());
}

} // namespace tw
