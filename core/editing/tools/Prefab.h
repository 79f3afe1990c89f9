/// A piece of map with all its layers and objects, placed as one stamp. It is stored as a small map.
#pragma once

#include "core/editing/tools/ObjectTools.h"
#include "core/editing/tools/Tool.h"

namespace tw {

/// From every visible layer.
Map capturePrefab(const Map& map, const CellRegion& region);

/// Each of its layers goes into the map's layer of the same name, which is added if there is none.
Status placePrefab(Map& map, const Map& prefab, Cell origin);

class PrefabTool : public Tool {
public:
    explicit PrefabTool(Map prefab) : m_prefab(std::move(prefab)) {}
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    Cell originUnder(MapEditor& editor, const Pointer& pointer) const;

    Map m_prefab;
};

} // namespace tw
