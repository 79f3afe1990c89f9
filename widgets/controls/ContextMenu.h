/// Menus for the right button, and for the Menu key.
#pragma once

#include <QMenu>

#include <functional>

namespace tw {

/// It deletes itself when it closes. One that stays empty is not shown.
void showContextMenu(QWidget& parent, QPoint place, const std::function<void(QMenu&)>& fill);
/// `fill` gets the place in the widget, or in its viewport if it has one.
void setContextMenu(QWidget& widget, const std::function<void(QMenu&, QPoint)>& fill);
/// Pointing at a disabled action then shows its status tip, which says what it needs.
void explainDisabledIn(QMenu& menu);

} // namespace tw
