#include "core/formats/Model.h"

#include <cmath>

namespace tw {
namespace {

class Canvas {
public:
    Canvas(const QImage& texture, int side)
        : m_texture(texture.convertToFormat(QImage::Format_RGB32)),
          m_image(side, side, QImage::Format_ARGB32_Premultiplied),
          m_depths(static_cast<std::size_t>(side) * side, -INFINITY)
    {
        m_image.fill(Qt::transparent);
    }

    const QImage& image() const { return m_image; }

    /// Positions are in pixels, with z towards the viewer.
    void triangle(const std::array<Mesh::Vertex, 3>& corners, float light)
    {
        const auto& [a, b, c] = corners;
        const auto cross = [](QVector3D p, QVector3D q, float x, float y) {
            return (q.x() - p.x()) * (y - p.y()) - (q.y() - p.y()) * (x - p.x());
        };
        const float area = cross(a.position, b.position, c.position.x(), c.position.y());
        if (!std::isfinite(area) || area >= 0)
            return;
        const auto pixel = [this](float value) {
            return static_cast<int>(std::clamp(value, 0.0F, static_cast<float>(m_image.width() - 1)));
        };
        const auto [left, right] = std::minmax({a.position.x(), b.position.x(), c.position.x()});
        const auto [top, bottom] = std::minmax({a.position.y(), b.position.y(), c.position.y()});
        for (int y = pixel(top); y <= pixel(bottom); ++y) {
            for (int x = pixel(left); x <= pixel(right); ++x) {
                const float centreX = static_cast<float>(x) + 0.5F;
                const float centreY = static_cast<float>(y) + 0.5F;
                const float u = cross(b.position, c.position, centreX, centreY) / area;
                const float v = cross(c.position, a.position, centreX, centreY) / area;
                const float w = 1 - u - v;
                const float depth = u * a.position.z() + v * b.position.z() + w * c.position.z();
                float& nearest = m_depths[static_cast<std::size_t>(y) * m_image.width() + x];
                if (std::min({u, v, w}) < -1e-5F || !(depth > nearest))
                    continue;
                nearest = depth;
                const QRgb color = texel(u * a.uv + v * b.uv + w * c.uv);
                const auto lit = [light](int channel) {
                    return static_cast<int>(static_cast<float>(channel) * light);
                };
                m_image.setPixel(x, y, qRgb(lit(qRed(color)), lit(qGreen(color)), lit(qBlue(color))));
            }
        }
    }

private:
    QRgb texel(QVector2D uv) const
    {
        const auto along = [](float fraction, int length) {
            return fraction > 0
                       ? std::min(static_cast<int>(std::min(fraction, 1.0F) * static_cast<float>(length)),
                                  length - 1)
                       : 0;
        };
        return m_texture.isNull()
                   ? 0xFFB0B0B0
                   : m_texture.pixel(along(uv.x(), m_texture.width()), along(uv.y(), m_texture.height()));
    }

    QImage m_texture;
    QImage m_image;
    std::vector<float> m_depths;
};

} // namespace

QImage renderModel(const Model& model, const QMatrix4x4& view, int side, bool isShaded)
{
    Canvas canvas(model.texture, side);
    const float half = static_cast<float>(side) / 2;
    const QVector3D sun = QVector3D(-0.35F, 0.7F, 0.6F).normalized();
    for (const Mesh& mesh : model.meshes) {
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            std::array<Mesh::Vertex, 3> corners{mesh.vertices[mesh.indices[i]],
                                                mesh.vertices[mesh.indices[i + 1]],
                                                mesh.vertices[mesh.indices[i + 2]]};
            for (Mesh::Vertex& corner : corners) {
                const QVector3D seen = view.map(corner.position + mesh.place);
                corner.position = {(1 + seen.x()) * half, (1 - seen.y()) * half, seen.z()};
            }
            const float facing = QVector3D::dotProduct(view.mapVector(corners[0].normal).normalized(), sun);
            canvas.triangle(corners, isShaded ? 0.6F + 0.4F * std::max(0.0F, facing) : 1);
        }
    }
    return canvas.image();
}

QImage renderTurntable(const Model& model, float degrees, int side)
{
    QVector3D low(INFINITY, INFINITY, INFINITY);
    QVector3D high = -low;
    for (const Mesh& mesh : model.meshes) {
        for (const Mesh::Vertex& vertex : mesh.vertices) {
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], vertex.position[axis] + mesh.place[axis]);
                high[axis] = std::max(high[axis], vertex.position[axis] + mesh.place[axis]);
            }
        }
    }
    QMatrix4x4 view;
    view.scale(1.9F / (high - low).length());
    view.rotate(24, 1, 0, 0);
    view.rotate(degrees, 0, 1, 0);
    view.translate(-(low + high) / 2);
    return renderModel(model, view, side, true);
}

} // namespace tw
