/// Notices when an open file, or a map's tileset, template or image, changes on disk, and has it reloaded.
/// Unsaved work is never replaced.
#pragma once

#include "widgets/shell/Shell.h"

#include <QFileSystemWatcher>

namespace tw {

class LinkedFileWatcher : public QObject {
public:
    explicit LinkedFileWatcher(Shell& shell);

private:
    /// With those that stand in for tilesets and templates.
    QList<MapDocument*> maps() const;
    QList<Document*> followed() const;
    void follow(Document& document);
    void followAsepriteFiles(MapDocument& document);
    bool isNew(const MapDocument& document, const QString& sprite) const;
    void watchOpenFiles();

    Shell& m_shell;
    /// The last version of each file, and whether its document had changes then.
    QHash<QString, std::pair<FileStamp, bool>> m_seen;
    QHash<std::pair<const MapDocument*, QString>, FileStamp> m_seenSprites;
    QFileSystemWatcher m_watcher;
    /// A paint program writes in several steps; this waits for the last.
    QTimer m_settle;
};

} // namespace tw
