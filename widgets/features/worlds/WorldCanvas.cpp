#include "widgets/features/worlds/WorldCanvas.h"

#include "core/analysis/overlays/Marks.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Labels.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tw {

WorldCanvas::WorldCanvas(Shell& shell, const World& world, const FileStamp& stamp)
    : m_shell(shell), m_document(shell.store(), world, stamp),
      m_thumbnails(shell, [this] { m_fits ? fit() : update(); })
{
    setAccessibleName(Tr::tr("World"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&m_document, &Document::stateChanged, this, &WorldCanvas::refresh);
}

void WorldCanvas::refresh()
{
    m_drag.reset();
    QStringList paths;
    for (const World::Member& member : world().members)
        paths.append(member.path);
    m_thumbnails.request(paths);
    showHint();
    update();
}

void WorldCanvas::showHint()
{
    const World::Member* member = selected();
    if (!isVisible())
        return;
    if (!member)
        m_shell.setHint(Tr::tr("Drag a map to move it, and double-click to open it. The wheel zooms."));
    else if (member->isPlacedByName)
        m_shell.setHint(
            compose(Tr::tr("%1 is placed by the numbers in its name."), fileNameOf(member->path)));
    else
        m_shell.setHint(compose(
            Tr::tr("%1 lies at %2, %3. Ctrl drags without snapping, and the arrow keys move it by a tile."),
            fileNameOf(member->path), areaOf(*member).x(), areaOf(*member).y()));
}

void WorldCanvas::select(const QString& mapPath)
{
    m_selected = mapPath;
    m_shell.actions().refresh();
    showHint();
    update();
}

QRect WorldCanvas::areaOf(const World::Member& member) const
{
    QRect area = member.area;
    if (const QSize size = m_thumbnails.of(member.path).size; !size.isEmpty())
        area.setSize(size);
    else if (area.isEmpty())
        area.setSize({256, 256});
    if (m_drag && m_drag->place && member.path == m_selected)
        area.moveTopLeft(*m_drag->place);
    return area;
}

QRect WorldCanvas::wholeArea() const
{
    QRect whole;
    for (const World::Member& member : world().members)
        whole |= areaOf(member);
    return whole;
}

void WorldCanvas::fit()
{
    const QRectF whole = wholeArea();
    m_zoom = whole.isEmpty()
                 ? 1
                 : std::clamp(0.92 * std::min(width() / whole.width(), height() / whole.height()), 1e-6, 2.0);
    m_origin = QRectF(rect()).center() - whole.center() * m_zoom;
    update();
}

void WorldCanvas::paintMember(QPainter& painter, const World::Member& member) const
{
    const QRect area = areaOf(member);
    const QRectF box = view().mapRect(QRectF(area));
    if (!box.intersects(rect()))
        return;
    const MapThumbnail thumbnail = m_thumbnails.of(member.path);
    painter.fillRect(box, palette().alternateBase());
    painter.drawImage(view().mapRect(thumbnail.bounds.translated(area.topLeft())), thumbnail.image);
    const bool isSelected = member.path == m_selected;
    painter.setPen(isSelected ? screenPen(palette().highlight().color(), 3)
                              : screenPen(QColor(128, 128, 128), 1));
    painter.drawRect(box);
    painter.setPen(palette().text().color());
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, thumbnail.fault);
    const QString name = printable(fileNameOf(member.path));
    const QRectF label(box.topLeft(),
                       QSizeF(fontMetrics().horizontalAdvance(name) + 8, fontMetrics().height() + 2));
    if (!isSelected && !box.contains(label))
        return;
    painter.fillRect(label, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(label, Qt::AlignCenter, name);
}

void WorldCanvas::paintEvent(QPaintEvent* /*event*/)
{
    if (world().members.isEmpty()) {
        paintHint(*this, Tr::tr("This world has no maps yet. Right-click to add some."));
        return;
    }
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const World::Member& member : world().members)
        if (&member != selected())
            paintMember(painter, member);
    if (const World::Member* member = selected())
        paintMember(painter, *member);
}

void WorldCanvas::showEvent(QShowEvent* /*event*/)
{
    // After the map's tool has taken back its own hint.
    QTimer::singleShot(0, this, &WorldCanvas::refresh);
}

void WorldCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_fits)
        fit();
}

void WorldCanvas::wheelEvent(QWheelEvent* event)
{
    if (m_drag)
        return;
    m_fits = false;
    const QPointF under = view().inverted().map(event->position());
    m_zoom =
        std::clamp(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), std::min(m_zoom, 0.001), 4.0);
    m_origin = event->position() - under * m_zoom;
    update();
}

QString WorldCanvas::mapAt(QPointF place) const
{
    const auto isUnder = [&](const World::Member& member) {
        return view().mapRect(QRectF(areaOf(member))).contains(place);
    };
    if (selected() && isUnder(*selected()))
        return m_selected;
    const auto found = std::find_if(world().members.rbegin(), world().members.rend(), isUnder);
    return found == world().members.rend() ? QString() : found->path;
}

void WorldCanvas::mousePressEvent(QMouseEvent* event)
{
    m_fits = false;
    m_drag.reset();
    if (event->button() != Qt::MiddleButton)
        select(mapAt(event->position()));
    const World::Member* member = selected();
    if (event->button() == Qt::LeftButton && member && !member->isPlacedByName)
        m_drag = Drag{event->position(), member->area.topLeft(), true};
    else if (event->button() != Qt::RightButton)
        m_drag = Drag{event->position(), m_origin};
}

void WorldCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const QPointF way = event->position() - m_drag->start;
    if (!m_drag->movesMap) {
        m_origin = m_drag->origin + way;
    } else if (m_drag->place || way.manhattanLength() >= QApplication::startDragDistance()) {
        const QRect dragged((m_drag->origin + way / m_zoom).toPoint(), areaOf(*selected()).size());
        QList<QRect> others;
        for (const World::Member& member : world().members)
            if (member.path != m_selected)
                others.append(areaOf(member));
        constexpr double reach = 6;
        m_drag->place =
            event->modifiers().testFlag(Qt::ControlModifier)
                ? dragged.topLeft()
                : snappedPlace(dragged, others, m_thumbnails.of(m_selected).tileSize, qRound(reach / m_zoom));
        // A drag along one axis leaves the other as it was, even off the grid.
        if (std::abs(way.x()) < reach / 2)
            m_drag->place->setX(selected()->area.x());
        if (std::abs(way.y()) < reach / 2)
            m_drag->place->setY(selected()->area.y());
        showHint();
    }
    update();
}

void WorldCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->place)
        moveSelected(*drag->place);
}

void WorldCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && selected())
        m_shell.openFile(m_selected);
}

void WorldCanvas::moveSelected(QPoint place)
{
    m_fits = false;
    if (selected() && !selected()->isPlacedByName)
        m_document.change(Tr::tr("Move Map"), [&](World& own) { own.place(m_selected, {place, QSize()}); });
    update();
}

void WorldCanvas::keyPressEvent(QKeyEvent* event)
{
    const QList<World::Member>& members = world().members;
    const World::Member* member = selected();
    const QSize tile = m_thumbnails.of(m_selected).tileSize.expandedTo({1, 1});
    const QHash<int, QPoint> steps{{Qt::Key_Left, {-tile.width(), 0}},
                                   {Qt::Key_Right, {tile.width(), 0}},
                                   {Qt::Key_Up, {0, -tile.height()}},
                                   {Qt::Key_Down, {0, tile.height()}}};
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        refresh();
    } else if (member && steps.contains(key)) {
        moveSelected(member->area.topLeft() + steps[key]);
    } else if (!m_drag && !members.isEmpty() && (key == Qt::Key_PageDown || key == Qt::Key_PageUp)) {
        const qsizetype next = member ? member - members.data() + (key == Qt::Key_PageDown ? 1 : -1) : 0;
        select(members[(next + members.size()) % members.size()].path);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tw
