/// A format for Tilewright to import: rows of text, in which "#" is a wall.
#include "core/formats/MapFormat.h"

class RoomFormat : public QObject, public tw::MapFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_MAP_FORMAT_IID)
    Q_INTERFACES(tw::MapFormat)

public:
    QString name() const override { return "Room"; }
    Use use() const override { return Use::Import; }
    QStringList extensions(tw::ContentKind kind) const override
    {
        return kind == tw::ContentKind::Map ? QStringList{"room"} : QStringList();
    }

    tw::Result<tw::Content> read(const tw::SourceFile& file, const tw::Cancel& /*cancel*/) const override
    {
        const QStringList rows = tw::decodeText(file.bytes).trimmed().split(u'\n');
        tw::Map map;
        map.size = {static_cast<int>(rows.first().size()), static_cast<int>(rows.size())};
        if (const tw::Status fits = tw::checkSize(map.size); !fits)
            return tw::Problem{file.path, fits.problem().cause};
        tw::Layer& layer = map.layers.emplace_back();
        layer.id = map.nextLayerId++;
        layer.name = "Walls";
        layer.size = map.size;
        for (int y = 0; y < map.size.height; ++y) {
            if (rows[y].size() != map.size.width)
                return tw::Problem{file.path, "this row is not as long as the first", y + 1};
            for (int x = 0; x < map.size.width; ++x)
                layer.tiles.set({x, y}, rows[y][x] == u'#' ? 1 : tw::noTile);
        }
        return tw::Content(map);
    }
};

#include "RoomFormat.moc"
