#include "widgets/canvas/TilePalette.h"

#include "core/base/CellRegion.h"
#include "core/base/Text.h"
#include "core/render/TileArt.h"
#include "widgets/canvas/ArrowKeys.h"
#include "widgets/canvas/Zoom.h"
#include "widgets/controls/Labels.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QRegion>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace tw {
namespace {

constexpr int padding = 3;
constexpr int collectionSlot = 48;

} // namespace

TilePalette::TilePalette(PictureCache& pictures, std::function<void(const Picked&)> onPick)
    : m_pictures(pictures), m_onPick(std::move(onPick))
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Tiles"));
}

void TilePalette::setTileset(const TilesetRef& tileset, const QString& hint)
{
    const auto keyOf = [](const TilesetRef& ref) { return QString(ref.path + u'\n' + ref.name()); };
    if (keyOf(tileset) != keyOf(m_tileset))
        m_marked.clear();
    m_views[keyOf(m_tileset)] = {
        {horizontalScrollBar()->value(), verticalScrollBar()->value()}, m_zoom, m_fits};
    const View view = m_views.value(keyOf(tileset));
    m_zoom = view.zoom;
    m_fits = view.fits;
    m_tileset = tileset;
    m_hint = hint;
    m_ids.clear();
    if (tileset.tileset && tileset.tileset->isCollection())
        for (const auto& [id, tile] : tileset.tileset->tiles)
            m_ids.push_back(id);
    layOut();
    horizontalScrollBar()->setValue(view.scroll.x());
    verticalScrollBar()->setValue(view.scroll.y());
}

void TilePalette::setWraps(bool wraps)
{
    m_wraps = wraps;
    layOut();
}

int TilePalette::tileCount() const
{
    return static_cast<int>(m_ids.empty()
                                ? std::min<std::int64_t>(CellRect::of(m_tileset.grid()).area(), highestTileId)
                                : std::ssize(m_ids));
}

void TilePalette::layOut()
{
    // Room for a scroll bar is always left, so that its coming and going changes nothing.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2 * padding;
    const bool isSheet = m_ids.empty() && tileCount() > 0;
    const QSize tile = isSheet ? m_tileset.tileset->tileSize : QSize(collectionSlot, collectionSlot);
    if (m_fits) {
        const double exact = isSheet && m_wraps ? 32.0 / tile.width()
                             : isSheet          ? room / (1.0 * m_tileset.grid().width * tile.width())
                                                : 1;
        // Tiles stay large enough to be told apart, even if the sheet then has to scroll.
        m_zoom = std::floor(std::clamp(exact, std::min(1.0, 16.0 / tile.width()), 4.0) * tile.width()) /
                 tile.width();
    }
    m_slotSize = (tile * m_zoom).expandedTo({2, 2});
    const int stated = m_tileset.tileset ? std::min(m_tileset.tileset->columns, tileCount()) : 0;
    m_columns = std::max(1, m_wraps      ? room / m_slotSize.width()
                            : isSheet    ? m_tileset.grid().width
                            : stated > 0 ? stated
                                         : room / m_slotSize.width());
    const auto setRange = [](QScrollBar* bar, std::int64_t content, int view, int step) {
        bar->setRange(
            0, static_cast<int>(std::clamp<std::int64_t>(content + padding + padding - view, 0, 1 << 30)));
        bar->setPageStep(view);
        bar->setSingleStep(step);
    };
    setRange(horizontalScrollBar(), std::int64_t{m_columns} * m_slotSize.width(), viewport()->width(),
             m_slotSize.width());
    setRange(verticalScrollBar(),
             std::int64_t{(tileCount() + m_columns - 1) / m_columns} * m_slotSize.height(),
             viewport()->height(), m_slotSize.height());
    viewport()->update();
}

void TilePalette::zoom(bool inwards)
{
    m_fits = false;
    m_zoom = std::clamp(nextZoom(m_zoom, inwards), 0.125, 8.0);
    layOut();
}

std::optional<int> TilePalette::idAt(Cell slot) const
{
    const std::int64_t index = std::int64_t{slot.y} * m_columns + slot.x;
    if (slot.x < 0 || slot.x >= m_columns || index < 0 || index >= tileCount())
        return std::nullopt;
    return m_ids.empty() ? static_cast<int>(index) : m_ids[index];
}

Cell TilePalette::slotOf(int id) const
{
    const int index =
        m_ids.empty() ? id : static_cast<int>(std::ranges::lower_bound(m_ids, id) - m_ids.begin());
    return {index % m_columns, index / m_columns};
}

Cell TilePalette::slotAt(QPointF place) const
{
    const QPoint point = place.toPoint() - rectOf(Cell()).topLeft();
    return {floorDiv(point.x(), m_slotSize.width()), floorDiv(point.y(), m_slotSize.height())};
}

QRect TilePalette::rectOf(Cell slot) const
{
    return {QPoint(padding + slot.x * m_slotSize.width() - horizontalScrollBar()->value(),
                   padding + slot.y * m_slotSize.height() - verticalScrollBar()->value()),
            m_slotSize};
}

QRect TilePalette::rectOf(int id) const
{
    return rectOf(slotOf(id));
}

void TilePalette::mark(std::set<int> ids)
{
    m_marked = std::move(ids);
    if (!m_marked.empty() && !viewport()->rect().intersects(rectOf(*m_marked.begin()))) {
        const QPoint distance = rectOf(*m_marked.begin()).center() - viewport()->rect().center();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
    }
    viewport()->update();
}

void TilePalette::pick(std::set<int> ids)
{
    mark(std::move(ids));
    pickMarked();
}

void TilePalette::setShowsGrid(bool showsGrid)
{
    m_showsGrid = showsGrid;
    viewport()->update();
}

bool TilePalette::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_toolTipOf)
        return QAbstractScrollArea::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    if (const std::optional<int> id = idUnder(help.pos()))
        QToolTip::showText(help.globalPos(), plainToolTip(m_toolTipOf(*id)), viewport(), rectOf(*id));
    return true;
}

void TilePalette::paintTile(QPainter& painter, int id, const QRect& box, QList<Picture>& lacking)
{
    if (const Tile* tile = m_tileset.tileset->tile(id); tile && !m_pictures.has(tile->picture)) {
        lacking.append(tile->picture);
        return;
    }
    if (const TileArt art = TileArt::of({&m_tileset, id}, m_pictures); art.isMissing()) {
        drawPlaceholder(painter, box);
    } else {
        QRect target(QPoint(), art.part.size().scaled(box.size(), Qt::KeepAspectRatio));
        target.moveCenter(box.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < art.part.width());
        painter.drawImage(target, art.image, art.part);
    }
    if (m_showsGrid && box.width() >= 8) {
        const QColor line(128, 128, 128, 150);
        painter.fillRect(box.right(), box.top(), 1, box.height(), line);
        painter.fillRect(box.left(), box.bottom(), box.width() - 1, 1, line);
    }
    for (const Decoration& decorate : m_decorations) {
        painter.save();
        decorate(painter, id, box);
        painter.restore();
    }
}

void TilePalette::decodeLater(const QList<Picture>& pictures)
{
    if (pictures.isEmpty() || std::exchange(m_isDecoding, true))
        return;
    m_decoding.start(
        [pictures, &locations = m_pictures.locations()](const Cancel& cancel) {
            PictureCache own(locations);
            own.decode(pictures, cancel);
            return own.decoded();
        },
        [this](const PictureCache::Decoded& decoded) {
            m_pictures.adopt(decoded);
            m_isDecoding = false;
            if (!decoded.images.empty())
                viewport()->update();
        });
}

void TilePalette::paintEvent(QPaintEvent* event)
{
    const QPalette colors = QGuiApplication::palette();
    QPainter(viewport()).fillRect(event->rect(), colors.base());
    if (tileCount() == 0)
        return paintHint(*viewport(), m_hint);
    QPainter painter(viewport());
    QRegion picked;
    QList<Picture> lacking;
    CellRegion(CellRect::spanning(slotAt({0, 0}), slotAt(viewport()->rect().bottomRight())))
        .forEachCell([&](Cell slot) {
            const std::optional<int> id = idAt(slot);
            if (!id)
                return;
            const QRect box = rectOf(slot);
            if (m_tileset.tileset->background.isValid())
                painter.fillRect(box, m_tileset.tileset->background);
            else if (((slot.x + slot.y) & 1) == 0)
                painter.fillRect(box, colors.alternateBase());
            paintTile(painter, *id, box, lacking);
            if (m_marked.contains(*id))
                picked += box;
        });
    decodeLater(lacking);
    QPainterPath outline;
    outline.addRegion(picked);
    outline = outline.simplified();
    QColor wash = colors.color(QPalette::Link);
    painter.strokePath(outline, QPen(wash, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(outline, QPen(Qt::white, 1));
    wash.setAlpha(50);
    painter.fillPath(outline, wash);
}

void TilePalette::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void TilePalette::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0)
        zoom(event->angleDelta().y() > 0);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TilePalette::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !idAt(slotAt(event->position())))
        return;
    m_dragStart = slotAt(event->position());
    m_markedBeforeDrag = event->modifiers().testFlag(Qt::ControlModifier) ? m_marked : std::set<int>();
    mouseMoveEvent(event);
}

void TilePalette::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragStart)
        return;
    m_marked = m_markedBeforeDrag;
    CellRegion(CellRect::spanning(*m_dragStart, slotAt(event->position()))).forEachCell([this](Cell slot) {
        if (const std::optional<int> id = idAt(slot); id && m_marked.erase(*id) == 0)
            m_marked.insert(*id);
    });
    viewport()->update();
}

void TilePalette::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_dragStart, std::nullopt))
        pickMarked();
}

void TilePalette::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::SelectAll)) {
        std::set<int> all(m_ids.begin(), m_ids.end());
        for (int id = 0; m_ids.empty() && id < tileCount(); ++id)
            all.insert(all.end(), id);
        return pick(std::move(all));
    }
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus)
        return zoom(event->key() != Qt::Key_Minus);
    const Cell step = arrowStep(event->key());
    if (step == Cell())
        return QAbstractScrollArea::keyPressEvent(event);
    // With Shift, the block keeps its first tile and its last one moves.
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    const Cell next =
        m_marked.empty() ? Cell() : slotOf(extends ? *m_marked.rbegin() : *m_marked.begin()) + step;
    if (!idAt(next))
        return;
    std::set<int> ids;
    CellRegion(CellRect::spanning(extends && !m_marked.empty() ? slotOf(*m_marked.begin()) : next, next))
        .forEachCell([&](Cell slot) {
            if (const std::optional<int> id = idAt(slot))
                ids.insert(*id);
        });
    pick(std::move(ids));
}

void TilePalette::pickMarked()
{
    Picked picked;
    for (const int id : m_marked)
        picked.emplace_back(slotOf(id), id);
    if (!picked.empty())
        m_onPick(picked);
}

} // namespace tw
