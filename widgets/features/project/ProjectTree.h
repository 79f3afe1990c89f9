/// A project's files as a tree, in which they are opened, made, renamed and dragged.
#pragma once

#include "widgets/controls/DockTree.h"
#include "widgets/features/project/FileChanges.h"

#include <QFileSystemWatcher>
#include <QStandardItemModel>

namespace tw {

class ProjectTree : public DockTree {
public:
    explicit ProjectTree(FileChanges& changes);

    /// Those of a game's files that are listed.
    static QStringList extensions(const Formats& formats);
    static constexpr int mostListed = 100'000;

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    QStandardItem* itemOfFolder(const QString& folder);
    QString folderAt(const QModelIndex& index) const;
    void fillMenu(QMenu& menu, const QModelIndex& index);
    /// Empty when the user cancels.
    QString askForPath(const QString& title, const QString& folder, const QString& name);
    void rename(const QString& path);
    void addMap(const QString& folder);
    void addFolder(const QString& folder);

    FileChanges& m_changes;
    Shell& m_shell;
    QStandardItemModel* m_files = new QStandardItemModel(this);
    QStringList m_paths;
    /// By their paths.
    QHash<QString, QStandardItem*> m_folders;
    /// Made here, and so listed while they are empty.
    QStringList m_newFolders;
    QSet<QString> m_expanded;
    QFileSystemWatcher m_watcher;
};

} // namespace tw
