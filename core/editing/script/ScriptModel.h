/// The maps and tilesets that scripts have in hand. Scripts know each by a number.
#pragma once

#include "core/map/Map.h"

#include <deque>

namespace tw {

/// Thrown at a script's wrong argument, and passed on to the script as an error.
struct ScriptMistake {
    QString cause;
};

class ScriptModel {
public:
    /// The map that holds the layers and objects that are in none.
    static constexpr int loose = 0;
    /// Its layer for those objects.
    static constexpr LayerId looseObjects = 1;

    ScriptModel();

    /// A document keeps its tiles within its size. A map that a script is still putting together does not.
    int add(Map map, bool isDocument);
    /// A newer version, which counts as unchanged.
    void replace(int index, Map map);
    /// Edits of a tileset that several maps have count as changes of this one.
    void setActive(int index) { m_active = index; }
    const Map& map(int index) const { return entry(index).map; }
    bool isDocument(int index) const { return entry(index).isDocument; }
    bool isChanged(int index) const { return entry(index).isChanged; }
    void change(int index, const std::function<void(Map&)>& change);

    const Layer& layer(int index, LayerId id, std::optional<LayerKind> kind = {}) const;
    /// Its layer, and its place there. It is quick for scripts that go through objects in order.
    std::pair<LayerId, qsizetype> placeOf(int index, ObjectId id) const;
    const MapObject& object(int index, ObjectId id) const;

    /// The same for a file wherever it is used.
    int numberOf(const TilesetRef& tileset);
    /// One that is missing is there, but has no tiles.
    const TilesetRef& tileset(int number) const;
    /// In every map that has it.
    void changeTileset(int number, const std::function<void(Tileset&)>& change);
    void setSheetSize(int number, QSize size);
    /// Call before anything that scripts have changed is used elsewhere. Until then, tilesets change in
    /// place.
    void seal();
    /// -1 where the map lacks it.
    int indexOfTileset(int index, int number) const;
    /// A map of the tile's collision shapes alone. Changes to it go to the tile.
    int collisionMapOf(int number, int tileId);

    // A tile of any map is one number to a script: its tileset's above its id and flips, or -1 for none.
    double codeOf(const TileRef& tile);
    /// Adds the tileset where the map lacks it.
    Gid gidIn(Map& map, double code) const;

private:
    struct Entry {
        Map map;
        bool isDocument = false;
        bool isChanged = false;
        /// A tileset's number and a tile's id.
        std::optional<std::pair<int, int>> collisionOf = {};
        mutable std::pair<LayerId, qsizetype> lastFound = {};
    };
    struct KnownTileset {
        TilesetRef ref;
        /// Set while nothing outside has seen this version, which can then be changed without a copy.
        std::shared_ptr<Tileset> own = {};
    };
    const Entry& entry(int index) const;

    std::deque<Entry> m_maps;
    int m_active = loose;
    std::deque<KnownTileset> m_tilesets;
    // One more than the number.
    QHash<QString, int> m_tilesetFiles;
    QHash<const Tileset*, int> m_embeddedTilesets;
};

} // namespace tw
