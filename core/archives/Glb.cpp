#include "core/archives/Glb.h"

#include "core/base/Lacking.h"
#include "core/formats/Pictures.h"

#ifdef TILEWRIGHT_LACKS_TINYGLTF
tw::Result<QByteArray> tw::glbBytes(const Model& /*model*/, const QString& path)
{
    return Problem{path, builtWithout("tinygltf")};
}
#else
#include <tiny_gltf.h>

#include <sstream>

namespace tw {
namespace {

class GlbBuilder {
public:
    explicit GlbBuilder(const Model& model)
    {
        m_gltf.asset.generator = "Tilewright";
        m_gltf.buffers.emplace_back();
        m_gltf.scenes.emplace_back();
        m_gltf.defaultScene = 0;
        addMaterial(model.texture);
        for (const Mesh& mesh : model.meshes)
            addNode(mesh);
    }

    QByteArray bytes()
    {
        std::ostringstream stream;
        tinygltf::TinyGLTF writer;
        // The image is in the buffer already.
        writer.SetImageWriter(nullptr, nullptr);
        writer.WriteGltfSceneToStream(&m_gltf, stream, false, true);
        return QByteArray::fromStdString(stream.str());
    }

private:
    int addView(std::span<const std::byte> bytes, int target)
    {
        std::vector<unsigned char>& buffer = m_gltf.buffers.front().data;
        tinygltf::BufferView& view = m_gltf.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = buffer.size();
        view.byteLength = bytes.size();
        view.target = target;
        buffer.resize((buffer.size() + bytes.size() + 3) / 4 * 4);
        std::memcpy(buffer.data() + view.byteOffset, bytes.data(), bytes.size());
        return static_cast<int>(m_gltf.bufferViews.size()) - 1;
    }

    template <class T>
    int addAccessor(const std::vector<T>& values, int type)
    {
        constexpr bool isIndex = std::is_integral_v<T>;
        tinygltf::Accessor& accessor = m_gltf.accessors.emplace_back();
        accessor.bufferView =
            addView(std::as_bytes(std::span(values)),
                    isIndex ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType =
            isIndex ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.count = values.size();
        accessor.type = type;
        return static_cast<int>(m_gltf.accessors.size()) - 1;
    }

    void addMaterial(const QImage& texture)
    {
        tinygltf::Material& material = m_gltf.materials.emplace_back();
        material.pbrMetallicRoughness.metallicFactor = 0;
        if (texture.isNull())
            return;
        const QByteArray png = pngBytes(texture);
        tinygltf::Image& image = m_gltf.images.emplace_back();
        image.bufferView = addView(std::as_bytes(std::span(png)), 0);
        image.mimeType = "image/png";
        tinygltf::Sampler& sampler = m_gltf.samplers.emplace_back();
        sampler.minFilter = sampler.magFilter = TINYGLTF_TEXTURE_FILTER_NEAREST;
        tinygltf::Texture& used = m_gltf.textures.emplace_back();
        used.source = used.sampler = 0;
        material.pbrMetallicRoughness.baseColorTexture.index = 0;
    }

    void addNode(const Mesh& mesh)
    {
        m_gltf.scenes.front().nodes.push_back(static_cast<int>(m_gltf.nodes.size()));
        tinygltf::Node& node = m_gltf.nodes.emplace_back();
        node.name = mesh.name.toStdString();
        node.translation = {mesh.place.x(), mesh.place.y(), mesh.place.z()};
        if (mesh.indices.empty())
            return;
        std::vector<QVector3D> positions;
        std::vector<QVector3D> normals;
        std::vector<QVector2D> uvs;
        for (const Mesh::Vertex& vertex : mesh.vertices) {
            positions.push_back(vertex.position);
            normals.push_back(vertex.normal);
            uvs.push_back(vertex.uv);
        }
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.material = 0;
        primitive.attributes["POSITION"] = addAccessor(positions, TINYGLTF_TYPE_VEC3);
        for (int axis = 0; axis < 3; ++axis) {
            const auto [low, high] =
                std::ranges::minmax(positions, {}, [axis](QVector3D position) { return position[axis]; });
            m_gltf.accessors.back().minValues.push_back(low[axis]);
            m_gltf.accessors.back().maxValues.push_back(high[axis]);
        }
        primitive.attributes["NORMAL"] = addAccessor(normals, TINYGLTF_TYPE_VEC3);
        primitive.attributes["TEXCOORD_0"] = addAccessor(uvs, TINYGLTF_TYPE_VEC2);
        primitive.indices = addAccessor(mesh.indices, TINYGLTF_TYPE_SCALAR);
        node.mesh = static_cast<int>(m_gltf.meshes.size());
        m_gltf.meshes.emplace_back().primitives = {primitive};
    }

    tinygltf::Model m_gltf;
};

} // namespace

Result<QByteArray> glbBytes(const Model& model, const QString& /*path*/)
{
    return GlbBuilder(model).bytes();
}

} // namespace tw
#endif
