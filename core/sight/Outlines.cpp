#include "core/sight/Outlines.h"

namespace tw::sight {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
/// Angles that differ by less are one.
constexpr double hair = 1e-8;

double angleOf(Point way)
{
    return std::atan2(way.y, way.x);
}

/// From 0 up to a full turn.
double turnBetween(double from, double to)
{
    const double turn = std::fmod(to - from, fullTurn);
    return turn < 0 ? turn + fullTurn : turn;
}

double distanceToLine(const Segment& segment, Point origin, Point direction)
{
    const Point along = segment.to - segment.from;
    return cross(segment.from - origin, along) / cross(direction, along);
}

double nearestDistance(const Segment& segment, Point point)
{
    const Point along = segment.to - segment.from;
    const double share = std::clamp(dot(point - segment.from, along) / dot(along, along), 0.0, 1.0);
    return (segment.from + along * share - point).length();
}

} // namespace

double distanceTo(const Segment& segment, Point origin, Point direction)
{
    const double before = cross(direction, segment.from - origin);
    const double after = cross(direction, segment.to - origin);
    if (before * after > 0 || before == after)
        return unlimited;
    const double distance = distanceToLine(segment, origin, direction);
    return distance >= 0 ? distance : unlimited;
}

Horizon::Horizon(std::vector<Segment> segments, Point origin, double radius)
    : m_segments(std::move(segments)), m_origin(origin), m_radius(radius)
{
    // One that is seen edge-on hides nothing.
    std::erase_if(m_segments, [&](const Segment& each) {
        return std::abs(cross(each.from - origin, each.to - origin)) < 1e-12 ||
               nearestDistance(each, origin) >= radius;
    });
    m_slices.resize(std::clamp<std::size_t>(m_segments.size() / 2, 16, 4096));
    const int count = static_cast<int>(m_slices.size());
    for (int i = 0; i < std::ssize(m_segments); ++i) {
        Segment& each = m_segments[i];
        if (cross(each.from - origin, each.to - origin) < 0)
            std::swap(each.from, each.to);
        const double start = turnBetween(0, angleOf(each.from - origin) - hair);
        const double end = start + turnBetween(start, angleOf(each.to - origin) + hair);
        for (int slice = static_cast<int>(start / fullTurn * count); slice <= end / fullTurn * count; ++slice)
            m_slices[slice % count].push_back(i);
    }
}

const Segment* Horizon::nearestAt(double angle) const
{
    const Point direction = Point::towards(angle);
    const Segment* nearest = nullptr;
    double least = m_radius;
    const auto slice =
        static_cast<std::size_t>(turnBetween(0, angle) / fullTurn * static_cast<double>(m_slices.size()));
    for (const int index : m_slices[slice % m_slices.size()]) {
        if (const double distance = distanceTo(m_segments[index], m_origin, direction); distance < least) {
            least = distance;
            nearest = &m_segments[index];
        }
    }
    return nearest;
}

Point Horizon::pointAt(double angle, const Segment* segment) const
{
    const Point direction = Point::towards(angle);
    if (!segment)
        return m_origin + direction * (m_radius == unlimited ? 0 : m_radius);
    // Seen almost edge-on, a small error in the angle is a large one in the distance.
    const double farthest = std::max((segment->from - m_origin).length(), (segment->to - m_origin).length());
    return m_origin + direction * std::clamp(distanceToLine(*segment, m_origin, direction), 0.0,
                                             std::min(farthest, m_radius));
}

bool Horizon::reaches(Point target) const
{
    const Point way = target - m_origin;
    const auto isClearAt = [&](double angle) {
        const Segment* segment = nearestAt(angle);
        return !segment || distanceToLine(*segment, m_origin, Point::towards(angle)) >= way.length() - 1e-5;
    };
    return way == Point() || isClearAt(angleOf(way) - 10 * hair) || isClearAt(angleOf(way) + 10 * hair);
}

/// Where a segment begins, ends or crosses the rim, and each degree for the arcs; as turns from `first`.
std::vector<double> Horizon::turningAngles(double first, double width) const
{
    std::vector<double> turns{0, width};
    const auto add = [&](Point point) {
        if (const double turn = turnBetween(first, angleOf(point - m_origin)); turn < width)
            turns.push_back(turn);
    };
    for (int degree = 1; m_radius != unlimited && radiansOf(degree) < width && degree < 360; ++degree)
        turns.push_back(radiansOf(degree));
    for (const Segment& each : m_segments) {
        add(each.from);
        add(each.to);
        const Point along = (each.to - each.from) * (1 / (each.to - each.from).length());
        const Point foot = each.from + along * dot(m_origin - each.from, along);
        if (const double rest = m_radius * m_radius - dot(foot - m_origin, foot - m_origin);
            m_radius != unlimited && rest > 0)
            for (const double side : {-1, 1})
                add(foot + along * (side * std::sqrt(rest)));
    }
    std::ranges::sort(turns);
    return turns;
}

/// No segment begins or ends between the two, but they may cross.
void Horizon::addSpans(double from, double to, int depth, std::vector<Span>& spans) const
{
    const double inset = std::min(hair, (to - from) / 4);
    const Segment* first = nearestAt(from + inset);
    const Segment* last = nearestAt(to - inset);
    if (first && last && first != last && depth > 0) {
        const Point along = first->to - first->from;
        const Point crossing = first->from + along * distanceToLine(*last, first->from, along);
        if (const double middle = from + turnBetween(from, angleOf(crossing - m_origin));
            middle > from + hair && middle < to - hair) {
            addSpans(from, middle, depth - 1, spans);
            addSpans(middle, to, depth - 1, spans);
            return;
        }
    }
    const Segment* segment = first == last ? first : nearestAt((from + to) / 2);
    if (segment && !spans.empty() && spans.back().segment == segment)
        spans.back().to = to;
    else
        spans.push_back({from, to, segment});
}

std::vector<Horizon::Span> Horizon::spansOf(Cone cone) const
{
    const double width = cone.isFull() ? fullTurn : radiansOf(cone.width);
    const double first = cone.isFull() ? 0 : radiansOf(cone.facing) - width / 2;
    const std::vector<double> turns = turningAngles(first, width);
    std::vector<Span> spans;
    for (std::size_t i = 1; i < turns.size(); ++i)
        if (turns[i] - turns[i - 1] > hair)
            addSpans(first + turns[i - 1], first + turns[i], 16, spans);
    return spans;
}

LitRegion Horizon::litRegion(Cone cone) const
{
    LitRegion region;
    const auto add = [&](Point point) {
        if (region.polygon.empty() || (region.polygon.back() - point).length() > 1e-6)
            region.polygon.push_back(point);
    };
    if (!cone.isFull())
        add(m_origin);
    for (const Span& span : spansOf(cone)) {
        const Point from = pointAt(span.from, span.segment);
        const Point to = pointAt(span.to, span.segment);
        add(from);
        add(to);
        const Point way = from - m_origin;
        region.area += (span.segment ? cross(way, to - m_origin) : dot(way, way) * (span.to - span.from)) / 2;
    }
    return region;
}

std::vector<std::pair<Point, Point>> Horizon::litFaces() const
{
    std::vector<std::pair<Point, Point>> faces;
    for (const Span& span : spansOf({}))
        if (span.segment)
            faces.emplace_back(pointAt(span.from, span.segment), pointAt(span.to, span.segment));
    return faces;
}

} // namespace tw::sight
