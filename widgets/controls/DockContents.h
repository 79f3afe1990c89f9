/// Laying out what a dock holds.
#pragma once

#include <QAction>
#include <QPushButton>
#include <QToolBar>
#include <QWidget>

namespace tw {

/// The row of small buttons at the foot of a dock.
QToolBar* dockButtons(const QList<QAction*>& actions);
/// Shows the text of these buttons beside their icons.
void labelButtons(QToolBar& bar, const QList<QAction*>& actions);
/// Stacks the widgets without margins.
void fillWith(QWidget& holder, const QList<QWidget*>& widgets);
/// Shows the dock that holds the widget.
void revealDock(QWidget& content);
/// Runs the action, and is enabled when that is.
QPushButton* actionButton(QAction* action);

} // namespace tw
