#include "app/cli/PlayCommand.h"

#include "core/formats/Extensions.h"
#include "core/playtest/Screen.h"
#include "core/playtest/Trials.h"
#include "core/vfs/Paths.h"

#include <QJsonArray>

namespace tw::cli {
namespace {

Exit playMany(Call& call, const Staged& staged, const Recording& first, int ticks)
{
    const int runs = call.integer("--runs", 1, 100'000, 1);
    Result<Trials> trials = Trials();
    call.withProgress([&](Progress& progress) { trials = Trials::of(staged, first, runs, ticks, progress); });
    if (!trials)
        return call.fail(trials.problem(), call.text("MAP"));
    const auto listOf = [](const std::map<Cell, int>& counts) {
        QJsonArray list;
        for (const auto& [cell, count] : counts)
            list.append(QJsonArray{cell.x, cell.y, count});
        return list;
    };
    if (call.has("--json"))
        call.print(QJsonObject{{"runs", runs},
                               {"finished", trials->finished},
                               {"died", trials->died},
                               {"visits", listOf(trials->visits)},
                               {"deaths", listOf(trials->deaths)}});
    else
        call.print(trials->summary());
    return Exit::Success;
}

QString verdictOf(const game::GameState& gameState, bool hasRunOut)
{
    const Cell cell = gameState.player().at.cell();
    const QString text = gameState.outcome == game::Outcome::Finished ? Tr::tr("Finished at %1,%2 in tick %3")
                         : gameState.outcome == game::Outcome::Died   ? Tr::tr("Died at %1,%2 in tick %3")
                         : hasRunOut ? Tr::tr("Still on the way at %1,%2 in tick %3")
                                     : Tr::tr("Found no way to an exit from %1,%2 in tick %3");
    return compose(text, cell.x, cell.y, gameState.tick);
}

Exit play(Call& call)
{
    const QString path = call.text("MAP");
    const int ticks = call.integer("--ticks", 0, Recording::mostTicks, 600 * game::ticksPerSecond);
    Result<Recording> recording =
        Recording{call.integer<std::uint32_t>("--seed", 0, UINT32_MAX, 1), !call.has("--no-companion")};
    if (call.has("--output") && !call.text("--output").endsWith(".gif", Qt::CaseInsensitive))
        return call.wrongUsage("--output",
                               compose(Tr::tr("a file whose name ends with %1"), QStringLiteral(".gif")));
    if (call.has("--runs") && (call.has("--output") || call.has("--record") || call.has("--replay"))) {
        call.fail({"--runs", Tr::tr("cannot be used with --output, --record or --replay")});
        return Exit::Usage;
    }
    const Locations& locations = call.formats().locations();
    PictureCache pictures(locations);
    const Result<LoadedMap> loaded = call.openMapInGame(path);
    const Result<Staged> staged = loaded ? Staged::of(loaded->map, pictures, locations) : loaded.problem();
    if (!staged)
        return call.fail(staged.problem(), path);
    for (Problem problem : staged->problems) {
        if (problem.file.isEmpty())
            problem.file = path;
        call.warn({problem});
    }
    if (!staged->hasWalls)
        call.warn({{path, MeaningGrid::noWallsNote()}});
    if (call.has("--runs"))
        return playMany(call, *staged, *recording, ticks);
    if (call.has("--replay")) {
        const Result<SourceFile> file = locations.readFile(call.text("--replay"));
        recording = file ? Recording::read(*file, *staged) : file.problem();
        if (!recording)
            return call.fail(recording.problem());
        recording->buttons.resize(std::min<std::size_t>(recording->buttons.size(),
                                                        call.has("--ticks") ? ticks : Recording::mostTicks));
    }
    Playtest playtest(*staged, *recording);
    if (call.has("--replay"))
        playtest.seek(Recording::mostTicks);
    else
        playtest.playAlone(ticks);
    if (const std::optional<Problem>& fault = playtest.fault())
        return call.fail(*fault, path);
    FileBatch files;
    Status written = Done{};
    if (call.has("--record"))
        written = checkExtension(call.formats(), call.text("--record"), {recordingExtension});
    if (written && call.has("--record"))
        written = files.add(call.text("--record"), playtest.recording().bytesFor(*staged, fileNameOf(path)));
    if (written && call.has("--output"))
        call.withProgress([&](Progress& progress) {
            written = writeRunAsGif(files, *staged, playtest.recording(), pictures, call.text("--output"),
                                    progress);
        });
    if (written)
        written = files.commit();
    if (written && call.has("--json"))
        call.print(playtest.report());
    else if (written)
        call.print(
            verdictOf(playtest.gameState(), call.has("--replay") || playtest.gameState().tick == ticks));
    return call.report(written);
}

} // namespace

std::vector<Command> playCommands()
{
    return {
        {"play",
         Tr::tr("Let the built-in player try to reach the exit"),
         "cave.tmx --ticks 3600 --seed 7 --json",
         {mapArgument(),
          gameOption(),
          {"--ticks", Tr::tr("Stop after this many, at 60 a second; 36000 by default"), Option::Optional,
           "N"},
          {"--seed", Tr::tr("Decides all chance in the game; 1 by default"), Option::Optional, "N"},
          {"--no-companion", Tr::tr("Play alone"), Option::Flag},
          {"--runs", Tr::tr("Play this many seeds, and count visits and deaths"), Option::Optional, "N"},
          {"--record", Tr::tr("Save the run as a recording"), Option::Optional, "FILE"},
          {"--replay", Tr::tr("Play a recording in place of the built-in player"), Option::Optional, "FILE"},
          {"-o,--output", Tr::tr("Save the run as an animated GIF"), Option::Optional, "FILE"},
          jsonOption()},
         play,
         true}};
}

} // namespace tw::cli
