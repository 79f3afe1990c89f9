/// The tools that place viewers, lights and other markers, and that probe with rays.
#pragma once

#include "core/editing/tools/Tool.h"
#include "core/sight/Geometry.h"

namespace tw {

/// Drags the object under the pointer, on any layer, if its class is one of `dragged`. Elsewhere it places a
/// point.
class ActorTool : public Tool {
public:
    /// The classes that stand for one of those in a map. The first is placed.
    using Aliases = QStringList (*)(const Map&, const QString&);

    ActorTool(const QString& className, const Properties& properties, QStringList dragged,
              Aliases aliases = nullptr);
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    QStringList classesIn(const Map& map, const QStringList& usual) const;

    MapObject m_placed;
    QStringList m_dragged;
    Aliases m_aliases;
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

/// Reports each click, and changes nothing.
class ClickTool : public Tool {
public:
    explicit ClickTool(std::function<void(const Pointer&)> report) : m_report(std::move(report)) {}
    Preview hover(MapEditor& /*editor*/, const Pointer& /*pointer*/) override { return {}; }
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    std::function<void(const Pointer&)> m_report;
};

} // namespace tw
