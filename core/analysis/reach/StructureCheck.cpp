#include "core/analysis/reach/StructureCheck.h"

#include "core/base/Parallel.h"
#include "core/map/Projection.h"
#include "core/map/PropertyReader.h"

namespace tw {
namespace {

bool isKnownTile(const Map& map, Gid gid)
{
    const TileRef tile = findTile(map.tilesets, gid);
    return withoutFlips(gid) == noTile ||
           (tile.mayExist() && (!tile.owner->tileset || !tile.owner->tileset->isCollection() || tile.tile()));
}

void checkReferences(const QSet<ObjectId>& ids, const Properties& properties, const QString& owner,
                     std::optional<Cell> cell, QList<Finding>& findings)
{
    forEachProperty(properties, [&](const Property& property) {
        if (property.type() == Property::Type::Object && property.value.toInt() != 0 &&
            !ids.contains(property.value.toInt()))
            findings.append(
                {Finding::Kind::DanglingReference,
                 compose(Tr::tr("%1: the property \"%2\" refers to object %3, which does not exist"), owner,
                         property.name, property.value),
                 cell});
    });
}

bool areKnownTiles(const Map& map, const std::vector<Gid>& gids)
{
    return std::ranges::all_of(gids, [&](Gid gid) { return isKnownTile(map, gid); });
}

} // namespace

bool hasUnknownTiles(const Map& map)
{
    std::vector<const Layer*> layers;
    forEachLayer(map.layers, [&](const Layer& layer) { layers.push_back(&layer); });
    std::atomic<bool> found = false;
    forEachInParallel(
        layers.size(),
        [&](std::size_t i) {
            bool areKnown = areKnownTiles(map, layers[i]->tiles.distinctTiles());
            layers[i]->objects.forEachSummary([&](const auto&, const ObjectSummary& summary) {
                areKnown = areKnown && areKnownTiles(map, summary.ownTiles);
            });
            if (!areKnown)
                found = true;
        },
        CellRect::of(map.size).area() > 1 << 18);
    return found;
}

QList<Finding> checkStructure(const Map& map, const Cancel& cancel)
{
    QList<Finding> findings;
    QSet<ObjectId> ids;
    QHash<ObjectId, int> holders;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects) {
            ids << object.id << object.shownId();
            ++holders[object.shownId()];
        }
    });
    checkReferences(ids, map.properties, Tr::tr("the map"), {}, findings);
    const Projection projection(map);
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (cancel.stop_requested())
            return;
        const QString title = compose(Tr::tr("the layer \"%1\""), layer.name);
        checkReferences(ids, layer.properties, title, {}, findings);
        QSet<Gid> tried;
        Gid last = noTile;
        const qsizetype before = findings.size();
        const TileGrid suspects = areKnownTiles(map, layer.tiles.distinctTiles()) ? TileGrid() : layer.tiles;
        suspects.forEachTile([&](Cell cell, Gid gid) {
            if (std::exchange(last, withoutFlips(gid)) == withoutFlips(gid) || tried.contains(last) ||
                findings.size() == before + Finding::mostListed)
                return;
            tried.insert(last);
            if (!isKnownTile(map, gid))
                findings.append(
                    {Finding::Kind::UnknownTile,
                     compose(Tr::tr("%1 has gid %2 at %3,%4, which is in none of the map's tilesets"), title,
                             last, cell.x, cell.y),
                     cell});
        });
        const QPointF offset = map.effectOn(layer.id).offset;
        layer.objects.forEachSummary([&](const ObjectList::Part& part, const ObjectSummary& summary) {
            const bool isSound = !summary.hasMadeUpIds && areKnownTiles(map, summary.ownTiles) &&
                                 std::ranges::all_of(summary.referenced, [&](ObjectId id) {
                                     return id == 0 || ids.contains(id);
                                 });
            if (isSound)
                return;
            for (const MapObject& object : part.block->objects()) {
                const Cell cell =
                    projection.cellAt(projection.objectTransform().map(object.position) + offset);
                checkReferences(ids, object.properties, describe(object), cell, findings);
                if (object.sets(MapObject::Tile) && !isKnownTile(map, object.gid))
                    findings.append({Finding::Kind::UnknownTile,
                                     compose(Tr::tr("%1 has gid %2, which is in none of the map's tilesets"),
                                             describe(object), withoutFlips(object.gid)),
                                     cell});
                if (object.repeatsId() && holders.value(object.shownId()) > 1)
                    findings.append(
                        {.kind = Finding::Kind::RepeatedId,
                         .message = compose(Tr::tr("%1 at %2,%3 has the same id as an earlier object"),
                                            describe(object), cell.x, cell.y),
                         .cell = cell,
                         .object = object.id});
            }
        });
    });
    return findings;
}

} // namespace tw
