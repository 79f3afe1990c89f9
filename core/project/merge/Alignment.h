/// Brings versions of a map into one numbering, so that equal ids mean the same thing.
#pragma once

#include "core/formats/MapLoader.h"

namespace tw {

/// The objects of a map, in the order of their ids.
class ObjectsById {
public:
    struct Entry {
        ObjectId id = 0;
        LayerId layer = 0;
        const MapObject* object = nullptr;
    };

    explicit ObjectsById(const Map& map);
    const std::vector<Entry>& all() const { return m_entries; }
    /// Null for none.
    const Entry* find(ObjectId id) const;

private:
    std::vector<Entry> m_entries;
};

/// A version that was read in another folder refers to the files that lie in the same places around `model`.
void rebaseOnto(LoadedMap& version, const LoadedMap& model);
/// The paths that this changes, and to what.
QHash<QString, QString> rebasedPaths(const LoadedMap& version, const LoadedMap& model);

/// 0 for different tilesets. An embedded one may have been renamed, or given another image.
int likeness(const TilesetRef& a, const TilesetRef& b);

/// Gives all the same list of tilesets, in the first one's order and as far as can be with its gids. Each
/// keeps its own version of a tileset. Returns, for each map, which of the list it had.
std::vector<std::vector<bool>> alignTilesets(const std::vector<Map*>& maps);

/// Layers that `model` has too get its ids. Others keep theirs where those are `nextId` or above, and else
/// get new ones.
void alignLayers(Map& map, const Map& model, LayerId nextId);

/// `base` gets our layer ids. What both sides added under one id gets a new id in `theirs`, unless it is the
/// same.
void alignIds(Map& base, const Map& ours, Map& theirs);

/// Where one side has resized the map and moved its content, the others' moves along. Returns why any could
/// not.
Problems alignContents(Map& base, Map& ours, Map& theirs);

} // namespace tw
