/// Labels and tips that show a user's text as it is.
#pragma once

#include <QLabel>
#include <QStandardItem>
#include <QWidget>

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
/// A row that shows a user's text as it is, with `data` in the user role.
QStandardItem* plainItem(const QString& text, const QVariant& data = {});
/// Such as "1:07.5", never rounded up.
QString clockText(double seconds, int decimals = 1);

} // namespace tw
