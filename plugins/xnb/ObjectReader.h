/// Reads the body of an XNB as JSON, by the types of Schema.h.
#pragma once

#include "core/formats/Model.h"
#include "plugins/xnb/Container.h"
#include "plugins/xnb/Texture.h"

#include <QJsonObject>

namespace tw::xnb {

/// Throws `Malformed`. Textures and meshes are set aside, and the JSON has their `index`.
class ObjectReader {
public:
    /// Thrown for a type without a schema, which cannot be skipped since objects have no size.
    struct Unknown {
        std::string type;
    };

    explicit ObjectReader(const Container& container);

    /// The reader then stands at the start of that object.
    const std::string& primaryType() const { return m_primaryType; }
    ByteReader& bytes() { return m_bytes; }
    QJsonValue read(std::string_view type);

    /// A null image or an empty mesh for a null value.
    Texture textureOf(const QJsonValue& texture) const
    {
        return m_textures.value(texture["index"].toInt(-1));
    }
    Mesh meshOf(const QJsonValue& geometry) const { return m_meshes.value(geometry["index"].toInt(-1)); }

private:
    QJsonValue readPlain(std::string_view type);
    QJsonValue readCollection(std::string_view type);
    QJsonValue readStructure(std::string_view fields);
    QJsonValue readGeometry();
    QJsonValue readFloats(int count);
    int countOfObjectList(int bytesEach);

    ByteReader m_bytes;
    int m_version;
    std::string m_primaryType;
    QList<Texture> m_textures;
    QList<Mesh> m_meshes;
    int m_depth = 0;
};

} // namespace tw::xnb
