#include "core/project/merge/MergeVersions.h"

#include "core/editing/edits/References.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyReader.h"
#include "core/project/merge/Diff.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

bool holdsLostTiles(const TilesetRef& ref)
{
    return ref.path.startsWith(lostTilesPrefix);
}

QSet<QString> pathsNamedBy(Map map)
{
    QSet<QString> paths;
    forEachPath(map, [&](const QString& path, PathUse) { paths.insert(path); });
    paths.remove({});
    return paths;
}

Merged mergeAddedMaps(const Versions& versions, const Choices& choices)
{
    if (MapDiff::between(versions.ours, versions.theirs).isEmpty())
        return {versions.ours, {}};
    const Conflict conflict{.id = "map added twice",
                            .kind = "map",
                            .what = Tr::tr("the map"),
                            .cause = Tr::tr("both sides added a map of this name, and the two differ")};
    return {choices.takesTheirs(conflict) ? versions.theirs : versions.ours, {conflict}};
}

/// A result stands only if it is the same whichever base is the true one.
Merged mergeOverBases(const Versions& versions, const Choices& choices)
{
    Merged merged = mergeMaps(versions.bases.front(), versions.ours, versions.theirs, choices);
    for (std::size_t base = 1; base < versions.bases.size(); ++base) {
        const Merged other = mergeMaps(versions.bases[base], versions.ours, versions.theirs, choices);
        QSet<QString> ids;
        for (const Conflict& conflict : merged.conflicts)
            ids.insert(conflict.id);
        std::ranges::copy_if(other.conflicts, std::back_inserter(merged.conflicts),
                             [&](const Conflict& conflict) { return !ids.contains(conflict.id); });
        const MapDiff diff = MapDiff::between(merged.map, other.map);
        if (diff.isEmpty())
            continue;
        Conflict conflict{
            .id = compose("base %1", base),
            .kind = "map",
            .cause = Tr::tr("the sides have merged each other before, and settled this differently")};
        if (diff.changes.isEmpty()) {
            const MapDiff::CellChange& first = diff.cells.front();
            conflict.id = Conflict::idOfCell(diff.layerIds[first.layer], first.cell);
            conflict.what = compose("%1 %2,%3", diff.layerNames[first.layer], first.cell.x, first.cell.y);
        } else {
            conflict.what = (diff.changes[0].owner + u' ' + diff.changes[0].aspect).trimmed();
        }
        const auto distance = [&](const Map& map) {
            const MapDiff rest =
                MapDiff::between(choices.takesTheirs(conflict) ? versions.theirs : versions.ours, map);
            return std::ssize(rest.cells) + rest.changes.size();
        };
        if (distance(other.map) < distance(merged.map))
            merged.map = other.map;
        if (!ids.contains(conflict.id))
            merged.conflicts.push_back(conflict);
    }
    return merged;
}

void reportLostTiles(Merged& merged, int index)
{
    const Map& map = merged.map;
    const TilesetRef& lost = map.tilesets[index];
    const QString cause = compose(Tr::tr("one side placed a tile that the other has removed from \"%1\""),
                                  lost.path.section(u':', 1));
    forEachLayer(map.layers, [&](const Layer& layer) {
        layer.tiles.forEachTile([&](Cell cell, Gid gid) {
            if (findTile(map.tilesets, gid).owner == &lost)
                merged.conflicts.push_back({.id = Conflict::idOfCell(layer.id, cell) + " lost tile",
                                            .kind = "tileset",
                                            .what = compose("%1 %2,%3", layer.name, cell.x, cell.y),
                                            .cell = cell,
                                            .cause = cause});
        });
        for (const MapObject& object : layer.objects)
            if (findTile(map.tilesets, object.gid).owner == &lost)
                merged.conflicts.push_back({.id = compose("object %1 lost tile", object.id),
                                            .kind = "tileset",
                                            .what = describe(object),
                                            .cause = cause});
    });
}

Merged withLosses(Merged merged, const Versions& versions, const QSet<QString>& removedFiles)
{
    merged.conflicts.insert(merged.conflicts.begin(), versions.conflicts.begin(), versions.conflicts.end());
    for (int i = static_cast<int>(merged.map.tilesets.size()) - 1; i >= 0; --i) {
        if (!holdsLostTiles(merged.map.tilesets.at(i)))
            continue;
        reportLostTiles(merged, i);
        removeTileset(merged.map, i);
    }
    QStringList needed =
        removedFiles.isEmpty() ? QStringList() : (pathsNamedBy(merged.map) & removedFiles).values();
    needed.sort();
    for (const QString& path : std::as_const(needed))
        merged.conflicts.push_back(
            {.id = "file " + path,
             .kind = "map",
             .what = fileNameOf(path),
             .cause = Tr::tr("one side uses this file, and the other has removed it")});
    return merged;
}

} // namespace

bool hasLostTiles(const Map& map)
{
    return std::ranges::any_of(map.tilesets, holdsLostTiles);
}

Merged oursAlone(const Versions& versions)
{
    return withLosses({versions.ours, {}}, versions, versions.removedFiles);
}

Merged mergeVersions(const Versions& versions, const Choices& choices)
{
    // Where the side that removed a file still names it, the merge has broken nothing.
    QSet<QString> removed = versions.removedFiles;
    if (!removed.isEmpty())
        removed -= pathsNamedBy(versions.ours) & pathsNamedBy(versions.theirs);
    return withLosses(versions.bases.empty() ? mergeAddedMaps(versions, choices)
                                             : mergeOverBases(versions, choices),
                      versions, removed);
}

} // namespace tw
