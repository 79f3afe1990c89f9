#include "plugins/xnb/FezLevel.h"

#include "core/formats/Pictures.h"

#include <QJsonArray>
#include <QPainter>

#include <cmath>

namespace tw::xnb {
namespace {

constexpr int tileSide = 16;
constexpr int sheetColumns = 16;

QVector3D vectorOf(const QJsonValue& value)
{
    const auto part = [&](int i, const char* key) {
        const double number = (value.isArray() ? value[i] : value[key]).toDouble();
        return std::isnan(number) ? 0.0F : static_cast<float>(std::clamp(number, -1e5, 1e5));
    };
    return {part(0, "x"), part(1, "y"), part(2, "z")};
}

class ViewBuilder {
public:
    /// `side` counts quarter turns of the camera from the front towards the right.
    ViewBuilder(const QJsonObject& level, const TrileSet& triles, int side)
        : m_level(level), m_triles(triles), m_side(side), m_size(vectorOf(level["size"]))
    {
        m_map.size = {std::max(1, qRound(side % 2 == 0 ? m_size.x() : m_size.z())),
                      std::max(1, qRound(m_size.y()))};
        if (const Status size = checkSize(m_map.size); !size)
            throw Malformed{size.problem().cause};
    }

    Map build()
    {
        addTiles();
        addObjects();
        addTileset();
        return m_map;
    }

private:
    /// In cells from the top left, with z growing towards the viewer.
    QVector3D project(QVector3D p) const
    {
        const std::array across{p.x(), m_size.z() - p.z(), m_size.x() - p.x(), p.z()};
        const std::array near{p.z(), p.x(), -p.z(), -p.x()};
        return {across[m_side], m_size.y() - p.y(), near[m_side]};
    }

    Layer& addLayer(LayerKind kind, const QString& name)
    {
        Layer& layer = m_map.layers.emplace_back();
        layer.kind = kind;
        layer.id = m_map.nextLayerId++;
        layer.name = name;
        layer.size = kind == LayerKind::Tiles ? m_map.size : CellSize();
        return layer;
    }

    /// The nearest trile of each cell, and the one behind it, which shows through its gaps.
    void addTiles()
    {
        std::map<Cell, std::multimap<float, std::pair<int, int>, std::greater<>>> columns;
        for (const QJsonValue pair : m_level["triles"].toArray()) {
            const QVector3D place = project(vectorOf(pair[0]) + QVector3D(0.5F, 0.5F, 0.5F));
            const Cell cell{static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
            if (const int id = pair[1]["trile_id"].toInt(-1);
                id >= 0 && CellRect::of(m_map.size).contains(cell))
                columns[cell].emplace(place.z(), std::pair(id, pair[1]["orientation"].toInt() & 3));
        }
        for (const int depth : {1, 0}) {
            Layer& layer = addLayer(LayerKind::Tiles, depth == 0 ? "Triles" : "Behind");
            for (const auto& [cell, column] : columns)
                if (std::ssize(column) > depth)
                    layer.tiles.set(cell, 1 + m_tileIds
                                                  .try_emplace(std::next(column.begin(), depth)->second,
                                                               static_cast<int>(m_tileIds.size()))
                                                  .first->second);
        }
    }

    void addObjects()
    {
        Layer& layer = addLayer(LayerKind::Objects, "Objects");
        const auto add = [&](const QString& className, const QString& name, QVector3D from,
                             std::optional<QVector3D> to = {}) {
            const QRectF box =
                QRectF(project(from).toPointF() * tileSide, project(to.value_or(from)).toPointF() * tileSide)
                    .normalized();
            MapObject& object = layer.objects.append();
            object.id = m_map.nextObjectId++;
            object.name = name;
            object.className = className;
            object.position = box.topLeft();
            object.size = box.size();
            object.shape = to ? Shape::Rectangle : Shape::Point;
        };
        if (const QJsonValue start = m_level["starting_position"]; start.isObject())
            add("start", {}, vectorOf(start["trile_id"]) + QVector3D(0.5F, 1.5F, 0.5F));
        for (const QJsonValue pair : m_level["volumes"].toArray())
            add("volume", QString::number(pair[0].toInt()), vectorOf(pair[1]["from"]),
                vectorOf(pair[1]["to"]));
        for (const auto& [key, className] :
             {std::pair{"art_objects", "art_object"}, std::pair{"nonplayer_characters", "character"}})
            for (const QJsonValue pair : m_level[key].toArray())
                add(className, pair[1]["name"].toString(), vectorOf(pair[1]["position"]));
    }

    QImage pictureOf(int trile, int orientation) const
    {
        if (!m_triles.meshes.contains(trile)) {
            QImage plain(tileSide, tileSide, QImage::Format_RGB32);
            plain.fill(QColor::fromHsl(trile % 360 * 47 % 360, 110, 140));
            return plain;
        }
        QMatrix4x4 view;
        view.scale(2);
        view.rotate(static_cast<float>((orientation - 2 - m_side) * 90), 0, 1, 0);
        return renderModel({{m_triles.meshes.value(trile)}, m_triles.atlas}, view, tileSide, false);
    }

    void addTileset()
    {
        const int rows = static_cast<int>(m_tileIds.size()) / sheetColumns + 1;
        QImage sheet(sheetColumns * tileSide, rows * tileSide, QImage::Format_ARGB32_Premultiplied);
        sheet.fill(Qt::transparent);
        Tileset tileset;
        QPainter painter(&sheet);
        for (const auto& [trile, id] : m_tileIds) {
            painter.drawImage(QPoint(id % sheetColumns, id / sheetColumns) * tileSide,
                              pictureOf(trile.first, trile.second));
            tileset.tiles[id].properties = {{"trile", "int", QString::number(trile.first)}};
        }
        painter.end();
        tileset.name = m_level["trile_set_name"].toString("triles");
        tileset.tileSize = {tileSide, tileSide};
        embedSheet(tileset, sheet);
        m_map.tilesets = {{.path = {},
                           .tileset = std::make_shared<Tileset>(std::move(tileset)),
                           .sheetSize = sheet.size()}};
    }

    const QJsonObject& m_level;
    const TrileSet& m_triles;
    int m_side;
    QVector3D m_size;
    Map m_map;
    /// By trile and orientation.
    std::map<std::pair<int, int>, int> m_tileIds;
};

} // namespace

std::vector<Asset::View> viewsOfLevel(const QJsonObject& level, const TrileSet& triles)
{
    std::vector<Asset::View> views;
    for (const char* name : {"front", "right", "back", "left"})
        views.push_back({name, ViewBuilder(level, triles, static_cast<int>(views.size())).build()});
    return views;
}

} // namespace tw::xnb
