#include "tests/bench/peers/Cgal.h"

#include <CGAL/Arr_landmarks_point_location.h>
#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include <chrono>

namespace tw::bench {
namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;

/// Each straight stretch of the walls' outline as one segment.
std::vector<Kernel::Segment_2> outlineOf(const BitGrid& walls)
{
    std::vector<Kernel::Segment_2> segments;
    const int side = std::max(walls.area().width, walls.area().height);
    for (const bool isVertical : {false, true}) {
        const auto at = [&](int along, int line) {
            return isVertical ? Cell{line, along} : Cell{along, line};
        };
        const auto pointAt = [&](int along, int line) {
            return Kernel::Point_2(at(along, line).x, at(along, line).y);
        };
        for (int line = 0; line <= side; ++line) {
            for (int along = 0, start = 0, kind = 0; along <= side; ++along) {
                const int next =
                    (walls.isSolid(at(along, line)) ? 1 : 0) - (walls.isSolid(at(along, line - 1)) ? 1 : 0);
                if (next != kind && kind != 0)
                    segments.emplace_back(pointAt(start, line), pointAt(along, line));
                start = next != kind ? along : start;
                kind = next;
            }
        }
    }
    return segments;
}

} // namespace

PeerShadows shadowsByCgal(const BitGrid& walls, const std::vector<sight::Point>& lights)
{
    const std::vector<Kernel::Segment_2> segments = outlineOf(walls);
    Arrangement arrangement;
    CGAL::insert_non_intersecting_curves(arrangement, segments.begin(), segments.end());
    const CGAL::Arr_landmarks_point_location<Arrangement> locator(arrangement);
    const CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> expansion(arrangement);
    PeerShadows shadows;
    for (const sight::Point light : lights) {
        const Kernel::Point_2 point(light.x, light.y);
        const auto face = boost::get<Arrangement::Face_const_handle>(locator.locate(point));
        Arrangement lit;
        const auto start = std::chrono::steady_clock::now();
        const auto region = expansion.compute_visibility(point, face, lit);
        shadows.milliseconds +=
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        const auto plain = [](const Kernel::Point_2& exact) {
            return sight::Point{CGAL::to_double(exact.x()), CGAL::to_double(exact.y())};
        };
        double area = 0;
        auto edge = region->outer_ccb();
        do {
            area += cross(plain(edge->source()->point()), plain(edge->target()->point())) / 2;
        } while (++edge != region->outer_ccb());
        shadows.areas.push_back(area);
    }
    return shadows;
}

} // namespace tw::bench
