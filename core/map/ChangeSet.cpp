#include "core/map/ChangeSet.h"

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
bool compareObjects(const QList<MapObject>& before, const QList<MapObject>& after, ChangeSet& changes)
{
    if (before.isSharedWith(after))
        return true;
    changes.bytes += before.size() * sizeof(MapObject);
    // Most edits leave the ids in step at both ends of the list, and there none has to be looked up.
    std::span<const MapObject> oldRest(before.constData(), before.size());
    std::span<const MapObject> newRest(after.constData(), after.size());
    const auto areInStep = [&](const MapObject& old, const MapObject& object) {
        if (old.id == object.id && old != object)
            changes.objects.append(object.id);
        return old.id == object.id;
    };
    while (!oldRest.empty() && !newRest.empty() && areInStep(oldRest.front(), newRest.front())) {
        oldRest = oldRest.subspan(1);
        newRest = newRest.subspan(1);
    }
    while (!oldRest.empty() && !newRest.empty() && areInStep(oldRest.back(), newRest.back())) {
        oldRest = oldRest.first(oldRest.size() - 1);
        newRest = newRest.first(newRest.size() - 1);
    }

    QHash<ObjectId, const MapObject*> unmatched;
    for (const MapObject& object : oldRest)
        unmatched.insert(object.id, &object);
    bool inOrder = true;
    const MapObject* previous = nullptr;
    for (const MapObject& object : newRest) {
        const MapObject* old = unmatched.take(object.id);
        if (!old || *old != object)
            changes.objects.append(object.id);
        if (old) {
            inOrder = inOrder && (!previous || previous < old);
            previous = old;
        }
    }
    changes.objects += unmatched.keys();
    return inOrder;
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
