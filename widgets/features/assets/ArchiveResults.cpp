#include "widgets/features/assets/ArchiveResults.h"

#include "core/archives/Searching.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Waiting.h"

#include <QFileDialog>
#include <QHeaderView>

namespace tw {

ArchiveResults::ArchiveResults(AssetsWorkspace& assets) : m_assets(assets), m_summary(hintLabel())
{
    m_text->setAccessibleName(Tr::tr("Find in Archives"));
    m_summary->setWordWrap(false);
    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(8, 2, 10, 6);
    row->addWidget(m_text, 1);
    row->addWidget(m_summary);
    fillWith(*this, {top, m_list});
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->setTextElideMode(Qt::ElideMiddle);
    connect(m_text, &QLineEdit::returnPressed, this, &ArchiveResults::search);
    m_list->onChosen([this](int number) { goTo(m_found.value(number)); });
}

void ArchiveResults::beginSearch()
{
    revealDock(*this);
    m_text->setFocus();
    m_text->selectAll();
}

void ArchiveResults::search()
{
    if (m_text->text().isEmpty())
        return;
    qsizetype unread = 0;
    QList<SharedArchive> archives = m_assets.archives().all();
    std::ranges::stable_partition(
        archives, [this](const SharedArchive& each) { return each == m_assets.currentArchive(); });
    const Result<QList<Found>> found = waitWithProgress(
        m_assets.shell(), Tr::tr("Find in Archives"),
        [&, text = m_text->text()](Progress& progress) -> Result<QList<Found>> {
            QList<Found> all;
            for (const SharedArchive& archive : archives) {
                const EntrySearch search = searchEntries(*archive, text, progress);
                unread += search.failures.size();
                for (const auto& [index, line, excerpt] : search.matches)
                    all.append({archive->path(), archive->entries()[index].shownPath(), index,
                                excerpt.isEmpty() ? Tr::tr("in its name")
                                : line == 0       ? excerpt
                                                  : compose("%1: %2", line, excerpt)});
            }
            return progress.cancel.stop_requested() ? Result<QList<Found>>(cancelled({})) : all;
        });
    if (found)
        list(*found, Tr::tr("Found in %n entries", nullptr, found->size()) +
                         (unread == 0 ? QString() : "; " + Tr::tr("%n could not be read", nullptr, unread)));
}

void ArchiveResults::compare()
{
    Shell& shell = m_assets.shell();
    const SharedArchive after = m_assets.currentArchive();
    const QString own = fileHolding(after->path());
    const QString path = QFileDialog::getOpenFileName(
        &shell, compose(Tr::tr("Compare %1 with an Earlier Version"), fileNameOf(after->path())),
        QFileInfo::exists(own + ".orig") ? own + ".orig" : own);
    if (path.isEmpty())
        return;
    const Result<QList<Found>> found =
        waitWithProgress(shell, Tr::tr("Comparing"), [&](Progress& progress) -> Result<QList<Found>> {
            const Result<SharedArchive> before = shell.formats().locations().openArchive(path);
            const auto differences = before ? compareArchives(**before, *after, progress) : before.problem();
            if (!differences)
                return differences.problem();
            QList<Found> all;
            for (const auto& [kind, was, is] : *differences) {
                const QString old = was < 0 ? QString() : (*before)->entries()[was].shownPath();
                const QString text =
                    QStringList{Tr::tr("Added"), Tr::tr("Removed"), Tr::tr("Changed"),
                                compose(Tr::tr("Renamed from %1"), old)}[static_cast<int>(kind)];
                all.append(is < 0 ? Found{path, old, was, text}
                                  : Found{after->path(), after->entries()[is].shownPath(), is, text});
            }
            return all;
        });
    if (!shell.check(found))
        return;
    m_text->clear();
    list(*found, compose(Tr::tr("%n entries differ from %1", nullptr, found->size()), fileNameOf(path)));
}

void ArchiveResults::list(const QList<Found>& found, const QString& summary)
{
    m_found = found;
    m_summary->setText(summary);
    m_list->showRows(found.size(), [found](int row) {
        return RowList::Row{
            {printable(found[row].entry), printable(found[row].text), fileNameOf(found[row].path)}};
    });
    revealDock(*this);
}

void ArchiveResults::goTo(const Found& found)
{
    const Locations& locations = m_assets.shell().formats().locations();
    const SharedArchive archive =
        m_assets.open(found.path, [&] { return locations.openArchive(found.path); });
    if (!archive)
        return;
    // It may have been edited since.
    const bool isInPlace =
        found.index < archive->count() && archive->entries()[found.index].shownPath() == found.entry;
    m_assets.browser().selectEntry(isInPlace ? found.index : archive->find(found.entry).value_or(-1));
    m_list->setFocus();
}

} // namespace tw
