/// The check of a whole game beside reading its maps, and at ten times as many.
#include "core/base/Text.h"
#include "core/vfs/Files.h"
#include "tests/bench/Bench.h"

#include <QDir>

namespace tw::bench {

QString writeCopiesOfGame(const QString& folder, int copies)
{
    const QString game = manaWorld;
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

void games(const QString& folder)
{

    printHeader({"Maps of tmw", "`game check` CPU s", "`map find` CPU s", "Cost", "`game check` MiB"});
    for (const auto& [count, profile] :
         {std::pair{141, QString(manaWorld) + "/tmw.twgame"}, {1410, writeCopiesOfGame(folder, 10)}}) {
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
