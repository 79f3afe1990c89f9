/// The plugin that imports the `.map` grids of the Moving AI pathfinding benchmarks.
#include "core/formats/MapFormat.h"
#include "core/formats/Pictures.h"

#include <QImage>
#include <QTextStream>

namespace tw {
namespace {

struct Terrain {
    const char* letters;
    const char* name;
    QRgb color;
    bool isBlocked;
};

/// In the order of their tile ids. Water can only be entered from water, so it counts as blocked.
constexpr std::array terrains{
    Terrain{".G", "ground", 0xFFE4DCC8, false}, Terrain{"S", "swamp", 0xFF9BAE7A, false},
    Terrain{"@O", "wall", 0xFF3A3F4E, true},    Terrain{"T", "trees", 0xFF2F6B45, true},
    Terrain{"W", "water", 0xFF3F7FC4, true},
};
constexpr int tileSide = 8;

/// One flat colour for each terrain, embedded so that the map needs no other file.
TilesetRef terrainTileset()
{
    QImage sheet(tileSide * static_cast<int>(terrains.size()), tileSide, QImage::Format_RGB32);
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y, terrains[x / tileSide].color);

    Tileset tileset;
    tileset.name = "terrain";
    tileset.tileSize = {tileSide, tileSide};
    embedSheet(tileset, sheet);
    for (int id = 0; id < std::ssize(terrains); ++id) {
        Tile& tile = tileset.tiles[id];
        tile.className = terrains[id].name;
        if (terrains[id].isBlocked)
            tile.properties = {{"blocks_move", "bool", "true"}, {"blocks_sight", "bool", "true"}};
    }
    return {.path = {}, .tileset = std::make_shared<Tileset>(std::move(tileset))};
}

class GridReader {
public:
    explicit GridReader(const SourceFile& file) : m_path(file.path), m_text(decodeText(file.bytes)) {}

    Result<Content> read()
    {
        Map map;
        map.tileSize = {tileSide, tileSide};
        if (const Status header = readHeader(map.size); !header)
            return header.problem();
        Layer& layer = map.layers.emplace_back();
        layer.id = map.nextLayerId++;
        layer.name = "Terrain";
        layer.size = map.size;
        if (const Status rows = readRows(layer); !rows)
            return rows.problem();
        map.tilesets = {terrainTileset()};
        return Content(std::move(map));
    }

private:
    QString nextLine()
    {
        ++m_line;
        return m_stream.readLine().trimmed();
    }

    Problem problem(const QString& cause) const { return {m_path, cause, m_line}; }

    Status readHeader(CellSize& size)
    {
        for (QString line; line != "map";) {
            if (m_stream.atEnd())
                return problem(Tr::tr("the line \"map\" that ends the header is missing"));
            line = nextLine().simplified().toLower();
            const QString word = line.section(u' ', 0, 0);
            if (word == "width" || word == "height")
                (word == "width" ? size.width : size.height) = line.section(u' ', 1).toInt();
            else if (!line.isEmpty() && word != "type" && line != "map")
                return problem(compose(Tr::tr("\"%1\" does not belong in the header of a Moving AI map"),
                                       line.left(40)));
        }
        if (CellRect::of(size).isEmpty())
            return problem(Tr::tr("the header must give a width and a height above 0"));
        const Status fits = checkSize(size);
        return fits ? fits : problem(fits.problem().cause);
    }

    Status readRows(Layer& layer)
    {
        std::array<Gid, 128> gidOf{};
        for (Gid id = 0; id < terrains.size(); ++id)
            for (const char letter : std::string_view(terrains[id].letters))
                gidOf[letter] = gidOf[std::tolower(letter)] = id + 1;

        std::vector<Gid> row(layer.size.width);
        for (int y = 0; y < layer.size.height; ++y) {
            if (m_stream.atEnd())
                return problem(compose(Tr::tr("the map ends after %1 of %2 rows", nullptr, layer.size.height),
                                       y, layer.size.height));
            const QString line = nextLine();
            if (line.size() != layer.size.width)
                return problem(
                    compose(Tr::tr("this row has %1 cells, but the map is %2 wide", nullptr, line.size()),
                            line.size(), layer.size.width));
            for (int x = 0; x < layer.size.width; ++x) {
                row[x] = line[x].unicode() < gidOf.size() ? gidOf[line[x].unicode()] : noTile;
                if (row[x] == noTile)
                    return problem(compose(Tr::tr("\"%1\" in column %2 is not a known terrain"),
                                           QString(line[x]), x + 1));
            }
            layer.tiles.writeRow({0, y}, row);
        }
        while (!m_stream.atEnd())
            if (!nextLine().isEmpty())
                return problem(Tr::tr("the map has more than the %n rows that its header gives", nullptr,
                                      layer.size.height));
        return Done{};
    }

    QString m_path;
    QString m_text;
    QTextStream m_stream{&m_text};
    int m_line = 0;
};

} // namespace

class MovingAiFormat : public QObject, public MapFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_MAP_FORMAT_IID)
    Q_INTERFACES(tw::MapFormat)

public:
    QString name() const override { return Tr::tr("Moving AI"); }
    Use use() const override { return Use::Import; }
    QStringList extensions(ContentKind kind) const override
    {
        return kind == ContentKind::Map ? QStringList{"map"} : QStringList();
    }

    bool recognises(QByteArrayView start) const override
    {
        return QTextStream(start.toByteArray()).readLine().simplified().toLower() == "type octile";
    }

    Result<Content> read(const SourceFile& file, const Cancel& /*cancel*/) const override
    {
        return GridReader(file).read();
    }
};

} // namespace tw

#include "MovingAiFormat.moc"
