/// Renames or moves a file of a game, and keeps the paths that lead to it and from it.
#pragma once

#include "core/project/Rewrite.h"

namespace tw {

class FileMove {
public:
    /// `files` are the maps, tilesets, templates and worlds that may refer to it. Worlds and lists of rules
    /// near it follow too.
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
    Status take(bool isBack) const;

    QString m_from;
    QString m_to;
    Rewrite m_references;
    /// Of the file itself in another folder, where its own paths are spelled otherwise.
    Rewrite m_own;
    /// A map's list of automapping rules, where its new folder has none.
    QString m_rules;
};

} // namespace tw
