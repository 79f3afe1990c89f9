/// The fields of LDtk's levels and entities, as properties.
#pragma once

#include "core/map/MapObject.h"

#include <QHash>
#include <QJsonArray>
#include <QSet>

namespace tw {

struct FieldContext {
    QString folder;
    /// By the `iid` of their entities.
    QHash<QString, ObjectId> objectIds;
    /// Of the layer's first cell, and the size of its cells, in the map's pixels.
    QPoint origin;
    int gridSize = 0;
    /// Collects the names of fields that refer to no known entity.
    QSet<QString> danglingFields;
};

/// A field without a value is left out. An item of an array without one is empty, and keeps its place.
Properties propertiesOfFields(const QJsonArray& fields, FieldContext& context);

/// Where a field has the property's name, underscores go before that.
void addBesideFields(Properties& properties, Property property);
/// As the list `tags`, if there are any.
void addTags(Properties& properties, const QJsonArray& tags);

} // namespace tw
