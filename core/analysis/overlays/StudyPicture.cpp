#include "core/analysis/overlays/StudyPicture.h"

#include "core/analysis/overlays/Marks.h"
#include "core/base/Text.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

using Overlay = StudyRequest::Overlay;

QPointF middleOf(Cell cell, int unitSize = 1)
{
    return {cell.x + unitSize / 2.0, cell.y + unitSize / 2.0};
}

/// From blue at the lowest value to red at the highest.
auto heatOf(const path::Field& field, int alpha)
{
    double lowest = path::Field::noWay;
    double highest = -path::Field::noWay;
    for (const double value : field.values) {
        lowest = std::min(lowest, value);
        highest = value == path::Field::noWay ? highest : std::max(highest, value);
    }
    return [&field, alpha, lowest, range = std::max(highest - lowest, 1e-9)](Cell cell) {
        const double value = field.at(cell);
        return value == path::Field::noWay
                   ? 0
                   : QColor::fromHsv(qRound(240 * (1 - (value - lowest) / range)), 220, 255, alpha).rgba();
    };
}

void drawTrack(QPainter& painter, const QPolygonF& points, const QColor& color)
{
    for (const QPen& pen : {screenPen(QColor(0, 0, 0, 170), 5.5), screenPen(color, 3)}) {
        painter.setPen(pen);
        painter.drawPolyline(points);
    }
}

void drawCells(QPainter& painter, const std::vector<Cell>& cells, int unitSize, const QColor& color)
{
    QPolygonF points;
    for (const Cell cell : cells)
        points.append(middleOf(cell, unitSize));
    drawTrack(painter, points, color);
}

void drawFlow(QPainter& painter, const Study& study, CellRect area)
{
    QList<QLineF> lines;
    for (int i = 0; i < area.area() && pixelsPerCell(painter) >= 12; ++i) {
        const Cell cell = area.origin() + Cell{i % area.width, i / area.width};
        const Cell step = path::flowAt(study.level->board(), study.field, cell, study.request.hasDiagonals);
        if (step == Cell())
            continue;
        const QPointF way = QPointF(step.x, step.y) * (0.28 / std::hypot(step.x, step.y));
        const QPointF side = QPointF(-way.y(), way.x()) / 2;
        for (const QPointF tail : {-way, side, -side})
            lines.append({middleOf(cell) + tail, middleOf(cell) + way});
    }
    painter.setPen(screenPen(QColor(0, 0, 0, 190), 1.2));
    painter.drawLines(lines);
}

void drawOverlay(QPainter& painter, const Study& study, CellRect area)
{
    const Sampling sampling(painter, area);
    const auto tint = [&](const auto& colorOf) {
        sampling.draw(painter, [&](Cell sample) { return colorOf(sampling.cellOf(sample)); });
    };
    const Overlay overlay = study.request.overlay;
    if (!study.field.values.empty())
        tint(heatOf(study.field, 150));
    if (overlay == Overlay::Regions)
        tint([&](Cell cell) {
            const int region = study.level->board().regions().at(cell);
            return region == path::Regions::none
                       ? qRgba(10, 12, 22, 150)
                       : QColor::fromHsv((200 + region % 360 * 137) % 360, 200, 255, 140).rgba();
        });
    const QRgb mark = overlay == Overlay::Potential ? qRgba(0, 0, 0, 220)
                      : overlay == Overlay::Regions ? qRgba(255, 255, 255, 220)
                                                    : qRgba(255, 90, 220, 150);
    tint([&](Cell cell) { return study.marked.at(cell) ? mark : 0; });
    painter.setPen(screenPen(QColor(255, 255, 255, 200), 1));
    for (const CellRect square : study.squares)
        if (!square.intersected(area).isEmpty() && square.width * pixelsPerCell(painter) >= 4)
            painter.drawRect(toQt(square));
    painter.setRenderHint(QPainter::Antialiasing);
    if (overlay == Overlay::Costs)
        drawFlow(painter, study, area);
    for (const std::vector<Cell>& climb : study.climbs) {
        drawCells(painter, climb, study.request.unitSize, Qt::white);
        drawDot(painter, sight::Point::centreOf(climb.back()), Qt::white, 9);
    }
}

void drawJumps(QPainter& painter, const Study& study, CellRect area, std::optional<Cell> pointer)
{
    const path::JumpGraph& jumps = *study.jumps;
    const Sampling sampling(painter, area);
    sampling.draw(painter, [&](Cell sample) {
        const Cell cell = sampling.cellOf(sample);
        return study.stranded.at(cell)                         ? qRgba(255, 170, 20, 190)
               : jumps.stood().at(cell)                        ? qRgba(40, 230, 110, 130)
               : area.contains(cell) && jumps.canStandIn(cell) ? qRgba(255, 50, 60, 160)
                                                               : 0;
    });
    // The floor under the pointer, or else under the goal.
    for (const std::optional<Cell>& aim :
         {pointer, study.goals.isEmpty() ? std::nullopt : std::optional(study.goals.first())}) {
        for (int drop = 0; aim && drop < 3; ++drop) {
            QPolygonF points;
            for (const sight::Point feet : jumps.routeTo(*aim + Cell{0, drop}))
                points.append(toQt(feet) - QPointF(0, study.level->character().size.height / 2.0));
            if (points.isEmpty())
                continue;
            painter.setRenderHint(QPainter::Antialiasing);
            drawTrack(painter, points, QColor(0xFFE45C));
            return;
        }
    }
}

} // namespace

void drawStudy(QPainter& painter, const Study& study, CellRect area, std::optional<Cell> pointer)
{
    area = area.intersected(study.level->terrain().area());
    if (study.jumps)
        drawJumps(painter, study, area, pointer);
    else
        drawOverlay(painter, study, area);
    painter.setRenderHint(QPainter::Antialiasing);
    const int size = study.level->board().unitSize();
    if (const path::Route* route = study.route())
        drawCells(painter, route->cells, size, QColor(0xFFE45C));
    if (study.gap) {
        drawCells(painter, {study.gap->first, study.gap->second}, size, QColor(0xFF5C5C));
        for (const Cell end : {study.gap->first, study.gap->second})
            painter.drawRect(toQt(CellRect{end.x, end.y, size, size}));
    }
    const auto drawEnd = [&](Cell cell, const QColor& color) {
        drawDot(painter, {middleOf(cell, size).x(), middleOf(cell, size).y()}, color, 14);
    };
    if (study.from)
        drawEnd(*study.from, QColor(0x3DDC84));
    for (const Cell goal : study.goals)
        drawEnd(goal, QColor(0xFF5C5C));
}

Status writeField(const path::Field& field, const QString& path)
{
    const CellRect area = field.area;
    if (extensionOf(path) == "csv") {
        QByteArray text;
        for (std::size_t i = 0; i < field.values.size(); ++i)
            text += (field.values[i] == path::Field::noWay ? QByteArray()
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
