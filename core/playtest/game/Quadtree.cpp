#include "core/playtest/game/Quadtree.h"

#include <array>
#include <numeric>

namespace tw::game {
namespace {

constexpr std::size_t mostInLeaf = 32;

} // namespace

const std::vector<Quadtree::Pair>& Quadtree::overlapsAmong(std::span<const Box> boxes)
{
    m_pairs.clear();
    m_leaves.clear();
    if (boxes.empty())
        return m_pairs;
    m_entries.resize(std::max(m_entries.size(), boxes.size()));
    Box area = boxes.front();
    for (int index = 0; const Box& box : boxes) {
        area = {std::min(area.left, box.left), std::min(area.top, box.top), std::max(area.right, box.right),
                std::max(area.bottom, box.bottom)};
        m_entries[index] = {box, index};
        ++index;
    }
    divide(area, 0, boxes.size(), boxes.size());
    return m_pairs;
}

void Quadtree::divide(Box area, std::size_t begin, std::size_t count, std::size_t free)
{
    if (count <= mostInLeaf || std::max(area.right - area.left, area.bottom - area.top) <= one)
        return searchLeaf(area, {&m_entries[begin], count});
    if (m_entries.size() < free + 4 * count)
        m_entries.resize(free + 4 * count);
    const Vec middle{std::midpoint(area.left, area.right), std::midpoint(area.top, area.bottom)};
    // Each entry is written to all four quarters, and kept by those that move on. That needs no branch.
    Entry* const first = &m_entries[free];
    std::array<Entry*, 4> ends{first, first + count, first + 2 * count, first + 3 * count};
    for (const Entry entry : std::span(&m_entries[begin], count)) {
        const int west = entry.box.left < middle.x ? 1 : 0;
        const int east = entry.box.right > middle.x ? 1 : 0;
        const int north = entry.box.top < middle.y ? 1 : 0;
        const int south = entry.box.bottom > middle.y ? 1 : 0;
        *ends[0] = *ends[1] = *ends[2] = *ends[3] = entry;
        ends = {ends[0] + (west & north), ends[1] + (east & north), ends[2] + (west & south),
                ends[3] + (east & south)};
    }
    std::array<std::size_t, 4> counts{};
    for (std::size_t i = 0; i < 4; ++i)
        counts[i] = ends[i] - first - i * count;
    // Boxes that are as large as the node, or lie on one another, would only be multiplied.
    if (counts[0] + counts[1] + counts[2] + counts[3] > 2 * count)
        return searchLeaf(area, {&m_entries[begin], count});
    const std::array<Box, 4> quarters{{{area.left, area.top, middle.x, middle.y},
                                       {middle.x, area.top, area.right, middle.y},
                                       {area.left, middle.y, middle.x, area.bottom},
                                       {middle.x, middle.y, area.right, area.bottom}}};
    for (const std::size_t i : {3, 2, 1, 0})
        divide(quarters[i], free + i * count, counts[i], free + i * count + counts[i]);
}

void Quadtree::searchLeaf(Box area, std::span<const Entry> entries)
{
    m_leaves.push_back(area);
    for (std::size_t i = 1; i < entries.size(); ++i) {
        const Box box = entries[i].box;
        // A pair belongs to the leaf that holds the top-left corner of its overlap.
        for (const Entry& other : entries.first(i))
            if (box.overlaps(other.box) && std::max(box.left, other.box.left) >= area.left &&
                std::max(box.top, other.box.top) >= area.top)
                m_pairs.emplace_back(other.index, entries[i].index);
    }
}

} // namespace tw::game
