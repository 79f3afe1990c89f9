#include "widgets/features/assets/AssetsWorkspace.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"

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
    m_workspace->addDock(makeDock("preview", Tr::tr("Preview"), m_preview), Qt::RightDockWidgetArea, 1, 390);
    m_tree->setModel(m_archives);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &AssetsWorkspace::showCurrent);
    showCurrent();
}

QString AssetsWorkspace::currentFolder() const
{
    return currentRow() < 0 ? QString() : m_archives->folderOf(m_tree->currentIndex()).path;
}

void AssetsWorkspace::showCurrent()
{
    m_browser->show(currentRow() < 0 ? nullptr : m_archives->at(currentRow()).current(), currentFolder(),
                    m_archives->all());
}

void AssetsWorkspace::open(const QString& location, const std::function<Result<SharedArchive>()>& open)
{
    const QList<SharedArchive> all = m_archives->all();
    const auto row = static_cast<int>(std::ranges::find(all, location, &Archive::path) - all.begin());
    if (row == all.size()) {
        Result<OpenArchive> opened = waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(location)),
                                             [&](const Cancel& cancel) -> Result<OpenArchive> {
                                                 const Result<SharedArchive> archive = open();
                                                 return cancel.stop_requested() ? cancelled(location)
                                                        : archive ? Result(OpenArchive(*archive))
                                                                  : archive.problem();
                                             });
        if (!opened) {
            m_shell.reportUnopened(opened.problem());
            return;
        }
        const std::vector<ArchiveEntry>& entries = opened->current()->entries();
        const auto isFaulty = [](const ArchiveEntry& entry) { return !entry.fault.isEmpty(); };
        if (const auto first = std::ranges::find_if(entries, isFaulty); first != entries.end())
            emit m_shell.problemFound(
                {location, compose(Tr::tr("%n entries cannot be read, such as %1: %2", nullptr,
                                          std::ranges::count_if(entries, isFaulty)),
                                   first->name, first->fault)});
        m_archives->add(std::move(*opened));
    }
    select(row);
    m_browser->focusFilter();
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

void AssetsWorkspace::setVersions(int row, const QList<SharedArchive>& versions)
{
    const QString folder = currentFolder();
    m_archives->setVersions(row, versions);
    select(row, folder);
}

} // namespace tw
