/// Opening, changing one cell and saving, beside Tiled's export of the same file.
#include "core/editing/edits/LayerEdits.h"
#include "core/formats/Formats.h"
#include "tests/bench/Bench.h"

namespace tw::bench {
namespace {

void compareSaving(const QString& name, const Map& map, const QString& input, const QString& output)
{
    valueOf(Formats::installed().writeFile(map, input));
    const auto removeOutput = [&] { QFile::remove(output); };
    const Cost theirs = costOf(
        "tiled", {"--export-map", output.endsWith("tmx") ? "tmx" : "json", input, output}, 3, removeOutput);
    const Cost ours = costOf(
        cliPath(),
        {"map", "paint", input, "-o", output, "--layer", "Tile Layer 1", "--at", "100,100", "--gid", "7"}, 5,
        removeOutput);
    printRow({name, figure(theirs.seconds), figure(ours.seconds), figure(theirs.seconds / ours.seconds) + "x",
              figure(theirs.peakMebibytes), figure(ours.peakMebibytes),
              figure(ours.peakMebibytes / theirs.peakMebibytes) + "x"});
}

} // namespace

void saving(const QString& folder)
{
    const auto compare = [&](const QString& name, const Map& map, const char* from, const char* to) {
        compareSaving(name, map, folder + u'/' + from, folder + u'/' + to);
    };
    printHeader(
        {"Open, edit and save", "Tiled s", "Tilewright s", "Speed", "Tiled MiB", "Tilewright MiB", "Memory"});
    Map map = randomMap(2048, folder);
    compare("2048 x 2048 x 4, csv", map, "in.tmx", "out.tmx");
    compare("the same to TMJ", map, "in.tmx", "out.tmj");
    compare("the same as TMJ", map, "in.tmj", "out.tmj");
    setEncoding(map, Encoding::Zlib);
    compare("the same as zlib", map, "in.tmx", "out.tmx");

    map = objectMap(100'000, folder);
    addLayer(map, LayerKind::Tiles, {}, "Tile Layer 1");
    QDir(folder).mkdir("other");
    compare("100,000 objects", map, "in.tmx", "out.tmx");
    compare("the same into another folder", map, "in.tmx", "other/out.tmx");
    compare("the same to TMJ", map, "in.tmx", "out.tmj");
    compare("the same as TMJ", map, "in.tmj", "out.tmj");
}

} // namespace tw::bench
