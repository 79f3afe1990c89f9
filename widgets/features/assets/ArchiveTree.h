/// The open archives and their folders, as a tree.
#pragma once

#include "core/archives/ArchiveDocument.h"
#include "core/archives/Listing.h"

#include <QAbstractItemModel>

namespace tw {

struct OpenArchive {
    std::unique_ptr<ArchiveDocument> document;
    /// The version that `folders` are of.
    SharedArchive archive;
    std::vector<Folder> folders;
};

class ArchiveTree : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    int count() const { return static_cast<int>(m_archives.size()); }
    const OpenArchive& at(int row) const { return m_archives[row]; }
    QList<SharedArchive> all() const;
    void add(OpenArchive archive);
    void remove(int row);
    /// -1 for none.
    int rowOf(const Document* document) const;
    /// Shows its document as that now is.
    void refresh(int row);

    /// The row of the archive that an index lies in; -1 for none.
    static int archiveOf(const QModelIndex& index)
    {
        return index.isValid() ? static_cast<int>(index.internalId() % mostArchives) : -1;
    }
    const Folder& folderOf(const QModelIndex& index) const
    {
        return at(archiveOf(index)).folders[index.internalId() / mostArchives];
    }
    /// The archive's root when it has no such folder.
    QModelIndex indexOf(int row, const QString& folder) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static constexpr quintptr mostArchives = 1 << 16;

    QModelIndex indexAt(int archive, int folder) const;

    std::vector<OpenArchive> m_archives;
};

} // namespace tw
