/// The tool that places objects.
#pragma once

#include "core/editing/tools/ObjectTools.h"
#include "core/editing/tools/Tool.h"

namespace tw {

class PlaceObjectTool : public Tool {
public:
    /// A polygon or polyline takes a click for each point, and ends with Enter, a double click or a right
    /// click. A tile object shows the first tile of the brush.
    enum class Kind { Point, Rectangle, Ellipse, Capsule, Polygon, Polyline, Text, Tile, Instance };

    explicit PlaceObjectTool(Kind kind) : m_model{kind} {}
    PlaceObjectTool(const QString& path, const ObjectTemplate& file) : m_model{Kind::Instance, path, file} {}

    struct Model {
        Kind kind;
        QString templatePath = {};
        ObjectTemplate objectTemplate = {};
    };

    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
    RightClick rightClick(MapEditor& editor, const Pointer& pointer) override;

private:
    Model m_model;
};

} // namespace tw
