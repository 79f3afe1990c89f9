/// A tool turns a press of the mouse into a gesture. Neither knows about windows.
#pragma once

#include "core/editing/tools/MapEditor.h"

namespace tw {

struct Pointer {
    /// In the map's picture.
    QPointF position;
    Qt::KeyboardModifiers modifiers = {};
    /// The button that was pressed or released.
    Qt::MouseButton button = Qt::LeftButton;
    /// The size of a pixel of the screen, in the picture.
    double unit = 1;

    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// What the canvas shows of a tool's next or current action. It lies on the current layer.
struct Preview {
    /// Drawn faintly, moved by `ghostShift`.
    std::optional<Map> ghost = {};
    QPointF ghostShift = {};
    /// The map as a click would leave it, which is shown in its place.
    std::optional<Map> draft = {};
    CellRegion cells = {};
    bool erases = false;
    /// In the picture, without any layer's shift.
    QRectF band = {};
    /// The object that a click would pick.
    ObjectId object = 0;
    /// A press would move something.
    bool grabs = false;
    /// In the picture.
    QList<QPointF> handles = {};
};

/// Lives from a press until it says that it is over. Destroying it before then cancels it.
class Gesture {
public:
    enum class State { Going, Over };

    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual State release(const Pointer& pointer) = 0;
    /// Another press while it lasts. By default it cancels the gesture.
    virtual State press(const Pointer& /*pointer*/) { return State::Over; }
    /// Enter or a double click, for a gesture of several clicks.
    virtual State confirm() { return State::Going; }
    /// Backspace, for such a gesture.
    virtual State stepBack() { return State::Going; }
    virtual Preview preview() const { return {}; }
};

/// Null when the press was the whole action.
using Started = Result<std::unique_ptr<Gesture>>;

/// What a press of the right button is for.
enum class RightClick { Own, OwnOrPicksLayer, Menu };

class Tool {
public:
    virtual ~Tool() = default;

    /// While the pointer is elsewhere.
    virtual Preview idle(MapEditor& /*editor*/, double /*unit*/) { return {}; }
    virtual Preview hover(MapEditor& editor, const Pointer& pointer) = 0;
    /// The problem says why the tool cannot be used here.
    virtual Started press(MapEditor& editor, const Pointer& pointer) = 0;
    /// For a menu, it first selects what that is about.
    virtual RightClick rightClick(MapEditor& /*editor*/, const Pointer& /*pointer*/)
    {
        return RightClick::Own;
    }
};

template <class T, class... Arguments>
Started start(Arguments&&... arguments)
{
    return std::unique_ptr<Gesture>(std::make_unique<T>(std::forward<Arguments>(arguments)...));
}

inline Started finished()
{
    return std::unique_ptr<Gesture>();
}

/// The pointer's place on the current layer, which may be shifted.
inline QPointF pointOnLayer(MapEditor& editor, const Pointer& pointer)
{
    const Layer* layer = editor.currentLayer();
    return pointer.position - (layer ? editor.geometry().shiftOf(layer->id) : QPointF());
}

inline Cell cellUnder(MapEditor& editor, const Pointer& pointer)
{
    return editor.geometry().projection().cellAt(pointOnLayer(editor, pointer));
}

} // namespace tw
