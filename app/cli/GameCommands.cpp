#include "app/cli/GameCommands.h"

#include "core/analysis/atlas/AtlasPicture.h"
#include "core/analysis/detect/Proposal.h"
#include "core/analysis/warps/GameMaps.h"
#include "core/exports/GameData.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace tw::cli {
namespace {

QStringList rowsOf(const BitGrid& cells)
{
    const CellRect area = cells.area();
    QStringList rows(area.height, QString(area.width, u'0'));
    cells.forEachSet(area, [&](Cell cell) { rows[cell.y - area.y][cell.x - area.x] = u'1'; });
    return rows;
}

Exit printWalls(Call& call)
{
    const Result<LoadedMap> loaded = call.openMapInGame(call.text("MAP"));
    PictureCache pictures(call.formats().locations());
    MeaningGrid grid;
    if (const Result<MeaningGrid::Update> update =
            loaded ? grid.update(loaded->map, pictures) : loaded.problem();
        !update)
        return call.fail(update.problem(), call.text("MAP"));
    for (const Problem& problem : grid.problems())
        call.warn({{call.text("MAP"), problem.cause}});
    QStringList move = rowsOf(grid.blocksMove());
    const QStringList sight = rowsOf(grid.blocksSight());
    if (call.has("--json")) {
        call.print(QJsonObject{{"origin", asJson(grid.area().origin())},
                               {"move", QJsonArray::fromStringList(move)},
                               {"sight", QJsonArray::fromStringList(sight)}});
        return Exit::Success;
    }
    for (int y = 0; y < move.size(); ++y) {
        for (int x = 0; x < move[y].size(); ++x)
            move[y][x] = QLatin1Char(".~:#"[(move[y][x] == u'1' ? 1 : 0) + (sight[y][x] == u'1' ? 2 : 0)]);
        call.print(move[y]);
    }
    return Exit::Success;
}

Exit detectGame(Call& call)
{
    const QString output = call.text("--output");
    if (extensionOf(output) != GameProfile::extension)
        return call.wrongUsage("--output",
                               compose(Tr::tr("a file whose name ends with %1"), QStringLiteral(".twgame")));
    if (QFileInfo(output).size() > 0 && !call.has("--overwrite"))
        return call.fail(
            {output, Tr::tr("is there already, and may hold your corrections; --overwrite replaces it")});
    Result<Proposal> proposal = Problem();
    call.withProgress([&](Progress& progress) {
        proposal = Proposal::of(call.formats(), call.text("DIR"), absolutePath(output), progress);
    });
    if (!proposal)
        return call.fail(proposal.problem());
    call.protect(proposal->files);
    call.warn(proposal->problems);
    const Status written = writeFile(output, proposal->bytes);
    if (written)
        call.print(proposal->summary);
    return call.report(written);
}

/// As the user would spell it, from where the profile is.
QString shownPath(const Call& call, const GameProfile& profile, const QString& file)
{
    return QDir::cleanPath(QFileInfo(call.text("FILE")).dir().filePath(profile.relativePathOf(file)));
}

Exit withGame(Call& call, const std::function<Exit(const GameCheck&)>& job)
{
    const Result<SharedProfile> profile = call.openProfile(call.text("FILE"));
    if (!profile)
        return call.fail(profile.problem());
    GameMaps maps;
    Status read = Done{};
    call.withProgress([&](Progress& progress) {
        read = maps.update(*profile, MapLoader(call.formats()), call.formats().locations(), {}, progress);
    });
    if (!read)
        return call.fail(read.problem());
    if (call.has("--output"))
        call.protect(maps.filesRead());
    const GameCheck game(*profile, maps.summaries());
    for (const Problem& warning : game.warnings.mid((*profile)->warnings.size()))
        call.warn({{shownPath(call, **profile, warning.file), warning.cause, warning.line}});
    return job(game);
}

Exit exportGame(Call& call)
{
    return withGame(call, [&](const GameCheck& game) {
        Result<Problems> written = Problem();
        call.withProgress([&](Progress& progress) {
            written = writeGameData(game.graph, call.formats(), MapLoader(call.formats()), {},
                                    call.text("--output"), progress);
        });
        return call.report(written);
    });
}

QJsonObject checkAsJson(const Call& call, const GameCheck& game)
{
    const GameGraph& graph = game.graph;
    const auto fileOf = [&](int map) { return shownPath(call, graph.profile(), graph.maps()[map]->path); };
    QJsonArray maps;
    for (int map = 0; map < graph.maps().size(); ++map) {
        QJsonObject json{{"file", fileOf(map)},
                         {"reach", graph.whyNotChecked(map).isEmpty() ? "checked" : "not-checked"}};
        if (!graph.whyNotChecked(map).isEmpty())
            json["reason"] = graph.whyNotChecked(map);
        maps.append(json);
    }
    QJsonArray warps;
    for (const Warp& warp : graph.warps())
        if (!warp.isScripted)
            warps.append(QJsonObject{{"file", fileOf(warp.from)},
                                     {"cell", asJson(warp.cell)},
                                     {"to", warp.target},
                                     {"to_file", warp.to == Warp::noMap ? QJsonValue() : fileOf(warp.to)},
                                     {"landing", warp.landing ? asJson(*warp.landing) : QJsonValue()}});
    QJsonArray problems;
    QJsonArray accepted;
    for (const GameFinding& finding : game.findings) {
        QJsonObject json{{"kind", nameOf(finding.kind)},
                         {"file", shownPath(call, graph.profile(), finding.file)},
                         {"message", finding.message}};
        if (finding.cell)
            json["cell"] = asJson(*finding.cell);
        if (finding.line > 0)
            json["line"] = finding.line;
        if (finding.acceptedFor)
            json["reason"] = *finding.acceptedFor;
        (finding.acceptedFor ? accepted : problems).append(json);
    }
    QJsonArray abilities;
    for (const AbilityGains& gains : game.abilities) {
        QJsonArray opens;
        for (const int map : gains.maps)
            opens.append(QJsonObject{{"file", fileOf(map)}});
        for (const auto& [map, role] : gains.things)
            opens.append(
                QJsonObject{{"file", fileOf(map)}, {"cell", asJson(graph.maps()[map]->roles[role].cell)}});
        abilities.append(QJsonObject{{"name", gains.name}, {"found", gains.canBeHad}, {"opens", opens}});
    }
    return {{"maps", maps},
            {"warps", warps},
            {"problems", problems},
            {"accepted", accepted},
            {"abilities", abilities}};
}

Exit checkGame(Call& call)
{
    return withGame(call, [&](const GameCheck& game) {
        const QList<GameFinding> findings = game.newFindings();
        if (!game.graph.start())
            call.warn({{call.text("FILE"), GameCheck::noStartNote()}});
        if (call.has("--json")) {
            call.print(checkAsJson(call, game));
        } else {
            for (const GameFinding& finding : findings)
                call.print(Problem{shownPath(call, game.graph.profile(), finding.file),
                                   compose("%1 [%2]", finding.message, QString(nameOf(finding.kind))),
                                   finding.line}
                               .text());
            for (const AbilityGains& gains : game.abilities)
                call.print(game.describe(gains));
            call.print(game.summary());
        }
        return findings.isEmpty() ? Exit::Success : Exit::Failure;
    });
}

Exit drawGameAtlas(Call& call)
{
    const QString output = call.text("--output");
    if (!(pictureExtensions() + QStringList{"html", "htm"}).contains(extensionOf(output)))
        return call.wrongUsage(
            "--output", compose(Tr::tr("a file whose name ends with %1"), QStringLiteral(".png, .html")));
    return withGame(call, [&](const GameCheck& game) {
        Status written = Done{};
        call.withProgress(
            [&](Progress& progress) { written = writeAtlas(game, call.formats(), {}, output, progress); });
        if (written)
            call.print(game.summary());
        return call.report(written);
    });
}

} // namespace

std::vector<Command> gameCommands()
{
    const Option profile{"FILE", Tr::tr("The game's profile, a .twgame file")};
    return {
        {"map walls",
         Tr::tr("Show which cells block movement and sight"),
         "cave.tmx --json",
         {mapArgument(), gameOption(), jsonOption()},
         printWalls},
        {"game detect",
         Tr::tr("Propose a profile for the maps below a folder"),
         ". -o my.twgame",
         {{"DIR", Tr::tr("The game's folder")},
          outputOption(Tr::tr("The profile to write")),
          {"--overwrite", Tr::tr("Replace a profile that is there"), Option::Flag}},
         detectGame},
        {"game check",
         Tr::tr("Check the warps, keys and ways of all maps of a game"),
         "my.twgame --json",
         {profile, jsonOption()},
         checkGame},
        {"game export",
         Tr::tr("Write the walls, occluders and warps of all maps as data for the game"),
         "my.twgame -o world.json",
         {profile, outputOption(Tr::tr("A .json or .lua file"))},
         exportGame},
        {"game atlas",
         Tr::tr("Draw all maps of a game, with their warps and findings"),
         "my.twgame -o atlas.html",
         {profile, outputOption(Tr::tr("A picture, or a self-contained .html page"))},
         drawGameAtlas,
         true},
    };
}

} // namespace tw::cli
