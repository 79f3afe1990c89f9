/// The changed part of a picture: one box in each square of 32 pixels. Adding costs the same however much has
/// been added, and what comes out is a few rectangles that do not overlap.
#pragma once

#include <QRect>

#include <vector>

namespace tw {

class Microtiles {
public:
    static constexpr int side = 32;

    explicit Microtiles(QSize size = {0, 0});

    void add(const QRect& area);
    /// Boxes that line up are joined.
    std::vector<QRect> rectangles() const;

private:
    QRect m_bounds;
    int m_columns;
    std::vector<QRect> m_boxes;
};

} // namespace tw
