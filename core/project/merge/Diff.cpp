#include "core/project/merge/Diff.h"

#include "core/base/CellRegion.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/PropertyReader.h"
#include "core/project/merge/Alignment.h"
#include "core/project/merge/Aspects.h"
#include "core/project/merge/Order.h"

namespace tw {
namespace {

class Differ {
public:
    Differ(const Map& before, const Map& after)
        : m_before(before), m_after(after), m_old(before), m_new(after),
          m_had(alignTilesets({&m_new, &m_old}))
    {
        alignLayers(m_old, m_new, m_new.nextLayerId);
    }

    MapDiff run()
    {
        compare<MapSettings>({"map", {}, Tr::tr("the map")}, m_old, m_new);
        if (opaqueTextOf(m_old) != opaqueTextOf(m_new))
            m_diff.changes.append({"map", "changed", Tr::tr("the map"), Tr::tr("comments and unknown data"),
                                   opaqueTextOf(m_old).join(u' '), opaqueTextOf(m_new).join(u' ')});
        for (int i = 0; i < m_new.tilesets.size(); ++i) {
            const TilesetRef& ref = m_new.tilesets.at(i);
            const MapDiff::Change change{"tileset", m_had[0][i] ? "added" : "removed",
                                         compose(Tr::tr("the tileset \"%1\""), ref.name())};
            if (m_had[0][i] != m_had[1][i])
                m_diff.changes.append(change);
            else if (ref.path.isEmpty())
                compare(change, *m_old.tilesets.at(i).tileset, *ref.tileset);
        }
        compareLayers();
        compareObjects();
        return std::move(m_diff);
    }

private:
    template <class Part>
    void compare(MapDiff::Change change, const Part& before, const Part& after)
    {
        change.action = "changed";
        forEachDifference(aspectsOf(before), aspectsOf(after),
                          [&](const QString& name, const auto& from, const auto& to) {
                              std::tie(change.aspect, change.from, change.to) = std::tie(name, from, to);
                              m_diff.changes.append(change);
                          });
    }

    /// From the common numbering back to a map's own.
    static std::function<Gid(Gid)> ownGids(const Map& aligned, const Map& own)
    {
        return [&aligned, &own](Gid gid) {
            const TileRef tile = findTile(aligned.tilesets, gid);
            const auto same = std::ranges::find_if(own.tilesets, [&](const TilesetRef& ref) {
                return tile.owner && ref.path == tile.owner->path && ref.tileset == tile.owner->tileset;
            });
            return same == own.tilesets.end() ? gid : (same->firstGid + tile.id) | tile.flips;
        };
    }

    void compareCells(const Layer& layer, const TileGrid& before, const TileGrid& after)
    {
        const auto first = std::ssize(m_diff.cells);
        const auto oldGid = ownGids(m_old, m_before);
        const auto newGid = ownGids(m_new, m_after);
        for (const CellRect area : before.differences(after))
            CellRegion(area).forEachCell([&](Cell cell) {
                if (before.at(cell) != after.at(cell))
                    m_diff.cells.push_back({static_cast<int>(m_diff.layerNames.size()), cell,
                                            oldGid(before.at(cell)), newGid(after.at(cell))});
            });
        std::sort(m_diff.cells.begin() + first, m_diff.cells.end(),
                  [](const auto& a, const auto& b) { return a.cell < b.cell; });
        m_diff.layerNames.append(layer.name);
        m_diff.layerIds.append(layer.id);
    }

    void compareLayers()
    {
        const auto changeOf = [](const Layer& layer, const char* action) {
            return MapDiff::Change{"layer", action, compose(Tr::tr("the layer \"%1\""), layer.name)};
        };
        std::array<QStringList, 2> orders;
        forEachLayer(std::as_const(m_old.layers), [&](const Layer& layer) {
            if (const Layer* now = m_new.layer(layer.id))
                return orders[0].append(QString(m_old.ancestry(layer.id).size() - 1, u'/') + now->name);
            m_diff.changes.append(changeOf(layer, "removed"));
            compareCells(layer, layer.tiles, {});
        });
        forEachLayer(std::as_const(m_new.layers), [&](const Layer& layer) {
            const Layer* old = m_old.layer(layer.id);
            compareCells(layer, old ? old->tiles : TileGrid(), layer.tiles);
            if (!old)
                return m_diff.changes.append(changeOf(layer, "added"));
            compare<LayerSettings>(changeOf(layer, ""), *old, layer);
            orders[1].append(QString(m_new.ancestry(layer.id).size() - 1, u'/') + layer.name);
            const QList<ObjectId> oldOrder = objectOrderOf(old);
            const QList<ObjectId> newOrder = objectOrderOf(&layer);
            if (onlyThoseIn(oldOrder, newOrder) != onlyThoseIn(newOrder, oldOrder))
                m_diff.changes.append(
                    {"layer", "changed", changeOf(layer, "").owner, Tr::tr("order of objects")});
        });
        if (orders[0] != orders[1])
            m_diff.changes.append({"map", "changed", Tr::tr("the map"), Tr::tr("order of layers"),
                                   orders[0].join(", "), orders[1].join(", ")});
    }

    void compareObjects()
    {
        const ObjectsById before(m_old);
        const ObjectsById after(m_new);
        const auto changeOf = [this](const MapObject& object, const char* action) {
            return MapDiff::Change{.kind = "object",
                                   .action = action,
                                   .owner = describe(object),
                                   .object = object.id,
                                   .cell = homeCellOf(m_new, object)};
        };
        for (const ObjectsById::Entry& old : before.all())
            if (!after.find(old.id))
                m_diff.changes.append(changeOf(*old.object, "removed"));
        for (const ObjectsById::Entry& now : after.all()) {
            const ObjectsById::Entry* old = before.find(now.id);
            if (!old)
                m_diff.changes.append(changeOf(*now.object, "added"));
            else if (!isSameObject(*old->object, *now.object))
                compare(changeOf(*now.object, "changed"), *old->object, *now.object);
            if (old && old->layer != now.layer) {
                MapDiff::Change change = changeOf(*now.object, "changed");
                std::tie(change.aspect, change.from, change.to) =
                    std::tuple("layer", m_old.layer(old->layer)->name, m_new.layer(now.layer)->name);
                m_diff.changes.append(change);
            }
        }
    }

    const Map& m_before;
    const Map& m_after;
    Map m_old;
    Map m_new;
    std::vector<std::vector<bool>> m_had;
    MapDiff m_diff;
};

} // namespace

MapDiff MapDiff::between(const Map& before, const Map& after)
{
    return Differ(before, after).run();
}

QString MapDiff::Change::text() const
{
    if (action != "changed")
        return compose(action == "added" ? Tr::tr("%1 was added") : Tr::tr("%1 was removed"), owner);
    return from || to ? compose("%1: %2: %3 → %4", owner, aspect, from.value_or("–").left(200),
                                to.value_or("–").left(200))
                      : compose("%1: %2", owner, aspect);
}

QStringList opaqueTextOf(const Map& map)
{
    return map.source ? map.source->opaque : QStringList();
}

} // namespace tw
