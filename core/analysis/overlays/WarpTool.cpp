#include "core/analysis/overlays/WarpTool.h"

namespace tw {
namespace {

class LandingDrag : public Gesture {
public:
    LandingDrag(const MapGrid& grid, Cell from, std::optional<Cell>& dragged,
                std::function<void(Cell, Cell)> finish)
        : m_projection(grid), m_from(from), m_dragged(dragged), m_finish(std::move(finish))
    {
    }
    ~LandingDrag() override { m_dragged.reset(); }

    void move(const Pointer& pointer) override { m_dragged = m_projection.cellAt(pointer.position); }
    State release(const Pointer& pointer) override
    {
        if (const Cell to = m_projection.cellAt(pointer.position); to != m_from)
            m_finish(m_from, to);
        return State::Over;
    }

private:
    Projection m_projection;
    Cell m_from;
    std::optional<Cell>& m_dragged;
    std::function<void(Cell, Cell)> m_finish;
};

} // namespace

Preview WarpTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const std::shared_ptr<const WarpMarks> marks = m_host.marks();
    return {.grabs = marks &&
                     !marks->landingAt(editor.geometry().projection().cellAt(pointer.position)).isEmpty()};
}

Started WarpTool::press(MapEditor& editor, const Pointer& pointer)
{
    const std::shared_ptr<const WarpMarks> marks = m_host.marks();
    if (pointer.button == Qt::RightButton)
        m_host.showMenu(pointer);
    if (pointer.button == Qt::RightButton || !marks)
        return finished();
    const Cell cell = editor.geometry().projection().cellAt(pointer.position);
    const MapRole* role = marks->warpAt(cell);
    const QList<const Warp*> landed = marks->landingAt(cell);
    if (pointer.holds(Qt::ControlModifier)) {
        if (role && !marks->warpOf(*role))
            return Problem{{}, Tr::tr("The game is still being read.")};
        if (role)
            m_host.goToLanding(*marks->warpOf(*role));
        else if (!landed.isEmpty())
            m_host.goToWarp(*landed.first());
        return finished();
    }
    editor.selectCells({});
    if (!landed.isEmpty())
        return start<LandingDrag>(editor.map(), cell, m_dragged, m_host.moveLanding);
    const auto hit = std::ranges::find_if(marks->level().roles(),
                                          [&](const MapRole& each) { return each.cells.contains(cell); });
    const ObjectId object = role ? role->object : hit != marks->level().roles().end() ? hit->object : 0;
    const Layer* layer = editor.map().layerOfObject(object);
    if (layer)
        editor.selectLayers(layer->id);
    editor.selectObjects(layer ? QList{object} : QList<ObjectId>());
    return finished();
}

} // namespace tw
