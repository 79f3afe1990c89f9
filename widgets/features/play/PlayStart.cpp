#include "widgets/features/play/PlayStart.h"

#include "core/playtest/Replay.h"
#include "core/vfs/Paths.h"
#include "widgets/shell/Analysis.h"
#include "widgets/shell/GameSession.h"
#include "widgets/shell/QuickList.h"

namespace tw {
namespace {

struct Entrance {
    QString title;
    Cell cell;
    ObjectId object = 0;
};

QList<Entrance> entrancesOf(Shell& shell, const Level& level)
{
    QList<Entrance> entrances;
    for (const Marker& start : level.markers(Marker::Kind::Start))
        if (const Result<Cell> cell = level.startingCell(start))
            entrances.append({start.title, *cell, start.id});
    const GameCheck* game = shell.game().check().get();
    if (!game)
        return entrances;
    const int map = game->graph.indexOf(shell.editor()->document().path());
    for (const Warp& warp : game->graph.warps()) {
        if (warp.to != map || !warp.landing || warp.fault ||
            std::ranges::count(entrances, *warp.landing, &Entrance::cell) > 0)
            continue;
        entrances.append({warp.from == Warp::noMap
                              ? warp.title
                              : compose(Tr::tr("from %1"), fileNameOf(game->graph.maps()[warp.from]->path)),
                          *warp.landing});
    }
    return entrances;
}

std::optional<Cell> cellUnderPointer(Shell& shell)
{
    const std::optional<Pointer> pointer = shell.canvas()->pointer();
    return pointer ? std::optional(shell.editor()->geometry().projection().cellAt(pointer->position))
                   : std::nullopt;
}

} // namespace

void playLevel(PlayState& state)
{
    Shell& shell = state.shell();
    if (state.playtest())
        return state.playFrom(std::optional(state.arrival()));
    const Result<std::shared_ptr<const Level>> level = shell.analysis().levelNow();
    if (!shell.check(level))
        return;
    const QList<Entrance> entrances = entrancesOf(shell, **level);
    const auto selected = std::ranges::find_if(entrances, [&](const Entrance& each) {
        return shell.editor()->selectedObjects().contains(each.object);
    });
    const std::optional<Cell> pointed = cellUnderPointer(shell);
    const bool hasOwnStart = hasMarker(shell.editor()->map(), Marker::Kind::Start);
    if (selected != entrances.end() && (selected != entrances.begin() || !hasOwnStart))
        state.playFrom(Arrival{selected->cell});
    else if (hasOwnStart)
        state.playFrom({});
    else if (pointed && (*level)->checkOpen(*pointed, {}))
        state.playFrom(Arrival{*pointed});
    else
        state.playFrom(
            Arrival{entrances.isEmpty() ? likelyStartOf(**level).value_or(Cell()) : entrances.first().cell});
}

void playFromPointer(PlayState& state)
{
    if (const std::optional<Cell> cell = cellUnderPointer(state.shell()))
        state.playFrom(Arrival{*cell});
    else
        state.shell().notify(Tr::tr("Point at the map, and press the key for this."), true);
}

void chooseEntrance(PlayState& state)
{
    Shell& shell = state.shell();
    const Result<std::shared_ptr<const Level>> level = shell.analysis().levelNow();
    if (!shell.check(level))
        return;
    QList<QuickItem> items;
    for (const Entrance& entrance : entrancesOf(shell, **level))
        items.append({entrance.title, entrance.title, compose("%1, %2", entrance.cell.x, entrance.cell.y),
                      true, [&state, cell = entrance.cell] { state.playFrom(Arrival{cell}); }});
    if (items.isEmpty())
        shell.notify(Tr::tr("This map has no entrance, and no warp lands in it."), true);
    else
        showQuickList(shell, Tr::tr("Play from which entrance?"), items);
}

void replayWay(PlayState& state, const Arrival& arrival, const path::Way& way, int leg)
{
    Result<Staged> staged = state.stageCurrentMap(arrival);
    if (!state.shell().check(staged))
        return;
    Replay replay = Replay::of(std::move(*staged), way);
    state.start(std::move(replay.staged), std::move(replay.recording), arrival);
    state.seek(std::max(0, leg - game::ticksPerSecond));
    state.setPaused(false);
}

} // namespace tw
