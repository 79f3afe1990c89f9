#include "core/playtest/compositor/Microtiles.h"

namespace tw {

Microtiles::Microtiles(QSize size)
    : m_bounds({}, size), m_columns((size.width() + side - 1) / side),
      m_boxes(static_cast<std::size_t>(m_columns) * ((size.height() + side - 1) / side))
{
}

void Microtiles::add(const QRect& area)
{
    const QRect inside = area & m_bounds;
    for (int y = inside.top() / side; !inside.isEmpty() && y <= inside.bottom() / side; ++y)
        for (int x = inside.left() / side; x <= inside.right() / side; ++x)
            m_boxes[y * m_columns + x] |= inside & QRect(x * side, y * side, side, side);
}

std::vector<QRect> Microtiles::rectangles() const
{
    std::vector<QRect> joined;
    // For each column, the last rectangle that began in it.
    std::vector<int> above(m_columns, -1);
    for (std::size_t i = 0; i < m_boxes.size();) {
        int& last = above[i % m_columns];
        QRect run = m_boxes[i++];
        if (run.isEmpty())
            continue;
        for (; i % m_columns != 0 && m_boxes[i].topLeft() == run.topRight() + QPoint(1, 0) &&
               m_boxes[i].height() == run.height();
             ++i)
            run |= m_boxes[i];
        if (last >= 0 && joined[last].bottomLeft() + QPoint(0, 1) == run.topLeft() &&
            joined[last].width() == run.width()) {
            joined[last] |= run;
        } else {
            last = static_cast<int>(joined.size());
            joined.push_back(run);
        }
    }
    return joined;
}

} // namespace tw
