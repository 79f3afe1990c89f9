/// Notices when an open map, or its tileset, template or image, changes on disk, and has it reloaded. Unsaved
/// work is never replaced.
#pragma once

#include "widgets/shell/Shell.h"

#include <QFileSystemWatcher>

namespace tw {

class LinkedFileWatcher : public QObject {
public:
    explicit LinkedFileWatcher(Shell& shell);

private:
    void follow(MapDocument& document);
    void watchOpenMaps();

    Shell& m_shell;
    QHash<QString, FileStamp> m_reported;
    QFileSystemWatcher m_watcher;
    /// A paint program writes in several steps; this waits for the last.
    QTimer m_settle;
};

} // namespace tw
