#include "plugins/tiled/UniqueIds.h"

namespace tw::tiled {
namespace {

/// It also moves `next` past all of them.
std::vector<qsizetype> placesThatNeedIds(const QList<int>& ids, int& next)
{
    next = std::max(next, 1);
    for (const int id : ids)
        next = std::max(next, id + 1);
    std::vector<qsizetype> places;
    if (!ids.contains(0) && std::ranges::adjacent_find(ids, std::greater_equal()) == ids.end())
        return places;
    QSet<int> seen{0};
    seen.reserve(ids.size());
    for (qsizetype place = 0; place < ids.size(); ++place) {
        if (seen.contains(ids[place]))
            places.push_back(place);
        seen.insert(ids[place]);
    }
    return places;
}

} // namespace

void makeIdsUnique(Map& map)
{
    std::vector<Layer*> layers;
    QList<LayerId> layerIds;
    QList<ObjectId> objectIds;
    forEachLayer(map.layers, [&](Layer& layer) {
        layers.push_back(&layer);
        layerIds.append(layer.id);
        objectIds += layer.objects.ids();
    });
    for (const qsizetype place : placesThatNeedIds(layerIds, map.nextLayerId))
        layers[place]->id = map.nextLayerId++;

    // A reference that leads nowhere must not come to lead to a made-up id, nor to the next new object.
    constexpr ObjectId highestLikely = 1 << 30;
    for (const ObjectId id : referencedObjects(map))
        if (id < highestLikely)
            map.nextObjectId = std::max(map.nextObjectId, id + 1);
    auto layer = layers.begin();
    qsizetype start = 0;
    for (const qsizetype place : placesThatNeedIds(objectIds, map.nextObjectId)) {
        while (place >= start + (*layer)->objects.size())
            start += (*layer++)->objects.size();
        MapObject& object = (*layer)->objects.edit(place - start);
        object.statedId = {object.id, map.nextObjectId};
        object.id = map.nextObjectId++;
    }
}

} // namespace tw::tiled
