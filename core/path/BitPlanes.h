/// Pictures of one bit over a level, painted in squares of 64 as they are first looked at. For one thread.
#pragma once

#include "core/base/Cell.h"
#include "core/path/LaneSet.h"

#include <functional>
#include <memory>

namespace tw::path {

class BitPlanes {
public:
    static constexpr int mostPlanes = 8;

    class Square {
    public:
        explicit Square(Cell corner);

        CellRect area() const { return {m_corner.x, m_corner.y, 64, 64}; }
        void fill(int plane, CellRect part);
        /// Says that something begins or ends in that row, along those places.
        void markRow(int y, CellRect along);

    private:
        friend class BitPlanes;
        using Rows = std::array<Word, 64>;

        Cell m_corner;
        Word m_marks = 0;
        unsigned m_usedPlanes = 0;
        std::array<const Word*, mostPlanes> m_planes{};
        std::array<std::unique_ptr<Rows>, mostPlanes> m_painted;
    };

    /// Beyond `area`, and a square around it, the outermost squares repeat.
    BitPlanes(CellRect area, std::function<void(Square&)> paint);

    [[gnu::always_inline]] Word word(int plane, int index, int y) const
    {
        return squareAt(index, y).m_planes[plane][y & 63];
    }
    bool at(int plane, int x, int y) const { return (word(plane, x >> 6, y) >> (x & 63) & 1) != 0; }
    /// For the functions of `LaneSet`.
    auto row(int plane, int y) const
    {
        return [this, plane, y](int index) { return word(plane, index, y); };
    }
    /// A bit for each plane that has anything in the squares that hold those words and rows.
    unsigned planesIn(int begin, int end, int top, int bottom) const
    {
        unsigned planes = 0;
        for (int y = top & ~63; y <= bottom; y += 64)
            for (int index = begin; index < end; ++index)
                planes |= squareAt(index, y).m_usedPlanes;
        return planes;
    }
    /// The marked rows of the squares that hold `y`, from word `begin` to before `end`.
    Word marks(int begin, int end, int y) const;

private:
    [[gnu::always_inline]] const Square& squareAt(int index, int y) const
    {
        const auto column = static_cast<unsigned>(index - m_squares.x);
        const auto row = static_cast<unsigned>((y >> 6) - m_squares.y);
        const bool isInside =
            column < static_cast<unsigned>(m_squares.width) && row < static_cast<unsigned>(m_squares.height);
        const Square* known = isInside ? m_known[std::size_t{row} * m_squares.width + column].get() : nullptr;
        return known ? *known : painted(index, y);
    }
    const Square& painted(int index, int y) const;

    CellRect m_squares;
    std::function<void(Square&)> m_paint;

    mutable std::vector<std::unique_ptr<Square>> m_known;
};

} // namespace tw::path
