/// Paints the pixels of tiles where they lie on the map.
#pragma once

#include "core/editing/pixels/PenStroke.h"
#include "core/editing/tools/Tool.h"
#include "core/render/TileInstances.h"

namespace tw {

/// A stroke keeps to the layer and the image where it began, and on an object to that object. The right
/// button erases, and Ctrl picks a colour.
class TilePenTool : public Tool {
public:
    /// Brings up the drawing of a tile. With `paints`, it fails for one that could not be saved.
    using Opener = std::function<Result<Drawing*>(const TileInstance& tile, bool paints)>;

    TilePenTool(Pen& pen, Opener open) : m_pen(pen), m_open(std::move(open)) {}

    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    Pen& m_pen;
    Opener m_open;
};

} // namespace tw
