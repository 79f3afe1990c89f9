#include "core/analysis/overlays/MeaningPicture.h"

#include "core/analysis/visibility/Sampling.h"

namespace tw {

QColor tintOf(const Meaning& meaning)
{
    const std::array<std::pair<Meaning::Flag, QRgb>, 6> tints{{{Meaning::Wall, 0xF0483E},
                                                               {Meaning::Hazard, 0xFF2FD0},
                                                               {Meaning::BlocksMove, 0x2F7BFF},
                                                               {Meaning::BlocksSight, 0xA862F5},
                                                               {Meaning::Ladder, 0x2FE0C0},
                                                               {Meaning::OneWay, 0xFFFFFF}}};
    for (const auto& [flag, color] : tints)
        if (meaning.has(flag))
            return color;
    return meaning.cost > 1 ? QColor(0xFFB020) : QColor(Qt::transparent);
}

void drawMeanings(QPainter& painter, const MeaningGrid& meaningGrid, CellRect area)
{
    const Sampling sampling(painter, area.intersected(meaningGrid.area()));
    sampling.draw(painter, [&](Cell sample) {
        return tintOf(meaningGrid.at(sampling.cellOf(sample))).rgba() & 0x90FFFFFF;
    });
}

} // namespace tw
