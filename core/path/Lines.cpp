#include "core/path/Lines.h"

#include <cmath>
#include <limits>

namespace tw::path {

void appendLine(std::vector<Cell>& cells, Cell to)
{
    Cell cell = cells.back();
    const Cell size{std::abs(to.x - cell.x), std::abs(to.y - cell.y)};
    const Cell sign{to.x < cell.x ? -1 : 1, to.y < cell.y ? -1 : 1};
    for (int error = size.x - size.y; cell != to; cells.push_back(cell)) {
        const int doubled = 2 * error;
        if (doubled >= -size.y) {
            error -= size.y;
            cell.x += sign.x;
        }
        if (doubled <= size.x) {
            error += size.x;
            cell.y += sign.y;
        }
    }
}

double costOfLine(const Board& board, Cell from, Cell to)
{
    const Cell size{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell sign{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    double highest = 1;
    // Below zero, the next grid line across x comes first.
    for (int lead = size.y - size.x; from != to;) {
        const Cell step{lead <= 0 ? sign.x : 0, lead >= 0 ? sign.y : 0};
        if (!board.allows(from, step))
            return std::numeric_limits<double>::infinity();
        lead += 2 * (std::abs(step.x) * size.y - std::abs(step.y) * size.x);
        from = from + step;
        highest = std::max(highest, board.costOf(from));
    }
    return highest * std::hypot(size.x, size.y);
}

std::vector<Cell> pulledTaut(const Board& board, std::vector<Cell> cells)
{
    // The second pass drops turns that the first made too early.
    for (int pass = 0; pass < 2; ++pass) {
        std::vector<Cell> turns{cells.front()};
        double cost = 0;
        for (std::size_t i = 1; i < cells.size(); ++i) {
            const double step = costOfLine(board, cells[i - 1], cells[i]);
            const double direct = costOfLine(board, turns.back(), cells[i]);
            const bool isShorter = direct <= cost + step + 1e-9;
            if (!isShorter)
                turns.push_back(cells[i - 1]);
            cost = isShorter ? direct : step;
        }
        if (cells.size() > 1)
            turns.push_back(cells.back());
        cells = std::move(turns);
    }
    return cells;
}

} // namespace tw::path
