#include "tests/support/SideLevels.h"

namespace tw::test {

path::Mobility mobilityIn(const QStringList& rows, path::Character character)
{
    return {{0, 0, static_cast<int>(rows.first().size()), static_cast<int>(rows.size())},
            [rows](Cell cell) {
                return (1 << std::max<qsizetype>(0, QStringView(u".#-H^").indexOf(rows[cell.y][cell.x]))) >>
                       1;
            },
            character};
}

path::Mobility mobilityIn(const QStringList& rows, const path::Physics& physics, int side,
                          std::vector<path::Lift> lifts)
{
    using path::Piece;
    path::Mobility mobility = mobilityIn(rows, {});
    path::Scenery scenery{mobility.area, {side, side}, {}, std::move(lifts)};
    scenery.forEachPiece = [rows, grid = scenery, side](CellRect pixels,
                                                        const std::function<void(const Piece&)>& visit) {
        const CellRect cells = grid.cellsOf(pixels).intersected(grid.area);
        for (int i = 0; i < cells.area(); ++i) {
            const Cell cell = cells.origin() + Cell{i % cells.width, i / cells.width};
            const CellRect own = grid.pixelsOf(CellRect::of(cell));
            const QChar sign = rows[cell.y][cell.x];
            if (const qsizetype kind = QStringView(u"#-^H~S").indexOf(sign); kind >= 0)
                visit({own, static_cast<Piece::Kind>(kind)});
            for (int x = 0; x < side && (sign == u'/' || sign == u'p'); ++x)
                visit({{own.x + x, own.bottom() - 1 - x, 1, x + 1},
                       sign == u'p' ? Piece::Platform : Piece::Solid});
        }
    };
    mobility.physics = physics;
    mobility.scenery = std::make_shared<const path::Scenery>(std::move(scenery));
    return mobility;
}

} // namespace tw::test
