#include "core/project/merge/Alignment.h"

#include "core/base/CellRegion.h"
#include "core/base/Random.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/References.h"
#include "core/map/WallRules.h"
#include "core/project/merge/Aspects.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

/// How many ids of each of its tilesets the map needs.
std::vector<Gid> spansOf(const Map& map)
{
    std::vector<Gid> spans;
    for (const TilesetRef& ref : map.tilesets)
        spans.push_back(std::max(1, ref.idCount()));
    const auto note = [&](Gid gid) {
        if (const TileRef tile = findTile(map.tilesets, gid); tile.owner)
            spans[tile.owner - map.tilesets.constData()] =
                std::max<Gid>(spans[tile.owner - map.tilesets.constData()], tile.id + 1);
    };
    forEachLayer(map.layers, [&](const Layer& layer) {
        std::ranges::for_each(layer.tiles.distinctTiles(), note);
        for (const MapObject& object : layer.objects)
            note(object.gid);
    });
    return spans;
}

void renumberTiles(Map& map, const QList<TilesetRef>& common, const std::vector<qsizetype>& places)
{
    const QList<TilesetRef> own = std::exchange(map.tilesets, common);
    bool hasMoved = false;
    for (qsizetype i = 0; i < own.size(); ++i) {
        map.tilesets[places[i]] = own[i];
        map.tilesets[places[i]].firstGid = common[places[i]].firstGid;
        hasMoved = hasMoved || own[i].firstGid != common[places[i]].firstGid;
    }
    const auto moved = [&](Gid gid) {
        const TileRef tile = findTile(own, gid);
        return tile.owner ? (common[places[tile.owner - own.constData()]].firstGid + tile.id) | tile.flips
                          : gid;
    };
    if (hasMoved)
        forEachLayer(map.layers, [&](Layer& layer) {
            layer.tiles.transform(moved);
            for (MapObject& object : layer.objects.editAll())
                object.gid = moved(object.gid);
        });
}

/// By how many cells the content of `resized` seems to have moved when it got its new size.
Cell shiftOfResize(const Map& before, const Map& resized)
{
    const Cell growth{resized.size.width - before.size.width, resized.size.height - before.size.height};
    if (growth == Cell() || before.infinite || resized.infinite)
        return {};
    // Only cells that differ from the next tell where the content lies.
    std::vector<std::tuple<const TileGrid*, Cell, Gid>> edges;
    forEachLayer(before.layers, [&](const Layer& layer) {
        if (const Layer* other = resized.layer(layer.id))
            layer.tiles.forEachTile([&](Cell cell, Gid gid) {
                for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}})
                    if (layer.tiles.at(cell + step) != gid &&
                        hashAt(0, cell.x, cell.y) % (1 + CellRect::of(before.size).area() / 4096) == 0)
                        edges.insert(edges.end(),
                                     {{&other->tiles, cell, gid},
                                      {&other->tiles, cell + step, layer.tiles.at(cell + step)}});
            });
    });
    const CellRect shifts = CellRect::spanning({}, growth);
    const std::size_t stride = 1 + edges.size() / std::max<std::int64_t>(16, 20'000'000 / shifts.area());
    const auto missesAt = [&](Cell shift) {
        int misses = 0;
        for (std::size_t i = 0; i < edges.size(); i += stride)
            if (const auto& [tiles, cell, gid] = edges[i]; CellRect::of(before.size).contains(cell))
                misses += !CellRect::of(resized.size).contains(cell + shift) ? 1
                          : tiles->at(cell + shift) != gid                   ? 3
                                                                             : 0;
        return misses;
    };
    std::pair best(missesAt({}), Cell());
    CellRegion(shifts).forEachCell([&](Cell shift) {
        if (const int misses = best.first > 0 ? missesAt(shift) : 0; misses < best.first)
            best = {misses, shift};
    });
    return best.second;
}

void changeLayerIds(Map& map, QHash<LayerId, LayerId> newIds)
{
    forEachLayer(map.layers, [&](Layer& layer) {
        const LayerId id = newIds.value(layer.id, layer.id);
        newIds[std::exchange(layer.id, id)] = id;
    });
    renumberLayerRules(map, newIds);
}

void alignLayerIds(Map& base, const Map& ours, Map& theirs)
{
    alignLayers(base, ours, ours.nextLayerId);
    // The very same new layer on both sides, as after a cherry-pick, is one layer.
    std::vector<std::pair<Layer*, LayerId>> twins;
    forEachLayer(theirs.layers, [&](Layer& layer) {
        if (const Layer* own = ours.layer(layer.id);
            own && !base.layer(layer.id) && own->kind == layer.kind && isSameLayer(*own, layer))
            twins.emplace_back(&layer, layer.id);
    });
    alignLayers(theirs, base, std::max(ours.nextLayerId, base.nextLayerId));
    QHash<LayerId, LayerId> newIds;
    for (const auto& [layer, id] : twins)
        if (!base.layer(layer->id))
            newIds[layer->id] = id;
    changeLayerIds(theirs, newIds);
}

void alignObjectIds(const Map& base, const Map& ours, Map& theirs)
{
    const ObjectsById old(base);
    const ObjectsById own(ours);
    std::vector<ObjectsById::Entry> newInBoth = ObjectsById(theirs).all();
    std::erase_if(newInBoth, [&](const auto& entry) { return old.find(entry.id) || !own.find(entry.id); });
    const auto isTwin = [&](const auto& entry) {
        return isSameObject(*own.find(entry.id)->object, *entry.object);
    };
    // Objects that look alike may refer to ones that differ, so they are one only if all are.
    const bool areTwins = std::ranges::all_of(newInBoth, isTwin);
    QHash<ObjectId, ObjectId> newIds;
    theirs.nextObjectId = std::max(ours.nextObjectId, theirs.nextObjectId);
    for (const auto& entry : newInBoth)
        if (!isTwin(entry) || !(areTwins || entry.object->properties.empty()))
            newIds[entry.id] = theirs.nextObjectId++;
    if (!newIds.isEmpty())
        changeObjectIds(theirs, newIds);
}

} // namespace

ObjectsById::ObjectsById(const Map& map)
{
    forEachLayer(map.layers, [&](const Layer& layer) {
        const QList<ObjectId> ids = layer.objects.ids();
        for (auto id = ids.begin(); const MapObject& object : layer.objects)
            m_entries.push_back({*id++, layer.id, &object});
    });
    if (!std::ranges::is_sorted(m_entries, {}, &Entry::id))
        std::ranges::sort(m_entries, {}, &Entry::id);
}

const ObjectsById::Entry* ObjectsById::find(ObjectId id) const
{
    const auto found = std::ranges::lower_bound(m_entries, id, {}, &Entry::id);
    return found != m_entries.end() && found->id == id ? &*found : nullptr;
}

int likeness(const TilesetRef& a, const TilesetRef& b)
{
    if (!a.path.isEmpty() || !b.path.isEmpty())
        return a.path == b.path ? 3 : 0;
    const bool hasSameImage = !a.tileset->picture.path.isEmpty() &&
                              a.tileset->picture.path == b.tileset->picture.path &&
                              a.tileset->tileSize == b.tileset->tileSize;
    return (a.name() == b.name() ? 2 : 0) + (hasSameImage ? 1 : 0);
}

QHash<QString, QString> rebasedPaths(const LoadedMap& version, const LoadedMap& model)
{
    const QString from = folderOf(version.path);
    const QString to = folderOf(model.path);
    QHash<QString, QString> paths;
    if (from == to)
        return paths;
    const QStringList known = referencedFiles(model.map);
    const auto rebase = [&](const QString& path) {
        if (path.isEmpty() || known.contains(path))
            return;
        const QString beside = resolveReference(to, makeReference(from, path));
        if (known.contains(beside) || QFileInfo::exists(beside) || !QFileInfo::exists(path))
            paths[path] = beside;
    };
    Map map = version.map;
    forEachPath(map, [&](const QString& path, PathUse) { rebase(path); });
    std::ranges::for_each(referencedFiles(map), rebase);
    return paths;
}

void rebaseOnto(LoadedMap& version, const LoadedMap& model)
{
    const QHash<QString, QString> paths = rebasedPaths(version, model);
    if (paths.isEmpty())
        return;
    forEachPath(version.map, [&](QString& path, PathUse) { path = paths.value(path, path); });
}

std::vector<std::vector<bool>> alignTilesets(const std::vector<Map*>& maps)
{
    QList<TilesetRef> common;
    std::vector<std::vector<qsizetype>> places(maps.size());
    bool isAligned = true;
    for (std::size_t side = 0; side < maps.size(); ++side) {
        for (const TilesetRef& ref : std::as_const(maps[side]->tilesets)) {
            const auto score = [&](const TilesetRef& other) {
                return std::ranges::count(places[side], &other - common.constData()) > 0
                           ? 0
                           : likeness(ref, other);
            };
            const auto best = std::ranges::max_element(std::as_const(common), {}, score);
            const bool isNew = best == common.cend() || score(*best) == 0;
            isAligned = isAligned && (side == 0 || (!isNew && best->firstGid == ref.firstGid));
            places[side].push_back(isNew ? common.size() : best - common.cbegin());
            if (isNew)
                common.append(ref);
        }
        // A side may have painted past the end of a tileset, where another has put one more.
        isAligned = isAligned && maps[side]->tilesets.size() == common.size();
    }
    std::vector<Gid> spans(common.size());
    for (std::size_t side = 0; side < maps.size() && !isAligned; ++side)
        for (int i = 0; const Gid span : spansOf(*maps[side])) {
            spans[places[side][i]] = std::max(spans[places[side][i]], span);
            ++i;
        }
    for (qsizetype i = 1; i < common.size() && !isAligned; ++i)
        common[i].firstGid = std::max(i < maps.front()->tilesets.size() ? common[i].firstGid : 0,
                                      common[i - 1].firstGid + spans[i - 1]);

    std::vector<std::vector<bool>> had(maps.size(), std::vector<bool>(common.size()));
    for (std::size_t side = 0; side < maps.size(); ++side) {
        renumberTiles(*maps[side], common, places[side]);
        for (const qsizetype place : places[side])
            had[side][place] = true;
    }
    return had;
}

void alignLayers(Map& map, const Map& model, LayerId nextId)
{
    std::vector<Layer*> own;
    std::vector<const Layer*> others;
    forEachLayer(map.layers, [&](Layer& layer) { own.push_back(&layer); });
    forEachLayer(model.layers, [&](const Layer& layer) { others.push_back(&layer); });
    QHash<LayerId, LayerId> newIds;
    // Old files have no ids, and get them by their order. So a name counts for more, unless the id shows that
    // the layer is newer than all of the model's.
    for (const auto& [byId, byName] : {std::pair(true, true), {false, true}, {true, false}})
        std::erase_if(own, [&, byId = byId, byName = byName](Layer* layer) {
            const auto match = std::ranges::find_if(others, [&](const Layer* other) {
                return other->kind == layer->kind && (!byId || other->id == layer->id) &&
                       (!byName || other->name == layer->name);
            });
            if (match == others.end())
                return false;
            newIds[layer->id] = (*match)->id;
            others.erase(match);
            return true;
        });
    map.nextLayerId = std::max(map.nextLayerId, nextId);
    for (const Layer* layer : own)
        newIds[layer->id] = layer->id >= nextId ? layer->id : map.nextLayerId++;
    changeLayerIds(map, newIds);
}

void alignIds(Map& base, const Map& ours, Map& theirs)
{
    alignLayerIds(base, ours, theirs);
    alignObjectIds(base, ours, theirs);
}

Problems alignContents(Map& base, Map& ours, Map& theirs)
{
    const Cell ourShift = shiftOfResize(base, ours);
    const Cell theirShift = shiftOfResize(base, theirs);
    const Cell shift = ours.size != base.size ? ourShift : theirShift;
    Problems problems;
    for (const auto& [map, by] :
         {std::pair(&base, shift), {&ours, shift - ourShift}, {&theirs, shift - theirShift}}) {
        if (by == Cell())
            continue;
        QList<LayerId> layers;
        forEachLayer(std::as_const(map->layers), [&](const Layer& layer) { layers.append(layer.id); });
        const bool wasInfinite = std::exchange(map->infinite, true);
        if (const Status moved = offsetLayers(*map, layers, by, false); !moved)
            problems.append(moved.problem());
        map->infinite = wasInfinite;
    }
    return problems;
}

} // namespace tw
