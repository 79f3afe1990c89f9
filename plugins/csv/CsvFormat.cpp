/// The plugin that exports tile layers as rows of numbers.
#include "core/formats/MapFormat.h"

#include <QSet>

namespace tw {

/// As in Tiled, a cell is its tile's property `name`, or else its id in its tileset with the flip bits on
/// top, and -1 when it is empty. A file holds one layer.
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
        if (layers.size() != 1)
            return Problem{destination.path, layers.empty() ? Tr::tr("the map has no tile layer to export")
                                                            : Tr::tr("a CSV file holds one tile layer")};
        const TileGrid& tiles = layers.front()->tiles;
        const CellRect area = map.infinite ? tiles.bounds() : CellRect::of(layers.front()->size);
        if (const Status size = checkSize(area.size()); !size)
            return Problem{destination.path, size.problem().cause};

        CellNames names{map};
        std::vector<Gid> gids(area.width);
        for (int y = area.y; y < area.bottom(); ++y) {
            if (destination.cancel.stop_requested())
                return cancelled(destination.path);
            tiles.readRow({area.x, y}, gids);
            QByteArray row;
            for (const Gid& gid : gids)
                row.append(&gid == gids.data() ? "" : ",").append(names.of(gid));
            destination.device.write(row + '\n');
        }
        return names.remarks(destination.path);
    }

private:
    struct CellNames {
        const Map& map;
        QHash<Gid, QByteArray> known = {};
        QSet<const TilesetRef*> numbered = {};
        bool losesFlips = false;
        bool hasFormula = false;

        const QByteArray& of(Gid gid)
        {
            QByteArray& text = known[gid];
            if (text.isNull())
                text = withoutFlips(gid) == noTile ? "-1" : spell(findTile(map.tilesets, gid));
            return text;
        }

        QByteArray spell(const TileRef& tile)
        {
            const Property* name = tile.tile() ? findProperty(tile.tile()->properties, "name") : nullptr;
            if (!name) {
                numbered.insert(tile.owner);
                return tile.owner ? QByteArray::number(static_cast<std::int32_t>(tile.id | tile.flips))
                                  : "-1";
            }
            losesFlips = losesFlips || tile.flips != 0;
            QByteArray text = name->value.toUtf8();
            hasFormula = hasFormula || (text.size() > 1 && QByteArray("=+@").contains(text.front()));
            const bool needsQuotes =
                std::ranges::any_of(text, [](char letter) { return QByteArray(",\"\r\n").contains(letter); });
            return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
        }

        Problems remarks(const QString& path) const
        {
            Problems found;
            if (numbered.size() > 1)
                found.append(
                    {path,
                     Tr::tr(
                         "its numbers do not tell the tilesets apart; give the tiles a property \"name\"")});
            if (losesFlips)
                found.append({path, Tr::tr("a tile that is written by its name loses its flips")});
            if (hasFormula)
                found.append({path, Tr::tr("a spreadsheet would take a tile's name for a formula")});
            return found;
        }
    };
};

} // namespace tw

#include "CsvFormat.moc"
