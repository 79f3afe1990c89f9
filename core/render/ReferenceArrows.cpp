#include "core/render/ReferenceArrows.h"

#include "core/map/ChangeSet.h"

namespace tw {

void ReferenceArrows::follow(const MapRenderer& geometry)
{
    const Map& map = geometry.map();
    const ChangeSet changes = ChangeSet::between(std::exchange(m_map, map), map);
    bool hasParallax = false;
    forEachLayer(map.layers,
                 [&](const Layer& layer) { hasParallax = hasParallax || layer.parallax != QPointF(1, 1); });
    const bool hasScrolled = std::exchange(m_viewCentre, geometry.options().viewCentre) != m_viewCentre;
    const bool startsOver =
        changes.changesStructure() || (hasParallax && hasScrolled) || changes.objects.size() > 1000;
    if (!startsOver && changes.objects.isEmpty())
        return;

    const QSet<ObjectId> changed =
        startsOver ? QSet<ObjectId>() : QSet<ObjectId>(changes.objects.begin(), changes.objects.end());
    std::erase_if(m_arrows, [&](const Arrow& arrow) { return startsOver || changed.contains(arrow.from); });
    const auto add = [this](const MapObject& object) {
        forEachProperty(object.properties, [&](const Property& property) {
            if (const ObjectId to = property.type() == Property::Type::Object ? property.value.toInt() : 0;
                to != 0 && to != object.id)
                m_arrows.push_back({object.id, to});
        });
    };
    map.forEachObject(changed, [&](const Layer&, const MapObject& object) { add(object); });
    forEachLayer(map.layers, [&](const Layer& layer) {
        layer.objects.forEachSummary([&](const ObjectList::Part& part, const ObjectSummary& summary) {
            if (startsOver && !summary.referenced.empty())
                std::ranges::for_each(part.block->objects(), add);
        });
    });

    const auto isStale = [&](const Arrow& arrow) {
        return startsOver || changed.contains(arrow.from) || changed.contains(arrow.to);
    };
    QSet<ObjectId> ends;
    for (const Arrow& arrow : m_arrows)
        if (isStale(arrow))
            ends << arrow.from << arrow.to;
    QHash<ObjectId, QPointF> middles;
    map.forEachObject(ends, [&](const Layer& layer, const MapObject& object) {
        if (map.effectOn(layer.id).visible)
            middles.insert(object.id, geometry.place(object).bounds().center() + geometry.shiftOf(layer.id));
    });
    for (Arrow& arrow : m_arrows)
        if (isStale(arrow))
            arrow.line = middles.contains(arrow.from) && middles.contains(arrow.to)
                             ? QLineF(middles[arrow.from], middles[arrow.to])
                             : QLineF();
}

std::vector<ReferenceArrows::Arrow> ReferenceArrows::in(const QRectF& area, const MapRenderer& geometry)
{
    follow(geometry);
    std::vector<Arrow> found;
    std::ranges::copy_if(m_arrows, std::back_inserter(found), [&](const Arrow& arrow) {
        return !arrow.line.isNull() &&
               QRectF(arrow.line.p1(), arrow.line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(area);
    });
    return found;
}

} // namespace tw
