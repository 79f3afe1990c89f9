#include "core/analysis/overlays/JumpPicture.h"

#include "core/analysis/overlays/Marks.h"
#include "core/base/Text.h"
#include "core/path/PixelMovement.h"

namespace tw {
namespace {

constexpr QRgb unreachedColor = 0xFF323C;
constexpr QRgb wayColor = 0xFFE45C;
/// By `JumpReport::Shade`.
constexpr std::array<QRgb, 3> shadeColors{0xB07CFF, 0x28E66E, 0xFFAA14};

void tintFloors(QPainter& painter, const Level& level, const JumpReport& report, CellRect area)
{
    const path::Jumper jumper = level.mobility().jumper();
    const Sampling sampling(painter, level.meaningGrid().space(), area);
    sampling.draw(painter, [&](Cell sample) {
        const Cell cell = sampling.cellOf(sample);
        return report.stranded.at(cell)                         ? shadeColors[2] | 190U << 24
               : report.stood.at(cell)                          ? shadeColors[1] | 130U << 24
               : area.contains(cell) && jumper.canStandIn(cell) ? unreachedColor | 160U << 24
                                                                : 0;
    });
}

/// Where the middle of the feet can be. A ladder or a liquid gets a thin line for some of its rows.
void drawFloors(QPainter& painter, const path::PixelMovement& movement, const JumpReport& report,
                CellRect area)
{
    const QRectF inView = toQt(area.grown(1));
    const auto lineOf = [&](const path::Stretch& floor) {
        return QLineF(toQt(movement.pointOf(floor.pose)),
                      toQt(movement.pointOf(floor.pose.at(floor.last()))) + QPointF(0.001, 0));
    };
    QList<QLineF> all;
    std::ranges::transform(movement.floorsIn(area), std::back_inserter(all), lineOf);
    for (const QPen& pen : {screenPen(Qt::black, 7), screenPen(unreachedColor, 5)}) {
        painter.setPen(pen);
        painter.drawLines(all);
    }
    const int apart = std::max(2, movement.scenery().cell.height / 3);
    for (const auto& [stretch, shade] : report.floors) {
        const QLineF line = lineOf(stretch);
        if (line.x2() < inView.left() || line.x1() > inView.right() || line.y1() < inView.top() ||
            line.y1() > inView.bottom())
            continue;
        const bool isFloor =
            movement.hasFloor(stretch.pose) && movement.hasFloor(stretch.pose.at(stretch.last()));
        painter.setPen(screenPen(shadeColors[static_cast<int>(shade)], isFloor ? 5 : 1));
        if (isFloor || stretch.pose.y % apart == 0)
            painter.drawLine(line);
    }
    painter.setPen(screenPen(Qt::white, 1.5, Qt::DotLine));
    const CellSize cell = movement.scenery().cell;
    for (const path::Lift& lift : movement.scenery().lifts) {
        QPolygonF track;
        for (const Cell place : lift.places)
            track.append({(place.x + lift.width / 2.0) / cell.width, 1.0 * place.y / cell.height});
        painter.drawPolyline(track);
    }
}

void drawTag(QPainter& painter, QPointF place, const QString& text, const QColor& color)
{
    const QPointF point = painter.worldTransform().map(place);
    painter.save();
    painter.setWorldTransform({});
    QRectF box = painter.fontMetrics().boundingRect(text).adjusted(-5, -1, 5, 1);
    box.moveCenter(point - QPointF(0, box.height()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 200));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

void drawWay(QPainter& painter, const Level& level, const path::Way& way)
{
    // In pixels it is the way of the feet, which shows by how much they clear a ledge.
    const QPointF raised(0, level.isInPixels() ? 0 : level.character().size.height / 2.0);
    QPolygonF points;
    for (const sight::Point feet : way.points)
        points.append(toQt(feet) - raised);
    const auto part = [&](int first, int end) { return QPolygonF(points.mid(first, end + 1 - first)); };
    if (!level.isInPixels())
        return drawTrack(painter, points, wayColor);
    // On the ground it would hide the floor's colour.
    for (int first = 0, i = 1; i < points.size(); ++i) {
        if (i < std::ssize(way.legs) && !way.legs[i].from.isResting())
            continue;
        if (i > first + 1)
            drawTrack(painter, part(first, i), wayColor);
        first = i;
    }
    for (const path::Way::Jump& jump : way.jumps) {
        const bool isHardest = &jump == way.hardest();
        const QPointF top = std::ranges::min(part(jump.first, jump.end), {}, &QPointF::y);
        if (isHardest || pixelsPerCell(painter) >= 12)
            drawTag(painter, top, compose(Tr::tr("%1 f, %2 px"), framesText(jump), jump.pixels),
                    isHardest ? QColor(0xFF9A3C) : Qt::white);
    }
    if (!way.shortfall)
        return;
    const CellSize cell = level.mobility().scenery->cell;
    const QPointF goal =
        points.last() + QPointF(1.0 * way.shortfall->x / cell.width, 1.0 * way.shortfall->y / cell.height);
    drawTrack(painter, points.mid(way.lastArc), QColor(0xFF7A7A));
    painter.setPen(screenPen(Qt::white, 2, Qt::DotLine));
    painter.drawLine(points.last(), goal);
    drawTag(painter, goal + QPointF(0, 44 / pixelsPerCell(painter)),
            compose(Tr::tr("%1 px short"), lengthOfShortfall(*way.shortfall)), QColor(0xFF7A7A));
}

} // namespace

void drawJumpReport(QPainter& painter, const Level& level, const JumpReport& report, CellRect area)
{
    if (const auto* pixels = dynamic_cast<const path::PixelMovement*>(report.movement.get()))
        drawFloors(painter, *pixels, report, area);
    else
        tintFloors(painter, level, report, area);
    painter.setRenderHint(QPainter::Antialiasing);
    if (report.way)
        drawWay(painter, level, *report.way);
}

} // namespace tw
