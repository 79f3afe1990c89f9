#include "core/analysis/visibility/FirstPerson.h"

#include "core/analysis/meaning/Actors.h"
#include "core/analysis/visibility/CellTextures.h"
#include "core/render/TileArt.h"
#include "core/sight/Ray.h"

namespace tw {
namespace {

using sight::Point;

constexpr QRgb haze = 0xFF1B2236;
constexpr double farthest = 160;

QRgb shaded(QRgb color, double light, double depth)
{
    const double clear = 1 / (1 + depth * depth / 400);
    const auto mix = [&](int own, int far) {
        return static_cast<int>(own * light * clear + far * (1 - clear));
    };
    return qRgb(mix(qRed(color), qRed(haze)), mix(qGreen(color), qGreen(haze)),
                mix(qBlue(color), qBlue(haze)));
}

/// Each column of the picture is filled from the bottom up, by what its ray meets from near to far.
class Scene {
public:
    Scene(const MeaningGrid& meaningGrid, PictureCache& pictures, const Camera& camera, QSize size)
        : m_meaningGrid(meaningGrid), m_pictures(pictures), m_textures(meaningGrid, pictures),
          m_camera(camera), m_image(size, QImage::Format_RGB32),
          m_depths(static_cast<std::size_t>(size.width()) * size.height(), 1e9F),
          m_forwards(Point::towards(sight::radiansOf(camera.angle))), m_focus(size.width() * 0.75),
          m_horizon(size.height() * (camera.isVoxel ? 0.2 : 0.5)),
          m_eye(camera.isVoxel ? m_textures.of(camera.point.cell()).height + 2.2 : 0.5)
    {
    }

    QImage render()
    {
        for (int y = 0; y < m_image.height(); ++y)
            std::fill_n(lineOf(y), m_image.width(),
                        shaded(0xFF4C6AA8, 1, 20 * m_horizon / std::max(1.0, 4 * (m_horizon - y))));
        for (m_x = 0; m_x < m_image.width(); ++m_x) {
            m_ray = m_forwards + rightwards() * ((m_x + 0.5 - m_image.width() / 2.0) / m_focus);
            m_y = m_image.height() - 1;
            if (m_camera.isVoxel)
                castThroughHeights();
            else
                castToWall();
        }
        forEachLayer(m_meaningGrid.map().layers, [&](const Layer& layer) {
            if (m_meaningGrid.map().effectOn(layer.id).visible)
                for (const MapObject& object : layer.objects)
                    drawSprite(layer, object);
        });
        return m_image;
    }

private:
    QRgb* lineOf(int y) { return reinterpret_cast<QRgb*>(m_image.scanLine(y)); }
    Point rightwards() const { return {-m_forwards.y, m_forwards.x}; }
    double rowOf(double height, double depth) const
    {
        return m_horizon + (m_eye - height) * m_focus / std::max(depth, 1e-6);
    }

    void put(int x, int y, QRgb color, double light, double depth)
    {
        lineOf(y)[x] = shaded(color, light, depth);
        m_depths[static_cast<std::size_t>(y) * m_image.width() + x] = static_cast<float>(depth);
    }

    void drawGround(double height, double until)
    {
        for (const double top = std::max(rowOf(height, until), m_horizon);
             m_y >= 0 && m_y + 0.5 > top && height < m_eye; --m_y) {
            const double depth = (m_eye - height) * m_focus / (m_y + 0.5 - m_horizon);
            const Point place = m_camera.point + m_ray * depth;
            put(m_x, m_y, m_textures.of(place.cell()).at(place.x, place.y), 1, depth);
        }
    }

    void drawSide(Cell cell, double height, double depth, bool facesX)
    {
        const CellTextures::Look& look = m_textures.of(cell);
        const Point place = m_camera.point + m_ray * depth;
        const double u = facesX ? (m_ray.x > 0 ? place.y : -place.y) : (m_ray.y > 0 ? -place.x : place.x);
        for (const double top = rowOf(height, depth); m_y >= 0 && m_y + 0.5 > top; --m_y)
            put(m_x, m_y, look.at(u, height - m_eye + (m_y + 0.5 - m_horizon) * depth / m_focus),
                facesX ? 0.72 : 0.92, depth);
    }

    void castToWall()
    {
        const sight::Hit hit = sight::castRay(m_meaningGrid.blocksSight(), m_camera.point, m_ray);
        const double depth = hit.distance / m_ray.length();
        drawGround(0, depth);
        drawSide(hit.cell, 1, depth, hit.face == sight::Face::West || hit.face == sight::Face::East);
    }

    void castThroughHeights()
    {
        Cell cell = m_camera.point.cell();
        const auto depthToLeave = [](int own, double origin, double ray) {
            return ray == 0 ? farthest : (own + (ray > 0 ? 1 : 0) - origin) / ray;
        };
        for (double depth = 0; depth < farthest && m_y >= 0 && m_meaningGrid.area().contains(cell);) {
            const double inX = depthToLeave(cell.x, m_camera.point.x, m_ray.x);
            const double inY = depthToLeave(cell.y, m_camera.point.y, m_ray.y);
            depth = std::min(inX, inY);
            drawGround(m_textures.of(cell).height, depth);
            cell = cell + (inX < inY ? Cell{m_ray.x > 0 ? 1 : -1, 0} : Cell{0, m_ray.y > 0 ? 1 : -1});
            if (m_meaningGrid.area().contains(cell))
                drawSide(cell, m_textures.of(cell).height, depth, inX < inY);
        }
    }

    void drawSprite(const Layer& layer, const MapObject& object)
    {
        const Map& map = m_meaningGrid.map();
        const TileRef tile = map.tileOf(object);
        const TileArt art = TileArt::of(tile, m_pictures);
        if (art.isMissing() || !map.effective(object).visible)
            return;
        const Point place = placeOf(map, CellSpace(map), layer, object, m_pictures);
        const double depth = dot(place - m_camera.point, m_forwards);
        if (depth < 0.3 || depth > farthest)
            return;
        const QSizeF stated = map.effective(object).size;
        const QSizeF size =
            (stated.isEmpty() ? art.part.size() : stated) * (0.7 * m_focus / depth / map.tileSize.width());
        const double middle =
            m_image.width() / 2.0 + dot(place - m_camera.point, rightwards()) * m_focus / depth;
        const double foot = rowOf(m_camera.isVoxel ? m_textures.of(place.cell()).height : 0, depth);
        const QRectF box(QPointF(middle - size.width() / 2, foot - size.height()), size);
        const QRect pixels = (box & QRectF(m_image.rect())).toRect() & m_image.rect();
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            for (int x = pixels.left(); x <= pixels.right(); ++x) {
                const double u = (x + 0.5 - box.x()) / box.width();
                const QPoint texel =
                    art.part.topLeft() +
                    QPoint(
                        static_cast<int>(((tile.flips & flipHorizontal) != 0 ? 1 - u : u) * art.part.width()),
                        static_cast<int>((y + 0.5 - box.y()) / box.height() * art.part.height()));
                if (depth < m_depths[static_cast<std::size_t>(y) * m_image.width() + x] &&
                    art.part.contains(texel) && art.image.valid(texel) &&
                    qAlpha(art.image.pixel(texel)) >= 128)
                    put(x, y, qUnpremultiply(art.image.pixel(texel)), 1, depth);
            }
        }
    }

    const MeaningGrid& m_meaningGrid;
    PictureCache& m_pictures;
    CellTextures m_textures;
    Camera m_camera;
    QImage m_image;
    std::vector<float> m_depths;
    Point m_forwards;
    /// The distance of the picture from the eye, in its pixels.
    double m_focus;
    double m_horizon;
    double m_eye;
    // The column in hand, its lowest row that is still empty, and its ray, of which one length is one of
    // depth.
    int m_x = 0;
    int m_y = 0;
    Point m_ray;
};

} // namespace

Camera Camera::walked(const MeaningGrid& meaningGrid, double forwards, double rightwards) const
{
    constexpr double girth = 0.2;
    const Point ahead = Point::towards(sight::radiansOf(angle));
    const Point way = ahead * forwards + Point{-ahead.y, ahead.x} * rightwards;
    const bool isFree = isVoxel || meaningGrid.blocksMove().at(point.cell());
    Camera moved = *this;
    for (const Point part : {Point{way.x, 0}, Point{0, way.y}})
        if (const Point target = moved.point + part;
            part != Point() && meaningGrid.area().contains(target.cell()) &&
            (isFree ||
             sight::castRay(meaningGrid.blocksMove(), moved.point, part).distance > part.length() + girth))
            moved.point = target;
    return moved;
}

QImage renderFirstPerson(const MeaningGrid& meaningGrid, PictureCache& pictures, const Camera& camera,
                         QSize size)
{
    return size.isEmpty() ? QImage() : Scene(meaningGrid, pictures, camera, size).render();
}

} // namespace tw
