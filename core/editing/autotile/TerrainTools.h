/// The tools that paint terrain.
#pragma once

#include "core/editing/autotile/TerrainPainter.h"
#include "core/editing/tools/CellDrag.h"
#include "core/editing/tools/ObjectTools.h"

namespace tw {

/// Null while no terrain is chosen.
using CurrentTerrain = std::function<const TerrainChoice*()>;

/// Paints the nearest corner or edge, and with Ctrl whole tiles. The right button erases.
class TerrainBrush : public Tool {
public:
    explicit TerrainBrush(CurrentTerrain current) : m_current(std::move(current)) {}
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    CurrentTerrain m_current;
};

/// Fills an area of one terrain, or with Shift the selection.
class TerrainFill : public Tool {
public:
    explicit TerrainFill(CurrentTerrain current) : m_current(std::move(current)) {}
    Preview hover(MapEditor& editor, const Pointer& pointer) override { return cellPreview(editor, pointer); }
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    CurrentTerrain m_current;
};

} // namespace tw
