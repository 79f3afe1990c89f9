/// The built-in values of a map, layer, object, tileset or tile, in a form that one editor can show.
#pragma once

#include "core/editing/edits/PropertyOwner.h"

namespace tw {

struct Attribute {
    /// The same in every language, such as "tile-width". Empty in a row that shows something else.
    QString id = {};
    QString label;
    Property::Type type = Property::Type::String;
    /// Spelled like a property of that type.
    QString value = {};
    /// Takes a value that `parseValue` accepted. Empty for an attribute that can only be read.
    std::function<Status(Map&, const QString&)> set = {};
    /// When not empty, the only values that it can have.
    QStringList choices = {};
};

std::vector<Attribute> attributesOf(const Map& map, PropertyOwner owner);
/// On each subject that has an attribute with that id.
Status setAttribute(Map& map, const QList<PropertyOwner>& owners, const QString& id, const QString& text);

} // namespace tw
