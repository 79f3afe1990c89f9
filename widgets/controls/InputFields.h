/// Fields for numbers and searches.
#pragma once

#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

namespace tw {

QSpinBox* spinBox(int lowest, int highest, int value, const QString& suffix = {});
/// For a count of cells.
QSpinBox* cellsBox(int lowest, int highest, int value);
QLineEdit* searchBox(const QString& prompt);
/// Two widgets side by side in one row of a form, with a sign between them.
QLayout* pairOf(QWidget* first, const QString& between, QWidget* second);
/// Commits a value that is still being typed into a tree, so that what happens next sees it.
void finishTyping();

} // namespace tw
