/// Commands beside the tool that a user would otherwise pick, on The Mana World and on ten times as much.
#include "core/base/Text.h"
#include "tests/bench/Bench.h"

#include <QProcess>

namespace tw::bench {
namespace {

/// Copies of the game's maps, one of its towns, a ZIP, a sheet and a sound, all that many times as large.
constexpr const char* prepare = R"(set -e; mkdir -p "$2/maps"; cd "$2"; ln -s "$1/graphics" "$1/tilesets" .
for copy in $(seq $3); do for map in "$1"/maps/*.tmx; do cp "$map" "maps/$copy-${map##*/}"; done; done
cp "$1/maps/$([ $3 = 1 ] && echo 009-1 || echo 099-8).tmx" maps/a.tmx
"$4" map paint maps/a.tmx -o maps/b.tmx --layer Collision --at 1,1 --gid 0
"$4" map paint maps/a.tmx -o maps/c.tmx --layer Collision --at 9,30 --gid 0
"$4" map render maps/a.tmx -o a.png --crop --scale 0.25
zip -qr a.zip maps
sox -n -r 44100 -c 2 a.ogg synth $((20 * $3)) pinknoise vol 0.2)";

struct Pair {
    const char* name;
    const char* ours;
    const char* theirs;
};

constexpr std::array pairs{
    Pair{"map convert", "$tw map convert maps/a.tmx -o out/a.tmj",
         "tiled --export-map json maps/a.tmx out/a.tmj"},
    Pair{"map diff", "$tw map diff maps/a.tmx maps/b.tmx || true",
         "git diff --no-index maps/a.tmx maps/b.tmx || true"},
    Pair{"map merge", "$tw map merge maps/a.tmx maps/b.tmx maps/c.tmx -o out/a.tmx",
         "git merge-file -p maps/b.tmx maps/a.tmx maps/c.tmx"},
    Pair{"map find", "$tw map find maps --property dest_map", "grep -r dest_map maps >out/found"},
    Pair{"archive list", "$tw archive list a.zip", "unzip -l a.zip"},
    Pair{"archive verify", "$tw archive verify a.zip", "unzip -tq a.zip"},
    Pair{"archive extract", "$tw archive extract a.zip -o out/a", "unzip -q a.zip -d out/a"},
    Pair{"archive pack", "$tw archive pack maps -o out/a.zip --format zip", "zip -qr out/a.zip maps"},
    Pair{"asset convert, a picture", "$tw asset convert a.png -o out/a.png", "convert a.png out/a.png"},
    Pair{"asset convert, a sound", "$tw asset convert a.ogg -o out/a.wav", "sox a.ogg out/a.wav"},
};

void runShell(const QString& script, const QStringList& arguments)
{
    if (QProcess::execute("sh", QStringList{"-c", script, "sh"} + arguments) != 0)
        qFatal("The inputs could not be made");
}

} // namespace

void exporting(const QString& folder)
{
    printHeader({"Export of a whole game", "Tiled s", "Tilewright s", "Speed"});
    const QString options = " --embed-tilesets --detach-templates --resolve-types-and-properties ";
    for (const QString game : {"tmw", "tuxemon", "hawkthorne"}) {
        for (const QString format : {"json", "lua"}) {
            const QString source = compose("%1/../%2", QString(manaWorld), game);
            const double theirs = costOf("sh",
                                         {"-c",
                                          R"(find "$0" -name '*.tmx' -exec tiled)" + options +
                                              R"(--export-map $1 {} "$2/a.$1" \;)",
                                          source, format, folder},
                                         1)
                                      .seconds;
            const double ours =
                costOf(cliPath(), QStringList{"map", "export", source, "-o", folder, "--format", format} +
                                      options.split(u' ', Qt::SkipEmptyParts))
                    .seconds;
            printRow({compose("%1 as %2", game, format), figure(theirs), figure(ours),
                      figure(theirs / ours) + "x"});
        }
    }
}

void commands(const QString& folder)
{

    printHeader(
        {"Command", "Peer", "Peer s", "Tilewright s", "Speed", "Ten times: peer s", "Tilewright s", "Speed"});
    QHash<QString, QStringList> rows;
    QStringList order;
    for (const int copies : {1, 10}) {
        const QString work = compose("%1/%2", folder, copies);
        runShell(QString(prepare), {manaWorld, work, toText(copies), cliPath()});
        for (const auto& [name, ours, theirs] : pairs) {
            const auto secondsOf = [&](const char* command) {
                return costOf("sh", {"-c", QString(R"(cd "$1" && tw=$0 && )") + command, cliPath(), work}, 3,
                              [&] {
                                  QDir(work + "/out").removeRecursively();
                                  QDir(work).mkdir("out");
                              })
                    .seconds;
            };
            const double their = secondsOf(theirs);
            const double our = secondsOf(ours);
            if (copies == 1)
                rows[order.emplace_back(name)] =
                    QStringList{compose("`%1`", QString(name)), QString(theirs).section(u' ', 0, 0)};
            rows[name] += {figure(their), figure(our), figure(their / our) + "x"};
        }
    }
    for (const QString& name : std::as_const(order))
        printRow(rows[name]);
}

} // namespace tw::bench
