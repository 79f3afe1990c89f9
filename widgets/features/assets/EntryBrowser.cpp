#include "widgets/features/assets/EntryBrowser.h"

#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"

#include <QHeaderView>
#include <QShortcut>

namespace tw {

EntryBrowser::EntryBrowser(const Formats& formats, Listeners listeners)
    : m_listeners(std::move(listeners)), m_model(new EntryModel(formats, this)), m_count(hintLabel()),
      m_hint(hintLabel())
{
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->addAction(faintIcon("search"), QLineEdit::LeadingPosition);
    m_count->setWordWrap(false);
    m_hint->setAlignment(Qt::AlignCenter);
    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(8, 6, 10, 6);
    row->addWidget(m_filter, 1);
    row->addWidget(m_count);
    setUpViews();
    m_pages->addWidget(m_hint);
    m_pages->addWidget(m_views);
    fillWith(*this, {top, m_pages});

    const auto enterList = [this] {
        if (currentEntry() < 0)
            m_table->setCurrentIndex(m_model->index(0, 0));
        m_views->currentWidget()->setFocus();
    };
    new QShortcut(Qt::Key_Down, m_filter, this, enterList, Qt::WidgetShortcut);
    connect(m_filter, &QLineEdit::textChanged, this, &EntryBrowser::query);
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &EntryBrowser::query);
    connect(m_model, &QAbstractItemModel::modelReset, this, &EntryBrowser::showRows);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, m_listeners.onSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { m_listeners.onCurrent(m_lastEntry = currentEntry()); });
}

void EntryBrowser::setUpViews()
{
    for (QAbstractItemView* view : std::initializer_list<QAbstractItemView*>{m_table, m_grid}) {
        view->setModel(m_model);
        view->setFrameShape(QFrame::NoFrame);
        view->setSelectionMode(QAbstractItemView::ExtendedSelection);
        view->setSelectionBehavior(QAbstractItemView::SelectRows);
        view->setDragDropMode(QAbstractItemView::DragOnly);
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
        view->setTextElideMode(Qt::ElideMiddle);
        view->setTabKeyNavigation(false);
        connect(view, &QAbstractItemView::activated, this, m_listeners.onActivated, Qt::QueuedConnection);
        m_views->addWidget(view);
    }
    m_grid->setSelectionModel(m_table->selectionModel());
    m_grid->setAccessibleName(Tr::tr("Thumbnails"));
    m_grid->setViewMode(QListView::IconMode);
    m_grid->setMovement(QListView::Static);
    m_grid->setDragEnabled(true);
    m_grid->setResizeMode(QListView::Adjust);
    m_grid->setLayoutMode(QListView::Batched);
    m_grid->setBatchSize(20000);
    m_grid->setUniformItemSizes(true);
    m_grid->setIconSize({EntryModel::thumbnailSide, EntryModel::thumbnailSide});
    m_grid->setGridSize(m_grid->iconSize() + QSize(36, fontMetrics().height() + 22));

    m_table->setAccessibleName(Tr::tr("Entries"));
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setIconSize({16, 16});
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    QHeaderView& header = *m_table->horizontalHeader();
    header.setSectionResizeMode(EntryModel::Name, QHeaderView::Stretch);
    for (const int column : {EntryModel::Size, EntryModel::PackedSize})
        header.resizeSection(column,
                             fontMetrics().horizontalAdvance(QLocale().formattedDataSize(888'888, 1)) + 16);
    header.resizeSection(EntryModel::Type, fontMetrics().horizontalAdvance("doom-textures") + 16);
    header.setHighlightSections(false);
    // Otherwise the header asks for every row whether its column is selected.
    header.setSelectionModel(new QItemSelectionModel(m_model, &header));
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorShown(true);
    header.setSortIndicatorClearable(true);
    disconnect(&header, &QHeaderView::sectionPressed, m_table, nullptr);
}

void EntryBrowser::show(const SharedArchive& archive, const QString& folder,
                        const QList<SharedArchive>& others)
{
    if (archive != m_wanted) {
        const bool isNextVersion =
            archive && m_wanted && !others.contains(m_wanted) && others.size() == m_others.size();
        // Only removing moves entries, and the one that follows then takes its turn.
        m_lastEntry = isNextVersion ? std::min(m_lastEntry, archive->count() - 1) : -1;
        m_wanted = archive;
        if (!isNextVersion)
            m_filter->clear();
    }
    m_folder = folder;
    m_others = others;
    query();
    if (!archive)
        showRows();
}

void EntryBrowser::selectEntry(int entry)
{
    m_lastEntry = entry;
    m_filter->clear();
    query();
}

void EntryBrowser::query()
{
    const QHeaderView& header = *m_table->horizontalHeader();
    const int column = header.sortIndicatorSection();
    m_model->show(m_wanted,
                  {m_folder, m_filter->text(), static_cast<EntryQuery::Order>(column + 1),
                   column >= 0 && header.sortIndicatorOrder() == Qt::DescendingOrder},
                  m_others);
}

void EntryBrowser::showRows()
{
    const int rows = m_model->rowCount({});
    m_filter->setEnabled(m_wanted != nullptr);
    m_count->setText(m_wanted ? compose(Tr::tr("%1 of %2 entries", nullptr, m_wanted->count()),
                                        QLocale().toString(rows), QLocale().toString(m_wanted->count()))
                              : QString());
    m_hint->setText(!m_wanted
                        ? Tr::tr("Drop a game's archive here, or open one with Ctrl+Shift+O.\n\nZIP and PK3, "
                                 "Quake, Fez and Outcast PAK, Doom WAD, Build GRP, Valve VPK, Godot PCK")
                    : m_filter->text().isEmpty() ? QString()
                                                 : Tr::tr("No entry here matches the filter."));
    m_pages->setCurrentIndex(rows > 0 ? 1 : 0);
    if (const int row = m_model->rowOf(m_lastEntry); row >= 0) {
        m_table->setCurrentIndex(m_model->index(row, 0));
        auto* view = static_cast<QAbstractItemView*>(m_views->currentWidget());
        view->doItemsLayout();
        view->scrollTo(view->currentIndex(), QAbstractItemView::PositionAtCenter);
    } else {
        m_listeners.onCurrent(-1);
    }
    m_listeners.onSelection();
}

void EntryBrowser::setThumbnails(bool areShown)
{
    m_model->setThumbnails(areShown);
    QAbstractItemView* view = areShown ? static_cast<QAbstractItemView*>(m_grid) : m_table;
    m_views->setCurrentWidget(view);
    // The size of its items was taken while they were rows.
    view->setIconSize({});
    view->setIconSize(areShown ? QSize(EntryModel::thumbnailSide, EntryModel::thumbnailSide) : QSize(16, 16));
    view->scrollTo(view->currentIndex());
}

void EntryBrowser::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void EntryBrowser::setContextActions(const QList<QAction*>& actions)
{
    m_table->addActions(actions);
    m_grid->addActions(actions);
}

int EntryBrowser::currentEntry() const
{
    const QModelIndex current = m_table->selectionModel()->currentIndex();
    return current.isValid() ? m_model->entryAt(current.row()) : -1;
}

std::vector<int> EntryBrowser::selectedEntries() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    for (int& row : rows)
        row = m_model->entryAt(row);
    return rows;
}

} // namespace tw
