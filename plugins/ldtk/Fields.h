/// The fields of LDtk's levels and entities, as properties.
#pragma once

#include "core/map/MapObject.h"

#include <QHash>
#include <QJsonArray>

namespace tw {

struct FieldContext {
    QString folder;
    /// By the `iid` of their entities.
    QHash<QString, ObjectId> objectIds;
    /// Of the layer's first cell, and the size of its cells, in the map's pixels.
    QPoint origin;
    int gridSize = 0;
};

/// A field without a value is left out.
Properties propertiesOfFields(const QJsonArray& fields, const FieldContext& context);

} // namespace tw
