/// Sight among walls of any outline. Slower than among whole cells, and not exact to the last place.
#pragma once

#include "core/sight/Shadow.h"

namespace tw::sight {

struct Segment {
    Point from;
    Point to;
};

/// How far a ray of length 1 goes before it meets the segment; `unlimited` where it does not.
double distanceTo(const Segment& segment, Point origin, Point direction);

/// The segments around one point, sorted by direction.
class Horizon {
public:
    Horizon(std::vector<Segment> segments, Point origin, double radius);

    /// Whether a ray gets that far. Grazing a corner does not stop it.
    bool reaches(Point target) const;
    /// The segments must close it in, or the radius be finite.
    LitRegion litRegion(Cone cone) const;
    /// The parts of the segments that it reaches.
    std::vector<std::pair<Point, Point>> litFaces() const;

private:
    /// Between two angles the light ends on one segment, or with null at its radius.
    struct Span {
        double from;
        double to;
        const Segment* segment;
    };

    const Segment* nearestAt(double angle) const;
    Point pointAt(double angle, const Segment* segment) const;
    std::vector<double> turningAngles(double first, double width) const;
    void addSpans(double from, double to, int depth, std::vector<Span>& spans) const;
    std::vector<Span> spansOf(Cone cone) const;

    std::vector<Segment> m_segments;
    Point m_origin;
    double m_radius;
    /// For each slice of the circle, the segments that reach into it.
    std::vector<std::vector<int>> m_slices;
};

} // namespace tw::sight
