/// Tiled's project file: the folders of a game, its automapping rules, and its classes and enums.
#pragma once

#include "core/map/CustomType.h"
#include "core/vfs/Files.h"

#include <QJsonObject>

namespace tw {

class Formats;

struct Project {
    static constexpr auto extension = "tiled-project";

    /// Empty while none is open.
    QString path;
    QStringList folders;
    QString rulesFile;
    CustomTypes types;
    QJsonObject json;
    /// As it was read.
    SourceFile source;

    static Result<Project> read(const SourceFile& file);
    static Result<Project> open(const QString& path);
    /// As a new file.
    QByteArray bytes() const;
    /// Its file with only the changes written anew.
    Result<QByteArray> patchedBytes(const Formats& formats) const;

    /// Where its extensions lie, whether or not there are any; empty without a project.
    QString extensionsFolder() const;
    /// What extensions see as `tiled.project`.
    QVariantMap forExtensions() const;
    /// Whether the file lies below the project's file or one of its folders.
    bool holds(const QString& file) const;
    /// All below its folders that have one of the extensions, sorted. Hidden folders and links are not
    /// entered.
    /// A list that is only for show can stop after `mostSeen` files of any kind.
    QStringList files(const QStringList& extensions,
                      qsizetype mostSeen = std::numeric_limits<qsizetype>::max()) const;
};

} // namespace tw
