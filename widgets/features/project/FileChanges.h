/// Changing many of a project's files from the window.
#pragma once

#include "core/project/Rewrite.h"
#include "widgets/shell/Shell.h"

namespace tw {

/// Changes to files on disk, of which the last can be taken back. Open maps then reload.
class FileChanges : public QObject {
public:
    explicit FileChanges(Shell& shell) : QObject(&shell), m_shell(shell) {}

    Shell& shell() const { return m_shell; }
    /// Those of the project, or without one those beside the current map, and all open maps.
    QStringList files() const;
    Result<Rewrite> plan(const QStringList& paths,
                         const std::function<void(const QString&, Content&)>& change) const;
    /// Refuses while an open map has unsaved changes, which would be left out.
    Status apply(const Rewrite& rewrite);
    /// Renames or moves a file, with the paths that lead to it. Its tab follows.
    Status move(const QString& from, const QString& to);
    /// As one change. It stops at the first that cannot move.
    Status moveInto(const QStringList& paths, const QString& folder);
    bool canUndo() const { return m_undo != nullptr; }
    void undo();

private:
    Status checkAllSaved() const;
    /// Runs `job` while the file has no tab.
    Status whileClosed(const QString& from, const QString& to, const std::function<Status()>& job);

    Shell& m_shell;
    std::function<Status()> m_undo;
};

} // namespace tw
