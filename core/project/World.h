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
        /// A pattern puts it there, by the numbers in its name.
        bool isPlacedByName = false;

        friend bool operator==(const Member&, const Member&) = default;
    };

    QString path;
    /// Those that the file lists come first, in its order.
    QList<Member> members = {};
    bool showsOnlyNeighbours = false;
    QJsonObject json = {};
    /// The text that it was read from.
    QByteArray source = {};

    /// Patterns are matched against the files beside it.
    static Result<World> read(const SourceFile& file);
    static Result<World> open(const QString& path);
    /// One in the map's folder, or in the one above, that has the map.
    static std::optional<World> around(const QString& mapPath);
    static QList<World> allAround(const QString& mapPath);

    const Member* member(const QString& mapPath) const;
    /// Whether the map lies below it, beside one of its maps, or in its project.
    bool isInGameOf(const QString& mapPath) const;
    /// The others that show beside the map.
    QList<Member> neighboursOf(const QString& mapPath) const;
    Problems missingMembers() const;
    /// Adds a map that it does not list yet. One that it does is moved, and keeps the size that it states.
    void place(const QString& mapPath, const QRect& area);
    void remove(const QString& mapPath);
    /// What a file at `newPath` has to hold.
    Result<QJsonObject> jsonAt(const QString& newPath) const;
};

enum class Side { Left, Right, Above, Below };
/// Where the corner of a map of that size lies when it touches that side of `area`.
QPoint placeBeside(const QRect& area, Side side, QSize size);
/// Where the corner of a dragged map comes to rest: edge to edge or in line with another that is within
/// `reach`, and otherwise on its grid.
QPoint snappedPlace(const QRect& dragged, const QList<QRect>& others, QSize tileSize, int reach);

} // namespace tw
