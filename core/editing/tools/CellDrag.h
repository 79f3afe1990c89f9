/// The common part of gestures that go from one cell to another.
#pragma once

#include "core/editing/tools/Tool.h"

namespace tw {

class CellDrag : public Gesture {
public:
    CellDrag(MapEditor& editor, const Pointer& pointer)
        : m_editor(editor), m_from(cellUnder(editor, pointer)), m_to(m_from)
    {
    }

    void move(const Pointer& pointer) final
    {
        const Cell previous = std::exchange(m_to, cellUnder(m_editor, pointer));
        if (std::exchange(m_modifiers, pointer.modifiers) != pointer.modifiers || previous != m_to)
            update(previous);
    }

    State release(const Pointer& pointer) final
    {
        move(pointer);
        finish();
        return State::Over;
    }

protected:
    /// The pointer has reached another cell, or the modifiers have changed.
    virtual void update(Cell /*previous*/) {}
    virtual void finish() = 0;

    MapEditor& editor() const { return m_editor; }
    Cell from() const { return m_from; }
    Cell to() const { return m_to; }
    bool holds(Qt::KeyboardModifier modifier) const { return m_modifiers.testFlag(modifier); }

    /// The part of `rect` that the current layer can hold.
    CellRect clipped(CellRect rect) const
    {
        const Layer* layer = m_editor.currentLayer();
        return layer ? rect.intersected(m_editor.map().paintableArea(*layer)) : CellRect();
    }
    CellRegion box() const { return CellRegion(clipped(CellRect::spanning(m_from, m_to))); }

private:
    MapEditor& m_editor;
    Cell m_from;
    Cell m_to;
    Qt::KeyboardModifiers m_modifiers;
};

/// A preview that marks the cell under the pointer, if the current layer has it.
inline Preview cellPreview(MapEditor& editor, const Pointer& pointer)
{
    const Layer* layer = editor.currentLayer();
    const CellRect cell = CellRect::of(cellUnder(editor, pointer));
    return {.cells = CellRegion(layer ? cell.intersected(editor.map().paintableArea(*layer)) : CellRect())};
}

} // namespace tw
