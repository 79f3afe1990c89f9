#include "core/editing/autotile/RuleObjects.h"

#include "core/editing/autotile/RuleRegions.h"
#include "core/editing/edits/ObjectEdits.h"

namespace tw {
namespace {

/// Rounded, since a sum of fractions may end on another last digit than the file has.
QString positionKeyOf(const MapObject& object)
{
    return QString::number(object.position.x(), 'g', 12) + u',' +
           QString::number(object.position.y(), 'g', 12);
}

/// Properties do not count, since people fill them in afterwards.
bool areAlike(const MapObject& a, const MapObject& b)
{
    const auto traits = [](const MapObject& each) {
        return std::tie(each.name, each.className, each.templatePath, each.gid, each.shape, each.size,
                        each.rotation, each.points);
    };
    return traits(a) == traits(b);
}

} // namespace

void RuleObjects::deleteIn(const Layer& layer, const CellRegion& region)
{
    for (const MapObject& object : layer.objects)
        if (object.id < m_firstNewId && !region.intersected(cellsUnder(m_map, object)).isEmpty())
            m_deleted.insert(object.id);
}

qsizetype RuleObjects::takeStandIn(const Placement& placement)
{
    const Layer& layer = *placement.layer;
    if (!m_earlier.contains(layer.id)) {
        QMultiHash<QString, qsizetype>& all = m_earlier[layer.id];
        // Backwards, because the hash gives the last one first.
        for (qsizetype i = layer.objects.size() - 1; i >= 0; --i)
            all.insert(positionKeyOf(layer.objects[i]), i);
    }
    const QString key = positionKeyOf(placement.object);
    for (const qsizetype index : m_earlier[layer.id].values(key)) {
        if (areAlike(layer.objects[index], placement.object)) {
            m_earlier[layer.id].remove(key, index);
            m_standIns.insert(layer.objects[index].id);
            return index;
        }
    }
    return -1;
}

void RuleObjects::place(const std::vector<Placement>& placements)
{
    Map match;
    ObjectList& objects = match.layers.emplace_back().objects;
    QHash<ObjectId, ObjectId> ids;
    std::vector<qsizetype> standIns;
    for (const Placement& placement : placements) {
        const qsizetype standIn = standIns.emplace_back(takeStandIn(placement));
        ids[placement.object.id] =
            standIn < 0 ? m_map.nextObjectId++ : placement.layer->objects.at(standIn).id;
        objects.append(placement.object);
    }
    changeObjectIds(match, ids);
    for (qsizetype i = 0; i < objects.size(); ++i) {
        ObjectList& target = placements[i].layer->objects;
        if (standIns[i] < 0) {
            target.append(objects[i]);
        } else if (m_deleted.contains(objects[i].id)) {
            objects.edit(i).extras.origin = target.at(standIns[i]).extras.origin;
            target.edit(standIns[i]) = objects[i];
        }
    }
}

void RuleObjects::finish()
{
    m_deleted.subtract(m_standIns);
    if (!m_deleted.isEmpty())
        removeObjects(m_map, m_deleted.values());
}

} // namespace tw
