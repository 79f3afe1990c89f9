/// Ties the tree of archives, the browser and the preview together, and says what is selected.
#pragma once

#include "widgets/controls/DockTree.h"
#include "widgets/features/assets/ArchiveTree.h"
#include "widgets/features/assets/EntryBrowser.h"
#include "widgets/features/assets/PreviewPanel.h"
#include "widgets/shell/Shell.h"

namespace tw {

class AssetsWorkspace : public QObject {
public:
    explicit AssetsWorkspace(Shell& shell);

    Shell& shell() const { return m_shell; }
    Workspace& window() const { return *m_workspace; }
    ArchiveTree& archives() const { return *m_archives; }
    EntryBrowser& browser() const { return *m_browser; }
    PreviewPanel& preview() const { return *m_preview; }
    void setActivation(std::function<void()> onActivated) { m_onActivated = std::move(onActivated); }

    /// The row of the current archive, or -1.
    int currentRow() const { return ArchiveTree::archiveOf(m_tree->currentIndex()); }
    SharedArchive currentArchive() const { return m_browser->archive(); }
    /// Null for none.
    ArchiveDocument* currentDocument() const
    {
        return currentRow() < 0 ? nullptr : m_archives->at(currentRow()).document.get();
    }
    QString currentFolder() const;
    /// By archive: where dialogs for the user's own files start.
    QHash<QString, QString>& workingFolders() { return m_workingFolders; }

    /// Runs `open` on a worker and shows its archive. One that is already open is only brought to the front.
    /// Null if it fails.
    SharedArchive open(const QString& location, const std::function<Result<SharedArchive>()>& open);
    void close(int row);
    /// Brings back changes from before a crash.
    Status restore(const SourceFile& work);
    void select(int row, const QString& folder = {});

private:
    void showCurrent();
    ArchiveDocument& add(const SharedArchive& archive, std::vector<Folder> folders);
    void follow(const Document& document);
    int rowOf(const QString& location) const;

    Shell& m_shell;
    ArchiveTree* m_archives;
    DockTree* m_tree;
    PreviewPanel* m_preview;
    EntryBrowser* m_browser;
    Workspace* m_workspace;
    std::function<void()> m_onActivated;
    QHash<QString, QString> m_workingFolders;
};

} // namespace tw
