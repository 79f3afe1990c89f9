/// Splitting and joining polygons and polylines. An edge is named by the index of its first point.
#pragma once

#include "core/base/Problem.h"
#include "core/map/Map.h"

namespace tw {

/// Puts a point in its middle.
void splitEdge(Map& map, ObjectId id, qsizetype edge);
/// A polygon opens into a polyline, and a polyline falls in two. Returns the objects that are left.
Result<QList<ObjectId>> removeEdge(Map& map, ObjectId id, qsizetype edge);
/// Polylines are joined at their nearest ends, and one alone is closed. Polygons and rectangles that touch
/// become one polygon. The first object stays, and gets the properties that only others have, and the
/// references to them.
Status joinShapes(Map& map, const QList<ObjectId>& ids);

} // namespace tw
