/// Tiled's world files, which lay maps out side by side.
#pragma once

#include "core/vfs/Files.h"

#include <QJsonObject>

#include <optional>

namespace tw {

struct World {
    struct Member {
        QString path;
        /// In pixels.
        QRect area;
    };

    QString path;
    QList<Member> members;
    bool showsOnlyNeighbours = false;
    QJsonObject json;

    /// Patterns are matched against the files beside it.
    static Result<World> read(const SourceFile& file);
    /// One in the map's folder, or in the one above, that has the map.
    static std::optional<World> around(const QString& mapPath);

    const Member* member(const QString& mapPath) const;
    /// The others that show beside the map.
    QList<Member> neighboursOf(const QString& mapPath) const;
    Problems missingMembers() const;
    /// The file, with the map added or moved there.
    QByteArray bytesWith(const QString& mapPath, const QRect& area) const;
};

} // namespace tw
