#include "widgets/features/sight/SightOverlay.h"

#include "core/analysis/overlays/Marks.h"
#include "core/analysis/overlays/MeaningPicture.h"
#include "core/analysis/visibility/Rays.h"
#include "widgets/canvas/ArrowKeys.h"

#include <QKeyEvent>

namespace tw {
namespace {

void drawWedge(QPainter& painter, sight::Point point, sight::Cone cone, double length, const QColor& color)
{
    painter.setPen(screenPen(color, 2));
    for (const double side : {-0.5, 0.5})
        painter.drawLine(
            toQt(point),
            toQt(point + sight::Point::towards(sight::radiansOf(cone.facing + side * cone.width)) * length));
}

void drawProbe(QPainter& painter, const MeaningGrid& walls, const SightState::Probe& probe, double hookLength)
{
    painter.setPen(screenPen(QColor(90, 230, 255, 150), 1, Qt::DashLine));
    painter.drawEllipse(toQt(probe.from), hookLength, hookLength);
    painter.setPen(screenPen(QColor(90, 230, 255), 4));
    for (const auto& [from, to] : litFacesIn(walls, probe.from, hookLength))
        painter.drawLine(toQt(from), toQt(to));
    if (probe.from != probe.to) {
        const sight::Hit hit = castRayIn(walls, probe.from, probe.to - probe.from);
        const bool isClear = isInSight(walls, probe.from, probe.to);
        const QColor color = isClear ? QColor(0x5CF08A) : QColor(0xFF5C5C);
        painter.setPen(screenPen(color, 1.5, Qt::DotLine));
        painter.drawLine(toQt(hit.point), toQt(probe.to));
        painter.setPen(screenPen(color, 2.5));
        painter.drawLine(toQt(probe.from), toQt(isClear ? probe.to : hit.point));
        painter.setPen(screenPen(QColor(0xFFD646), 1.5));
        painter.drawPolygon(walls.space().outlineOf(hit.cell));
        drawDot(painter, hit.point, QColor(0xFFD646), 9);
        drawDot(painter, probe.to, color, 7);
    }
    drawDot(painter, probe.from, Qt::white, 9);
}

void drawFindings(SightState& state, QPainter& painter, const QRectF& exposed)
{
    using Layer = SightState::Layer;
    const Visibility& visibility = *state.visibility();
    const CellSpace& space = visibility.meaningGrid().space();
    const CellRect area = space.cellsInPicture(exposed);
    painter.setTransform(space.toPicture(), true);
    const bool isStealth = state.shows(Layer::Stealth);
    if (state.shows(Layer::Light) && !isStealth && !visibility.litAreas().empty())
        drawLight(painter, visibility, area, state.falloff());
    if (state.shows(Layer::Fog) && !isStealth && !visibility.sights().empty())
        drawFog(painter, visibility, state.team(), area, state.fogLook());
    if (isStealth)
        drawStealth(painter, visibility, area);
    if (state.shows(Layer::MeaningRules))
        drawMeanings(painter, visibility.meaningGrid(), area);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& litArea : visibility.litAreas())
        drawDot(painter, litArea->light.point, litArea->light.color, 10);
    for (const auto& each : visibility.sights()) {
        const sight::Point centre = space.centreOf(each->viewer.cell);
        const QColor color = each->viewer.isGuard ? QColor(0xFF5C5C) : QColor(0x6CD0FF);
        if (!each->viewer.cone.isFull())
            drawWedge(painter, centre, each->viewer.cone, 1.3, color);
        drawDot(painter, centre, color, 12);
    }
    if (const std::optional<Camera>& camera = state.view().camera) {
        drawWedge(painter, camera->point, {camera->angle, 67}, 0.9, Qt::white);
        drawDot(painter, camera->point, Qt::white, 6);
    }
    if (state.view().probe)
        drawProbe(painter, visibility.meaningGrid(), *state.view().probe, state.hookLength());
}

class WalkKeys : public QObject {
public:
    WalkKeys(SightState& state, MapCanvas& canvas) : QObject(&canvas), m_state(&state)
    {
        canvas.installEventFilter(this);
    }

    bool eventFilter(QObject* canvas, QEvent* event) override
    {
        const Cell step =
            event->type() == QEvent::KeyPress ? arrowStep(static_cast<QKeyEvent*>(event)->key()) : Cell();
        return step != Cell() && m_state->isActive() && !static_cast<MapCanvas*>(canvas)->hasKeyPointer() &&
               m_state->walkSelection(step);
    }

private:
    SightState* m_state;
};

} // namespace

void addSightOverlay(SightState& state, MapCanvas& canvas)
{
    new WalkKeys(state, canvas);
    QObject::connect(&canvas, &MapCanvas::pointerMoved, &state, [&state, &canvas] {
        if (const std::optional<Pointer> pointer = canvas.pointer(); pointer && state.isActive())
            state.followPointer(pointer->position);
    });
    QObject::connect(&state, &SightState::changed, &canvas, qOverload<>(&QWidget::update));
    canvas.addOverlay([&state](QPainter& painter, const QRectF& exposed) {
        if (state.isActive() && state.visibility())
            drawFindings(state, painter, exposed);
    });
}

QString describeProbe(const Visibility& visibility, const SightState::Probe& probe)
{
    const MeaningGrid& walls = visibility.meaningGrid();
    const sight::Hit hit = castRayIn(walls, probe.from, probe.to - probe.from);
    if (hit.face == sight::Face::None || hit.face == sight::Face::Inside)
        return hit.face == sight::Face::None ? Tr::tr("Drag to aim the probe.")
                                             : Tr::tr("The probe starts inside a wall or off the map.");
    const std::array textsByFace{
        Tr::tr("A bullet hits the west face of cell %1, %2 at %3, %4, after %5 cells."),
        Tr::tr("A bullet hits the east face of cell %1, %2 at %3, %4, after %5 cells."),
        Tr::tr("A bullet hits the north face of cell %1, %2 at %3, %4, after %5 cells."),
        Tr::tr("A bullet hits the south face of cell %1, %2 at %3, %4, after %5 cells."),
        Tr::tr("A bullet hits a corner of cell %1, %2 at %3, %4, after %5 cells.")};
    const auto brief = [](double number) { return QString::number(number, 'f', 2); };
    const QString verdict =
        isInSight(walls, probe.from, probe.to) ? Tr::tr("In sight.") : Tr::tr("Out of sight.");
    return verdict + u' ' +
           compose(textsByFace[static_cast<int>(hit.face) - static_cast<int>(sight::Face::West)], hit.cell.x,
                   hit.cell.y, brief(hit.point.x), brief(hit.point.y), brief(hit.distance));
}

} // namespace tw
