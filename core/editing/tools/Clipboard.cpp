#include "core/editing/tools/Clipboard.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/Snapping.h"
#include "core/editing/tools/StampPainter.h"
#include "core/map/WallRules.h"

#include <QBuffer>

#include <cmath>

namespace tw {
namespace {

bool worksOnObjects(const MapEditor& editor)
{
    return editor.currentLayer() && editor.currentLayer()->kind == LayerKind::Objects;
}

Map copyObjects(const Map& map, const QList<ObjectId>& ids)
{
    Map clip = bareMapOn(map);
    const LayerId holder = addLayer(clip, LayerKind::Objects, {});
    const QSet<ObjectId> wanted(ids.begin(), ids.end());
    TileImporter import(clip, map.tilesets);
    map.forEachObject(wanted, [&](const Layer&, const MapObject& object) {
        const Gid gid = import(object.gid);
        clip.layer(holder)->objects.append(object).gid = gid;
    });
    return clip;
}

/// Brings the middle of the objects to a point of the picture. What lay on the grid stays on it.
QPointF shiftToCentre(MapEditor& editor, const Map& clip, const QList<MapObject>& objects, QPointF point)
{
    const Projection& projection = editor.geometry().projection();
    QPolygonF corners;
    for (const MapObject& object : objects) {
        const QRectF bounds = PlacedObject(clip, projection, object, editor.geometry().pictures()).bounds();
        corners << bounds.topLeft() << bounds.bottomRight();
    }
    const QPointF first = objects.first().position;
    const QPointF by = projection.toObject(point) - projection.toObject(corners.boundingRect().center());
    const auto onGrid = [&](QPointF position) {
        return snapped(editor, projection.objectTransform().map(position), false);
    };
    return editor.brush().options().snapsToGrid || onGrid(first) == first ? onGrid(first + by) - first
                                                                          : wholePixels(by);
}

Status pasteObjects(MapEditor& editor, const Map& clip, std::optional<QPointF> point)
{
    bool hasObjectLayer = false;
    forEachLayer(editor.map().layers, [&](const Layer& each) {
        hasObjectLayer = hasObjectLayer || each.kind == LayerKind::Objects;
    });
    Result<LayerId> layer = hasObjectLayer ? editor.editableLayer(LayerKind::Objects) : 0;
    if (!layer)
        return layer.problem();
    QList<MapObject> objects;
    forEachLayer(clip.layers, [&](const Layer& each) { objects += each.objects.toList(); });
    const QPointF by = point && !objects.isEmpty()
                           ? shiftToCentre(editor, clip, objects, *point - editor.geometry().shiftOf(*layer))
                           : QPointF();
    QList<ObjectId> ids;
    editor.document().change(Tr::tr("Paste"), [&](Map& map) {
        if (!hasObjectLayer)
            layer = addLayer(map, LayerKind::Objects, placeAbove(map, 0));
        ids = insertObjects(map, *layer, objects, clip.tilesets, by);
    });
    editor.selectLayers(*layer);
    editor.selectObjects(ids);
    return Done{};
}

} // namespace

std::optional<Map> copySelection(const MapEditor& editor)
{
    if (worksOnObjects(editor))
        return editor.selectedObjects().isEmpty()
                   ? std::nullopt
                   : std::optional(copyObjects(editor.map(), editor.selectedObjects()));
    const Stamp stamp = Stamp::capture(editor.map(), editor.selectedLayers(), editor.selectedCells());
    if (stamp.isEmpty())
        return std::nullopt;
    // Tiled, too, says where tiles were copied from by the position of their layers.
    Map clip = stamp.piece();
    const Cell origin = editor.selectedCells().bounds().origin();
    for (Layer& layer : clip.layers)
        layer.position = QPointF(origin.x, origin.y);
    return clip;
}

void deleteSelection(MapEditor& editor, const QString& name)
{
    editor.document().change(name, [&](Map& map) {
        if (worksOnObjects(editor))
            removeObjects(map, editor.selectedObjects());
        else
            for (const LayerId layer : editor.editableTileLayers())
                setCells(map, layer, editor.selectedCells(), noTile);
    });
}

void selectAll(MapEditor& editor)
{
    if (!worksOnObjects(editor)) {
        editor.selectCells(CellRegion(editor.map().usedArea()));
        return;
    }
    QList<ObjectId> ids;
    if (editor.editableLayer(LayerKind::Objects))
        ids = editor.currentLayer()->objects.ids();
    editor.selectObjects(ids);
}

void invertSelection(MapEditor& editor)
{
    if (!worksOnObjects(editor))
        return editor.selectCells(CellRegion(editor.map().usedArea()).subtracted(editor.selectedCells()));
    const QSet<ObjectId> before = editor.selectedObjectSet();
    selectAll(editor);
    QList<ObjectId> others = editor.selectedObjects();
    others.removeIf([&](ObjectId id) { return before.contains(id); });
    editor.selectObjects(others);
}

bool holdsTiles(const Map& clip)
{
    return !clip.layers.empty() && clip.layers.front().kind == LayerKind::Tiles;
}

Status paste(MapEditor& editor, const Map& clip, std::optional<QPointF> point)
{
    if (!holdsTiles(clip))
        return pasteObjects(editor, clip, point);
    const Result<LayerId> layer = editor.editableLayer(LayerKind::Tiles);
    if (!layer)
        return layer.problem();
    QList<LayerId> all;
    forEachLayer(clip.layers, [&](const Layer& each) { all.append(each.id); });
    const CellRect area = clip.usedArea();
    const Stamp stamp = Stamp::capture(clip, all, CellRegion(area));
    if (point) {
        editor.brush().setStamp(stamp);
        return Done{};
    }
    const QPoint origin = clip.layers.front().position.toPoint();
    const QList<LayerId> targets =
        stamp.piece().layers.size() > 1 ? editor.editableTileLayers() : QList{*layer};
    editor.document().change(Tr::tr("Paste in Place"), [&](Map& map) {
        StampPainter(map, stamp, targets).stamp(area.origin() + Cell{origin.x(), origin.y()});
    });
    return Done{};
}

Map copyLayers(const MapEditor& editor)
{
    Map clip = bareMapOn(editor.map());
    clip.tilesets = editor.map().tilesets;
    std::ranges::copy_if(editor.map().properties, std::back_inserter(clip.properties), isLayerRule);
    for (const LayerId id : outermost(editor.map(), editor.selectedLayers()))
        clip.layers.push_back(*editor.map().layer(id));
    return clip;
}

Status pasteLayers(MapEditor& editor, const Map& clip)
{
    const LayerId current = editor.currentLayer() ? editor.currentLayer()->id : 0;
    QList<LayerId> ids;
    Status pasted = editor.document().tryChange(Tr::tr("Paste"), [&](Map& map) -> Status {
        std::vector<Layer> layers = clip.layers;
        TileImporter import(map, clip.tilesets);
        bool fits = true;
        forEachLayer(layers, [&](Layer& layer) {
            if (layer.kind == LayerKind::Tiles)
                layer.size = map.size;
            const CellRect bounds = layer.tiles.bounds();
            fits = fits && (bounds.isEmpty() || bounds.intersected(map.paintableArea(layer)) == bounds);
            import.prepare(layer.tiles);
            for (const MapObject& object : std::as_const(layer.objects))
                import(object.gid);
        });
        if (!fits)
            return Problem{{},
                           compose(Tr::tr("The copied layers reach past the edge of this map. They come from "
                                          "one of size %1 x %2."),
                                   clip.usedArea().width, clip.usedArea().height)};
        forEachLayer(layers, [&](Layer& layer) {
            layer.storedChunks.clear();
            layer.tiles.transform(std::ref(import));
            for (MapObject& object : layer.objects.editAll())
                object.gid = import(object.gid);
        });
        ids = insertCopies(map, std::move(layers), clip.properties, placeAbove(map, current));
        return Done{};
    });
    if (!ids.isEmpty())
        editor.selectLayers(ids.last(), ids);
    return pasted;
}

Result<QByteArray> clipToTmx(const Formats& formats, const Map& clip)
{
    const MapFormat* format = formats.byExtension("clip.tmx", ContentKind::Map);
    if (!format)
        return Problem{{}, Tr::tr("the plugin for TMX is not installed")};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const Result<Problems> written = format->write(clip, {{}, buffer});
    return written ? Result<QByteArray>(buffer.data()) : written.problem();
}

Result<Map> clipFromTmx(const Formats& formats, const QByteArray& bytes)
{
    const Result<LoadedMap> loaded = MapLoader(formats).open(SourceFile{Tr::tr("The clipboard"), bytes});
    return loaded ? Result<Map>(loaded->map) : loaded.problem();
}

} // namespace tw
