/// The order of layers or objects in versions of a map, as lists of their ids.
#pragma once

#include "core/map/Layer.h"

namespace tw {

/// Empty for no layer.
QList<ObjectId> objectOrderOf(const Layer* layer);
QList<int> onlyThoseIn(QList<int> ids, const QList<int>& others);
/// `first` in its order, with each other id after the one that it follows in `second`.
QList<int> woven(const QList<int>& first, const QList<int>& second);

} // namespace tw
