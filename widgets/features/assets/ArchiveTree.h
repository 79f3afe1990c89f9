/// The open archives and their folders, as a tree.
#pragma once

#include "core/archives/Listing.h"

#include <QAbstractItemModel>

namespace tw {

struct OpenArchive {
    /// Each edit adds a version, and the last is the current one.
    QList<SharedArchive> versions;
    std::vector<Folder> folders;

    explicit OpenArchive(const SharedArchive& archive) : versions{archive}, folders(foldersOf(*archive)) {}
    const SharedArchive& current() const { return versions.last(); }
    bool isModified() const { return versions.size() > 1; }
};

class ArchiveTree : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    int count() const { return static_cast<int>(m_archives.size()); }
    const OpenArchive& at(int row) const { return m_archives[row]; }
    QList<SharedArchive> all() const;
    void add(OpenArchive archive);
    void remove(int row);
    /// Gives the archive other versions, of which the last is shown.
    void setVersions(int row, const QList<SharedArchive>& versions);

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
