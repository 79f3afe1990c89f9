/// Renames or moves a file of a game, and keeps the paths that lead to it and from it.
#pragma once

#include "core/project/Rewrite.h"

namespace tw {

class FileMove {
public:
    /// `files` are the maps, tilesets and templates that may refer to it. Worlds are looked for near it.
    static Result<FileMove> plan(const Formats& formats, const QStringList& files, const QString& from,
                                 const QString& to, Progress& progress);

    const QString& from() const { return m_from; }
    const QString& to() const { return m_to; }
    /// The other files that change.
    QStringList referrers() const { return m_references.paths(); }

    /// Both are whole or not at all.
    Status apply() const;
    Status undo() const;

private:
    QString m_from;
    QString m_to;
    Rewrite m_references;
    /// Of the file itself in another folder, where its own paths are spelled otherwise.
    Rewrite m_own;
};

} // namespace tw
