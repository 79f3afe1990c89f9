#include "tests/support/Maps.h"

#include "core/editing/edits/Attributes.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"

#include <QBuffer>

namespace tw::test {
namespace {

QString randomText(Dice& dice)
{
    return dice.oneOf(QStringList{"", "plain", "a <b> & \"c\" 'd'", "two\nlines", " größe 地図 🙂 ",
                                  "back\\slash/%1\t", "]]> -->"});
}

PropertyOwner randomSubject(const Map& map, Dice& dice)
{
    std::vector<PropertyOwner> owners{{}};
    forEachLayer(map.layers, [&](const Layer& layer) {
        owners.push_back({PropertyOwner::Kind::Layer, layer.id});
        for (const MapObject& object : layer.objects.toList().mid(0, 4))
            owners.push_back({PropertyOwner::Kind::Object, object.id});
    });
    for (int i = 0; i < map.tilesets.size(); ++i)
        if (map.tilesets[i].path.isEmpty())
            owners.insert(owners.end(), {{PropertyOwner::Kind::Tileset, i},
                                         {PropertyOwner::Kind::Tile, i, dice.between(0, 3)}});
    return dice.oneOf(owners);
}

void editAttribute(Map& map, PropertyOwner owner, Dice& dice)
{
    using Type = Property::Type;
    const Attribute attribute = dice.oneOf(attributesOf(map, owner));
    const std::map<Type, QStringList> values{
        {Type::Int, {"8", "24"}},          {Type::Float, {"0", "0.25", "1"}},
        {Type::Bool, {"true", "false"}},   {Type::Color, {"", "#80ff8800"}},
        {Type::File, {casePath("t.png")}}, {Type::String, {randomText(dice)}}};
    const QString value =
        dice.oneOf(attribute.choices.isEmpty() ? values.at(attribute.type) : attribute.choices);
    // JSON has no `<tile>` elements.
    if (!attribute.set || value == "xml")
        return;
    Map edited = map;
    const Status changed = attribute.set(edited, value);
    // A mutated file may have tiles that no margin leaves room for.
    if (!changed && changed.problem().cause.startsWith("No tile of this size"))
        return;
    valueOf(changed);
    map = edited;
}

void editProperties(Properties& properties, Dice& dice)
{
    if (!properties.empty() && dice.oneIn(2)) {
        properties.erase(properties.begin() + dice.between(0, static_cast<int>(properties.size()) - 1));
        return;
    }
    const Properties values{{{}, "string", randomText(dice)},
                            {{}, "int", "-7"},
                            {{}, "float", "0.1"},
                            {{}, "bool", "true"},
                            {{}, "file", casePath("t.png")}};
    Property property = dice.oneOf(values);
    property.name = !properties.empty() && dice.oneIn(2) ? dice.oneOf(properties).name
                                                         : dice.oneOf(QStringList{"a", "m", "z"});
    putProperty(properties, property);
}

void editLayer(Map& map, Layer& layer, Dice& dice)
{
    const LayerId id = layer.id;
    const int choice = dice.between(0, 9);
    if (choice == 0) {
        duplicateLayer(map, id);
    } else if (choice == 1) {
        removeLayers(map, {id});
    } else if (choice == 2) {
        groupLayers(map, {id});
    } else if (choice < 5) {
        stepLayer(map, id, choice == 3);
    } else if (layer.kind == LayerKind::Tiles) {
        const CellRect area{dice.between(-20, 20), dice.between(-20, 20), dice.between(1, 40),
                            dice.between(1, 40)};
        layer.tiles.fill(area.intersected(map.paintableArea(layer)),
                         dice.oneOf(std::array<Gid, 4>{0, 1, 12345, flipHorizontal | 2}));
    } else if (layer.kind == LayerKind::Objects) {
        MapObject object;
        object.shape = dice.oneOf(std::array{Shape::Rectangle, Shape::Point, Shape::Polyline});
        object.points =
            object.shape == Shape::Polyline ? QPolygonF(QList<QPointF>{{0, 0}, {4.5, -8}}) : QPolygonF();
        addObject(map, id, object);
    } else if (layer.kind == LayerKind::Group) {
        ungroupLayer(map, id);
    }
}

} // namespace

void editRandomly(Map& map, Dice& dice)
{
    const PropertyOwner owner = randomSubject(map, dice);
    const int choice = dice.between(0, 19);
    if (choice == 0)
        addLayer(map, static_cast<LayerKind>(dice.between(0, 3)), placeAbove(map, 0));
    else if (choice == 1)
        valueOf(resizeMap(
            map, {dice.between(-2, 2), dice.between(-2, 2), dice.between(1, 30), dice.between(1, 30)}));
    else if (choice == 2)
        addTileset(map, mapFrom({"."}).tilesets.first());
    else if (choice < 7)
        editAttribute(map, owner, dice);
    else if (choice < 11)
        changeProperties(map, owner, [&](Properties& properties) { editProperties(properties, dice); });
    else if (owner.kind == PropertyOwner::Kind::Layer)
        editLayer(map, *map.layer(owner.id), dice);
    else if (owner.kind == PropertyOwner::Kind::Object && choice < 14)
        removeObjects(map, {owner.id});
    else if (owner.kind == PropertyOwner::Kind::Object)
        moveObjects(map, {owner.id}, {3, -0.5});
}

const Formats& formats()
{
    static const Formats installed = Formats::installed();
    return installed;
}

QString casePath(const QString& name)
{
    return projectPath("tests/data/map-cases/" + name);
}

Map openMap(const QString& path)
{
    return valueOf(MapLoader(formats()).open(path)).map;
}

QByteArray bytesOf(const Content& content, const QString& path, Problems* losses)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const Problems lost = valueOf(formats().write(content, {path, buffer}));
    if (losses)
        *losses = lost;
    return buffer.data();
}

Result<LoadedMap> parseMap(const QByteArray& bytes, const QString& path)
{
    return MapLoader(formats()).open(SourceFile{path, bytes});
}

QString meaningOf(Map map)
{
    map.source = nullptr;
    setEncoding(map, Encoding::Csv);
    forEachLayer(map.layers, [&](Layer& layer) {
        layer.storedChunks.clear();
        if (map.infinite)
            layer.size = {};
    });
    return bytesOf(map, "/meaning.tmx");
}

Map mapFrom(const QStringList& rows, Orientation orientation)
{
    MapGrid grid;
    grid.orientation = orientation;
    grid.size = {static_cast<int>(rows.first().size()), static_cast<int>(rows.size())};
    grid.hexSide = orientation == Orientation::Hexagonal ? 8 : 0;
    Map map = valueOf(makeMap(grid));
    addTileset(map, valueOf(MapLoader(formats()).openTileset(casePath("t.tsx"))));
    CellRegion(CellRect::of(map.size)).forEachCell([&](Cell cell) {
        map.layers.front().tiles.set(cell, std::max(0, rows[cell.y][cell.x].digitValue()));
    });
    return map;
}

QStringList rowsOf(const Map& map, LayerId layer)
{
    const TileGrid& tiles = layer == 0 ? map.layers.front().tiles : map.layer(layer)->tiles;
    QStringList rows(map.size.height);
    CellRegion(CellRect::of(map.size)).forEachCell([&](Cell cell) {
        const Gid gid = withoutFlips(tiles.at(cell));
        rows[cell.y] += gid == noTile ? QString(".") : QString::number(gid, 36);
    });
    return rows;
}

QStringList rowsOf(const CellRegion& region, CellSize size)
{
    QStringList rows(size.height);
    CellRegion(CellRect::of(size)).forEachCell([&](Cell cell) {
        rows[cell.y] += region.contains(cell) ? u'#' : u'.';
    });
    return rows;
}

QStringList sharedMaps()
{
    QStringList names;
    if (const Result<SourceFile> oracle = readFile(sharedPath("maps/oracle.tsv")))
        for (const QByteArray& line : oracle->bytes.trimmed().split('\n').mid(1))
            names.append(line.split('\t').first());
    return names;
}

void addMapRows(const Scratch& copy)
{
    QTest::addColumn<QString>("path");
    if (!QDir(copy.path("cases")).exists()) {
        copy.copyIn(casePath({}), "cases");
        copy.copyIn(sharedPath("maps"), "maps");
    }
    for (const QString& name : QDir(casePath({})).entryList({"*.tmx", "*.tmj"}))
        QTest::newRow(qPrintable(name)) << copy.path("cases/" + name);
    for (const QString& name : sharedMaps())
        QTest::newRow(qPrintable(name)) << copy.path("maps/" + name);
}

Map twoLayerMap(const QStringList& lower, const QStringList& upper)
{
    Map map = mapFrom(lower);
    map.layers[0].name = "Plain";
    map.layer(addLayer(map, LayerKind::Tiles, {0, 1}, "Dress"))->tiles = mapFrom(upper).layers[0].tiles;
    return map;
}

} // namespace tw::test
