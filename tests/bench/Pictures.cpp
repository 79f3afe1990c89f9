/// `map render` beside tmxrasterizer, and packing beside zip.
#include "core/formats/Formats.h"
#include "tests/bench/Bench.h"

#include <QProcess>

namespace tw::bench {

void rendering(const QString& folder)
{
    printHeader({"`map render`", "tmxrasterizer s", "Tilewright s", "Speed", "Size of the PNG"});
    const auto compare = [&](const QString& name, const QString& path) {
        const Cost theirs = costOf("tmxrasterizer", {"--no-smoothing", path, folder + "/theirs.png"}, 3);
        const Cost ours = costOf(cliPath(), {"map", "render", path, "-o", folder + "/ours.png", "--crop"});
        const auto sizeOf = [&](const char* file) {
            return static_cast<double>(QFileInfo(folder + file).size());
        };
        printRow({name, figure(theirs.seconds), figure(ours.seconds),
                  figure(theirs.seconds / ours.seconds) + "x",
                  figure(sizeOf("/ours.png") / sizeOf("/theirs.png")) + "x"});
    };
    const auto written = [&](const Map& map) {
        valueOf(Formats::installed().writeFile(map, folder + "/map.tmx"));
        return folder + "/map.tmx";
    };
    Map map = randomMap(256, folder);
    compare("256 x 256 x 4", written(map));
    map.orientation = Orientation::Isometric;
    map.tileSize = {16, 8};
    compare("the same, isometric", written(map));
    compare("a collection of 5,000 images", written(collectionMap(5000, folder)));
    const QString games = TILEWRIGHT_SOURCE_DIR "/../shared/data/games/";
    compare("tmw's 017-1", games + "tmw/maps/017-1.tmx");
    compare("Tuxemon's taba_town", games + "tuxemon/mods/tuxemon/maps/taba_town.tmx");
}

void packing(const QString& folder)
{
    const QString out = folder + "/out.zip";
    const auto removeOutput = [&] { QFile::remove(out); };
    printHeader({"Packing", "zip s", "Tilewright s", "Speed", "Size of the ZIP"});
    const auto compare = [&](const QString& name, const QString& input, const QStringList& arguments) {
        const Cost theirs = costOf("zip", {"-qr", out, input}, 5, removeOutput);
        const auto theirSize = static_cast<double>(QFileInfo(out).size());
        const Cost ours = costOf(cliPath(), arguments + QStringList{"-o", out}, 5, removeOutput);
        printRow({name, figure(theirs.seconds), figure(ours.seconds),
                  figure(theirs.seconds / ours.seconds) + "x",
                  figure(static_cast<double>(QFileInfo(out).size()) / theirSize) + "x"});
    };
    // So that zip stores names as short as ours.
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder);
    valueOf(Formats::installed().writeFile(collectionMap(5000, folder + "/a"), folder + "/a/map.tmx"));
    compare("`map pack` of 5,000 images", "a", {"map", "pack", "a/map.tmx"});
    compare("`archive pack` of the same", "a", {"archive", "pack", "a", "--format", "zip"});
    QProcess::execute(
        cliPath(), {"archive", "extract", "/usr/share/games/openarena/baseoa/pak6-patch085.pk3", "-o", "b"});
    compare("`archive pack` of OpenArena's patch", "b", {"archive", "pack", "b", "--format", "zip"});
    QDir::setCurrent(before);
}

} // namespace tw::bench
