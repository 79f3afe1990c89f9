/// Which objects differ between two versions of a list. It costs what the versions do not share.
#pragma once

#include "core/map/ObjectList.h"

namespace tw {

struct ObjectChanges {
    /// Each object as it was and as it is, with null for one that was added or removed. They point into the
    /// lists.
    std::vector<std::pair<const MapObject*, const MapObject*>> pairs;
    /// Whether the objects that both have are in the same order.
    bool isInOrder = true;
    /// How many objects of the older list lie in blocks that the newer does not have.
    std::size_t unshared = 0;

    static ObjectChanges between(const ObjectList& before, const ObjectList& after);
};

} // namespace tw
