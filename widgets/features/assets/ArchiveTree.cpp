#include "widgets/features/assets/ArchiveTree.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"

namespace tw {

QList<SharedArchive> ArchiveTree::all() const
{
    QList<SharedArchive> archives;
    for (const OpenArchive& open : m_archives)
        archives.append(open.archive);
    return archives;
}

void ArchiveTree::add(OpenArchive archive)
{
    beginInsertRows({}, count(), count());
    m_archives.push_back(std::move(archive));
    endInsertRows();
}

void ArchiveTree::remove(int row)
{
    beginResetModel();
    m_archives.erase(m_archives.begin() + row);
    endResetModel();
}

int ArchiveTree::rowOf(const Document* document) const
{
    for (int row = 0; row < count(); ++row)
        if (at(row).document.get() == document)
            return row;
    return -1;
}

void ArchiveTree::refresh(int row)
{
    beginResetModel();
    OpenArchive& open = m_archives[row];
    open.archive = open.document->value();
    open.folders = foldersOf(*open.archive);
    endResetModel();
}

QModelIndex ArchiveTree::indexAt(int archive, int folder) const
{
    return createIndex(folder == 0 ? archive : at(archive).folders[folder].row, 0,
                       folder * mostArchives + archive);
}

QModelIndex ArchiveTree::indexOf(int row, const QString& folder) const
{
    const std::vector<Folder>& folders = at(row).folders;
    const auto found = std::ranges::find(folders, folder, &Folder::path);
    return indexAt(row, found == folders.end() ? 0 : static_cast<int>(found - folders.begin()));
}

QModelIndex ArchiveTree::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return parent.isValid() ? indexAt(archiveOf(parent), folderOf(parent).children[row]) : indexAt(row, 0);
}

QModelIndex ArchiveTree::parent(const QModelIndex& index) const
{
    return index.isValid() && folderOf(index).parent >= 0 ? indexAt(archiveOf(index), folderOf(index).parent)
                                                          : QModelIndex();
}

int ArchiveTree::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? static_cast<int>(folderOf(parent).children.size()) : count();
}

QVariant ArchiveTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const OpenArchive& open = at(archiveOf(index));
    const Folder& folder = folderOf(index);
    const bool isRoot = folder.parent < 0;
    switch (role) {
    case Qt::DisplayRole:
        return isRoot ? fileNameOf(open.archive->path()) + (open.document->isModified() ? " •" : "")
                      : printable(folder.name());
    case Qt::DecorationRole: return icon(isRoot ? "archive" : "folder");
    case Qt::ToolTipRole:
        return plainToolTip(compose(Tr::tr("%1\n%n entries", nullptr, folder.entryCount),
                                    isRoot ? open.archive->path() : folder.path));
    default: return {};
    }
}

} // namespace tw
