/// One bit for each cell of a rectangle, in rows of 64-bit words.
#pragma once

#include "core/base/Cell.h"

#include <bit>
#include <vector>

namespace tw {

/// One row, with columns counted from 0. Ranges include `from` and exclude `to`.
class BitRow {
public:
    explicit BitRow(const std::uint64_t* words) : m_words(words) {}

    bool at(int x) const { return (m_words[x >> 6] >> (x & 63) & 1) != 0; }

    /// Those of 1 to 64 columns, the first in the lowest bit.
    std::uint64_t bits(int from, int count) const
    {
        const std::uint64_t high = m_words[(from + count - 1) >> 6] << 1 << (63 - (from & 63));
        return (m_words[from >> 6] >> (from & 63) | high) & ~0ULL >> (64 - count);
    }

    /// The first column whose bit is `value`, or `to`.
    template <bool value>
    int find(int from, int to) const
    {
        for (int x = from; x < to; x = (x | 63) + 1)
            if (const std::uint64_t word = (value ? m_words[x >> 6] : ~m_words[x >> 6]) >> (x & 63))
                return std::min(x + std::countr_zero(word), to);
        return to;
    }

    /// Where the run of clear bits that ends at `to` begins, at `from` at the earliest.
    int clearSince(int from, int to) const
    {
        for (int x = to - 1; x >= from; x = (x & ~63) - 1)
            if (const std::uint64_t word = m_words[x >> 6] << (63 - (x & 63)))
                return std::max(x + 1 - std::countl_zero(word), from);
        return from;
    }

private:
    const std::uint64_t* m_words;
};

class BitGrid {
public:
    BitGrid() = default;
    explicit BitGrid(CellRect area) { reset(area); }

    /// All clear, in the memory that it already has.
    void reset(CellRect area)
    {
        m_area = area;
        m_stride = static_cast<std::size_t>(area.width + 63) / 64;
        m_words.assign(m_stride * area.height, 0);
    }

    CellRect area() const { return m_area; }
    /// Clear outside the area.
    bool at(Cell cell) const { return m_area.contains(cell) && row(cell.y - m_area.y).at(cell.x - m_area.x); }
    /// For a grid of walls: outside the area is wall.
    bool isSolid(Cell cell) const { return !m_area.contains(cell) || at(cell); }

    void set(Cell cell, bool value = true)
    {
        const Cell inside = cell - m_area.origin();
        std::uint64_t& word = m_words[inside.y * m_stride + (inside.x >> 6)];
        word = (word & ~(1ULL << (inside.x & 63))) | std::uint64_t{value} << (inside.x & 63);
    }

    /// Sets those that lie in the area.
    void fill(CellRect cells)
    {
        cells = cells.intersected(m_area).translated(-m_area.origin());
        for (int y = cells.y; y < cells.bottom(); ++y)
            fill(y, cells.x, cells.right());
    }

    // These three count from the area's corner.
    BitRow row(int y) const { return BitRow(&m_words[y * m_stride]); }
    /// For a grid of at most 64 columns.
    void setRow(int y, std::uint64_t bits) { m_words[y] = bits; }
    void fill(int y, int from, int to)
    {
        if (from >= to)
            return;
        std::uint64_t* word = &m_words[y * m_stride + (from >> 6)];
        std::uint64_t mask = ~0ULL << (from & 63);
        for (int more = ((to - 1) >> 6) - (from >> 6); more > 0; --more, mask = ~0ULL)
            *word++ |= mask;
        *word |= mask & ~0ULL >> (-to & 63);
    }

    /// Visits the set cells within `part`.
    template <class Visit>
    void forEachSet(CellRect part, Visit visit) const
    {
        part = part.intersected(m_area).translated(-m_area.origin());
        for (int y = part.y; y < part.bottom(); ++y)
            for (int x = part.x; (x = row(y).find<true>(x, part.right())) < part.right(); ++x)
                visit(Cell{x, y} + m_area.origin());
    }

    bool isAnySet(CellRect part) const
    {
        bool isSet = false;
        forEachSet(part, [&](Cell) { isSet = true; });
        return isSet;
    }

    /// For a grid of the same area: rectangles that hold all cells that differ.
    std::vector<CellRect> differences(const BitGrid& other) const
    {
        std::vector<CellRect> parts;
        for (std::size_t i = 0; i < m_words.size(); ++i) {
            const std::uint64_t bits = m_words[i] ^ other.m_words[i];
            if (bits == 0)
                continue;
            const Cell word =
                m_area.origin() + Cell{static_cast<int>(i % m_stride) * 64, static_cast<int>(i / m_stride)};
            const CellRect part = CellRect::fromEdges(word.x + std::countr_zero(bits), word.y,
                                                      word.x + 64 - std::countl_zero(bits), word.y + 1);
            if (!parts.empty() && parts.back().bottom() >= word.y)
                parts.back() = parts.back().united(part);
            else
                parts.push_back(part);
        }
        return parts;
    }

    bool isAllClear() const
    {
        return std::ranges::all_of(m_words, [](std::uint64_t word) { return word == 0; });
    }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    CellRect m_area;
    std::size_t m_stride = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace tw
