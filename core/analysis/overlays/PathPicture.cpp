#include "core/analysis/overlays/PathPicture.h"

#include "core/analysis/overlays/JumpPicture.h"
#include "core/analysis/overlays/Marks.h"
#include "core/base/Text.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

using Overlay = PathRequest::Overlay;

QPointF middleOf(const PathReport& report, Cell cell)
{
    const path::Board& board = report.level->board();
    return toQt(board.centreOf(cell)) + QPointF(1, 1) * (board.unitSize() - 1) / 2;
}

/// From blue at the lowest value to red at the highest.
auto heatOf(const path::ScalarField& field, int alpha)
{
    double lowest = path::ScalarField::noWay;
    double highest = -path::ScalarField::noWay;
    for (const double value : field.values) {
        lowest = std::min(lowest, value);
        if (value != path::ScalarField::noWay)
            highest = std::max(highest, value);
    }
    return [&field, alpha, lowest, range = std::max(highest - lowest, 1e-9)](Cell cell) {
        const double value = field.at(cell);
        return value == path::ScalarField::noWay
                   ? 0
                   : QColor::fromHsv(qRound(240 * (1 - (value - lowest) / range)), 220, 255, alpha).rgba();
    };
}

void drawCells(QPainter& painter, const PathReport& report, const std::vector<Cell>& cells,
               const QColor& color)
{
    QPolygonF points;
    for (const Cell cell : cells)
        points.append(middleOf(report, cell));
    drawTrack(painter, points, color);
}

void drawFlow(QPainter& painter, const PathReport& report, CellRect area)
{
    QList<QLineF> lines;
    for (int i = 0; i < area.area() && pixelsPerCell(painter) >= 12; ++i) {
        const Cell cell = area.origin() + Cell{i % area.width, i / area.width};
        const Cell step =
            path::flowAt(report.level->board(), report.field, cell, report.request.hasDiagonals);
        if (step == Cell())
            continue;
        const QPointF middle = middleOf(report, cell);
        const QLineF stride(middle, middleOf(report, cell + step));
        const QPointF way = (stride.p2() - middle) * (0.28 / stride.length());
        const QPointF side = QPointF(-way.y(), way.x()) / 2;
        for (const QPointF tail : {-way, side, -side})
            lines.append({middle + tail, middle + way});
    }
    painter.setPen(screenPen(QColor(0, 0, 0, 190), 1.2));
    painter.drawLines(lines);
}

void drawOverlay(QPainter& painter, const PathReport& report, CellRect area)
{
    const Sampling sampling(painter, report.level->meaningGrid().space(), area);
    const auto tint = [&](const auto& colorOf) {
        sampling.draw(painter, [&](Cell sample) { return colorOf(sampling.cellOf(sample)); });
    };
    const Overlay overlay = report.request.overlay;
    if (!report.field.values.empty())
        tint(heatOf(report.field, 150));
    if (overlay == Overlay::Regions)
        tint([&](Cell cell) {
            const int region = report.level->board().regions().at(cell);
            return region == path::Regions::none
                       ? qRgba(10, 12, 22, 150)
                       : QColor::fromHsv((200 + region % 360 * 137) % 360, 200, 255, 140).rgba();
        });
    const QRgb mark = overlay == Overlay::Potential ? qRgba(0, 0, 0, 220)
                      : overlay == Overlay::Regions ? qRgba(255, 255, 255, 220)
                                                    : qRgba(255, 90, 220, 150);
    tint([&](Cell cell) { return report.marked.at(cell) ? mark : 0; });
    painter.setPen(screenPen(QColor(255, 255, 255, 200), 1));
    for (const CellRect square : report.squares)
        if (!square.intersected(area).isEmpty() && square.width * pixelsPerCell(painter) >= 4)
            painter.drawRect(toQt(square));
    painter.setRenderHint(QPainter::Antialiasing);
    if (overlay == Overlay::Costs)
        drawFlow(painter, report, area);
    for (const std::vector<Cell>& climb : report.climbs) {
        drawCells(painter, report, climb, Qt::white);
        drawDot(painter, report.level->board().centreOf(climb.back()), Qt::white, 9);
    }
}

} // namespace

void drawPathReport(QPainter& painter, const PathReport& report, CellRect area)
{
    area = area.intersected(report.level->meaningGrid().area());
    if (report.jumps)
        drawJumpReport(painter, *report.level, *report.jumps, area);
    else
        drawOverlay(painter, report, area);
    painter.setRenderHint(QPainter::Antialiasing);
    const int size = report.level->board().unitSize();
    if (const path::Route* route = report.route())
        drawCells(painter, report, route->cells, QColor(0xFFE45C));
    if (report.gap) {
        drawCells(painter, report, {report.gap->first, report.gap->second}, QColor(0xFF5C5C));
        for (const Cell end : {report.gap->first, report.gap->second})
            painter.drawRect(toQt(CellRect{end.x, end.y, size, size}));
    }
    const auto drawEnd = [&](Cell cell, const QColor& color) {
        drawDot(painter, {middleOf(report, cell).x(), middleOf(report, cell).y()}, color, 14);
    };
    if (report.from)
        drawEnd(*report.from, QColor(0x3DDC84));
    for (const Cell goal : report.goals)
        drawEnd(goal, QColor(0xFF5C5C));
}

Status writeField(const path::ScalarField& field, const QString& path)
{
    const CellRect area = field.area;
    if (extensionOf(path) == "csv") {
        QByteArray text;
        for (std::size_t i = 0; i < field.values.size(); ++i)
            text +=
                (field.values[i] == path::ScalarField::noWay ? QByteArray()
                                                             : QByteArray::number(field.values[i], 'g', 10)) +
                ((i + 1) % area.width == 0 ? '\n' : ',');
        return writeFile(path, text);
    }
    QImage image(area.width, area.height, QImage::Format_ARGB32);
    const auto heat = heatOf(field, 255);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, heat(area.origin() + Cell{x, y}));
    return writePicture(image, path);
}

} // namespace tw
