/// A textured 3D model, with y up, and a plain renderer for it that needs no GPU.
#pragma once

#include <QImage>
#include <QMatrix4x4>
#include <QVector2D>

namespace tw {

struct Mesh {
    struct Vertex {
        QVector3D position;
        QVector3D normal;
        QVector2D uv;
    };

    QString name;
    std::vector<Vertex> vertices;
    /// Three for each triangle, anticlockwise when seen from outside.
    std::vector<std::uint32_t> indices;
    /// Where it stands among the model's other meshes.
    QVector3D place = {};
};

struct Model {
    std::vector<Mesh> meshes;
    QImage texture;
};

/// Draws the square from -1 to 1 after `view`, looking along -z without perspective, on a transparent ground.
QImage renderModel(const Model& model, const QMatrix4x4& view, int side, bool isShaded);
/// The whole model from a little above, turned by `degrees`.
QImage renderTurntable(const Model& model, float degrees, int side);

} // namespace tw
