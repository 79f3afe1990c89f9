/// The one binding of maps to JavaScript, under map scripts and Tiled's interface alike. Each function
/// refuses a wrong argument by throwing into the script.
#pragma once

#include "core/editing/script/ScriptHost.h"

#include <QVariantList>
#include <QVariantMap>

namespace tw {

class MapHost : public ScriptHost {
    Q_OBJECT

public:
    explicit MapHost(ScriptModel& model) : m_model(model) {}

    // Kinds are those of `PropertyOwner`. The owner is a map's number, or for the last three a tileset's.
    Q_INVOKABLE QVariant value(int kind, int owner, int id, const QString& name);
    Q_INVOKABLE void setValue(int kind, int owner, int id, const QString& name, const QVariant& value);
    /// Only that one where a name is given. Tiles and tilesets take their classes from the map `types`.
    Q_INVOKABLE QVariantList properties(int kind, int owner, int id, bool isResolved, int types,
                                        const QVariant& name);
    Q_INVOKABLE void setProperty(int kind, int owner, int id, const QVariantMap& described);
    Q_INVOKABLE void removeProperty(int kind, int owner, int id, const QString& name);

    Q_INVOKABLE bool hasLayer(int map, int id);
    Q_INVOKABLE bool hasObject(int map, int id);

    Q_INVOKABLE int newMap();
    /// What was at 0,0 comes to lie at x,y.
    Q_INVOKABLE void resize(int map, int width, int height, int x, int y);
    /// `name` is pixelToTile, tileToPixel, pixelToScreen or screenToPixel.
    Q_INVOKABLE QVariant convert(int map, const QString& name, double x, double y);

    /// The children of a group, or with 0 of the map.
    Q_INVOKABLE QVariantList layerIds(int map, int parent);
    Q_INVOKABLE int addLayer(int map, int kind, const QString& name);
    Q_INVOKABLE void removeLayer(int map, int id);
    /// Returns the kind, the old id and the new id of it and of all in it.
    Q_INVOKABLE QVariantList moveLayer(int from, int id, int to, int parent, int index);

    Q_INVOKABLE QVariantList objectIds(int map, int layer);
    Q_INVOKABLE int objectIdAt(int map, int layer, int index);
    Q_INVOKABLE int addObject(int map, int layer);
    Q_INVOKABLE void removeObject(int map, int id);
    /// Returns its new id. With -1 it goes on top.
    Q_INVOKABLE int moveObject(int from, int id, int to, int layer, int index);

    Q_INVOKABLE double gidAt(int map, int layer, int x, int y);
    Q_INVOKABLE void fill(int map, int layer, int x, int y, int width, int height, double gid);
    // These have tiles as `ScriptModel` codes them.
    Q_INVOKABLE double tileWithGid(int map, double gid);
    Q_INVOKABLE double tileAt(int map, int layer, int x, int y);
    /// x, y and the tile of one cell after another.
    Q_INVOKABLE void setTiles(int map, int layer, const QVariantList& cells);

private:
    Properties propertiesOf(int kind, int owner, int id, bool isResolved, int types) const;
    void changeProperties(int kind, int owner, int id, const std::function<void(Properties&)>& change);

    CellRect paintableArea(int map, const Layer& layer) const;
    /// For what goes from one map to another. What comes back to its map gets the id that it had there.
    int idAfterMove(int kind, int from, int id, int to, int& nextId);

    ScriptModel& m_model;
    /// By their kind and id, the map and the id that loose layers and objects had.
    QHash<std::pair<int, int>, std::pair<int, int>> m_homes;
};

} // namespace tw
