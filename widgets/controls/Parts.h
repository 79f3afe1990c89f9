/// Small pieces that docks and dialogs share. Those that show a user's text keep it plain text.
#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolBar>

namespace tw {

QLabel* plainLabel(const QString& text = {});
/// Paler and wrapping, for a line that says what to do next.
QLabel* hintLabel(const QString& text = {});
/// The same in the middle of an empty view, from its paint event.
void paintHint(QWidget& view, const QString& text);
/// Chooses its rules in the style sheet.
void setRole(QWidget& widget, const char* role);
QString plainToolTip(const QString& text);
/// For a menu or a tab, where "&" would mark a shortcut.
QString plainMenuText(QString text);

QSpinBox* spinBox(int lowest, int highest, int value, const QString& suffix = {});
/// For a count of cells.
QSpinBox* cellsBox(int lowest, int highest, int value);
QLineEdit* searchBox(const QString& prompt);
/// Two widgets side by side in one row of a form, with a sign between them.
QLayout* pairOf(QWidget* first, const QString& between, QWidget* second);
/// The row of small buttons at the foot of a dock.
QToolBar* dockButtons(const QList<QAction*>& actions);
/// Shows the text of these buttons beside their icons.
void labelButtons(QToolBar& bar, const QList<QAction*>& actions);
/// Stacks the widgets without margins.
void fillWith(QWidget& holder, const QList<QWidget*>& widgets);

/// Shows the dock that holds the widget.
void revealDock(QWidget& content);

/// Commits a value that is still being typed into a tree, so that what happens next sees it.
void finishTyping();

} // namespace tw
