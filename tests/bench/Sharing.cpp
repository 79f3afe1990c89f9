/// What many maps that share one large tileset cost beside one of them.
#include "core/base/Text.h"
#include "core/editing/documents/DocumentStore.h"
#include "core/editing/documents/MapDocument.h"
#include "tests/bench/Bench.h"

#include <QImage>

namespace tw::bench {
namespace {

QStringList writeMapsOfOneCollection(const QString& folder, int mapCount, int imageCount)
{
    QString tiles;
    QImage image(32, 32, QImage::Format_ARGB32);
    for (int id = 0; id < imageCount; ++id) {
        image.fill(QColor::fromRgb(id));
        image.save(compose("%1/%2.png", folder, id));
        tiles += compose(R"(<tile id="%1"><image source="%1.png" width="32" height="32"/></tile>)", id);
    }
    valueOf(
        writeFile(folder + "/all.tsx", R"(<tileset name="all" tilewidth="32" tileheight="32" columns="0">)" +
                                           tiles.toUtf8() + "</tileset>"));
    QStringList paths;
    for (int index = 0; index < mapCount; ++index) {
        QStringList gids;
        for (int cell = 0; cell < 20 * 20; ++cell)
            gids.append(toText(1 + (index * 400 + cell) % imageCount));
        const QString text = compose(
            R"(<map orientation="orthogonal" width="20" height="20" tilewidth="32" tileheight="32">)"
            R"(<tileset firstgid="1" source="all.tsx"/><layer id="1" width="20" height="20"><data encoding="csv">%1</data></layer></map>)",
            gids.join(u','));
        valueOf(writeFile(paths.emplace_back(compose("%1/%2.tmx", folder, index)), text.toUtf8()));
    }
    return paths;
}

double millisecondsToOpen(const Formats& formats, const QStringList& paths)
{
    const auto store = std::make_shared<DocumentStore>(formats);
    std::vector<std::unique_ptr<MapDocument>> documents;
    return millisecondsOf([&] {
        for (const QString& path : paths)
            documents.push_back(std::make_unique<MapDocument>(store, valueOf(store->loader().open(path))));
    });
}

} // namespace

void sharing(const QString& folder)
{
    const QStringList paths = writeMapsOfOneCollection(folder, 100, 5000);
    const auto row = [](const QString& name, double one, double all) {
        printRow({name, figure(one), figure(all), figure(all / one) + "x"});
    };
    const auto checking = [](const QStringList& maps) {
        return 1000 * costOf(cliPath(), QStringList{"map", "check"} + maps).seconds;
    };
    const Formats formats = Formats::installed();
    printHeader({"A collection of 5,000 images", "One map ms", "100 maps ms", "Cost"});
    row("`map check`", checking(paths.first(1)), checking(paths));
    row("Opening documents", millisecondsToOpen(formats, paths.first(1)), millisecondsToOpen(formats, paths));
}

} // namespace tw::bench
