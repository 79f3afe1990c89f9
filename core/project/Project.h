/// Tiled's project file: the folders of a game, its automapping rules, and its classes and enums.
#pragma once

#include "core/map/Property.h"
#include "core/vfs/Files.h"

#include <QJsonObject>

namespace tw {

struct CustomType {
    QString name;
    bool isClass = true;
    /// Of a class, with their defaults.
    Properties members = {};
    /// Of an enum. A number is the index of a value, or with flags has a bit for each.
    QStringList values = {};
    bool isNumber = false;
    bool isFlags = false;
    /// As it was read, for what we do not interpret.
    QJsonObject json = {};

    /// A property of this type, with its default value.
    Property make(const QString& propertyName) const;
    QStringList chosenIn(const QString& value) const;
    QString valueOf(const QStringList& chosen) const;
};

struct Project {
    static constexpr auto extension = "tiled-project";

    /// Empty while none is open.
    QString path;
    QStringList folders;
    QString rulesFile;
    QList<CustomType> types;
    QJsonObject json;
    FileStamp stamp;

    static Result<Project> read(const SourceFile& file);
    static Result<Project> open(const QString& path);
    /// That of the nearest folder above the file which has one; empty for none.
    static QString pathAround(const QString& file);
    QByteArray bytes() const;

    const CustomType* type(const QString& name) const;
    /// The members of that class; none for any other name.
    Properties membersOf(const QString& className) const;
    /// All below its folders that have one of the extensions, sorted. Hidden folders and links are not
    /// entered.
    /// A list that is only for show can stop after `mostSeen` files of any kind.
    QStringList files(const QStringList& extensions,
                      qsizetype mostSeen = std::numeric_limits<qsizetype>::max()) const;
};

} // namespace tw
