#include "core/analysis/overlays/RouteTool.h"

namespace tw {
namespace {

/// The index of the goal under the pointer, or -1.
qsizetype goalUnder(const Projection& projection, const QList<Cell>& goals, const Pointer& pointer)
{
    for (qsizetype i = 0; i < goals.size(); ++i)
        if (projection.cellAt(pointer.position) == goals[i] ||
            QLineF(projection.centre(goals[i]), pointer.position).length() < 10 * pointer.unit)
            return i;
    return -1;
}

class EndDrag : public Gesture {
public:
    explicit EndDrag(std::function<void(const Pointer&)> follow) : m_follow(std::move(follow)) {}
    void move(const Pointer& pointer) override { m_follow(pointer); }
    State release(const Pointer& /*pointer*/) override { return State::Over; }

private:
    std::function<void(const Pointer&)> m_follow;
};

} // namespace

Preview RouteTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const Projection& projection = editor.geometry().projection();
    const Ends ends = m_current();
    return {.grabs = ends.from == projection.cellAt(pointer.position) ||
                     goalUnder(projection, ends.goals, pointer) >= 0};
}

Started RouteTool::press(MapEditor& editor, const Pointer& pointer)
{
    const Projection projection(editor.map());
    Ends ends = m_current();
    qsizetype goal = goalUnder(projection, ends.goals, pointer);
    if (pointer.button == Qt::RightButton) {
        ends.goals.resize(pointer.holds(Qt::ShiftModifier) ? ends.goals.size() + 1 : 1);
        goal = ends.goals.size() - 1;
    }
    auto follow = [projection, ends, goal, report = m_report](const Pointer& now) mutable {
        (goal < 0 ? ends.from.emplace() : ends.goals[goal]) = projection.cellAt(now.position);
        report(ends);
    };
    follow(pointer);
    return start<EndDrag>(follow);
}

} // namespace tw
