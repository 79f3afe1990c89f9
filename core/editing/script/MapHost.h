/// The functions that map.js calls. Each refuses a wrong argument by throwing into the script.
#pragma once

#include "core/map/Map.h"

#include <QObject>
#include <QVariantList>
#include <QVariantMap>

namespace tw {

struct ScriptContext {
    LayerId currentLayer = 0;
    CellRect selection;
    /// The first tile of the brush, with a gid of the map.
    Gid brush = noTile;
    std::uint32_t seed = 1;
};

class MapHost : public QObject {
    Q_OBJECT

public:
    MapHost(Map& map, const ScriptContext& context, std::function<void(const QString&)> fail);

    // Kinds are those of `PropertyOwner`.
    Q_INVOKABLE QVariant value(int kind, int id, const QString& name);
    Q_INVOKABLE void setValue(int kind, int id, const QString& name, const QVariant& value);
    Q_INVOKABLE QVariantMap properties(int kind, int id);
    Q_INVOKABLE void setProperty(int kind, int id, const QString& name, const QVariant& value);
    Q_INVOKABLE void remove(int kind, int id);

    Q_INVOKABLE QVariantList layerIds() const;
    Q_INVOKABLE int currentLayer() const { return m_context.currentLayer; }
    Q_INVOKABLE int addLayer(bool holdsObjects, const QString& name);
    Q_INVOKABLE void resize(int width, int height);
    Q_INVOKABLE QVariantMap tileProperties(double gid) const;

    Q_INVOKABLE double gidAt(int layer, int x, int y);
    Q_INVOKABLE void fill(int layer, int x, int y, int width, int height, double gid);
    Q_INVOKABLE QVariantList objectIds(int layer);
    Q_INVOKABLE int addObject(int layer);

private:
    Properties resolvedProperties(int kind, int id);
    bool expect(bool holds, const QString& otherwise) const;
    bool exists(int kind, int id);
    Layer* layerOf(int id, LayerKind kind);
    /// Null for one that is gone. It remembers where objects are, since scripts go through all of them.
    MapObject* objectOf(ObjectId id);
    bool isGid(double gid) const;
    void setObjectValue(MapObject& object, const QString& name, const QVariant& value);

    Map& m_map;
    ScriptContext m_context;
    std::function<void(const QString&)> m_fail;
    QHash<ObjectId, std::pair<LayerId, qsizetype>> m_places;
};

} // namespace tw
