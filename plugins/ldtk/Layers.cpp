#include "plugins/ldtk/Layers.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/ByteSource.h"

namespace tw {
namespace {

/// Those of its corners, which are all that it touches when buckets are as large as tiles.
std::array<Cell, 4> bucketsOf(const QRect& box)
{
    const auto at = [&](int x, int y) { return Cell{floorDiv(x, box.width()), floorDiv(y, box.height())}; };
    return {at(box.left(), box.top()), at(box.right(), box.top()), at(box.left(), box.bottom()),
            at(box.right(), box.bottom())};
}

} // namespace

bool LooseArea::meets(const QRect& box) const
{
    return std::ranges::any_of(bucketsOf(box), [&](Cell bucket) {
        const auto found = m_regions.find(bucket);
        return found != m_regions.end() && found->second.intersects(box);
    });
}

void LooseArea::add(const QRect& box)
{
    for (const Cell bucket : bucketsOf(box))
        m_regions[bucket] += box;
}

LdtkLayers::Floor& LdtkLayers::floorOf(const LdtkLevel& level)
{
    Floor& floor = m_floors[{level.world, level.depth}];
    floor.name = level.floorName;
    return floor;
}

Layer& LdtkLayers::layerAt(const LayerPlace& place, int slot)
{
    Floor& floor = floorOf(*place.level);
    const QPoint offset = slot == Objects ? QPoint() : place.offset;
    const auto [found, isNew] = floor.layers.try_emplace(
        {place.rank, slot, place.name, offset.x(), offset.y(), place.visible, place.opacity});
    Layer& layer = found->second;
    if (!isNew)
        return layer;
    layer.name = slot > Tiles && slot < Objects ? compose("%1 %2", place.name, slot) : place.name;
    if (floor.layerNames.contains(layer.name))
        layer.name = compose("%1 (%2)", layer.name, place.level->json["identifier"].toString());
    floor.layerNames.insert(layer.name);
    layer.offset = offset;
    layer.visible = place.visible;
    layer.opacity = place.opacity;
    layer.parallax = place.parallax;
    if (slot == Objects) {
        layer.kind = LayerKind::Objects;
        layer.drawsTopDown = false;
        return layer;
    }
    layer.size = m_grid.size;
    m_cells += CellRect::of(m_grid.size).area();
    if (m_cells > limits::mapCells)
        throw Malformed{compose(Tr::tr("its layers are past the limit of %1 cells"), limits::mapCells)};
    return layer;
}

bool LdtkLayers::stack(const LayerPlace& place, const QRect& box, Gid gid, bool isTranslucent)
{
    constexpr int mostCellsOfATile = 1024;
    Pile& pile = floorOf(*place.level).piles[{place.rank, place.offset.x(), place.offset.y()}];
    LooseArea& loose = pile.loose[box.width()];
    const int side = m_grid.tileSize.width();
    const QRect inLayer = box.translated(-place.offset);
    const Cell anchor{floorDiv(inLayer.left(), side), floorDiv(inLayer.bottom(), side)};
    const CellRect covered =
        CellRect::spanning(anchor, {floorDiv(inLayer.right(), side), floorDiv(inLayer.top(), side)})
            .intersected(CellRect::of(m_grid.size));
    const bool fits = inLayer.left() % side == 0 && (inLayer.bottom() + 1) % side == 0 &&
                      covered.contains(anchor) && covered.area() <= mostCellsOfATile;
    int slot = Objects;
    if (fits && !isTranslucent && !loose.meets(box)) {
        slot = Tiles;
        for (int y = covered.y; y < covered.bottom(); ++y)
            for (int x = covered.x; x < covered.right(); ++x)
                slot = std::max(slot, static_cast<int>(pile.heights.at({x, y})) + 1);
    }
    if (slot == Objects) {
        loose.add(box);
        return false;
    }
    pile.heights.fill(covered, slot);
    layerAt(place, slot).tiles.set(anchor, gid);
    return true;
}

std::vector<Layer> LdtkLayers::take()
{
    const std::pair ground{m_floors.begin()->first.first, 0};
    const std::pair shown = m_floors.contains(ground) ? ground : m_floors.begin()->first;
    std::vector<Layer> groups;
    for (auto& [worldAndDepth, floor] : m_floors) {
        Layer& group = groups.emplace_back();
        group.kind = LayerKind::Group;
        group.name = floor.name.isEmpty() ? "World" : floor.name;
        group.visible = worldAndDepth == shown;
        for (auto& [key, layer] : floor.layers)
            group.children.push_back(std::move(layer));
    }
    if (groups.size() == 1)
        return std::move(groups.front().children);
    return groups;
}

} // namespace tw
