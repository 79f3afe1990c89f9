/// Opening, changing one cell and saving, beside Tiled's export of the same file.
#include "core/editing/edits/LayerEdits.h"
#include "core/formats/Formats.h"
#include "tests/bench/Bench.h"

namespace tw::bench {

void saving(const QString& folder)
{
    struct Case {
        QString name;
        Encoding encoding;
        QString from;
        QString to;
    };
    const Formats formats = Formats::installed();
    Map map = randomMap(2048, folder);
    printHeader({"2048 x 2048, four layers", "Tiled s", "Tilewright s", "Speed", "Tiled MiB",
                 "Tilewright MiB", "Memory"});
    for (const Case& each :
         {Case{"csv", Encoding::Csv, "tmx", "tmx"}, Case{"zlib", Encoding::Zlib, "tmx", "tmx"},
          Case{"csv to TMJ", Encoding::Csv, "tmx", "tmj"}, Case{"TMJ", Encoding::Csv, "tmj", "tmj"}}) {
        const QString input = folder + "/in." + each.from;
        const QString output = folder + "/out." + each.to;
        setEncoding(map, each.encoding);
        valueOf(formats.writeFile(map, input));
        const auto removeOutput = [&] { QFile::remove(output); };
        const Cost theirs = costOf(
            "tiled", {"--export-map", each.to == "tmx" ? "tmx" : "json", input, output}, 3, removeOutput);
        const Cost ours = costOf(cliPath(),
                                 {"map", "paint", input, "-o", output, "--layer", "Tile Layer 2", "--at",
                                  "1000,1000", "--gid", "0"},
                                 5, removeOutput);
        printRow({each.name, figure(theirs.seconds), figure(ours.seconds),
                  figure(theirs.seconds / ours.seconds) + "x", figure(theirs.peakMebibytes),
                  figure(ours.peakMebibytes), figure(ours.peakMebibytes / theirs.peakMebibytes) + "x"});
    }
}

} // namespace tw::bench
