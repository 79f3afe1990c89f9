#include "core/project/merge/Merge.h"

#include "core/base/CellRegion.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyReader.h"
#include "core/map/WallRules.h"
#include "core/project/merge/Alignment.h"
#include "core/project/merge/Aspects.h"
#include "core/project/merge/Diff.h"
#include "core/project/merge/Order.h"

#include <deque>

namespace tw {
namespace {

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

constexpr const char* opaqueTextId = "comments";

QString idOfLayer(LayerId layer)
{
    return compose("layer %1", layer);
}

/// Wherever all objects of a block of `model` follow each other, the list shares that block.
ObjectList listOf(std::span<const MapObject* const> objects, const ObjectList& model)
{
    QHash<const MapObject*, SharedObjectBlock> blocksByFirst;
    for (const ObjectList::Part& part : model.parts())
        blocksByFirst.insert(part.block->objects().data(), part.block);
    ObjectList list;
    std::vector<MapObject> loose;
    const auto addLoose = [&] { list.append(std::make_shared<ObjectBlock>(std::exchange(loose, {}))); };
    while (!objects.empty()) {
        const SharedObjectBlock block = blocksByFirst.value(objects.front());
        const bool isWhole =
            block && block->size() <= std::ssize(objects) &&
            std::ranges::equal(block->objects(), objects.first(block->size()),
                               [](const MapObject& own, const MapObject* wanted) { return &own == wanted; });
        if (isWhole || std::ssize(loose) == ObjectBlock::mostObjects)
            addLoose();
        if (isWhole)
            list.append(block);
        else
            loose.push_back(*objects.front());
        objects = objects.subspan(isWhole ? block->size() : 1);
    }
    addLoose();
    return list;
}

class Merger {
public:
    /// With `isSwapped`, what is called ours here is the user's theirs.
    Merger(Map& base, Map& ours, Map& theirs, const Choices& choices, bool isSwapped)
        : m_base(base), m_ours(ours), m_theirs(theirs), m_choices(choices), m_isSwapped(isSwapped)
    {
    }

    Merged run()
    {
        const std::vector<Map*> sides{&m_ours, &m_base, &m_theirs};
        std::vector<QList<TileRule>> tileRules;
        for (Map* side : sides) {
            dropRulesOfRemovedLayers(*side);
            tileRules.push_back(takeTileRules(*side));
        }
        m_had = alignTilesets(sides);
        alignIds(m_base, m_ours, m_theirs);
        for (const Problem& problem : alignContents(m_base, m_ours, m_theirs))
            clash({.id = "map contents", .kind = "map", .what = Tr::tr("the map"), .ours = problem.cause});
        m_map = m_ours;
        m_map.nextLayerId = std::max(m_ours.nextLayerId, m_theirs.nextLayerId);
        m_map.nextObjectId = std::max(m_ours.nextObjectId, m_theirs.nextObjectId);
        m_map.templates.insert(m_theirs.templates);
        mergePart<MapSettings>("map", "map", Tr::tr("the map"), m_map, m_base, m_theirs);
        const QStringList opaque = opaqueTextOf(m_theirs);
        if (opaque != opaqueTextOf(m_base) && opaque != opaqueTextOf(m_ours))
            clash({opaqueTextId, "map", Tr::tr("comments and unknown data"), opaqueTextOf(m_ours).join(u' '),
                   opaque.join(u' ')});
        mergeLayers();
        mergeObjects();
        mergeTilesets();
        putTileRules(m_map, mergedTileRules(tileRules[0], tileRules[1], tileRules[2]));
        dropRulesOfRemovedLayers(m_map);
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

    template <class Part>
    void mergePart(const QString& ownerId, const char* kind, const QString& owner, Part& part,
                   const Part& base, const Part& theirs, std::optional<Cell> cell = {})
    {
        Aspects<Part> oldAspects = aspectsOf(base);
        Aspects<Part> ourAspects = aspectsOf(part);
        Aspects<Part> theirAspects = aspectsOf(theirs);
        // Removing a class property clashes with any change to its members.
        for (const auto& old : oldAspects)
            if (ourAspects.contains(old.first) != theirAspects.contains(old.first))
                for (Aspects<Part>* aspects : {&oldAspects, &ourAspects, &theirAspects})
                    foldMembers(*aspects, old.first);
        forEachDifference(oldAspects, theirAspects,
                          [&](const QString& name, const auto& from, const auto& to) {
                              const std::optional<QString> own = textOf(ourAspects, name);
                              if (!takes(from, own, to, [&] {
                                      return Conflict{ownerId + ": " + name,
                                                      kind,
                                                      owner + ": " + name,
                                                      own.value_or(Tr::tr("removed")),
                                                      to.value_or(Tr::tr("removed")),
                                                      cell};
                                  }))
                                  return;
                              if (to)
                                  theirAspects.at(name).take(part);
                              else if constexpr (std::is_same_v<Part, Tileset>)
                                  dropAspect(part, name);
                              else
                                  dropAspect(part.properties, part.extras, name);
                          });
    }

    void mergeCells(Layer& layer, const Layer& base, const Layer& theirs)
    {
        const TileGrid ours = layer.tiles;
        if (layer.size == base.size)
            layer.size = theirs.size;
        if (layer.encoding == base.encoding)
            layer.encoding = theirs.encoding;
        for (const CellRect area : base.tiles.differences(theirs.tiles)) {
            if (ours.equalsIn(base.tiles, area)) {
                layer.tiles.copy(theirs.tiles, area, area.origin());
                continue;
            }
            CellRegion(area).forEachCell([&](Cell cell) {
                const Gid gid = theirs.tiles.at(cell);
                const std::size_t known = m_conflicts.size();
                if (takes(base.tiles.at(cell), ours.at(cell), gid, [&] {
                        return Conflict{Conflict::idOfCell(layer.id, cell),
                                        "cell",
                                        layer.name,
                                        toText(ours.at(cell)),
                                        toText(gid),
                                        cell};
                    }))
                    layer.tiles.set(cell, gid);
                if (m_choices.leavesCellsOpen && m_conflicts.size() > known)
                    layer.tiles.set(cell, flipBits);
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
        if (clash({idOfLayer(layer.id) + " outside", "layer",
                   compose(Tr::tr("tiles of \"%1\" outside the map's new size"), layer.name),
                   Tr::tr("cut off"), Tr::tr("kept")}))
            m_map.infinite = true;
        else
            layer.tiles.copy(std::exchange(layer.tiles, {}), area, {});
    }

    QList<int> mergedOrder(const QList<int>& base, const QList<int>& ours, const QList<int>& theirs,
                           const QString& id, const QString& what)
    {
        const QList<int> old = onlyThoseIn(onlyThoseIn(base, ours), theirs);
        const bool followsTheirs =
            !old.isEmpty() && takes(old, onlyThoseIn(ours, old), onlyThoseIn(theirs, old), [&] {
                return Conflict{id, "layer", what, Tr::tr("changed"), Tr::tr("changed")};
            });
        return followsTheirs ? woven(theirs, ours) : woven(ours, theirs);
    }

    /// Of a layer or object that one side removed and the other changed.
    bool survives(const QString& id, const char* kind, const QString& what, bool isOurs,
                  std::optional<Cell> cell = {})
    {
        return clash({id, kind, what, isOurs ? Tr::tr("changed") : Tr::tr("removed"),
                      isOurs ? Tr::tr("removed") : Tr::tr("changed"), cell}) != isOurs;
    }

    void mergeLayers()
    {
        const FlatLayers base(m_base);
        const FlatLayers ours(m_ours);
        const FlatLayers theirs(m_theirs);
        const QList<LayerId> order =
            mergedOrder(base.order, ours.order, theirs.order, "layer order", Tr::tr("order of layers"));
        std::map<LayerId, Layer> kept;
        QHash<LayerId, LayerId> parents;
        for (const LayerId id : order) {
            const Layer* old = base.layers.value(id);
            const Layer* own = ours.layers.value(id);
            const Layer* other = theirs.layers.value(id);
            const Layer& any = own ? *own : *other;
            const QString title = compose(Tr::tr("the layer \"%1\""), any.name);
            if (old && !(own && other) &&
                (isSameLayer(*old, any) || !survives(idOfLayer(id), "layer", title, own != nullptr)))
                continue;
            Layer& layer = kept[id] = any;
            layer.children.clear();
            parents[id] = (own ? ours : theirs).parents[id];
            if (old && own && other) {
                mergePart<LayerSettings>(idOfLayer(id), "layer", title, layer, *old, *other);
                mergeCells(layer, *old, *other);
                if (takes(base.parents[id], ours.parents[id], theirs.parents[id], [&] {
                        return Conflict{idOfLayer(id) + " group", "layer", title + ": group",
                                        Tr::tr("changed"), Tr::tr("changed")};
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
                const FlatLayers& side = clash({idOfLayer(id) + " group", "layer",
                                                compose(Tr::tr("the layer \"%1\""), layer.name) + ": group",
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

    /// Any of the three may be null. Returns nothing for one that goes.
    std::optional<ObjectsById::Entry>
    mergeObject(const ObjectsById::Entry* old, const ObjectsById::Entry* own, const ObjectsById::Entry* other)
    {
        ObjectsById::Entry merged = own ? *own : *other;
        const auto cell = [&, object = merged.object] { return homeCellOf(m_map, *object); };
        const auto conflictId = [&] { return compose("object %1", merged.id); };
        if (old && own && other) {
            if (!isSameObject(*old->object, *other->object)) {
                merged.object = &m_mergedObjects.emplace_back(*own->object);
                mergePart(conflictId(), "object", describe(*own->object), m_mergedObjects.back(),
                          *old->object, *other->object, cell());
            }
            const auto conflict = [&] {
                return Conflict{
                    conflictId() + " layer", "object",          describe(*merged.object) + ": layer",
                    Tr::tr("changed"),       Tr::tr("changed"), cell()};
            };
            if (old->layer != other->layer && takes(old->layer, own->layer, other->layer, conflict))
                merged.layer = other->layer;
        } else if (old) {
            // One that went with its layer shares that layer's fate.
            const bool isUntouched = isSameObject(*old->object, *merged.object) && old->layer == merged.layer;
            if ((own ? m_theirs : m_ours).layer(merged.layer)
                    ? isUntouched ||
                          !survives(conflictId(), "object", describe(*merged.object), own != nullptr, cell())
                    : !m_map.layer(merged.layer))
                return std::nullopt;
        }
        if (own && other && own->layer != other->layer && !m_map.layer(merged.layer))
            merged.layer = m_map.layer(own->layer) ? own->layer : other->layer;
        return merged;
    }

    void mergeObjects()
    {
        const ObjectsById base(m_base);
        const ObjectsById ours(m_ours);
        const ObjectsById theirs(m_theirs);
        std::vector<ObjectsById::Entry> all;
        std::ranges::set_union(ours.all(), theirs.all(), std::back_inserter(all), {}, &ObjectsById::Entry::id,
                               &ObjectsById::Entry::id);
        QHash<ObjectId, ObjectsById::Entry> kept;
        kept.reserve(std::ssize(all));
        for (const ObjectsById::Entry& each : all)
            if (const auto merged = mergeObject(base.find(each.id), ours.find(each.id), theirs.find(each.id)))
                kept.insert(each.id, *merged);
        forEachLayer(m_map.layers, [&](Layer& layer) {
            std::vector<const MapObject*> objects;
            for (const ObjectId id :
                 mergedOrder(objectOrderOf(m_base.layer(layer.id)), objectOrderOf(m_ours.layer(layer.id)),
                             objectOrderOf(m_theirs.layer(layer.id)), idOfLayer(layer.id) + " object order",
                             layer.name + ": " + Tr::tr("order of objects")))
                if (const auto found = kept.constFind(id);
                    found != kept.constEnd() && found->layer == layer.id)
                    objects.push_back(found->object);
            layer.objects = listOf(objects, layer.objects);
        });
    }

    /// By tileset and tile, since the sides may know a tileset by different names.
    using TileRules = std::map<std::tuple<QString, Gid, int>, TileRule>;

    static TileRules byTile(const QList<TileRule>& rules, const Map& aligned)
    {
        TileRules result;
        for (TileRule rule : rules) {
            const bool isEmbedded = rule.tileset.path.isEmpty();
            const auto own = std::ranges::find(aligned.tilesets, rule.tileset.tileset, &TilesetRef::tileset);
            if (isEmbedded && own != aligned.tilesets.end())
                rule.tileset = *own;
            result[{rule.tileset.path, isEmbedded ? rule.tileset.firstGid : 0, rule.tileId}] = rule;
        }
        return result;
    }

    QList<TileRule> mergedTileRules(const QList<TileRule>& ourRules, const QList<TileRule>& oldRules,
                                    const QList<TileRule>& theirRules)
    {
        const TileRules base = byTile(oldRules, m_base);
        const TileRules ours = byTile(ourRules, m_ours);
        const TileRules theirs = byTile(theirRules, m_theirs);
        TileRules all = ours;
        all.insert(theirs.begin(), theirs.end());
        QList<TileRule> merged;
        for (const auto& entry : all) {
            const auto valueIn = [&](const TileRules& rules) -> std::optional<QString> {
                if (!rules.contains(entry.first))
                    return std::nullopt;
                return rules.at(entry.first).property.value;
            };
            const auto conflict = [&] {
                const QString& name = entry.second.property.name;
                return Conflict{"map: property " + name, "map", Tr::tr("the map") + ": property " + name,
                                valueIn(ours).value_or(Tr::tr("removed")),
                                valueIn(theirs).value_or(Tr::tr("removed"))};
            };
            const TileRules& side =
                takes(valueIn(base), valueIn(ours), valueIn(theirs), conflict) ? theirs : ours;
            if (side.contains(entry.first))
                merged.append(side.at(entry.first));
        }
        return merged;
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
            const QString id = "tileset " + m_map.tilesets.at(i).name();
            const bool isEmbedded = m_map.tilesets.at(i).path.isEmpty();
            const bool isEdited =
                isEmbedded && wasThere &&
                aspectsOf(*m_base.tilesets.at(i).tileset) != aspectsOf(*m_map.tilesets.at(i).tileset);
            if (isOurs && isTheirs && isEmbedded)
                changeTileset(m_map, i, [&](Tileset& tileset) {
                    mergePart(id, "tileset", title, tileset,
                              wasThere ? *m_base.tilesets.at(i).tileset : Tileset(),
                              *m_theirs.tilesets.at(i).tileset);
                });
            else if (wasThere && !(isOurs && isTheirs) && !usesTileset(m_map, i) &&
                     !(isEdited && survives(id, "tileset", title, isOurs)))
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
    std::deque<MapObject> m_mergedObjects;
    std::vector<Conflict> m_conflicts;
};

} // namespace

QString Conflict::idOfCell(LayerId layer, Cell cell)
{
    return compose("%1 cell %2,%3", idOfLayer(layer), cell.x, cell.y);
}

QString Conflict::text() const
{
    const QString subject = cell && kind == "cell" ? compose("%1 %2,%3", what, cell->x, cell->y) : what;
    if (!cause.isEmpty())
        return compose("%1: %2", subject, cause);
    return compose(Tr::tr("%1: ours is %2, theirs is %3"), subject, ours.left(200), theirs.left(200));
}

Merged mergeMaps(Map base, Map ours, Map theirs, const Choices& choices)
{
    // The result is saved by patching the text of one side, so that must be the one whose comments are
    // wanted.
    const bool isSwapped = opaqueTextOf(theirs) != opaqueTextOf(base) &&
                           opaqueTextOf(theirs) != opaqueTextOf(ours) &&
                           (opaqueTextOf(ours) == opaqueTextOf(base) ||
                            choices.takesTheirs({.id = opaqueTextId, .kind = "map"}));
    return isSwapped ? Merger(base, theirs, ours, choices, true).run()
                     : Merger(base, ours, theirs, choices, false).run();
}

} // namespace tw
