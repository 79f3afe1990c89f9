/// Turns an LDtk project into one map, with its levels where they lie in its world.
#pragma once

#include "core/map/Map.h"

#include <QJsonObject>

namespace tw {

/// The map's source is an `Imported`, which says what was left out. Throws `Malformed`.
Map importLdtk(const QJsonObject& project, const QString& path);

} // namespace tw
