#include "core/analysis/reach/Raster.h"

#include <cmath>
#include <map>

namespace tw {
namespace {

int nearestWithin(double number, int lowest, int highest)
{
    constexpr double hair = 1e-6;
    return static_cast<int>(std::floor(qBound(1.0 * lowest, number, 1.0 * highest) + 0.5 - hair));
}

/// Columns that are alike become one rectangle.
void addPart(std::vector<CellRect>& parts, CellRect column)
{
    if (CellRect* last = parts.empty() ? nullptr : &parts.back();
        last && last->right() == column.x && last->y == column.y && last->height == column.height)
        ++last->width;
    else if (!column.isEmpty())
        parts.push_back(column);
}

} // namespace

std::vector<CellRect> pixelsOf(const QPainterPath& path, bool hasArea, CellRect within)
{
    std::vector<CellRect> parts;
    std::map<int, std::vector<int>> crossings;
    const auto rowOf = [&](double y) { return nearestWithin(y, within.y, within.bottom()); };
    for (QPolygonF line : path.toSubpathPolygons()) {
        if (hasArea && !line.isClosed())
            line.append(line.first());
        for (qsizetype i = 1; i < line.size(); ++i) {
            const auto [from, to] =
                std::minmax(line[i - 1], line[i], [](QPointF a, QPointF b) { return a.x() < b.x(); });
            const auto rowAt = [&, from = from, to = to](double x) {
                return rowOf(
                    std::lerp(from.y(), to.y(), std::clamp((x - from.x()) / (to.x() - from.x()), 0.0, 1.0)));
            };
            const auto addColumn = [&](int x, int one, int other) {
                addPart(parts, {x, std::min(one, other), 1, std::max(1, std::abs(one - other))});
            };
            const int first = nearestWithin(from.x(), within.x, within.right());
            const int end = nearestWithin(to.x(), within.x, within.right());
            if (!hasArea && first == end && std::abs(first - from.x()) <= 1)
                addColumn(first, rowOf(from.y()), rowOf(to.y()));
            for (int x = first; x < end; ++x) {
                if (hasArea)
                    crossings[x].push_back(rowAt(x + 0.5));
                else
                    addColumn(x, rowAt(x), rowAt(x + 1));
            }
        }
    }
    for (auto& [x, rows] : crossings) {
        std::ranges::sort(rows);
        for (std::size_t i = 0; i + 1 < rows.size(); i += 2) {
            const int top = rows[i];
            while (i + 3 < rows.size() && rows[i + 1] == rows[i + 2])
                i += 2;
            addPart(parts, {x, top, 1, rows[i + 1] - top});
        }
    }
    return parts;
}

} // namespace tw
