#include "core/analysis/reach/Study.h"

#include "core/base/Text.h"

#include <QElapsedTimer>

namespace tw {
namespace {

using Overlay = StudyRequest::Overlay;

void studyRoutes(Study& study, const Cancel& cancel)
{
    const path::Board& board = study.level->board();
    for (const Status& open : {study.level->checkOpen(*study.from, Tr::tr("The start")),
                               study.level->checkOpen(study.goals.first(), Tr::tr("The goal"))}) {
        if (!open) {
            study.note = open.problem().cause + u'.';
            return;
        }
    }
    for (int i = 0; i < 4; ++i) {
        const auto algorithm = static_cast<path::Algorithm>(i);
        const bool isShown =
            study.request.overlay == Overlay::Searched && algorithm == study.request.algorithm;
        QElapsedTimer timer;
        timer.start();
        const path::Query query{*study.from, study.goals.first(), algorithm, study.request.hasDiagonals,
                                isShown ? &study.marked : nullptr};
        const KeyedRoute found =
            cancel.stop_requested() ? KeyedRoute() : findKeyedRoute(*study.level, query, {}, cancel);
        study.trials.push_back({algorithm, found.route, static_cast<double>(timer.nsecsElapsed()) / 1e6});
        if (algorithm == study.request.algorithm)
            study.routeNotes = found.notes();
    }
    const int own = board.regions().at(*study.from);
    if (const int other = board.regions().at(study.goals.first()); own != other)
        study.gap = board.regions().closestCells(own, other);
}

void studyJumps(Study& study, const Cancel& cancel)
{
    const Level& level = *study.level;
    study.jumps = path::JumpGraph(level.jumperFor(level.character()), *study.from,
                                  level.locksFor(*study.from).all(), cancel);
    if (!study.jumps->fitsAtStart())
        study.note = Tr::tr("The start has no safe room for the character.");
    if (!study.jumps->isComplete()) {
        study.note = Tr::tr("This level has too many jumps to follow.");
        study.jumps.reset();
        return;
    }
    BitGrid aims(level.terrain().area());
    for (const Cell goal : std::as_const(study.goals))
        if (study.jumps->touched().at(goal))
            aims.set(goal);
    if (aims.isAllClear() && aims.area().contains(*study.from))
        aims.set(*study.from);
    study.stranded = study.jumps->strandedFrom(aims);
}

void studyPotential(Study& study)
{
    const Level& level = *study.level;
    QList<Marker> sources = level.markers(Marker::Kind::Attractor) + level.markers(Marker::Kind::Repeller);
    const auto isSelected = [&](const Marker& marker) { return study.request.selected.contains(marker.id); };
    if (std::ranges::any_of(sources, isSelected))
        sources.removeIf(std::not_fn(isSelected));
    if (sources.isEmpty())
        study.note = Tr::tr("Place attractors and repellers from the Paths menu to see their fields.");
    std::vector<path::Charge> charges;
    std::ranges::transform(sources, std::back_inserter(charges), &Marker::charge);
    study.field = path::potentialField(level.board(), charges);
    study.marked = path::findDeadEnds(level.board(), study.field, charges);
    for (const Marker& unit : level.markers(Marker::Kind::Unit))
        study.climbs.push_back(path::climb(level.board(), study.field, unit.cell));
    if (study.from)
        study.climbs.push_back(path::climb(level.board(), study.field, *study.from));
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

Study Study::of(const Map& map, PictureCache& pictures, const StudyRequest& request, const Study* last,
                const Cancel& cancel)
{
    Study study;
    study.request = request;
    Level level = last && last->level ? *last->level : Level();
    if (const Status status = level.update(map, pictures, isSideView(map) ? 1 : request.unitSize, cancel);
        !status) {
        study.note = compose(Tr::tr("No paths: %1."), status.problem().cause);
        return study;
    }
    study.level = level;
    const QList<Marker> starts = level.markers(Marker::Kind::Start);
    study.from = request.from;
    if (!study.from && !starts.isEmpty()) {
        const Result<Cell> feet = level.startingCell(starts.first());
        study.from = feet ? *feet : starts.first().cell;
    }
    study.goals = request.goals;
    for (const Marker& exit : request.goals.isEmpty() ? level.markers(Marker::Kind::Exit) : QList<Marker>())
        study.goals.append(exit.cell);
    study.marked.reset(level.terrain().area());

    if (!study.from || (study.goals.isEmpty() && !level.isSideView()))
        study.note =
            Tr::tr("With the Route tool, click the map to set the start, and right-click to set the goal.");
    else if (level.isSideView())
        studyJumps(study, cancel);
    else
        studyRoutes(study, cancel);
    switch (level.isSideView() ? Overlay::None : request.overlay) {
    case Overlay::Squares: study.squares = squaresOf(level.board()); break;
    case Overlay::Regions: study.marked = path::findChokepoints(level.board().blocked()); break;
    case Overlay::Costs:
        study.field =
            path::costField(*level.boardWith(level.lockedDoors()), study.goals, request.hasDiagonals, cancel);
        break;
    case Overlay::Potential: studyPotential(study); break;
    default: break;
    }
    return study;
}

} // namespace tw
