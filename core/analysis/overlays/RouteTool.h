/// The tool that sets and drags a route's start and goals. It changes nothing in the map.
#pragma once

#include "core/analysis/reach/PathReport.h"
#include "core/editing/tools/Tool.h"

namespace tw {

class RouteTool : public Tool {
public:
    /// The ends as they are shown, and where their new places go.
    struct Ends {
        std::optional<Cell> from;
        QList<Cell> goals;
    };
    RouteTool(std::function<Ends()> current, std::function<void(const Ends&)> report)
        : m_current(std::move(current)), m_report(std::move(report))
    {
    }

    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    /// Takes the goal under the pointer, or else the start. The right button sets the goal, and with Shift
    /// adds one.
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    std::function<Ends()> m_current;
    std::function<void(const Ends&)> m_report;
};

} // namespace tw
