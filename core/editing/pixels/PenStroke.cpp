#include "core/editing/pixels/PenStroke.h"

#include "core/base/Text.h"
#include "core/editing/tools/CellShapes.h"

#include <queue>

namespace tw {

using PenTool = PenOptions::Tool;

CellRect penTipAt(Cell place, int size)
{
    return {place.x - (size - 1) / 2, place.y - (size - 1) / 2, size, size};
}

Result<std::unique_ptr<PenStroke>> PenStroke::begin(Drawing& drawing, const PenOptions& pen, Ground ground,
                                                    Cell start)
{
    const std::optional<uint> value = drawing.valueOf(pen.tool == PenTool::Eraser ? ground.blank : pen.color);
    if (!value)
        return Problem{{}, Tr::tr("The palette has no transparent colour, and no room for one.")};
    return std::make_unique<PenStroke>(drawing, pen, std::move(ground), start, *value);
}

PenStroke::PenStroke(Drawing& drawing, const PenOptions& pen, Ground ground, Cell start, uint value)
    : m_drawing(&drawing), m_pen(pen), m_ground(std::move(ground)), m_from(start), m_value(value)
{
    if (m_ground.limit.isNull())
        m_ground.limit = drawing.image().rect();
    if (pen.tool != PenTool::Fill)
        dab(start);
    else if (const std::optional<SheetPixel> at = m_ground.find(start))
        fillFrom(*at);
    drawing.show();
}

PenStroke::~PenStroke()
{
    if (!m_drawing)
        return;
    m_drawing->revert();
    m_drawing->commit({});
}

void PenStroke::moveTo(Cell place)
{
    if (!m_drawing || m_pen.tool == PenTool::Fill)
        return;
    if (m_pen.tool == PenTool::Line)
        m_drawing->revert();
    for (const Cell each : lineBetween(Projection(MapGrid()), m_from, place))
        dab(each);
    if (m_pen.tool != PenTool::Line)
        m_from = place;
    m_drawing->show();
}

void PenStroke::finish()
{
    if (Drawing* drawing = std::exchange(m_drawing, nullptr))
        drawing->commit(std::array{Tr::tr("Pencil"), Tr::tr("Eraser"), Tr::tr("Fill"), Tr::tr("Line")}.at(
            static_cast<int>(m_pen.tool)));
}

void PenStroke::dab(Cell place)
{
    CellRegion(penTipAt(place, m_pen.size)).forEachCell([this](Cell each) {
        if (const std::optional<SheetPixel> at = m_ground.find(each))
            putMirrored(*at);
    });
}

void PenStroke::putMirrored(const SheetPixel& at)
{
    const QPoint opposite = at.frame.topLeft() + at.frame.bottomRight() - at.pixel;
    for (const int y : {at.pixel.y(), m_pen.mirrorsDown ? opposite.y() : at.pixel.y()})
        for (const int x : {at.pixel.x(), m_pen.mirrorsAcross ? opposite.x() : at.pixel.x()})
            if (m_ground.limit.contains(x, y))
                m_drawing->put({x, y}, m_value);
}

void PenStroke::fillFrom(const SheetPixel& at)
{
    const QRect area = at.frame & m_ground.limit & m_drawing->image().rect();
    if (!area.contains(at.pixel))
        return;
    const QImage before = m_drawing->image();
    const auto colorAt = [&](QPoint pixel) {
        return qAlpha(before.pixel(pixel)) == 0 ? 0 : before.pixel(pixel);
    };
    const QRgb color = colorAt(at.pixel);
    std::vector<bool> isSeen(static_cast<std::size_t>(area.width()) * area.height());
    std::queue<QPoint> open;
    const auto visit = [&](QPoint pixel) {
        if (!area.contains(pixel))
            return;
        const std::size_t index =
            static_cast<std::size_t>(pixel.y() - area.y()) * area.width() + pixel.x() - area.x();
        if (!isSeen[index] && colorAt(pixel) == color)
            open.push(pixel);
        isSeen[index] = true;
    };
    for (visit(at.pixel); !open.empty(); open.pop()) {
        putMirrored({open.front(), at.frame});
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)})
            visit(open.front() + step);
    }
}

} // namespace tw
