/// The dock that searches inside all open archives, and lists what differs between two.
#pragma once

#include "widgets/controls/RowList.h"
#include "widgets/features/assets/AssetsWorkspace.h"

namespace tw {

class ArchiveResults : public QWidget {
public:
    explicit ArchiveResults(AssetsWorkspace& assets);

    void beginSearch();
    /// Asks for the earlier version of the current archive.
    void compare();

private:
    struct Found {
        /// Of its archive.
        QString path;
        QString entry;
        int index = 0;
        QString text;
    };

    void search();
    void list(const QList<Found>& found, const QString& summary);
    void goTo(const Found& found);

    AssetsWorkspace& m_assets;
    QLineEdit* m_text = searchBox(Tr::tr("Type a text and press Enter, to find it inside all open archives"));
    QLabel* m_summary;
    RowList* m_list = new RowList(Tr::tr("Results"), {}, 3);
    QList<Found> m_found;
};

} // namespace tw
