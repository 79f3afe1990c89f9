#include "core/analysis/meaning/Roles.h"

#include "core/analysis/meaning/Actors.h"
#include "core/base/Text.h"
#include "core/map/Names.h"
#include "core/map/PropertyResolver.h"
#include "core/render/PlacedObject.h"

#include <unordered_map>

namespace tw {
namespace {

class RoleFinder {
public:
    RoleFinder(const Map& map, PictureCache& pictures, bool countsMatches)
        : m_map(map), m_space(map), m_pictures(pictures), m_matcher(map), m_countsMatches(countsMatches)
    {
        m_found.matchCounts.resize(std::ssize(m_matcher.profile().rules));
    }

    MapRoles find()
    {
        forEachLayer(m_map.layers, [&](const Layer& layer) {
            if (!m_matcher.hasRulesFor(layer.id))
                return;
            for (const MapObject& object : layer.objects)
                addObject(layer, object);
            if (m_matcher.mayFitTiles(
                    layer.id, [&](const GameRule& rule) { return m_countsMatches || isRole(rule.is); }))
                addTiles(layer);
        });
        return std::move(m_found);
    }

private:
    /// A pickup that grants an ability is a key.
    RuleKind kindOf(const RuleMatch& match) const
    {
        const RuleKind kind = m_matcher.ruleOf(match).is;
        return kind == RuleKind::Pickup &&
                       m_matcher.profile().isAbility(match.captures.value(Slot::Lock).text.trimmed())
                   ? RuleKind::Key
                   : kind;
    }

    /// With those of the tile's collision shapes.
    QList<RuleMatch> matchesOf(LayerId layer, const Thing& thing) const
    {
        QList<RuleMatch> matches = m_matcher.matchesOf(layer, thing);
        if (const Tile* tile = thing.tile.tile(); tile && tile->collision)
            for (const MapObject& shape : tile->collision->objects)
                matches += m_matcher.matchesOf(layer, Thing::ofShape(m_map, thing.tile, shape));
        return matches;
    }

    CellRect cellsOf(const Layer& layer, const MapObject& object, Cell own) const
    {
        const PlacedObject placed(m_map, m_space.projection(), object, m_pictures);
        const bool isPoint = placed.isTile() ? m_map.orientation == Orientation::Isometric
                                             : placed.object().shape == Shape::Point;
        if (isPoint ||
            (!placed.isTile() && placed.object().size.isNull() && placed.object().points.isEmpty()))
            return CellRect::of(own);
        const QRectF box = placed.outline(1).translated(m_map.effectOn(layer.id).offset).boundingRect();
        if (!m_space.isSquare()) {
            const QPointF inset(std::min(box.width(), 1.0 * m_map.tileSize.width()) / 2,
                                std::min(box.height(), 1.0 * m_map.tileSize.height()) / 2);
            return CellRect::spanning(m_space.projection().cellAt(box.topLeft() + inset),
                                      m_space.projection().cellAt(box.bottomRight() - inset))
                .united(CellRect::of(own));
        }
        // An edge that lies on a grid line does not touch the cell beyond.
        const QRectF cells = m_space.toCells()
                                 .map(placed.outline(1).translated(m_map.effectOn(layer.id).offset))
                                 .boundingRect();
        constexpr double hair = 1e-4;
        return cellsTouching(
            {cells.topLeft() + QPointF(hair, hair),
             QSizeF(cells.width() - 2 * hair, cells.height() - 2 * hair).expandedTo({0, 0})});
    }

    Cell feetOf(const Layer& layer, const MapObject& object) const
    {
        const QRectF box = PlacedObject(m_map, m_space.projection(), object, m_pictures)
                               .bounds()
                               .translated(m_map.effectOn(layer.id).offset);
        // Doors are often sunk into the floor by a pixel or two.
        return m_space.projection().cellAt({box.center().x(), box.bottom() - m_map.tileSize.height() / 8.0});
    }

    void addObject(const Layer& layer, const MapObject& object)
    {
        const Thing thing = Thing::of(m_map, object);
        for (const RuleMatch& match : matchesOf(layer.id, thing)) {
            const RuleKind kind = kindOf(match);
            ++m_found.matchCounts[match.rule];
            m_found.claimed.insert(object.id);
            if (!isRole(kind))
                continue;
            const sight::Point place = placeOf(m_map, m_space, layer, object, m_pictures);
            const CellRect cells = cellsOf(layer, object, m_space.cellAt(place));
            const Cell middle = m_space.cellAt(place);
            const QString own = thing.name.isEmpty()
                                    ? QString(nameOf(kind))
                                    : compose("%1 \"%2\"", QString(nameOf(kind)), thing.name);
            m_found.roles.append({kind, match.rule, object.id, layer.id,
                                  compose(Tr::tr("%1 (object %2)"), own, object.shownId()), place, cells,
                                  cells.contains(middle) ? middle : cells.origin(), match.captures,
                                  feetOf(layer, object)});
        }
    }

    void addTiles(const Layer& layer)
    {
        struct Known {
            QList<RuleMatch> matches;
            bool hasRole = false;
            qint64 count = 0;
        };
        std::unordered_map<Gid, Known> known;
        const Cell shift = m_space.shiftBy(m_map.effectOn(layer.id).offset).cells;
        Known* last = nullptr;
        Gid lastGid = noTile;
        layer.tiles.forEachTile([&](Cell cell, Gid gid) {
            if (std::exchange(lastGid, gid) != gid) {
                const auto [entry, isNew] = known.try_emplace(gid);
                last = &entry->second;
                if (isNew) {
                    last->matches = matchesOf(layer.id, Thing::of(m_map, findTile(m_map.tilesets, gid)));
                    last->hasRole =
                        std::ranges::any_of(std::as_const(last->matches), [&](const RuleMatch& match) {
                            return isRole(m_matcher.ruleOf(match).is);
                        });
                }
            }
            ++last->count;
            if (last->hasRole && m_found.roles.size() < MapRoles::mostOfTiles)
                addTileRoles(layer, cell + shift, last->matches);
        });
        for (const auto& [gid, each] : known)
            for (const RuleMatch& match : each.matches)
                m_found.matchCounts[match.rule] += each.count;
    }

    void addTileRoles(const Layer& layer, Cell cell, const QList<RuleMatch>& matches)
    {
        for (const RuleMatch& match : matches)
            if (const RuleKind kind = kindOf(match); isRole(kind))
                m_found.roles.append(
                    {kind, match.rule, 0, layer.id,
                     compose(Tr::tr("%1 (a tile of \"%2\")"), QString(nameOf(kind)), layer.name),
                     m_space.centreOf(cell), CellRect::of(cell), cell, match.captures});
    }

    const Map& m_map;
    CellSpace m_space;
    PictureCache& m_pictures;
    ProfileMatcher m_matcher;
    bool m_countsMatches;
    MapRoles m_found;
};

} // namespace

MapRoles MapRoles::of(const Map& map, PictureCache& pictures, bool countsMatches)
{
    return map.profile ? RoleFinder(map, pictures, countsMatches).find() : MapRoles();
}

Properties MapRoles::figuresOf(const Map& map, const MapRole& role)
{
    const MapObject* object = role.object != 0 ? map.object(role.object) : nullptr;
    const Properties own =
        object
            ? resolvedProperties(map, *object)
            : Thing::of(map, findTile(map.tilesets, map.layer(role.layer)->tiles.at(role.cell))).properties;
    return overridden(map.profile->game->rules[role.rule].figures, own);
}

} // namespace tw
