/// Finds which boxes overlap. It is built anew for each tick, in memory that it keeps.
#pragma once

#include "core/playtest/game/Units.h"

#include <span>
#include <vector>

namespace tw::game {

class Quadtree {
public:
    using Pair = std::pair<int, int>;

    /// Each pair once, as indexes with the lower first.
    const std::vector<Pair>& overlapsAmong(std::span<const Box> boxes);
    /// Those of the last search that were not divided further.
    const std::vector<Box>& leaves() const { return m_leaves; }

private:
    struct Entry {
        Box box;
        int index;
    };

    void divide(Box area, std::size_t begin, std::size_t count, std::size_t free);
    void searchLeaf(Box area, std::span<const Entry> entries);

    /// A stack of the nodes that wait to be searched. A box lies in every quarter that it touches.
    std::vector<Entry> m_entries;
    std::vector<Box> m_leaves;
    std::vector<Pair> m_pairs;
};

} // namespace tw::game
