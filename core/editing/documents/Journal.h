/// The recovery files of one running editor: a locked folder, with a file for each piece of unsaved work.
#pragma once

#include "core/editing/documents/UnsavedWork.h"

#include <QLockFile>

namespace tw {

/// For one thread at a time.
class Journal {
public:
    /// Makes its own folder in `root` when there is first something to keep.
    Journal(const Formats& formats, QString root) : m_formats(formats), m_root(std::move(root)) {}
    /// Only a crash leaves the files behind.
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// All unsaved work, each under a name of the caller's that can be a file's. Files of any other are
    /// removed.
    Status keep(const QMap<QString, UnsavedWork>& unsaved);

private:
    struct Kept {
        UnsavedWork work;
        /// Changes are appended until they have taken as much room as the snapshot.
        qint64 room = 0;
    };

    Status keepOne(const QString& name, const UnsavedWork& work);

    const Formats& m_formats;
    QString m_root;
    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
    QMap<QString, Kept> m_kept;
};

/// What editors that are no longer running have left. While this lives, no other editor is offered the same.
class Leftovers {
public:
    explicit Leftovers(const QString& root);
    /// Removes the folders that have been emptied.
    ~Leftovers();
    Q_DISABLE_COPY_MOVE(Leftovers)

    const QStringList& files() const { return m_files; }

private:
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
    QStringList m_files;
};

} // namespace tw
