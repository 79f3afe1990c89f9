#include "app/cli/PathCommands.h"

#include "core/analysis/overlays/PathPicture.h"
#include "core/analysis/reach/Check.h"
#include "core/analysis/reach/KeyedRoute.h"
#include "core/analysis/reach/Scenario.h"
#include "core/playtest/Replay.h"

#include <QJsonArray>

#include <ctime>

namespace tw::cli {
namespace {

QStringList algorithmWords()
{
    return {"astar", "jps", "quad", "any-angle"};
}

/// A whole number of cells that a character or a unit can have.
int figureOf(const Call& call, const QString& option, int least, int usual)
{
    return static_cast<int>(call.number(option, least, path::Character::most, usual));
}

Exit withLevel(Call& call, const std::function<Exit(const Level&)>& job)
{
    const int unitSize = figureOf(call, "--size", 1, 1);
    const Result<LoadedMap> loaded = call.openMapInGame(call.text("MAP"));
    if (!loaded)
        return call.fail(loaded.problem());
    PictureCache pictures(call.formats().locations());
    Level level;
    if (const Status status = level.update(loaded->map, pictures, unitSize); !status)
        return call.fail(status.problem(), call.text("MAP"));
    for (const Problem& problem : level.problems())
        call.warn({{call.text("MAP"), problem.cause}});
    if (!level.meaningGrid().hasWalls())
        call.warn({{call.text("MAP"), MeaningGrid::noWallsNote()}});
    return job(level);
}

QSet<QString> keysHeld(const Call& call)
{
    const QStringList locks = call.texts("--key");
    return {locks.begin(), locks.end()};
}

path::Query queryOf(const Call& call, Cell from, Cell to)
{
    const qsizetype algorithm =
        call.has("--algorithm") ? algorithmWords().indexOf(call.text("--algorithm").toLower()) : 1;
    return {from, to, static_cast<path::Algorithm>(algorithm), !call.has("--four")};
}

Exit runScenario(Call& call, const Level& level)
{
    const Result<SourceFile> file = call.formats().locations().readFile(call.text("--scen"));
    const Result<std::vector<ScenarioRow>> rows = file ? readScenario(*file, level) : file.problem();
    if (!rows)
        return call.fail(rows.problem());
    // The board is made again, so that its preprocessing is timed.
    const std::clock_t start = std::clock();
    const path::Board fresh(level.meaningGrid().blocksMove(), level.board().unitSize());
    path::Searcher searcher(level.board().isUniform() && level.board().isPlain() ? fresh : level.board());
    path::Query query = queryOf(call, {}, {});
    query.hasDiagonals = query.hasDiagonals && level.hasDiagonals();
    const bool hasLocks = !level.lockedDoors(keysHeld(call)).isEmpty();
    QJsonArray lengths;
    for (const ScenarioRow& row : *rows) {
        query.from = row.from;
        query.to = row.to;
        const path::Route route =
            hasLocks ? findKeyedRoute(level, query, keysHeld(call)).route : searcher.find(query);
        lengths.append(route.cells.empty() ? QJsonValue() : route.length);
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (call.has("--json"))
        call.print(QJsonObject{{"lengths", lengths}, {"seconds", seconds}});
    else
        call.print(compose(Tr::tr("%n searches took %1 seconds.", nullptr, lengths.size()), seconds));
    return Exit::Success;
}

QJsonArray cellsAsJson(const std::vector<Cell>& cells)
{
    QJsonArray array;
    for (const Cell cell : cells)
        array.append(asJson(cell));
    return array;
}

void printRoute(Call& call, const KeyedRoute& found)
{
    const path::Route& route = found.route;
    const bool isFound = !route.cells.empty();
    if (call.has("--json")) {
        call.print(QJsonObject{{"found", isFound},
                               {"length", isFound ? route.length : QJsonValue()},
                               {"cost", isFound ? route.cost : QJsonValue()},
                               {"points", cellsAsJson(route.cells)},
                               {"algorithm", algorithmWords().at(static_cast<int>(route.algorithm))},
                               {"searched", route.expanded},
                               {"keys", QJsonArray::fromStringList(found.keys)},
                               {"locked", QJsonArray::fromStringList(found.locksInTheWay)},
                               {"hazards", cellsAsJson(found.hazards)}});
        return;
    }
    call.print(isFound ? compose(Tr::tr("Length %1, cost %2."), QString::number(route.length),
                                 QString::number(route.cost))
                       : Tr::tr("There is no path."));
    for (const QString& note : found.notes())
        call.print(note);
}

Exit findPath(Call& call)
{
    if (call.has("--scen"))
        return withLevel(call, [&](const Level& level) { return runScenario(call, level); });
    const Cell from = call.cell("--from");
    const Cell to = call.cell("--to");
    return withLevel(call, [&](const Level& level) {
        for (const Status& open :
             {level.checkOpen(from, Tr::tr("the start")), level.checkOpen(to, Tr::tr("the goal"))})
            if (!open)
                return call.fail(open.problem(), call.text("MAP"));
        printRoute(call, findKeyedRoute(level, queryOf(call, from, to), keysHeld(call)));
        return Exit::Success;
    });
}

Exit findField(Call& call)
{
    if (!call.has("--goal"))
        return call.wrongUsage("--goal", Tr::tr("a cell such as 4,7"));
    std::vector<Cell> goals;
    for (const QString& text : call.texts("--goal")) {
        const std::optional<Cell> goal = parseCell(text);
        if (!goal)
            return call.wrongUsage("--goal", Tr::tr("a cell such as 4,7"));
        goals.push_back(*goal);
    }
    if (!call.has("--json") && !call.has("--output"))
        return call.wrongUsage("--output", Tr::tr("a .png or .csv file, unless --json is given"));
    return withLevel(call, [&](const Level& level) {
        for (const Cell goal : goals)
            if (const Status open = level.checkOpen(goal, Tr::tr("the goal")); !open)
                return call.fail(open.problem(), call.text("MAP"));
        const QList<Marker> doors = level.lockedDoors(keysHeld(call));
        if (!doors.isEmpty())
            call.warn({{call.text("MAP"),
                        compose(Tr::tr("locked doors count as walls, such as the %1; --key opens them"),
                                doors.first().title)}});
        const path::ScalarField field =
            path::costField(*level.boardWith(doors), goals, !call.has("--four") && level.hasDiagonals());
        if (const Status written = call.has("--output") ? writeField(field, call.text("--output")) : Done{};
            !written)
            return call.fail(written.problem());
        QJsonArray rows;
        for (int y = field.area.y; y < field.area.bottom() && call.has("--json"); ++y) {
            QJsonArray row;
            for (int x = field.area.x; x < field.area.right(); ++x)
                row.append(field.at({x, y}) == path::ScalarField::noWay ? QJsonValue() : field.at({x, y}));
            rows.append(row);
        }
        if (call.has("--json"))
            call.print(QJsonObject{{"origin", asJson(field.area.origin())}, {"cost", rows}});
        return Exit::Success;
    });
}

QJsonArray setCellsAsJson(const BitGrid& grid, const BitGrid& except = {})
{
    QJsonArray cells;
    grid.forEachSet(grid.area(), [&](Cell cell) {
        if (!except.at(cell))
            cells.append(asJson(cell));
    });
    return cells;
}

void printReach(Call& call, const JumpReport& report)
{
    const QJsonArray cells = setCellsAsJson(report.stood);
    const bool isReached = report.way && report.verdict == path::Verdict::Reachable;
    if (!call.has("--json")) {
        call.print(report.aim ? report.summary()
                              : Tr::tr("It can come to stand in %n cells.", nullptr, cells.size()));
        if (isReached)
            call.print(keysOf(*report.way));
        return;
    }
    QJsonObject json{{"cells", cells}, {"doubtful", setCellsAsJson(report.doubtful, report.stood)}};
    if (report.aim)
        json["verdict"] =
            std::array{"unreachable", "not-checked", "reachable"}[static_cast<int>(report.verdict)];
    if (const std::optional<path::Way>& way = report.way) {
        QJsonArray jumps;
        for (const path::Way::Jump& jump : way->jumps)
            jumps.append(QJsonObject{
                {"cell", asJson(report.cellOf(jump))}, {"frames", jump.frames}, {"pixels", jump.pixels}});
        json["keys"] = keysOf(*way);
        json["jumps"] = jumps;
        if (way->shortfall)
            json["short"] = asJson(*way->shortfall);
    }
    call.print(json);
}

Exit findReach(Call& call)
{
    const Cell from = call.cell("--from");
    const std::optional<Cell> to = call.has("--to") ? std::optional(call.cell("--to")) : std::nullopt;
    return withLevel(call, [&](Level level) {
        if (const Status square = level.meaningGrid().checkSquare(); !square)
            return call.fail(square.problem(), call.text("MAP"));
        if (!level.isInPixels() || call.has("--jump-height") || call.has("--jump-distance"))
            level.moveInCells({{1, 1},
                               figureOf(call, "--jump-height", 0, level.character().jumpHeight),
                               figureOf(call, "--jump-distance", 0, level.character().jumpDistance)});
        if (const Status open = level.checkOpen(from, Tr::tr("the start"));
            !level.isInPixels() && !level.mobility().jumper().poseIn(from))
            return call.fail(open ? Problem{{}, Tr::tr("the start is on a hazard")} : open.problem(),
                             call.text("MAP"));
        JumpMemory memory;
        const Result<JumpReport> report = JumpReport::of(
            level, {from, to ? std::vector{CellRect::of(*to)} : std::vector<CellRect>(), {}, keysHeld(call)},
            memory);
        if (!report)
            return call.fail(report.problem(), call.text("MAP"));
        printReach(call, *report);
        return Exit::Success;
    });
}

MapCheck checkFile(Call& call, const QString& file, MapLoader& loader, CheckMemory& memory)
{
    Result<LoadedMap> loaded = loader.open(file);
    if (const Status opened = loaded ? call.applyProfile(*loaded) : loaded.problem(); !opened) {
        call.fail(opened.problem());
        return {.findings = {{Finding::Kind::Unreadable, opened.problem().text()}},
                .whyNotChecked =
                    loaded ? Tr::tr("its game's profile cannot be read") : Tr::tr("the map cannot be read")};
    }
    // The pixels of all maps together may not fit into memory.
    PictureCache pictures(call.formats().locations());
    memory.level = {};
    return checkMap(loaded->map, loaded->problems, pictures, memory);
}

void printCheck(Call& call, const QString& file, const MapCheck& check)
{
    for (const Finding& finding : check.findings)
        if (finding.kind != Finding::Kind::Unreadable)
            call.print(Problem{file, finding.message}.text());
    const QString verdict = check.isReachChecked
                                ? compose(Tr::tr("reach was checked; problems: %1"), check.findings.size())
                                : compose(Tr::tr("reach was not checked (%1); problems: %2"),
                                          check.whyNotChecked, check.findings.size());
    call.print(Problem{file, verdict}.text());
}

Exit checkMaps(Call& call)
{
    if (!call.has("MAP"))
        return call.wrongUsage("MAP", Tr::tr("one or more maps"));
    QJsonArray maps;
    QJsonArray problems;
    MapLoader loader(call.formats());
    CheckMemory memory;
    for (const QString& file : call.texts("MAP")) {
        const MapCheck check = checkFile(call, file, loader, memory);
        if (check.isOpenGround)
            call.warn({{file, MeaningGrid::noWallsNote()}});
        if (!call.has("--json"))
            printCheck(call, file, check);
        QJsonObject verdict{{"file", file}, {"reach", check.isReachChecked ? "checked" : "not-checked"}};
        if (!check.isReachChecked)
            verdict["reason"] = check.whyNotChecked;
        maps.append(verdict);
        for (const Finding& finding : check.findings) {
            QJsonObject json{{"file", file}, {"kind", nameOf(finding.kind)}, {"message", finding.message}};
            if (finding.cell)
                json["cell"] = asJson(*finding.cell);
            problems.append(json);
        }
    }
    if (call.has("--json"))
        call.print(QJsonObject{{"maps", maps}, {"problems", problems}});
    return problems.isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace

std::vector<Command> pathCommands()
{
    const Option key{"--key", Tr::tr("Hold the key to this lock from the start"), Option::Any, "LOCK"};
    const Option four{"--four", Tr::tr("Take no diagonal steps"), Option::Flag};
    const Option size{"--size", Tr::tr("The unit's side, in cells; it is placed by its top-left cell"),
                      Option::Optional, "N"};
    return {
        {"map check",
         Tr::tr("Check that maps are sound and can be finished"),
         "levels/*.tmx --json",
         {{"MAP", Tr::tr("One or more maps"), Option::Any}, gameOption(), jsonOption()},
         checkMaps},
        {"path",
         Tr::tr("Find a cheapest path"),
         "cave.tmx --from 4,7 --to 30,2 --json",
         {mapArgument(),
          gameOption(),
          {"--from", Tr::tr("The start's cell"), Option::Optional, "X,Y"},
          {"--to", Tr::tr("The goal's cell"), Option::Optional, "X,Y"},
          {"--scen", Tr::tr("Answer and time the queries of a Moving AI scenario instead"), Option::Optional,
           "FILE"},
          {"--algorithm", Tr::tr("By default jps, or astar where cells have costs"), Option::Optional, "NAME",
           algorithmWords()},
          four,
          size,
          key,
          jsonOption()},
         findPath},
        {"field",
         Tr::tr("Find the cost from every cell to the nearest goal"),
         "cave.tmx --goal 30,2 -o cost.csv",
         {mapArgument(),
          gameOption(),
          {"--goal", Tr::tr("A goal's cell"), Option::Any, "X,Y"},
          four,
          size,
          key,
          jsonOption(),
          {"-o,--output", Tr::tr("A .csv, or a heat map as .png"), Option::Optional, "FILE"}},
         findField},
        {"reach",
         Tr::tr("Find where a character can get to in a side view"),
         "cliffs.tmx --from 2,19 --jump-height 3 --jump-distance 4 --json",
         {mapArgument(),
          gameOption(),
          {"--from", Tr::tr("The start's cell"), Option::Required, "X,Y"},
          {"--to", Tr::tr("A cell to touch; gives the keys that get there, and each jump's slack"),
           Option::Optional, "X,Y"},
          {"--jump-height", Tr::tr("The highest ledge that it clears; by default the map's"),
           Option::Optional, "H"},
          {"--jump-distance", Tr::tr("The widest level gap that it clears; by default the map's"),
           Option::Optional, "D"},
          key,
          jsonOption()},
         findReach},
    };
}

} // namespace tw::cli
