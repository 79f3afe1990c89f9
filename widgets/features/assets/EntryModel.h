/// The entries that a query finds in an archive. Types and thumbnails are found only for rows in view.
#pragma once

#include "core/archives/Listing.h"
#include "core/formats/Formats.h"
#include "widgets/controls/LatestJob.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QIcon>
#include <QTemporaryDir>

namespace tw {

class EntryModel : public QAbstractTableModel {
public:
    enum Column { Name, Size, PackedSize, Type, ColumnCount };
    static constexpr int thumbnailSide = 96;

    EntryModel(const Formats& formats, QObject* parent);

    /// The rows arrive a moment later. A null archive shows none.
    void show(const SharedArchive& archive, const EntryQuery& query, const QList<SharedArchive>& others);
    /// Switches between a name with its folder and a small icon, and a bare name under a thumbnail.
    void setThumbnails(bool areShown);

    /// That of the rows, which is the one last asked for once they have arrived.
    const SharedArchive& archive() const { return m_archive; }
    int entryAt(int row) const { return m_rows[row]; }
    /// -1 when the entry is not shown.
    int rowOf(int entry) const;

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    /// Extracts the entries into a folder that lasts as long as the program.
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    QString typeAt(int entry) const;
    QIcon thumbnailAt(int entry) const;
    void addThumbnail(int entry, const QImage& image);

    const Formats& m_formats;
    SharedArchive m_archive;
    QList<SharedArchive> m_others;
    QString m_folder;
    std::vector<int> m_rows;
    bool m_showsThumbnails = false;
    mutable QCache<int, QString> m_types{4096};
    /// A null icon while it is being made, or where there is none.
    mutable QCache<int, QIcon> m_thumbnails{1500};
    mutable std::optional<QTemporaryDir> m_dragged;
    mutable int m_requests = 0;
    mutable QThreadPool m_painters;
    LatestJob m_query;
};

} // namespace tw
