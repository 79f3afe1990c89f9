#include "core/team/Merge.h"

#include "core/base/CellRegion.h"
#include "core/document/MapEdits.h"
#include "core/document/ObjectEdits.h"
#include "core/document/TilesetEdits.h"
#include "core/rules/PropertyReader.h"
#include "core/team/Alignment.h"
#include "core/team/Aspects.h"
#include "core/team/Diff.h"

namespace tw {
namespace {

template <class Id>
QList<Id> onlyThoseIn(QList<Id> ids, const QList<Id>& others)
{
    const QSet<Id> kept(others.begin(), others.end());
    ids.removeIf([&](Id id) { return !kept.contains(id); });
    return ids;
}

/// `first` in its order, with each other id after the one that it follows in `second`.
QList<int> woven(const QList<int>& first, const QList<int>& second)
{
    const QSet<int> known(first.begin(), first.end());
    QHash<int, QList<int>> followers;
    int anchor = -1;
    for (const int id : second)
        if (known.contains(id))
            anchor = id;
        else
            followers[anchor].append(id);
    // What both appended to the same place is in the order of its ids, whichever side is ours.
    const QSet<int> shared(second.begin(), second.end());
    QList<int> order;
    QList<int> waiting = followers.value(-1);
    for (const int id : first) {
        while (!waiting.isEmpty() && (shared.contains(id) || waiting.first() < id))
            order.append(waiting.takeFirst());
        order.append(id);
        waiting += followers.value(id);
    }
    return order + waiting;
}

QList<ObjectId> objectOrderOf(const Layer* layer)
{
    QList<ObjectId> ids;
    for (const MapObject& object : layer ? layer->objects : QList<MapObject>())
        ids.append(object.id);
    return ids;
}

/// All layers without their children, and each one's parent.
struct FlatLayers {
    explicit FlatLayers(const Map& map) { add(map.layers, 0); }

    void add(const std::vector<Layer>& siblings, LayerId parent)
    {
        for (const Layer& layer : siblings) {
            layers[layer.id] = &layer;
            parents[layer.id] = parent;
            order.append(layer.id);
            add(layer.children, layer.id);
        }
    }

    QHash<LayerId, const Layer*> layers;
    QHash<LayerId, LayerId> parents;
    QList<LayerId> order;
};

class Merger {
public:
    /// With `isSwapped`, what is called ours here is the user's theirs.
    Merger(Map& base, Map& ours, Map& theirs, const Choices& choices, bool isSwapped)
        : m_base(base), m_ours(ours), m_theirs(theirs), m_choices(choices), m_isSwapped(isSwapped)
    {
    }

    Merged run()
    {
        m_had = alignTilesets({&m_ours, &m_base, &m_theirs});
        alignIds();
        alignContents();
        m_map = m_ours;
        m_map.nextLayerId = std::max(m_ours.nextLayerId, m_theirs.nextLayerId);
        m_map.nextObjectId = std::max(m_ours.nextObjectId, m_theirs.nextObjectId);
        m_map.templates.insert(m_theirs.templates);
        mergePart<MapSettings>("map", Tr::tr("the map"), m_map, m_base, m_theirs);
        const QStringList opaque = opaqueTextOf(m_theirs);
        if (opaque != opaqueTextOf(m_base) && opaque != opaqueTextOf(m_ours))
            clash({"map", Tr::tr("comments and unknown data"), opaqueTextOf(m_ours).join(u' '),
                   opaque.join(u' ')});
        mergeLayers();
        mergeObjects();
        mergeTilesets();
        return {std::move(m_map), std::move(m_conflicts)};
    }

private:
    /// Notes it, and returns whether theirs wins.
    bool clash(Conflict conflict)
    {
        if (m_isSwapped)
            std::swap(conflict.ours, conflict.theirs);
        m_conflicts.push_back(std::move(conflict));
        return m_choices.takesTheirs(m_conflicts.back()) != m_isSwapped;
    }

    /// Whether to take theirs, of a value that the three sides have.
    template <class Value>
    bool takes(const Value& base, const Value& ours, const Value& theirs,
               const std::function<Conflict()>& conflict)
    {
        return theirs != base && theirs != ours && (ours == base || clash(conflict()));
    }

    void alignIds()
    {
        alignLayers(m_base, m_ours, m_ours.nextLayerId);
        // The very same new layer on both sides, as after a cherry-pick, is one layer.
        std::vector<std::pair<Layer*, LayerId>> twins;
        forEachLayer(m_theirs.layers, [&](Layer& layer) {
            if (const Layer* own = std::as_const(m_ours).layer(layer.id);
                own && !m_base.layer(layer.id) && own->kind == layer.kind && !hasChanged(*own, layer))
                twins.emplace_back(&layer, layer.id);
        });
        alignLayers(m_theirs, m_base, std::max(m_ours.nextLayerId, m_base.nextLayerId));
        for (const auto& [layer, id] : twins)
            layer->id = m_base.layer(layer->id) ? layer->id : id;
        const auto old = objectsById(m_base);
        const auto ours = objectsById(m_ours);
        QHash<ObjectId, ObjectId> newIds;
        m_theirs.nextObjectId = std::max(m_ours.nextObjectId, m_theirs.nextObjectId);
        const auto theirs = objectsById(m_theirs);
        const auto isTwin = [&](const auto& entry) {
            return ours.contains(entry.first) &&
                   isSameObject(*ours.at(entry.first).first, *entry.second.first);
        };
        // Objects that look alike may refer to ones that differ, so they are one only if all are.
        const bool areTwins = std::ranges::all_of(theirs, [&](const auto& entry) {
            return old.contains(entry.first) || !ours.contains(entry.first) || isTwin(entry);
        });
        for (const auto& entry : theirs)
            if (!old.contains(entry.first) && ours.contains(entry.first) &&
                !(isTwin(entry) && (areTwins || entry.second.first->properties.empty())))
                newIds[entry.first] = m_theirs.nextObjectId++;
        if (!newIds.isEmpty())
            changeObjectIds(m_theirs, newIds);
    }

    /// Where one side has resized the map and moved its content, the others' moves along.
    void alignContents()
    {
        const Cell ourShift = shiftOfResize(m_base, m_ours);
        const Cell theirShift = shiftOfResize(m_base, m_theirs);
        const Cell shift = m_ours.size != m_base.size ? ourShift : theirShift;
        for (const auto& [map, by] :
             {std::pair(&m_base, shift), {&m_ours, shift - ourShift}, {&m_theirs, shift - theirShift}}) {
            if (by == Cell())
                continue;
            const bool wasInfinite = std::exchange(map->infinite, true);
            if (const Status moved = offsetLayers(*map, FlatLayers(*map).order, by, false); !moved)
                clash({"map", Tr::tr("the map"), moved.problem().cause, {}});
            map->infinite = wasInfinite;
        }
    }

    template <class Part>
    void mergePart(const char* kind, const QString& owner, Part& part, const Part& base, const Part& theirs,
                   std::optional<Cell> cell = {})
    {
        const Aspects<Part> ourAspects = aspectsOf(part);
        const Aspects<Part> theirAspects = aspectsOf(theirs);
        forEachDifference(
            aspectsOf(base), theirAspects, [&](const QString& name, const auto& from, const auto& to) {
                const std::optional<QString> own = textOf(ourAspects, name);
                if (!takes(from, own, to, [&] {
                        return Conflict{kind, owner + ": " + name, own.value_or(Tr::tr("removed")),
                                        to.value_or(Tr::tr("removed")), cell};
                    }))
                    return;
                if (to)
                    theirAspects.at(name).take(part);
                else if constexpr (std::is_same_v<Part, Tileset>)
                    dropFromTileset(part, name);
                else
                    dropAspect(part.properties, part.extras, name);
            });
    }

    static void dropFromTileset(Tileset& tileset, const QString& name)
    {
        if (!name.startsWith("tile "))
            return dropAspect(tileset.properties, tileset.extras, name);
        Tile& tile = tileset.tiles[name.section(u' ', 1, 1).toInt()];
        const QString own = name.section(u' ', 2);
        const auto reset = [&](const char* which, auto member) {
            tile.*member = own == which ? Tile().*member : tile.*member;
        };
        reset("class", &Tile::className);
        reset("probability", &Tile::probability);
        reset("image", &Tile::picture);
        reset("part", &Tile::part);
        reset("animation", &Tile::animation);
        reset("collision", &Tile::collision);
        if (own.contains(u' '))
            dropAspect(tile.properties, tile.extras, own);
        Tile plain;
        plain.extras.origin = tile.extras.origin;
        if (tile == plain)
            tileset.tiles.erase(name.section(u' ', 1, 1).toInt());
    }

    void mergeCells(Layer& layer, const Layer& base, const Layer& theirs)
    {
        const TileGrid ours = layer.tiles;
        layer.size = layer.size == base.size ? theirs.size : layer.size;
        layer.encoding = layer.encoding == base.encoding ? theirs.encoding : layer.encoding;
        for (const CellRect area : base.tiles.differences(theirs.tiles)) {
            if (ours.equalsIn(base.tiles, area)) {
                layer.tiles.copy(theirs.tiles, area, area.origin());
                continue;
            }
            CellRegion(area).forEachCell([&](Cell cell) {
                const Gid gid = theirs.tiles.at(cell);
                if (takes(base.tiles.at(cell), ours.at(cell), gid, [&] {
                        return Conflict{"cell", layer.name, toText(ours.at(cell)), toText(gid), cell};
                    }))
                    layer.tiles.set(cell, gid);
            });
        }
    }

    /// Paint that the other side's smaller map has no room for.
    void fitToMap(Layer& layer)
    {
        if (layer.kind != LayerKind::Tiles || m_map.infinite)
            return;
        if (m_ours.size != m_theirs.size)
            layer.size = m_map.size;
        const CellRect area = CellRect::of(layer.size);
        if (area.united(layer.tiles.roughBounds()) == area || area.united(layer.tiles.bounds()) == area)
            return;
        if (clash({"layer", compose(Tr::tr("tiles of \"%1\" outside the map's new size"), layer.name),
                   Tr::tr("cut off"), Tr::tr("kept")}))
            m_map.infinite = true;
        else
            layer.tiles.copy(std::exchange(layer.tiles, {}), area, {});
    }

    /// Whether a side has done anything in a layer, or in those inside it.
    bool hasChanged(const Layer& before, const Layer& after) const
    {
        bool differs =
            before.tiles != after.tiles || !std::ranges::equal(before.objects, after.objects, isSameObject) ||
            !std::ranges::equal(before.children, after.children, [this](const Layer& a, const Layer& b) {
                return a.id == b.id && !hasChanged(a, b);
            });
        forEachDifference(aspectsOf(static_cast<const LayerSettings&>(before)),
                          aspectsOf(static_cast<const LayerSettings&>(after)),
                          [&](auto&&...) { differs = true; });
        return differs;
    }

    QList<int> mergedOrder(const QList<int>& base, const QList<int>& ours, const QList<int>& theirs,
                           const QString& what)
    {
        const QList<int> old = onlyThoseIn(onlyThoseIn(base, ours), theirs);
        const bool followsTheirs =
            !old.isEmpty() && takes(old, onlyThoseIn(ours, old), onlyThoseIn(theirs, old), [&] {
                return Conflict{"layer", what, Tr::tr("changed"), Tr::tr("changed")};
            });
        return followsTheirs ? woven(theirs, ours) : woven(ours, theirs);
    }

    /// Of a layer or object that one side removed and the other changed.
    bool survives(const char* kind, const QString& what, bool isOurs, std::optional<Cell> cell = {})
    {
        return clash({kind, what, isOurs ? Tr::tr("changed") : Tr::tr("removed"),
                      isOurs ? Tr::tr("removed") : Tr::tr("changed"), cell}) != isOurs;
    }

    void mergeLayers()
    {
        const FlatLayers base(m_base);
        const FlatLayers ours(m_ours);
        const FlatLayers theirs(m_theirs);
        const QList<LayerId> order =
            mergedOrder(base.order, ours.order, theirs.order, Tr::tr("order of layers"));
        std::map<LayerId, Layer> kept;
        QHash<LayerId, LayerId> parents;
        for (const LayerId id : order) {
            const Layer* old = base.layers.value(id);
            const Layer* own = ours.layers.value(id);
            const Layer* other = theirs.layers.value(id);
            const Layer& any = own ? *own : *other;
            const QString title = compose(Tr::tr("the layer \"%1\""), any.name);
            if (old && !(own && other) &&
                !(hasChanged(*old, any) && survives("layer", title, own != nullptr)))
                continue;
            Layer& layer = kept[id] = any;
            layer.children.clear();
            parents[id] = (own ? ours : theirs).parents[id];
            if (old && own && other) {
                mergePart<LayerSettings>("layer", title, layer, *old, *other);
                mergeCells(layer, *old, *other);
                if (takes(base.parents[id], ours.parents[id], theirs.parents[id], [&] {
                        return Conflict{"layer", title + ": group", Tr::tr("changed"), Tr::tr("changed")};
                    }))
                    parents[id] = theirs.parents[id];
            }
            fitToMap(layer);
        }
        // Groups that the two sides together put inside themselves follow one side. A layer whose group is
        // gone goes to the top level.
        for (const auto& [id, layer] : kept) {
            QList<LayerId> ring{id};
            while (ring.last() != 0 && !ring.contains(parents.value(ring.last())))
                ring.append(parents.value(ring.last()));
            if (ring.last() != 0 && parents.value(ring.last()) == id) {
                const FlatLayers& side =
                    clash({"layer", compose(Tr::tr("the layer \"%1\""), layer.name) + ": group",
                           Tr::tr("changed"), Tr::tr("changed")})
                        ? theirs
                        : ours;
                for (const LayerId each : std::as_const(ring))
                    parents[each] = ring.contains(side.parents.value(each)) ? side.parents.value(each) : 0;
            }
            if (!kept.contains(parents[id]))
                parents[id] = 0;
        }
        const std::function<std::vector<Layer>(LayerId)> childrenIn = [&](LayerId parent) {
            std::vector<Layer> children;
            for (const LayerId id : order)
                if (kept.contains(id) && parents[id] == parent)
                    children.emplace_back(kept[id]).children = childrenIn(id);
            return children;
        };
        m_map.layers = childrenIn(0);
    }

    void mergeObjects()
    {
        const auto base = objectsById(m_base);
        const auto ours = objectsById(m_ours);
        const auto theirs = objectsById(m_theirs);
        auto all = ours;
        all.insert(theirs.begin(), theirs.end());
        std::map<ObjectId, std::pair<MapObject, LayerId>> kept;
        for (const auto& [id, entry] : all) {
            std::pair merged(*entry.first, entry.second);
            const auto old = base.find(id);
            const Cell cell = homeCellOf(m_map, merged.first);
            if (old != base.end() && ours.contains(id) && theirs.contains(id)) {
                const auto& [other, otherLayer] = theirs.at(id);
                if (!isSameObject(*old->second.first, *other))
                    mergePart("object", describe(merged.first), merged.first, *old->second.first, *other,
                              cell);
                if (takes(old->second.second, merged.second, otherLayer, [&] {
                        return Conflict{"object", describe(merged.first) + ": layer", Tr::tr("changed"),
                                        Tr::tr("changed"), cell};
                    }))
                    merged.second = otherLayer;
            } else if (old != base.end()) {
                // One that went with its layer shares that layer's fate.
                const bool isUntouched =
                    isSameObject(*old->second.first, merged.first) && old->second.second == merged.second;
                if ((ours.contains(id) ? m_theirs : m_ours).layer(merged.second)
                        ? isUntouched || !survives("object", describe(merged.first), ours.contains(id), cell)
                        : !m_map.layer(merged.second))
                    continue;
            }
            if (!m_map.layer(merged.second) && ours.contains(id) && theirs.contains(id))
                merged.second = m_map.layer(ours.at(id).second) ? ours.at(id).second : theirs.at(id).second;
            kept[id] = merged;
        }
        forEachLayer(m_map.layers, [&](Layer& layer) {
            layer.objects.clear();
            for (const ObjectId id : mergedOrder(
                     objectOrderOf(m_base.layer(layer.id)), objectOrderOf(m_ours.layer(layer.id)),
                     objectOrderOf(m_theirs.layer(layer.id)), layer.name + ": " + Tr::tr("order of objects")))
                if (const auto found = kept.find(id); found != kept.end() && found->second.second == layer.id)
                    layer.objects.append(found->second.first);
        });
    }

    /// One that a side removed stays if the other still paints with it.
    void mergeTilesets()
    {
        for (int i = static_cast<int>(m_map.tilesets.size()) - 1; i >= 0; --i) {
            const bool isOurs = m_had[0][i];
            const bool wasThere = m_had[1][i];
            const bool isTheirs = m_had[2][i];
            if (!isOurs && isTheirs)
                m_map.tilesets[i] = m_theirs.tilesets.at(i);
            const QString title = compose(Tr::tr("the tileset \"%1\""), m_map.tilesets.at(i).name());
            const bool isEmbedded = m_map.tilesets.at(i).path.isEmpty();
            bool isEdited = false;
            if (isEmbedded && wasThere)
                forEachDifference(aspectsOf(*m_base.tilesets.at(i).tileset),
                                  aspectsOf(*m_map.tilesets.at(i).tileset),
                                  [&](auto&&...) { isEdited = true; });
            if (isOurs && isTheirs && isEmbedded)
                changeTileset(m_map, i, [&](Tileset& tileset) {
                    mergePart("tileset", title, tileset,
                              wasThere ? *m_base.tilesets.at(i).tileset : Tileset(),
                              *m_theirs.tilesets.at(i).tileset);
                });
            else if (wasThere && !(isOurs && isTheirs) && !usesTileset(m_map, i) &&
                     !(isEdited && survives("tileset", title, isOurs)))
                m_map.tilesets.removeAt(i);
        }
    }

    Map& m_base;
    Map& m_ours;
    Map& m_theirs;
    const Choices& m_choices;
    bool m_isSwapped;

    std::vector<std::vector<bool>> m_had;
    Map m_map;
    std::vector<Conflict> m_conflicts;
};

} // namespace

QString Conflict::text() const
{
    return compose(Tr::tr("%1: ours is %2, theirs is %3"), key(), ours.left(200), theirs.left(200));
}

Merged mergeMaps(Map base, Map ours, Map theirs, const Choices& choices)
{
    // The result is saved by patching the text of one side, so that must be the one whose comments are
    // wanted.
    const bool isSwapped = opaqueTextOf(theirs) != opaqueTextOf(base) &&
                           opaqueTextOf(theirs) != opaqueTextOf(ours) &&
                           (opaqueTextOf(ours) == opaqueTextOf(base) ||
                            choices.takesTheirs({"map", Tr::tr("comments and unknown data"), {}, {}}));
    return isSwapped ? Merger(base, theirs, ours, choices, true).run()
                     : Merger(base, ours, theirs, choices, false).run();
}

} // namespace tw
