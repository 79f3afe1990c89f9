/// What Cut, Copy, Paste and Delete do in one panel. They go to the panel that has the focus.
#pragma once

#include <QWidget>

#include <functional>

namespace tw {

/// What is left out is not offered there.
struct EditCommands {
    /// Without it, they are offered all the time.
    std::function<bool()> hasSelection = {};
    /// Returns whether it did, so that a cut removes nothing that was not copied.
    std::function<bool()> copy = {};
    /// Gets the name for the step in the history.
    std::function<void(const QString& name)> remove = {};
    std::function<void()> paste = {};
    /// F2.
    std::function<void()> rename = {};
    /// The panel shows the map's own selection, so all four act on the map.
    bool areTheMaps = false;
};

/// They hold while the focus is on the widget or inside it.
void setEditCommands(QWidget& widget, EditCommands commands);
/// Those of the widget or the nearest one around it. A text field edits its text, and another list gives that
/// of its current row.
EditCommands editCommandsAt(QWidget* focus);

} // namespace tw
