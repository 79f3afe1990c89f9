#include "core/analysis/overlays/MeaningPicture.h"

#include "core/analysis/overlays/Marks.h"
#include "core/analysis/visibility/Sampling.h"

namespace tw {

namespace {

/// Red where neither way is open, and amber where one is.
void drawClosedSides(QPainter& painter, const MeaningGrid& grid, CellRect area)
{
    const CellSpace& space = grid.space();
    std::array<QList<QLineF>, 2> lines;
    for (int i = 0; i < area.area(); ++i) {
        const Cell cell = area.origin() + Cell{i % area.width, i / area.width};
        for (int side = 0; side < space.tiling().sideCount / 2 && !grid.blocksMove().at(cell); ++side) {
            const Cell other = space.tiling().beside(cell, side);
            const int open = (grid.isSideOpen(cell, side) ? 1 : 0) +
                             (grid.isSideOpen(other, space.tiling().opposite(side)) ? 1 : 0);
            if (open == 2 || grid.blocksMove().isSolid(other))
                continue;
            const sight::Point half = (space.centreOf(other) - space.centreOf(cell)) * 0.5;
            const sight::Point along =
                sight::Point{-half.y, half.x} * (space.tiling().sideCount == 4 ? 1 : 0.58);
            const sight::Point middle = space.centreOf(cell) + half;
            lines[open].append({toQt(middle - along), toQt(middle + along)});
        }
    }
    for (const int open : {0, 1}) {
        painter.setPen(screenPen(QColor(open == 0 ? 0xF0483E : 0xFFB020), 2.5));
        painter.drawLines(lines[open]);
    }
}

} // namespace

QColor tintOf(const Meaning& meaning)
{
    const std::array<std::pair<Meaning::Flag, QRgb>, 8> tints{{{Meaning::Wall, 0xF0483E},
                                                               {Meaning::Hazard, 0xFF2FD0},
                                                               {Meaning::BlocksMove, 0x2F7BFF},
                                                               {Meaning::BlocksSight, 0xA862F5},
                                                               {Meaning::Ladder, 0x2FE0C0},
                                                               {Meaning::OneWay, 0xFFFFFF},
                                                               {Meaning::Slope, 0xFF9A5C},
                                                               {Meaning::Gate, 0xFFE030}}};
    for (const auto& [flag, color] : tints)
        if (meaning.has(flag))
            return color;
    return meaning.cost > 1 ? QColor(0xFFB020) : QColor(Qt::transparent);
}

QColor tintOf(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Sides: return 0xFFB020;
    case RuleKind::Fence: return tintOf(Meaning{Meaning::Wall});
    case RuleKind::Warp: return 0x38D0FF;
    case RuleKind::Entrance: return 0x5CF08A;
    case RuleKind::Key: return tintOf(Meaning{Meaning::Gate});
    default: return isRole(kind) ? QColor(Qt::white) : tintOf(Meaning{flagsOf(kind)});
    }
}

void drawMeanings(QPainter& painter, const MeaningGrid& meaningGrid, CellRect area)
{
    const Sampling sampling(painter, meaningGrid.space(), area.intersected(meaningGrid.area()));
    sampling.draw(painter, [&](Cell sample) {
        return tintOf(meaningGrid.at(sampling.cellOf(sample))).rgba() & 0x90FFFFFF;
    });
    painter.save();
    if (meaningGrid.hasClosedSides() && pixelsPerCell(painter) >= 6)
        drawClosedSides(painter, meaningGrid, sampling.area.intersected(meaningGrid.area()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(screenPen(tintOf(Meaning{Meaning::Wall}), 1.5));
    if (pixelsPerCell(painter) >= 4)
        meaningGrid.forEachOutline(area, [&](const Outline& outline, QPointF shift) {
            painter.drawPolyline(outline.corners.translated(shift));
        });
    painter.restore();
}

} // namespace tw
