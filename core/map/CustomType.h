/// The classes and enums that a project defines.
#pragma once

#include "core/map/Property.h"

#include <QColor>
#include <QJsonObject>
#include <QStringList>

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

    /// Of the objects of a class; invalid where it has none.
    QColor color() const { return QColor(json.value("color").toString()); }
    /// A property of this type, with its default value.
    Property make(const QString& propertyName) const;
    QStringList chosenIn(const QString& value) const;
    QString valueOf(const QStringList& chosen) const;

    bool operator==(const CustomType&) const = default;
};

using CustomTypes = QList<CustomType>;

const CustomType* findType(const CustomTypes& types, const QString& name);
/// The members of that class, with their defaults; none for any other name.
Properties classDefaults(const CustomTypes& types, const QString& className);

} // namespace tw
