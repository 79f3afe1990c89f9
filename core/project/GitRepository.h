/// Asks the program git about the work tree that a file lies in.
#pragma once

#include "core/vfs/Files.h"

namespace tw {

class GitRepository {
public:
    /// The folder need not exist yet.
    static Result<GitRepository> around(const QString& folder);

    /// The top of the work tree.
    const QString& root() const { return m_root; }
    /// What the command prints, if it succeeds. It runs in the root.
    Result<QByteArray> run(const QStringList& arguments, const QByteArray& input = {},
                           int highestSuccess = 0) const;
    /// Where git keeps a file of its own, such as MERGE_HEAD.
    QString ownPath(const QString& name) const;
    /// None where it fails.
    QStringList lines(const QStringList& arguments, const QByteArray& input = {}) const;
    /// A stored file as a checkout to `path` would write it. `blob` is any name that git knows it by.
    Result<SourceFile> read(const QString& blob, const QString& path) const;

private:
    explicit GitRepository(QString root) : m_root(std::move(root)) {}

    QString m_root;
};

} // namespace tw
