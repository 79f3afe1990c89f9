#include "widgets/features/assets/AssetsWorkspace.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"

#include <QScreen>

namespace tw {

AssetsWorkspace::AssetsWorkspace(Shell& shell)
    : QObject(&shell), m_shell(shell), m_archives(new ArchiveTree(this)),
      m_tree(new DockTree(Tr::tr("Archives"), Tr::tr("Open archives are listed here.")))
{
    const auto refresh = [&shell] { shell.actions().refresh(); };
    const auto showEntry = [this](int entry) {
        m_preview->show(entry < 0 ? nullptr : currentArchive(), entry, m_archives->all());
    };
    m_preview = new PreviewPanel(shell.formats(), shell.settings(), refresh);
    m_browser = new EntryBrowser(shell.formats(), {showEntry, refresh, [this] { m_onActivated(); }});
    m_workspace = &shell.addWorkspace("assets", Tr::tr("Assets"), m_browser);
    m_workspace->addDock(makeDock("archives", Tr::tr("Archives"), m_tree), Qt::LeftDockWidgetArea, 1, 230);
    m_workspace->addDock(makeDock("preview", Tr::tr("Preview"), m_preview), Qt::RightDockWidgetArea, 1,
                         std::clamp(shell.screen()->availableSize().width() / 3, 390, 700));
    m_tree->setModel(m_archives);
    shell.addDocumentView(*m_workspace, [this] { return currentDocument(); });
    shell.addRestorer(
        {ArchiveDocument::kind, [this](const UnsavedWork& work) { return restore(work.file); }});
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &AssetsWorkspace::showCurrent);
    connect(&shell, &Shell::documentSaved, this, [this](const Document* saved) {
        if (const int row = isInArchive(saved->path()) ? rowOf(fileHolding(saved->path())) : -1; row >= 0)
            m_archives->at(row).document->followSavedEntries();
    });
    showCurrent();
}

QString AssetsWorkspace::currentFolder() const
{
    return currentRow() < 0 ? QString() : m_archives->folderOf(m_tree->currentIndex()).path;
}

void AssetsWorkspace::showCurrent()
{
    m_browser->show(currentRow() < 0 ? nullptr : m_archives->at(currentRow()).archive, currentFolder(),
                    m_archives->all());
}

int AssetsWorkspace::rowOf(const QString& location) const
{
    for (int row = 0; row < m_archives->count(); ++row)
        if (m_archives->at(row).archive->path() == location)
            return row;
    return -1;
}

SharedArchive AssetsWorkspace::open(const QString& location,
                                    const std::function<Result<SharedArchive>()>& open)
{
    int row = rowOf(location);
    if (row < 0) {
        std::vector<Folder> folders;
        const Result<SharedArchive> opened =
            waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(location)),
                    [&](const Cancel& cancel) -> Result<SharedArchive> {
                        Result<SharedArchive> archive = open();
                        if (cancel.stop_requested())
                            return cancelled(location);
                        if (archive)
                            folders = foldersOf(**archive);
                        return archive;
                    });
        if (!opened) {
            m_shell.reportUnopened(opened.problem());
            return nullptr;
        }
        // A numbered part leads to another file.
        if (rowOf((*opened)->path()) >= 0)
            return this->open((*opened)->path(), open);
        m_shell.addRecentFile(location);
        const std::vector<ArchiveEntry>& entries = (*opened)->entries();
        const auto isFaulty = [](const ArchiveEntry& entry) { return !entry.fault.isEmpty(); };
        if (const auto first = std::ranges::find_if(entries, isFaulty); first != entries.end())
            emit m_shell.problemFound(
                {location, compose(Tr::tr("%n entries cannot be read, such as %1: %2", nullptr,
                                          std::ranges::count_if(entries, isFaulty)),
                                   first->name, first->fault)});
        row = m_archives->count();
        add(*opened, std::move(folders));
    }
    select(row);
    m_browser->focusFilter();
    return m_archives->at(row).archive;
}

void AssetsWorkspace::select(int row, const QString& folder)
{
    m_shell.showWorkspace(*m_workspace);
    m_tree->setCurrentIndex(m_archives->indexOf(row, folder));
    m_tree->expand(m_archives->indexOf(row, {}));
}

void AssetsWorkspace::close(int row)
{
    m_archives->remove(row);
    if (m_archives->count() > 0)
        select(std::max(0, row - 1));
    else
        showCurrent();
}

ArchiveDocument& AssetsWorkspace::add(const SharedArchive& archive, std::vector<Folder> folders)
{
    m_archives->add(
        {std::make_unique<ArchiveDocument>(m_shell.store(), archive), archive, std::move(folders)});
    ArchiveDocument& document = *m_archives->at(m_archives->count() - 1).document;
    connect(&document, &Document::stateChanged, this, [this, &document] { follow(document); });
    // So that its file is watched.
    emit m_shell.store()->stateChanged(&document);
    return document;
}

void AssetsWorkspace::follow(const Document& document)
{
    const int row = currentRow();
    const QString folder = currentFolder();
    m_archives->refresh(m_archives->rowOf(&document));
    if (row < 0)
        return;
    m_tree->setCurrentIndex(m_archives->indexOf(row, folder));
    m_tree->expand(m_archives->indexOf(row, {}));
    m_shell.actions().refresh();
}

Status AssetsWorkspace::restore(const SourceFile& work)
{
    const Result<std::pair<SharedArchive, SharedArchive>> versions =
        waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(work.path)),
                [&](const Cancel&) { return ArchiveDocument::recovered(m_shell.formats(), work); });
    if (!versions)
        return versions.problem();
    const auto& [base, edited] = *versions;
    const int row = m_archives->rowOf(m_shell.store()->find(work.path));
    ArchiveDocument& document = row < 0 || m_archives->at(row).document->isModified()
                                    ? add(base, foldersOf(*base))
                                    : *m_archives->at(row).document;
    document.change(Tr::tr("Recover"), edited);
    select(m_archives->rowOf(&document));
    return Done{};
}

} // namespace tw
