/// Custom properties of maps, layers, tilesets, tiles and objects.
#pragma once

#include "core/base/Result.h"
#include "core/map/Extras.h"

#include <QColor>

#include <functional>

namespace tw {

struct Property {
    enum class Type { String, Int, Float, Bool, Color, File, Object, Class, List, Unknown };

    /// Empty for an item of a list.
    QString name;
    /// As files spell it, so that a type from a newer Tiled survives.
    QString typeName = QStringLiteral("string");
    /// Spelled as in TMX, except that a file is an absolute path.
    QString value = {};
    /// The class or enum of the project that the value belongs to.
    QString customType = {};
    /// The members of a class, or the items of a list.
    QList<Property> members = {};
    Extras extras = {};

    /// A property with its type's default value.
    static Property make(const QString& name, Type type);
    Type type() const;
    bool hasMembers() const { return type() == Type::Class || type() == Type::List; }

    bool operator==(const Property& other) const;
};

/// Shared between copies, so that copying an object is cheap.
using Properties = QList<Property>;

QString nameOf(Property::Type type);
const Property* findProperty(const Properties& properties, const QString& name);
/// Empty where there is none.
QString propertyValue(const Properties& properties, const QString& name);
/// Replaces the property of that name, or adds it where Tiled's alphabetical order puts it.
void putProperty(Properties& properties, const Property& property);
/// Visits the members of classes and lists too.
void forEachProperty(Properties& properties, const std::function<void(Property&)>& visit);

void forEachProperty(const Properties& properties, const std::function<void(const Property&)>& visit);

/// What a user typed, spelled as it is stored, or why it is not a value of that type.
Result<QString> parseValue(Property::Type type, const QString& typed);

/// Reads #RRGGBB or #AARRGGBB, with or without the #. Anything else gives an invalid colour.
QColor parseColor(const QString& text);
/// Empty for an invalid colour.
QString colorText(const QColor& color);

} // namespace tw
