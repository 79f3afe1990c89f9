/// Actions that come and go with a project, such as its commands.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

class PassingActions {
public:
    explicit PassingActions(Shell& shell) : m_shell(shell) {}

    /// Keys that the user has chosen win. Those that another action has are left out, and `clashes` says so.
    QAction* add(Menu menu, Action action, QStringList& clashes);
    void clear();

private:
    Shell& m_shell;
    QList<QAction*> m_actions;
};

} // namespace tw
