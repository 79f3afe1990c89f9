/// What a search has reached and not yet expanded, with the lowest estimate first.
#pragma once

#include "core/base/Cell.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tw::path {

/// A length in 2^-24 of a straight step.
using Cost = std::int64_t;
constexpr Cost straightCost = 1 << 24;
constexpr Cost diagonalCost = 23'726'566;

inline Cost octile(Cell way)
{
    const int x = std::abs(way.x);
    const int y = std::abs(way.y);
    return std::max(x, y) * straightCost + std::min(x, y) * (diagonalCost - straightCost);
}

/// Of two equal estimates, the one nearer to the goal goes first.
inline Cost estimateOf(Cost soFar, Cost rest)
{
    return soFar + rest + rest / straightCost;
}

/// A heap with four children to a parent.
template <class Item>
class OpenList {
public:
    bool isEmpty() const { return m_heap.empty(); }
    void clear() { m_heap.clear(); }

    void add(Cost estimate, Item item)
    {
        std::size_t at = m_heap.size();
        m_heap.emplace_back();
        Entry* const heap = m_heap.data();
        for (; at > 0 && estimate < heap[(at - 1) / 4].estimate; at = (at - 1) / 4)
            heap[at] = heap[(at - 1) / 4];
        heap[at] = {estimate, item};
    }

    Item takeBest()
    {
        const Item best = m_heap.front().item;
        const Entry last = m_heap.back();
        const std::size_t size = m_heap.size() - 1;
        Entry* const heap = m_heap.data();
        const auto lesser = [heap](std::size_t a, std::size_t b) {
            return heap[b].estimate < heap[a].estimate ? b : a;
        };
        std::size_t at = 0;
        for (std::size_t first = 1; first < size; first = 4 * at + 1) {
            // Past the end lies only `last` itself, which never moves up.
            const std::size_t least = lesser(lesser(first, std::min(first + 1, size)),
                                             lesser(std::min(first + 2, size), std::min(first + 3, size)));
            if (heap[least].estimate >= last.estimate)
                break;
            heap[at] = heap[least];
            at = least;
        }
        heap[at] = last;
        m_heap.pop_back();
        return best;
    }

private:
    struct Entry {
        Cost estimate;
        Item item;
    };
    std::vector<Entry> m_heap;
};

} // namespace tw::path
