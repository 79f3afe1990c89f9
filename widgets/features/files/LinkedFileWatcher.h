/// Notices when a tileset, template or image of an open map changes on disk, and has it reloaded.
#pragma once

#include "widgets/shell/Shell.h"

#include <QFileSystemWatcher>

namespace tw {

class LinkedFileWatcher : public QObject {
public:
    explicit LinkedFileWatcher(Shell& shell);

private:
    void watchOpenMaps();

    Shell& m_shell;
    QFileSystemWatcher m_watcher;
    /// A paint program writes in several steps; this waits for the last.
    QTimer m_settle;
};

} // namespace tw
