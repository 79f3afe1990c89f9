#include "core/map/ChangeSet.h"

#include "core/map/ObjectChanges.h"

namespace tw {
namespace {

constexpr std::size_t chunkBytes = TileGrid::chunkCells * sizeof(Gid);

std::vector<const Layer*> flatten(const Map& map)
{
    std::vector<const Layer*> layers;
    forEachLayer(map.layers, [&](const Layer& layer) { layers.push_back(&layer); });
    return layers;
}

/// Returns whether the objects that both lists have are in the same order.
bool compareObjects(const ObjectList& before, const ObjectList& after, ChangeSet& changes)
{
    if (before.isSharedWith(after))
        return true;
    const ObjectChanges found = ObjectChanges::between(before, after);
    changes.bytes += found.unshared * sizeof(MapObject) + before.parts().size_bytes();
    for (const auto& [old, now] : found.pairs)
        changes.objects.append((now ? now : old)->id);
    return found.isInOrder;
}

void compareLayers(const Layer& before, const Layer& after, ChangeSet& changes)
{
    const bool inOrder = compareObjects(before.objects, after.objects, changes);
    if (!inOrder || static_cast<const LayerSettings&>(before) != static_cast<const LayerSettings&>(after))
        changes.layerSettings.append(after.id);
    if (std::vector<CellRect> areas = before.tiles.differences(after.tiles); !areas.empty()) {
        changes.bytes += areas.size() * chunkBytes;
        changes.cells.push_back({after.id, std::move(areas)});
    }
}

} // namespace

ChangeSet ChangeSet::between(const Map& before, const Map& after)
{
    ChangeSet changes;
    changes.mapSettings = static_cast<const MapSettings&>(before) != static_cast<const MapSettings&>(after);
    changes.tilesets = before.tilesets != after.tilesets || before.templates != after.templates ||
                       before.types != after.types || before.profile != after.profile;

    const std::vector<const Layer*> oldLayers = flatten(before);
    const std::vector<const Layer*> newLayers = flatten(after);
    changes.layerTree = !std::ranges::equal(oldLayers, newLayers, [](const Layer* a, const Layer* b) {
        return a->id == b->id && a->children.size() == b->children.size();
    });
    changes.bytes = sizeof(Map) + oldLayers.size() * sizeof(Layer);

    QHash<LayerId, const Layer*> newById;
    for (const Layer* layer : newLayers)
        newById.insert(layer->id, layer);
    for (const Layer* old : oldLayers) {
        if (const Layer* now = newById.value(old->id))
            compareLayers(*old, *now, changes);
        else
            changes.bytes +=
                old->tiles.chunkAreas().size() * chunkBytes + old->objects.size() * sizeof(MapObject);
    }
    return changes;
}

} // namespace tw
