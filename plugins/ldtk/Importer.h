/// Turns an LDtk project into one map, with its levels where they lie in its world.
#pragma once

#include "core/map/Map.h"

#include <QJsonObject>

namespace tw {

/// Throws `Malformed`.
Map importLdtk(const QJsonObject& project, const QString& folder);

} // namespace tw
