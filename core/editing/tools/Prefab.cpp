#include "core/editing/tools/Prefab.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/StampPainter.h"

namespace tw {

Map capturePrefab(const Map& map, const CellRegion& region)
{
    Map prefab = bareMapOn(map);
    prefab.infinite = false;
    prefab.size = region.bounds().size();
    prefab.templates = map.templates;
    const Cell origin = region.bounds().origin();
    if (Projection(map).isShifted(origin) != Projection(map).isShifted({}))
        prefab.staggerIndex = map.staggerIndex == StaggerIndex::Odd ? StaggerIndex::Even : StaggerIndex::Odd;
    TileImporter import(prefab, map.tilesets);
    forEachLayer(map.layers, [&](const Layer& layer) {
        TileGrid tiles;
        for (const CellRegion::Run run : region.runs())
            tiles.copy(layer.tiles, run.rect(), run.rect().origin() - origin);
        QList<MapObject> objects;
        std::ranges::copy_if(layer.objects, std::back_inserter(objects), [&](const MapObject& object) {
            return region.contains(homeCellOf(map, object));
        });
        if (!map.effectOn(layer.id).visible || (tiles.isEmpty() && objects.isEmpty()))
            return;
        import.prepare(tiles);
        tiles.transform(std::ref(import));
        for (MapObject& object : objects) {
            object.gid = import(object.gid);
            object.position -= Projection(map).objectShift(origin);
        }
        Layer& part = *prefab.layer(addLayer(prefab, layer.kind, placeAbove(prefab, 0), layer.name));
        part.tiles = tiles;
        part.objects = objects;
    });
    prefab.nextObjectId = map.nextObjectId;
    return prefab;
}

Status placePrefab(Map& map, const Map& prefab, Cell origin)
{
    // Renumbered together, so that references from one layer to another follow.
    Map piece = prefab;
    std::vector<MapObject*> objects;
    std::vector<Layer*> parts;
    forEachLayer(piece.layers, [&](Layer& part) {
        if (!part.tiles.isEmpty() || !part.objects.isEmpty())
            parts.push_back(&part);
        for (MapObject& object : part.objects.editAll())
            objects.push_back(&object);
    });
    renumberObjects(objects, map.nextObjectId);
    for (const Layer* part : parts) {
        const Layer* named = layerNamed(map, part->name, part->kind);
        const LayerId id = named ? named->id : addLayer(map, part->kind, placeAbove(map, 0), part->name);
        if (Status editable = checkEditable(map, id); !editable)
            return editable;
        if (part->kind == LayerKind::Tiles)
            StampPainter(map, Stamp::capture(piece, {part->id}, CellRegion(piece.usedArea())), {id})
                .stamp(origin);
        for (MapObject object : part->objects) {
            object.gid = TileImporter(map, piece.tilesets)(object.gid);
            object.position += Projection(map).objectShift(origin - piece.usedArea().origin());
            object.extras.origin = {};
            map.layer(id)->objects.append(object);
        }
    }
    return Done{};
}

Cell PrefabTool::originUnder(MapEditor& editor, const Pointer& pointer) const
{
    return cellUnder(editor, pointer) - Cell{m_prefab.usedArea().width / 2, m_prefab.usedArea().height / 2};
}

Preview PrefabTool::hover(MapEditor& editor, const Pointer& pointer)
{
    const Cell origin = originUnder(editor, pointer);
    return {.ghost = m_prefab,
            .ghostShift = editor.geometry().projection().centre(origin) -
                          Projection(m_prefab).centre(m_prefab.usedArea().origin()),
            .cells = CellRegion(CellRect::of(m_prefab.usedArea().size()).translated(origin))};
}

Started PrefabTool::press(MapEditor& editor, const Pointer& pointer)
{
    const auto place = [&](Map& map) { return placePrefab(map, m_prefab, originUnder(editor, pointer)); };
    const Status placed = pointer.button == Qt::LeftButton
                              ? editor.document().tryChange(Tr::tr("Place Prefab"), place)
                              : Done{};
    return placed ? finished() : placed.problem();
}

} // namespace tw
