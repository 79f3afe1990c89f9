#include "core/playtest/FogAndLight.h"

#include "core/analysis/visibility/LightPicture.h"
#include "core/sight/FieldOfView.h"

namespace tw {

void FogAndLight::setMap(const Map& map, PictureCache& pictures)
{
    if (m_visibility.update(map, pictures))
        m_radius = radiusOf(map);
    m_ground.reset();
}

double FogAndLight::radiusOf(const Map& map)
{
    Problems none;
    return PropertyReader(resolvedProperties(map), {}, none)
        .number("sight_radius", 0, 256)
        .value_or(usualRadius);
}

void FogAndLight::follow(const game::GameState& gameState)
{
    const BitGrid& opaque = gameState.ground->opaque();
    const Cell viewer = gameState.player().at.cell();
    if (gameState.tick < std::exchange(m_tick, gameState.tick) || m_explored.area() != opaque.area())
        m_explored.reset(opaque.area());
    // In tall grass, or above the map, it goes on seeing what it saw.
    if ((gameState.ground == m_ground && viewer == m_viewer) || (m_ground && opaque.isSolid(viewer)))
        return;
    m_ground = gameState.ground;
    m_viewer = viewer;
    m_shade = {};
    sight::findFieldOfView(opaque, viewer, m_radius, {}, m_visible);
    m_visible.forEachSet(m_visible.area(), [this](Cell cell) { m_explored.set(cell); });
}

QImage FogAndLight::shadeOf(const QRect& area, bool isSideView)
{
    if (area == m_area && !m_shade.isNull())
        return m_shade;
    m_area = area;
    const QTransform toImage = CellSpace(m_visibility.meaningGrid().map()).toPicture() *
                               QTransform::fromTranslate(-area.x(), -area.y());
    m_shade = m_visibility.litAreas().empty()
                  ? plainImage(Qt::white, area.size())
                  : lightMapOf(m_visibility, toImage, area.size(), Falloff::Smooth);
    const CellRect cells = cellsTouching(toImage.inverted().mapRect(QRectF(m_shade.rect()))).grown(1);
    QImage fog(cells.width, cells.height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const Cell cell = cells.origin() + Cell{x, y};
            fog.setPixel(x, y,
                         qRgba(0, 0, 0,
                               !hides(cell)          ? 0
                               : m_explored.at(cell) ? 70
                               : isSideView          ? 110
                                                     : 200));
        }
    }
    QPainter painter(&m_shade);
    // Half of the darkness is enough to show where the light is, and leaves the art to be seen.
    painter.fillRect(m_shade.rect(), QColor(255, 255, 255, 128));
    painter.setTransform(toImage);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toQt(cells), fog);
    painter.end();
    return m_shade;
}

} // namespace tw
