/// The tools that place viewers and lights, and that probe with rays.
#pragma once

#include "core/sight/Geometry.h"
#include "core/tools/Tool.h"

namespace tw {

/// Drags the viewer, guard or light under the pointer, on any layer. Elsewhere it places a new one.
class ActorTool : public Tool {
public:
    enum class Kind { Viewer, Guard, Light };

    explicit ActorTool(Kind kind) : m_kind(kind) {}
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    Kind m_kind;
};

/// Reports the two ends of a drag, in cells, and changes nothing.
class ProbeTool : public Tool {
public:
    using Report = std::function<void(sight::Point from, sight::Point to)>;

    explicit ProbeTool(Report report) : m_report(std::move(report)) {}
    Preview hover(MapEditor& /*editor*/, const Pointer& /*pointer*/) override { return {}; }
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    Report m_report;
};

} // namespace tw
