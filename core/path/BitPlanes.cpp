#include "core/path/BitPlanes.h"

namespace tw::path {

BitPlanes::Square::Square(Cell corner) : m_corner(corner)
{
    static constexpr Rows clear{};
    m_planes.fill(clear.data());
}

void BitPlanes::Square::fill(int plane, CellRect part)
{
    part = part.intersected(area()).translated(-m_corner);
    if (part.isEmpty())
        return;
    if (!m_painted[plane]) {
        m_painted[plane] = std::make_unique<Rows>();
        m_planes[plane] = m_painted[plane]->data();
        m_usedPlanes |= 1U << plane;
    }
    const Word bits = bitsBetween(0, part.x, part.right() - 1);
    for (int y = part.y; y < part.bottom(); ++y)
        (*m_painted[plane])[y] |= bits;
}

void BitPlanes::Square::markRow(int y, CellRect along)
{
    if (!area().intersected({along.x, y, along.width, 1}).isEmpty())
        m_marks |= Word{1} << (y & 63);
}

BitPlanes::BitPlanes(CellRect area, std::function<void(Square&)> paint)
    : m_squares(
          CellRect::spanning({area.x >> 6, area.y >> 6}, {area.right() >> 6, area.bottom() >> 6}).grown(1)),
      m_paint(std::move(paint)), m_known(m_squares.area())
{
}

Word BitPlanes::marks(int begin, int end, int y) const
{
    Word rows = 0;
    for (int index = begin; index < end; ++index)
        rows |= squareAt(index, y).m_marks;
    return rows;
}

const BitPlanes::Square& BitPlanes::painted(int index, int y) const
{
    const Cell place{std::clamp(index - m_squares.x, 0, m_squares.width - 1),
                     std::clamp((y >> 6) - m_squares.y, 0, m_squares.height - 1)};
    std::unique_ptr<Square>& square = m_known[static_cast<std::size_t>(place.y) * m_squares.width + place.x];
    if (!square) {
        square = std::make_unique<Square>(Cell{(m_squares.x + place.x) * 64, (m_squares.y + place.y) * 64});
        m_paint(*square);
    }
    return *square;
}

} // namespace tw::path
