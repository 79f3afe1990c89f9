/// The plugin that exports tile layers as rows of numbers.
#include "core/formats/MapFormat.h"

namespace tw {

/// Cells are numbered as in Tiled's export of a map with one tileset: from 0, with -1 for an empty cell and
/// the flip bits on top. Later tilesets continue the count, so that a number always names one tile.
class CsvFormat : public QObject, public MapFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_MAP_FORMAT_IID)
    Q_INTERFACES(tw::MapFormat)

public:
    QString name() const override { return Tr::tr("CSV"); }
    Use use() const override { return Use::Export; }
    QStringList extensions(ContentKind kind) const override
    {
        return kind == ContentKind::Map ? QStringList{"csv"} : QStringList();
    }

    Result<Problems> write(const Content& content, const Destination& destination) const override
    {
        const Map& map = std::get<Map>(content);
        std::vector<const Layer*> layers;
        forEachLayer(map.layers, [&](const Layer& layer) {
            if (layer.kind == LayerKind::Tiles)
                layers.push_back(&layer);
        });
        if (layers.empty())
            return Problem{destination.path, Tr::tr("the map has no tile layer to export")};
        const CellRect area = map.usedArea();
        if (const Status size = checkSize(area.size()); !size)
            return Problem{destination.path, size.problem().cause};

        for (const Layer* layer : layers) {
            if (layer != layers.front())
                destination.device.write("\n");
            for (int y = area.y; y < area.bottom(); ++y) {
                if (destination.cancel.stop_requested())
                    return cancelled(destination.path);
                destination.device.write(rowText(layer->tiles, {area.x, y}, area.width));
            }
        }
        if (layers.size() == 1)
            return Problems();
        const QString note =
            Tr::tr("holds %1 tile layers from the bottom up, with an empty line between them");
        return Problems{{destination.path, compose(note, layers.size())}};
    }

private:
    static QByteArray rowText(const TileGrid& tiles, Cell start, int width)
    {
        std::vector<Gid> gids(width);
        tiles.readRow(start, gids);
        std::string text;
        for (const Gid gid : gids) {
            text += text.empty() ? "" : ",";
            text += std::to_string(withoutFlips(gid) == noTile ? -1 : static_cast<std::int32_t>(gid - 1));
        }
        return QByteArray::fromStdString(text + '\n');
    }
};

} // namespace tw

#include "CsvFormat.moc"
