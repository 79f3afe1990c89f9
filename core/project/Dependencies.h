/// All the files that a map needs, and which of them may be passed on with it.
#pragma once

#include "core/formats/Formats.h"

#include <QSet>

namespace tw {

/// A property can name any file of the user's, also in a stranger's map. So such a file is passed on only
/// from inside the project, with links resolved, and never a hidden one. That holds too for what is named as
/// an image and is none.
struct Sharing {
    /// Further folders to pass files on from, and single files that the user has chosen.
    QStringList roots = {};
    QSet<QString> chosen = {};
};

struct Dependency {
    enum class Fate { Shared, Missing, Outside, Hidden, Folder };

    QString path;
    Fate fate = Fate::Shared;
    /// Of a map, a tileset or a template that is shared.
    std::optional<Content> content = {};

    /// Why it is not shared, as a clause.
    QString reason() const;
};

/// The map, and then by path its tilesets, templates, images and the files that properties name, with all
/// that those need in turn. What a file needs that is not shared itself is not listed.
Result<QList<Dependency>> dependenciesOf(const Formats& formats, const QString& mapPath,
                                         const Sharing& sharing = {});

} // namespace tw
