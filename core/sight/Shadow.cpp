#include "core/sight/Shadow.h"

#include <optional>
#include <utility>

namespace tw::sight {
namespace {

constexpr double tiny = 1e-9;
constexpr double turn = 2 * std::numbers::pi;

/// Follows beams row by row, depth first and from left to right, which gives the outline in order. It works
/// in steps from the grid's corner: these are whole numbers, so rays through corners in line get the same
/// slope.
class Outliner {
public:
    Outliner(const BitGrid& walls, Point light, CellRect bounds)
        : m_walls(walls), m_bounds(bounds.translated(-walls.area().origin())),
          m_x(std::round((light.x - walls.area().x) * steps)),
          m_y(std::round((light.y - walls.area().y) * steps))
    {
    }

    std::vector<Point> run()
    {
        m_points.reserve(128);
        const bool hasUpper = outlineHalf(-1);
        const auto upperCount = static_cast<std::ptrdiff_t>(m_points.size());
        m_halfStart = m_points.size();
        if (!outlineHalf(1) && !hasUpper)
            return {};
        std::reverse(m_points.begin() + upperCount, m_points.end());
        // The halves meet on the light's level, usually in the middle of a face.
        std::vector<Point> both = std::exchange(m_points, {});
        std::rotate(both.begin(), both.begin() + 1, both.end());
        m_points.reserve(both.size());
        m_halfStart = 0;
        for (const Point point : both)
            add(point);
        if (m_points.size() > 3 &&
            isStraight(m_points[m_points.size() - 2], m_points.back(), m_points.front()))
            m_points.pop_back();
        for (Point& point : m_points)
            point = {point.x / steps + m_walls.area().x, point.y / steps + m_walls.area().y};
        return std::move(m_points);
    }

private:
    /// A beam between two slopes that is about to enter `row`, or with no row, a point of the outline.
    struct Task {
        double low;
        double high;
        int row;
    };
    static constexpr int noRow = -2;

    static double lineAt(int index) { return static_cast<double>(index * steps); }
    static bool isStraight(Point a, Point b, Point c)
    {
        return (a.x == b.x && b.x == c.x) || (a.y == b.y && b.y == c.y);
    }

    void add(Point point)
    {
        const std::size_t count = m_points.size() - m_halfStart;
        if (count >= 1 &&
            std::abs(point.x - m_points.back().x) + std::abs(point.y - m_points.back().y) < tiny * steps)
            return;
        if (count >= 2 && isStraight(m_points[m_points.size() - 2], m_points.back(), point))
            m_points.pop_back();
        m_points.push_back(point);
    }

    bool outlineHalf(int sign)
    {
        m_sign = sign;
        const int row = static_cast<int>(sign > 0 ? std::floor(m_y / steps) : std::ceil(m_y / steps) - 1);
        const auto isOpen = [&](int x) { return m_bounds.contains({x, row}) && !m_walls.row(row).at(x); };
        int column = static_cast<int>(m_x / steps);
        if (!isOpen(column) && lineAt(column) == m_x)
            --column;
        if (!isOpen(column)) {
            add({m_x, m_y});
            return false;
        }
        const double left = lineAt(m_walls.row(row).clearSince(m_bounds.x, column));
        const double right = lineAt(m_walls.row(row).find<true>(column, m_bounds.right()));
        const double edge = lineAt(sign > 0 ? row + 1 : row);
        const double depth = std::abs(edge - m_y);
        m_tasks = {{right, m_y, noRow},
                   {right, edge, noRow},
                   {(left - m_x) / depth, (right - m_x) / depth, row + sign},
                   {left, edge, noRow},
                   {left, m_y, noRow}};
        while (!m_tasks.empty()) {
            const Task task = m_tasks.back();
            m_tasks.pop_back();
            if (task.row == noRow)
                add({task.low, task.high});
            else
                follow(task);
        }
        return true;
    }

    /// The columns that the beam touches between two depths, erring on the wide side.
    std::pair<int, int> columnsOf(const Task& beam, double near, double far) const
    {
        constexpr double perStep = 1.0 / steps;
        const double left = (m_x + beam.low * (beam.low < 0 ? far : near)) * perStep - tiny;
        const double right = (m_x + beam.high * (beam.high > 0 ? far : near)) * perStep + tiny;
        return {static_cast<int>(std::max(left + 1, 0.0)) - 1,
                static_cast<int>(std::min<double>(right, longestSide)) + 1};
    }

    void follow(Task beam)
    {
        double near = std::abs(lineAt(m_sign > 0 ? beam.row : beam.row + 1) - m_y);
        for (; beam.row >= m_bounds.y && beam.row < m_bounds.bottom(); beam.row += m_sign, near += steps) {
            const auto [from, to] = columnsOf(beam, near, near + steps);
            if (from < m_bounds.x || to > m_bounds.right() ||
                m_walls.row(beam.row).find<true>(from, to) < to) {
                split(beam, near);
                return;
            }
        }
        add(pointOn(beam.low, near));
        add(pointOn(beam.high, near));
    }

    Point pointOn(double slope, double depth) const
    {
        const double x = m_x + slope * depth;
        const double line = lineAt(static_cast<int>(x * (1.0 / steps) + 0.25));
        return {std::abs(x - line) < tiny * steps ? line : x, m_y + m_sign * depth};
    }

    /// From right to left, so that the tasks come off the stack from left to right.
    void split(const Task& beam, double near)
    {
        const BitRow row = m_walls.row(beam.row);
        const double far = near + steps;
        const auto push = [&](Point point) { m_tasks.push_back({point.x, point.y, noRow}); };
        const auto pushFace = [&](double low, double high) {
            if (low < high) {
                push(pointOn(high, near));
                push(pointOn(low, near));
            }
        };
        const auto pushSide = [&](double x, double low, double high) {
            for (const double slope : {high, low})
                push({x, m_y + m_sign * std::round((x - m_x) / slope * 1024) / 1024});
        };
        const auto [from, to] = columnsOf(beam, near, near);
        double done = beam.high;
        for (int x = std::min(to, m_bounds.right()) - 1; x >= std::max(from, m_bounds.x); --x) {
            if (row.at(x))
                continue;
            const double right = lineAt(row.find<true>(x, m_bounds.right()));
            x = row.clearSince(m_bounds.x, x);
            const double left = lineAt(x);
            const double low = std::max(beam.low, (left - m_x) / near);
            const double high = std::min(beam.high, (right - m_x) / near);
            if (low >= high)
                continue;
            pushFace(high, done);
            const double passesLow = std::max(low, (left - m_x) / far);
            const double passesHigh = std::min(high, (right - m_x) / far);
            if (passesHigh < high)
                pushSide(right, std::max(passesHigh, low), high);
            if (passesLow < passesHigh)
                m_tasks.push_back({passesLow, passesHigh, beam.row + m_sign});
            if (passesLow > low)
                pushSide(left, low, std::min(passesLow, high));
            done = low;
        }
        pushFace(beam.low, done);
    }

    const BitGrid& m_walls;
    CellRect m_bounds;
    double m_x;
    double m_y;
    int m_sign = 1;
    std::vector<Task> m_tasks;
    std::vector<Point> m_points;
    std::size_t m_halfStart = 0;
};

/// A face as the light sees it, with its ends measured from the light.
struct Span {
    Point from;
    Point to;
    /// From the cone's first edge.
    double start = 0;
    double end = 0;

    Point towards(double radians) const
    {
        const Point way = Point::towards(radians);
        return way * (cross(from, to - from) / cross(way, to - from));
    }

    /// The part of it within the radius.
    std::optional<std::pair<Point, Point>> within(double radius) const
    {
        const Point along = to - from;
        const double middle = -dot(from, along) / dot(along, along);
        const Point nearest = from + along * middle;
        const double half =
            std::sqrt(std::max(0.0, radius * radius - dot(nearest, nearest)) / dot(along, along));
        const double first = std::max(0.0, middle - half);
        const double last = std::min(1.0, middle + half);
        return first < last ? std::optional(std::pair(from + along * first, from + along * last))
                            : std::nullopt;
    }
};

double angleBetween(Point a, Point b)
{
    return std::atan2(cross(a, b), dot(a, b));
}

std::vector<Point> outlineOf(const BitGrid& walls, Point light, double radius)
{
    if (!light.isIn(walls.area()) || !(radius > 0))
        return {};
    const int reach = static_cast<int>(std::min<double>(radius, 2 * longestSide)) + 2;
    return Outliner(walls, light, CellRect::of(light.cell()).grown(reach).intersected(walls.area())).run();
}

/// The faces within the cone, in order. Shadows' edges point at the light, and so are none.
std::vector<Span> spansOf(const std::vector<Point>& outline, Point light, Cone cone)
{
    const double width = cone.isFull() ? turn : radiansOf(cone.width);
    const double first = radiansOf(cone.facing) - width / 2;
    std::vector<Span> spans;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Span face{outline[i] - light, outline[(i + 1) % outline.size()] - light};
        if (cross(face.from, face.to) < tiny || (face.from.x != face.to.x && face.from.y != face.to.y))
            continue;
        const double angle = angleBetween(Point::towards(first), face.from);
        for (const double start : {angle, angle + turn}) {
            const double end = start + angleBetween(face.from, face.to);
            if (std::min(end, width) - std::max(start, 0.0) > tiny)
                spans.push_back({start < 0 ? face.towards(first) : face.from,
                                 end > width ? face.towards(first + width) : face.to, std::max(start, 0.0),
                                 std::min(end, width)});
        }
    }
    std::ranges::sort(spans, {}, &Span::start);
    return spans;
}

Point rounded(Point point)
{
    return {std::round(point.x * steps) / steps, std::round(point.y * steps) / steps};
}

} // namespace

LitRegion findLitRegion(const BitGrid& walls, Point light, double radius, Cone cone)
{
    if (light.isIn(walls.area()))
        light = rounded(light);
    LitRegion lit{outlineOf(walls, light, radius)};
    if (radius == unlimited && cone.isFull()) {
        for (std::size_t i = 0, before = lit.polygon.size() - 1; i < lit.polygon.size(); before = i++)
            lit.area += cross(lit.polygon[before] - light, lit.polygon[i] - light) / 2;
        return lit;
    }
    radius = std::min(radius, 4.0 * longestSide);
    const auto add = [&](Point offset) {
        if (lit.polygon.empty() || (lit.polygon.back() - light - offset).length() > tiny)
            lit.polygon.push_back(light + offset);
    };
    const auto addArc = [&](Point from, Point to) {
        const double angle = angleBetween(from, to);
        const int parts = static_cast<int>(std::ceil(angle / turn * 360 - tiny));
        for (int i = 0; i <= parts && parts > 0; ++i)
            add(Point::towards(std::atan2(from.y, from.x) + angle * i / parts) * radius);
        lit.area += angle * radius * radius / 2 * (parts > 0 ? 1 : 0);
    };
    double reached = 0;
    for (const Span& span : spansOf(std::exchange(lit.polygon, {}), light, cone)) {
        if (span.start - std::exchange(reached, span.end) > 1000 * tiny)
            add({});
        const auto face = span.within(radius);
        addArc(span.from, face ? face->first : span.to);
        if (face) {
            add(face->first);
            add(face->second);
            lit.area += cross(face->first, face->second) / 2;
            addArc(face->second, span.to);
        }
    }
    if (reached > 0 && turn - reached > 1000 * tiny)
        add({});
    if (lit.polygon.size() > 1 && (lit.polygon.back() - lit.polygon.front()).length() <= tiny)
        lit.polygon.pop_back();
    return lit;
}

std::vector<std::pair<Point, Point>> findLitFaces(const BitGrid& walls, Point light, double radius)
{
    if (light.isIn(walls.area()))
        light = rounded(light);
    std::vector<std::pair<Point, Point>> faces;
    for (const Span& span : spansOf(outlineOf(walls, light, radius), light, {}))
        if (const auto face = span.within(std::min(radius, 4.0 * longestSide)))
            faces.emplace_back(light + face->first, light + face->second);
    return faces;
}

} // namespace tw::sight
