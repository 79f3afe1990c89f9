#include "plugins/xnb/ObjectReader.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "plugins/xnb/Schema.h"

#include <QJsonArray>
#include <QScopedValueRollback>

#include <bit>
#include <charconv>
#include <cmath>

namespace tw::xnb {
namespace {

/// As short as a float needs: 0.1, not 0.10000000149.
double shortest(float value)
{
    std::array<char, 32> digits{};
    return QByteArrayView(digits.data(),
                          std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr)
        .toDouble();
}

/// The winding of Fez's triangles is not documented, so each is turned to face the way of its normal.
void addTriangle(Mesh& mesh, std::array<std::uint32_t, 3> corners)
{
    if (std::ranges::max(corners) >= mesh.vertices.size())
        throw Malformed{Tr::tr("a triangle names a vertex that does not exist")};
    const Mesh::Vertex& first = mesh.vertices[corners[0]];
    const QVector3D facing = QVector3D::crossProduct(mesh.vertices[corners[1]].position - first.position,
                                                     mesh.vertices[corners[2]].position - first.position);
    if (QVector3D::dotProduct(facing, first.normal) < 0)
        std::swap(corners[1], corners[2]);
    mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
}

} // namespace

ObjectReader::ObjectReader(const Container& container) : m_bytes(container.body), m_version(container.version)
{
    QByteArrayList readers;
    for (int left = m_bytes.checkedCount(m_bytes.varint(), 5); left > 0; --left) {
        readers.append(m_bytes.dotNetString());
        m_bytes.skip(4);
    }
    m_bytes.varint();
    const qint64 primary = m_bytes.varint();
    if (primary < 1 || primary > readers.size())
        throw Malformed{Tr::tr("it holds no object")};
    m_primaryType = typeOfReader(readers[primary - 1]);
}

QJsonValue ObjectReader::read(std::string_view type)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > limits::nesting)
        throw Malformed{compose(Tr::tr("nesting is past the limit of %1 levels"), limits::nesting)};
    if (type.starts_with('?') || type.starts_with('!'))
        return m_bytes.varint() == 0 ? QJsonValue() : read(type.substr(1));
    if (type.starts_with('[') || type.starts_with('{'))
        return readCollection(type);
    if (const std::string_view fields = fieldsOf(type); !fields.empty())
        return readStructure(fields);
    if (const QStringList names = valuesOf(type); !names.isEmpty()) {
        const int number = m_bytes.i32();
        return number >= 0 && number < names.size() ? QJsonValue(names[number]) : number;
    }
    if (type == "Geometry")
        return readGeometry();
    if (type == "Texture2D" || type == "TextureCube") {
        const Texture texture = readTexture(m_bytes, m_version, type == "TextureCube");
        m_textures.append(texture);
        return QJsonObject{{"index", m_textures.size() - 1},
                           {"format", texture.format},
                           {"width", texture.image.width()},
                           {"height", texture.image.height()},
                           {"levels", texture.levels}};
    }
    return readPlain(type);
}

QJsonValue ObjectReader::readPlain(std::string_view type)
{
    if (type == "bool")
        return m_bytes.u8() != 0;
    if (type == "u8")
        return m_bytes.u8();
    if (type == "u16")
        return m_bytes.u16();
    if (type == "i32")
        return m_bytes.i32();
    if (type == "f32")
        return shortest(m_bytes.number<float>());
    if (type == "vec2" || type == "vec3" || type == "vec4" || type == "Matrix")
        return readFloats(type == "Matrix" ? 16 : type.back() - '0');
    if (type == "string")
        return QString::fromUtf8(m_bytes.dotNetString());
    // In milliseconds.
    if (type == "TimeSpan")
        return static_cast<double>(m_bytes.number<qint64>()) / 10000;
    if (type == "Color")
        return QJsonArray{m_bytes.u8(), m_bytes.u8(), m_bytes.u8(), m_bytes.u8()};
    if (type == "char") {
        const QByteArray first = m_bytes.bytes(1);
        return QString::fromUtf8(
            first + m_bytes.bytes(std::max(0, std::countl_one(static_cast<quint8>(first[0])) - 1)));
    }
    throw Unknown{std::string(type)};
}

QJsonValue ObjectReader::readFloats(int count)
{
    QJsonArray numbers;
    while (numbers.size() < count)
        numbers.append(shortest(m_bytes.number<float>()));
    return numbers;
}

QJsonValue ObjectReader::readCollection(std::string_view type)
{
    const std::string_view inside = type.substr(1, type.size() - 2);
    const std::size_t comma = type.starts_with('{') ? inside.find(',') : inside.npos;
    const bool hasTextKeys = inside.starts_with("?string,") && comma != inside.npos;
    QJsonArray list;
    QVariantMap byName;
    for (int left = m_bytes.checkedCount(m_bytes.i32(), 1); left > 0; --left) {
        const QJsonValue first = read(inside.substr(0, comma));
        if (hasTextKeys)
            byName.insert(first.toString(), read(inside.substr(comma + 1)));
        else
            list.append(comma == inside.npos ? first : QJsonArray{first, read(inside.substr(comma + 1))});
    }
    return hasTextKeys ? QJsonValue(QJsonObject::fromVariantMap(byName)) : list;
}

QJsonValue ObjectReader::readStructure(std::string_view fields)
{
    QJsonObject object;
    for (std::size_t start = 0; start < fields.size();) {
        const std::size_t colon = fields.find(':', start);
        const std::size_t end = std::min(fields.find(' ', colon), fields.size());
        object.insert(toText(fields.substr(start, colon - start)),
                      read(fields.substr(colon + 1, end - colon - 1)));
        start = end + 1;
    }
    return object;
}

int ObjectReader::countOfObjectList(int bytesEach)
{
    return m_bytes.varint() == 0 ? 0 : m_bytes.checkedCount(m_bytes.i32(), bytesEach);
}

QJsonValue ObjectReader::readGeometry()
{
    enum Primitive { TriangleList, TriangleStrip };
    const int primitive = read("?i32").toInt();
    const auto next = [this] {
        const auto value = m_bytes.number<float>();
        if (!std::isfinite(value))
            throw Malformed{Tr::tr("a vertex is not a number")};
        return value;
    };
    Mesh mesh;
    mesh.vertices.resize(countOfObjectList(21));
    for (Mesh::Vertex& vertex : mesh.vertices) {
        vertex.position = {next(), next(), next()};
        const int face = m_bytes.u8();
        vertex.normal[face % 3] = face < 3 ? -1 : 1;
        vertex.uv = {next(), next()};
    }
    std::vector<std::uint32_t> indices(countOfObjectList(2));
    std::ranges::generate(indices, [this] { return m_bytes.u16(); });
    // Lines have no surface to show.
    for (std::size_t i = 0; primitive <= TriangleStrip && i + 2 < indices.size();
         i += primitive == TriangleList ? 3 : 1)
        addTriangle(mesh, {indices[i], indices[i + 1], indices[i + 2]});
    m_meshes.append(mesh);
    return QJsonObject{{"index", m_meshes.size() - 1},
                       {"vertices", qint64{std::ssize(mesh.vertices)}},
                       {"triangles", qint64{std::ssize(mesh.indices) / 3}}};
}

} // namespace tw::xnb
