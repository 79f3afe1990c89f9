/// The middle of the Assets workspace: a filter over the entries, as a table or as a grid of thumbnails.
#pragma once

#include "widgets/controls/InputFields.h"
#include "widgets/features/assets/EntryModel.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QStackedWidget>
#include <QTableView>

namespace tw {

class EntryBrowser : public QWidget {
public:
    struct Listeners {
        /// With -1 when no entry is current.
        std::function<void(int entry)> onCurrent;
        std::function<void()> onSelection;
        std::function<void()> onActivated;
    };

    EntryBrowser(const Formats& formats, Listeners listeners);

    void show(const SharedArchive& archive, const QString& folder, const QList<SharedArchive>& others);
    bool showsThumbnails() const { return m_views->currentWidget() == m_grid; }
    void setThumbnails(bool areShown);
    void focusFilter();

    /// Of the archive that was last asked for, once its rows are there.
    void selectEntry(int entry);
    void setContextActions(const QList<QAction*>& actions);

    const SharedArchive& archive() const { return m_model->archive(); }
    int currentEntry() const;
    bool hasSelection() const { return m_table->selectionModel()->hasSelection(); }
    /// In the order that they are shown.
    std::vector<int> selectedEntries() const;

private:
    void setUpViews();
    void query();
    void showRows();

    Listeners m_listeners;
    EntryModel* m_model;
    QLineEdit* m_filter = searchBox(Tr::tr("Filter by name or type"));
    QLabel* m_count;
    QLabel* m_hint;
    QTableView* m_table = new QTableView;
    QListView* m_grid = new QListView;
    QStackedWidget* m_views = new QStackedWidget;
    QStackedWidget* m_pages = new QStackedWidget;
    SharedArchive m_wanted;
    QString m_folder;
    QList<SharedArchive> m_others;
    /// Stays current through filtering and sorting, where it is still shown.
    int m_lastEntry = -1;
};

} // namespace tw
