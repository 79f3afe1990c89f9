/// The check of a whole game beside reading its maps, and at ten times as many.
#include "core/base/Text.h"
#include "core/vfs/Files.h"
#include "tests/bench/Bench.h"

#include <QDir>

namespace tw::bench {
namespace {

/// Each copy of the maps has names of its own, and warps among itself.
QString writeCopies(const QString& game, const QString& folder, int copies)
{
    QDir(folder).mkpath("maps");
    for (const char* shared : {"/graphics", "/tilesets"})
        QFile::link(game + shared, folder + shared);
    for (const QFileInfo& map : QDir(game + "/maps").entryInfoList({"*.tmx"}))
        for (int copy = 0; copy < copies; ++copy)
            valueOf(writeFile(compose("%1/maps/%2_%3", folder, copy, map.fileName()),
                              valueOf(readFile(map.filePath()))
                                  .bytes.replace("dest_map\" value=\"",
                                                 "dest_map\" value=\"" + QByteArray::number(copy) + '_')));
    valueOf(writeFile(folder + "/game.twgame", valueOf(readFile(game + "/tmw.twgame"))
                                                   .bytes.replace("\"links\": \"links.tsv\",", "")
                                                   .replace("029-2", "0_029-2")));
    return folder + "/game.twgame";
}

} // namespace

void games(const QString& folder)
{
    const QString game = TILEWRIGHT_SOURCE_DIR "/../shared/data/games/tmw";
    printHeader({"Maps of tmw", "`game check` CPU s", "`map find` CPU s", "Cost", "`game check` MiB"});
    for (const auto& [count, profile] :
         {std::pair{141, game + "/tmw.twgame"}, {1410, writeCopies(game, folder, 10)}}) {
        // The check ends with 1, since the game has faults.
        const Cost check =
            costOf("sh", {"-c", R"("$0" game check "$1" --json; test $? = 1)", cliPath(), profile});
        const Cost find =
            costOf(cliPath(), {"map", "find", QFileInfo(profile).path() + "/maps", "--property", "dest_map"});
        printRow({toText(count), figure(check.cpuSeconds), figure(find.cpuSeconds),
                  figure(check.cpuSeconds / find.cpuSeconds) + "x", figure(check.peakMebibytes)});
    }
}

} // namespace tw::bench
