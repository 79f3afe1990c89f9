/// A list over the window that narrows as the user types.
#pragma once

#include "widgets/shell/ActionTable.h"

namespace tw {

struct QuickItem {
    /// Items whose name begins with what was typed come first.
    QString name;
    QString label;
    QString detail;
    bool isEnabled = true;
    std::function<void()> run = {};
};

void showQuickList(QWidget& window, const QString& prompt, QList<QuickItem> items);

/// Finds any action.
void showCommandPalette(QWidget& window, const ActionTable& actions);

} // namespace tw
