#include "core/project/merge/FileTree.h"

#include "core/vfs/Paths.h"

namespace tw {

FileTree::FileTree(const GitRepository& git, const QString& tree) : m_git(git), m_tree(tree)
{
    // "MODE blob HASH\tNAME". Links and submodules have other modes.
    for (const QString& entry : git.lines({"ls-tree", "-r", "-z", tree}))
        if (entry.startsWith("100"))
            m_blobs[git.root() + u'/' + entry.section(u'\t', 1)] =
                entry.section(u'\t', 0, 0).section(u' ', 2);
}

QString FileTree::blobAt(const QString& path) const
{
    if (m_blobs.isEmpty() || path.isEmpty())
        return {};
    return m_blobs.value(m_blobs.contains(path) ? path : spelledAsOnDisk(path));
}

Result<SourceFile> FileTree::read(const Locations& locations, const QString& path) const
{
    const QString blob = blobAt(path);
    return m_git && !blob.isEmpty() ? m_git->read(blob, path) : locations.readFile(path);
}

QHash<QString, QString> FileTree::renamesTo(const FileTree& later) const
{
    QHash<QString, QString> renames;
    const auto stays = [&](const QString& path) { return later.m_blobs.contains(path); };
    if (!m_git || std::all_of(m_blobs.keyBegin(), m_blobs.keyEnd(), stays))
        return renames;
    const QStringList fields = m_git->lines(
        {"diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-status", m_tree, later.m_tree});
    for (qsizetype i = 0; i + 2 < fields.size(); i += 3)
        renames[m_git->root() + u'/' + fields[i + 1]] = m_git->root() + u'/' + fields[i + 2];
    return renames;
}

QStringList FileTree::changedSince(const FileTree& earlier) const
{
    QStringList paths;
    for (auto entry = m_blobs.begin(); entry != m_blobs.end(); ++entry)
        if (earlier.m_blobs.value(entry.key()) != *entry)
            paths.append(entry.key());
    paths.sort();
    return paths;
}

void FileTree::markConflict(const QString& path, const QString& blob)
{
    m_conflicts.insert(path);
    if (!blob.isEmpty())
        m_blobs[path] = blob;
}

} // namespace tw
