/// The part of the binding that makes tilesets, and changes which tiles and terrains they have.
#pragma once

#include "core/editing/script/ScriptHost.h"

#include <QVariantList>

namespace tw {

class TilesetHost : public ScriptHost {
    Q_OBJECT

public:
    explicit TilesetHost(ScriptModel& model) : m_model(model) {}

    /// The `number` and `firstGid` of each.
    Q_INVOKABLE QVariantList tilesetsOf(int map);
    Q_INVOKABLE bool isUsed(int map, int tileset);
    // These three return whether they did anything. A tileset that is in use is not removed.
    Q_INVOKABLE bool addTo(int map, int tileset);
    Q_INVOKABLE bool removeFrom(int map, int tileset);
    Q_INVOKABLE bool replace(int map, int tileset, int other);

    Q_INVOKABLE int newTileset(const QString& name);
    Q_INVOKABLE void setSheetSize(int tileset, int width, int height);
    Q_INVOKABLE QVariantList tileIds(int tileset);
    Q_INVOKABLE bool hasTile(int tileset, int id);
    Q_INVOKABLE int addTile(int tileset);
    Q_INVOKABLE void removeTile(int tileset, int id);
    /// A map whose one layer has the tile's shapes, or -1.
    Q_INVOKABLE int collisionMapOf(int tileset, int id);
    /// With the layer 0, it has none.
    Q_INVOKABLE void setCollision(int tileset, int id, int map, int layer);

    Q_INVOKABLE int addWangSet(int tileset);
    Q_INVOKABLE QVariantList wangId(int tileset, int set, int tile);
    Q_INVOKABLE void setWangId(int tileset, int set, int tile, const QVariantList& colors);
    Q_INVOKABLE QStringList colorNames(int tileset, int set);
    /// Colours come and go, so that there is one for each name.
    Q_INVOKABLE void setColorNames(int tileset, int set, const QStringList& names);

private:
    void changeCollection(int tileset, const std::function<void(Tileset&)>& change);

    ScriptModel& m_model;
};

} // namespace tw
