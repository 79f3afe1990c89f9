#include "widgets/features/automation/RulePicture.h"

#include "core/render/TileArt.h"
#include "widgets/canvas/ArrowKeys.h"

#include <QKeyEvent>
#include <QPainter>

namespace tw {
namespace {

QRect rectOfRuleCell(const QRect& box, CellSize size, Cell cell)
{
    const int side = std::clamp(std::min(box.width() / size.width, box.height() / size.height), 1, 56);
    return {box.x() + (box.width() - side * size.width) / 2 + cell.x * side, box.y() + cell.y * side, side,
            side};
}

} // namespace

void drawRuleCells(QPainter& painter, const QRect& box, CellSize size, const RuleCells& cells,
                   PictureCache& pictures)
{
    CellRegion(CellRect::of(size)).forEachCell([&](Cell cell) {
        const QRectF rect = rectOfRuleCell(box, size, cell).adjusted(0, 0, -1, -1);
        painter.fillRect(rect, QColor(128, 128, 128, 50));
        const auto found = cells.find(cell);
        if (found == cells.end())
            return;
        const RuleTile& tile = found->second.tile;
        if (!tile.tileset) {
            painter.setPen(QPen(Qt::gray, rect.width() / 14));
            painter.drawRect(
                rect.adjusted(rect.width() / 4, rect.width() / 4, -rect.width() / 4, -rect.width() / 4));
        } else if (const TileArt art =
                       TileArt::of({&*tile.tileset, static_cast<int>(withoutFlips(tile.id))}, pictures);
                   art.isMissing()) {
            drawPlaceholder(painter, rect);
        } else {
            art.draw(painter, art.placement(rect, flipsOf(tile.id), Orientation::Orthogonal));
        }
        if (!found->second.isAnythingBut)
            return;
        painter.fillRect(rect, QColor(0, 0, 0, 110));
        painter.setPen(QPen(QColor(0xFF5C5C), std::max(1.0, rect.width() / 10)));
        painter.drawLine(rect.bottomLeft() + QPointF(1, -1), rect.topRight() + QPointF(-1, 1));
    });
}

RuleCells cellsPutBy(const ExampleRule& rule, const QString& layer)
{
    RuleCells cells;
    if (const auto found = rule.puts.find(layer); found != rule.puts.end())
        for (const auto& [cell, tile] : found->second)
            cells[cell] = {tile};
    return cells;
}

RulePicture::RulePicture(const QString& name, PictureCache& pictures, Click onClick)
    : m_pictures(pictures), m_onClick(std::move(onClick))
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(84, 84);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RulePicture::show(CellSize size, RuleCells cells)
{
    m_size = size;
    m_cells = std::move(cells);
    m_cursor = CellRect::of(size).contains(m_cursor) ? m_cursor : Cell();
    update();
}

QRect RulePicture::rectOf(Cell cell) const
{
    return rectOfRuleCell(rect(), m_size, cell);
}

void RulePicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRuleCells(painter, rect(), m_size, m_cells, m_pictures);
    painter.setPen(QPen(palette().link(), 2));
    if (hasFocus())
        painter.drawRect(rectOf(m_cursor).adjusted(1, 1, -2, -2));
}

void RulePicture::mousePressEvent(QMouseEvent* event)
{
    const QRect first = rectOf({});
    const QPoint inside = event->position().toPoint() - first.topLeft();
    if (const Cell cell{floorDiv(inside.x(), first.width()), floorDiv(inside.y(), first.height())};
        CellRect::of(m_size).contains(cell))
        m_onClick(m_cursor = cell, event->button(), event->modifiers());
    update();
}

void RulePicture::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Backspace)
        m_onClick(m_cursor, event->key() == Qt::Key_Space ? Qt::LeftButton : Qt::RightButton,
                  event->modifiers());
    else if (const Cell next = m_cursor + arrowStep(event->key());
             next != m_cursor && CellRect::of(m_size).contains(next))
        m_cursor = next;
    else
        QWidget::keyPressEvent(event);
    update();
}

} // namespace tw
