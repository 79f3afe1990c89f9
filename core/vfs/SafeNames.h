/// Turns the names in an archive into paths that are safe, and distinct, on every file system.
#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace tw {

class SafeNames {
public:
    /// Relative, without "..", and without what Windows forbids in a name.
    static QString sanitised(const QString& path);

    /// Reserves the folders of a sanitised path. Folders keep their names, so do this for all paths first.
    void addFoldersOf(const QString& path);
    /// The path, or one with "~2", "~3"... before its extension if a file or a folder has that name in any
    /// letter case.
    QString claim(const QString& path);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

} // namespace tw
