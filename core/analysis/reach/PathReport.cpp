#include "core/analysis/reach/PathReport.h"

#include "core/base/Text.h"

#include <QElapsedTimer>

namespace tw {
namespace {

using Overlay = PathRequest::Overlay;

void addRoutes(PathReport& report, const Cancel& cancel)
{
    const path::Board& board = report.level->board();
    for (const Status& open : {report.level->checkOpen(*report.from, Tr::tr("The start")),
                               report.level->checkOpen(report.goals.first(), Tr::tr("The goal"))}) {
        if (!open) {
            report.note = open.problem().cause + u'.';
            return;
        }
    }
    // On a large map, the slowest would keep the answer from following the brush.
    constexpr std::int64_t mostCellsCompared = 1 << 18;
    for (int i = 0; i < 4; ++i) {
        const auto algorithm = static_cast<path::Algorithm>(i);
        if (algorithm != report.request.algorithm && board.area().area() > mostCellsCompared) {
            report.trials.push_back({algorithm, {}, 0});
            continue;
        }
        const bool isShown =
            report.request.overlay == Overlay::Searched && algorithm == report.request.algorithm;
        QElapsedTimer timer;
        timer.start();
        const path::Query query{*report.from, report.goals.first(), algorithm, report.request.hasDiagonals,
                                isShown ? &report.marked : nullptr};
        const KeyedRoute found =
            cancel.stop_requested() ? KeyedRoute() : findKeyedRoute(*report.level, query, {}, cancel);
        report.trials.push_back({algorithm, found.route, static_cast<double>(timer.nsecsElapsed()) / 1e6});
        if (algorithm == report.request.algorithm)
            report.routeNotes = found.notes();
    }
    const int own = board.regions().at(*report.from);
    if (const int other = board.regions().at(report.goals.first());
        own != other && report.route()->cells.empty() && board.isPlain())
        report.gap = board.regions().closestCells(own, other);
}

void addJumps(PathReport& report, Cell from, JumpMemory& memory, const Cancel& cancel)
{
    const Level& level = *report.level;
    JumpReport::Request request{from, {}, report.request.pointer, report.request.held, true};
    for (const Marker& exit : level.markers(Marker::Kind::Exit))
        request.goals.push_back(exit.cells);
    std::vector<CellRect> warps;
    for (const MapRole& role : level.roles())
        if (role.kind == RuleKind::Warp)
            warps.push_back(role.cells.intersected(level.mobility().area).isEmpty() ? role.cells.grown(1)
                                                                                    : role.cells);
    std::ranges::sort(
        warps, {}, [from](CellRect warp) { return -std::abs(warp.x - from.x) - std::abs(warp.y - from.y); });
    std::ranges::copy(warps, std::back_inserter(request.goals));
    if (!report.request.goals.isEmpty())
        request.pointer = report.goals.first();
    if (Result<JumpReport> jumps = JumpReport::of(level, request, memory, cancel))
        report.jumps = std::move(*jumps);
    else
        report.note = PathReport::failed(jumps.problem().cause).note;
}

void addPotential(PathReport& report)
{
    const Level& level = *report.level;
    QList<Marker> sources = level.markers(Marker::Kind::Attractor) + level.markers(Marker::Kind::Repeller);
    const auto isSelected = [&](const Marker& marker) { return report.request.selected.contains(marker.id); };
    if (std::ranges::any_of(sources, isSelected))
        sources.removeIf(std::not_fn(isSelected));
    if (sources.isEmpty())
        report.note = Tr::tr("Place attractors and repellers from the Paths menu to see their fields.");
    std::vector<path::Charge> charges;
    std::ranges::transform(sources, std::back_inserter(charges), &Marker::charge);
    report.field = path::potentialField(level.board(), charges);
    report.marked = path::findDeadEnds(level.board(), report.field, charges);
    for (const Marker& unit : level.markers(Marker::Kind::Unit))
        report.climbs.push_back(path::climb(level.board(), report.field, unit.cell));
    if (report.from)
        report.climbs.push_back(path::climb(level.board(), report.field, *report.from));
}

std::vector<CellRect> squaresOf(const path::Board& board)
{
    std::vector<CellRect> squares;
    path::Searcher searcher(board);
    for (int y = board.area().y; y < board.area().bottom(); ++y) {
        for (int x = board.area().x; x < board.area().right();) {
            const CellRect square = searcher.squareAt({x, y});
            if (square.y == y && !board.blocked().at({x, y}))
                squares.push_back(square);
            x = square.right();
        }
    }
    return squares;
}

} // namespace

PathReport PathReport::of(const Map& map, PictureCache& pictures, const PathRequest& request,
                          const Level* known, const Cancel& cancel, JumpMemory* memory)
{
    JumpMemory fresh;
    PathReport report;
    report.request = request;
    Level level = known ? *known : Level();
    if (const Status status = level.update(map, pictures, isSideView(map) ? 1 : request.unitSize, cancel);
        !status)
        return failed(status.problem().cause);
    report.level = level;
    report.request.hasDiagonals = request.hasDiagonals && level.hasDiagonals();
    QList<Marker> starts = level.markers(Marker::Kind::Start);
    if (level.isSideView() && !hasMarker(map, Marker::Kind::Start))
        std::ranges::stable_sort(starts, {}, [](const Marker& start) { return start.cell.x; });
    report.from = request.from;
    if (!report.from && !starts.isEmpty()) {
        const Result<Cell> feet = level.startingCell(starts.first());
        report.from = feet ? *feet : starts.first().cell;
    }
    report.goals = request.goals;
    if (request.goals.isEmpty())
        for (const Marker& exit : level.markers(Marker::Kind::Exit))
            report.goals.append(exit.cell);
    if (!report.from)
        report.from = likelyStartOf(level);
    report.followsPointer = report.goals.isEmpty();
    if (report.followsPointer && request.pointer && !level.isSideView() &&
        level.meaningGrid().area().contains(*request.pointer))
        report.goals = {*request.pointer};
    report.marked.reset(level.meaningGrid().area());

    if (!report.from || (report.goals.isEmpty() && !level.isSideView()))
        report.note = Tr::tr("Point at the map to see the way there. With the Route tool, a click sets the "
                             "start, and a right click pins the goal.");
    else if (level.isSideView())
        addJumps(report, *report.from, memory ? *memory : fresh, cancel);
    else
        addRoutes(report, cancel);
    switch (level.isSideView() ? Overlay::None : request.overlay) {
    case Overlay::Squares:
        if (level.board().isPlain())
            report.squares = squaresOf(level.board());
        break;
    case Overlay::Regions:
        if (level.meaningGrid().space().isSquare())
            report.marked = path::findChokepoints(level.board().blocked());
        break;
    case Overlay::Costs:
        report.field = path::costField(*level.boardWith(level.lockedDoors()), report.goals,
                                       report.request.hasDiagonals, cancel);
        break;
    case Overlay::Potential: addPotential(report); break;
    default: break;
    }
    return report;
}

PathReport PathReport::failed(const QString& cause)
{
    PathReport report;
    report.note = compose(Tr::tr("No paths: %1."), cause);
    return report;
}

} // namespace tw
