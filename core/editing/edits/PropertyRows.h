/// The attributes and custom properties of a subject as a tree of rows, and the changes that a row offers.
#pragma once

#include "core/editing/edits/Attributes.h"
#include "core/map/CustomType.h"

#include <QSet>

namespace tw {

struct PropertyRow {
    Attribute attribute;
    bool isHeading = false;
    /// The indexes that lead to a custom property through its classes and lists; empty for other rows.
    QList<int> path = {};
    /// For a custom property: those that lead to it, and itself. One without a path is shown from a
    /// template, a tile or a class until it is given a value of its own.
    std::vector<Property> chain = {};
    /// With it, the value is one of these, or several.
    std::optional<CustomType> enumeration = {};
    QString typeName = {};
    int parent = -1;
    int position = 0;
    QList<int> children = {};

    bool hasMembers() const
    {
        return attribute.type == Property::Type::Class || attribute.type == Property::Type::List;
    }
    bool isInherited() const { return !chain.empty() && path.isEmpty(); }
};

struct PropertyRows {
    std::vector<PropertyRow> rows = {};
    /// Those without a parent.
    QList<int> top = {};

    /// `ofOthers` are shown as inherited ones are.
    static PropertyRows of(const Map& map, PropertyOwner owner, const QStringList& hiddenAttributes = {},
                           const Properties& ofOthers = {});
};

// These make the same change to each subject, and first give it the classes that it only inherited.

/// Into `holder` if that is a class or a list, and otherwise at the top. Returns the path in the first
/// subject.
Result<QList<int>> addPropertyRow(Map& map, const QList<PropertyOwner>& owners, const PropertyRow& holder,
                                  const Property& property);
/// At the top, in place of any that have the same names.
Status putPropertyRows(Map& map, const QList<PropertyOwner>& owners, const Properties& properties);
Status removePropertyRow(Map& map, const QList<PropertyOwner>& owners, const PropertyRow& row);
Status renamePropertyRow(Map& map, const QList<PropertyOwner>& owners, const PropertyRow& row,
                         const QString& name);
Status setPropertyRow(Map& map, const QList<PropertyOwner>& owners, const PropertyRow& row,
                      const QString& value);

/// The ids of the attributes, and the names of the properties, in which the others differ from the first.
struct Differences {
    QSet<QString> attributes;
    QSet<QString> properties;
    /// Those that the first lacks, up to a number that a panel can show.
    Properties ofOthers;

    static Differences among(const Map& map, const QList<PropertyOwner>& owners);
    bool holdFor(const PropertyRow& row) const
    {
        return row.chain.empty() ? attributes.contains(row.attribute.id)
                                 : findProperty(ofOthers, row.chain.front().name) ||
                                       (row.chain.size() == 1 && properties.contains(row.chain.front().name));
    }
    friend bool operator==(const Differences&, const Differences&) = default;
};

} // namespace tw
