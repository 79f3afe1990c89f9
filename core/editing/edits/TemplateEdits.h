/// Making templates, and freeing objects from them.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

/// Writes the object as a template file, and makes it an instance of that.
Status saveAsTemplate(const Formats& formats, Map& map, ObjectId id, const QString& path);
/// The objects keep all that they had from their templates.
void detachObjects(Map& map, const QList<ObjectId>& ids);
/// The instances drop all but their place.
void resetInstances(Map& map, const QList<ObjectId>& ids);

/// Whether `saveAsTemplate` can work, and if not, why.
Status checkCanBeTemplate(const Map& map, ObjectId id);

} // namespace tw
