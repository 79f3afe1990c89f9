#include "core/map/ObjectChanges.h"

#include <QHash>

namespace tw {
namespace {

QHash<const ObjectBlock*, qsizetype> startsOf(std::span<const ObjectList::Part> parts)
{
    QHash<const ObjectBlock*, qsizetype> starts;
    for (const ObjectList::Part& part : parts)
        starts.insert(part.block.get(), part.start);
    return starts;
}

/// The objects of the blocks that are gone, to be taken by id.
class FormerObjects {
public:
    using Found = std::pair<const MapObject*, qsizetype>;

    FormerObjects(std::span<const ObjectList::Part> parts, const QHash<const ObjectBlock*, qsizetype>& kept)
    {
        for (const ObjectList::Part& part : parts)
            if (!kept.contains(part.block.get()))
                for (qsizetype place = part.start; const MapObject& object : part.block->objects())
                    m_objects.emplace_back(&object, place++);
    }

    std::size_t size() const { return m_objects.size(); }

    /// With its place in the list. Most edits leave the ids in step, and then none has to be looked up.
    Found take(ObjectId id)
    {
        if (m_next < size() && m_objects[m_next].first && m_objects[m_next].first->id == id)
            return std::exchange(m_objects[m_next++], {});
        for (; m_indexed < size(); ++m_indexed)
            if (const MapObject* object = m_objects[m_indexed].first)
                m_indexById.insert(object->id, m_indexed);
        const auto found = m_indexById.constFind(id);
        if (found == m_indexById.constEnd())
            return {};
        m_next = *found + 1;
        return std::exchange(m_objects[*found], {});
    }

    std::vector<const MapObject*> rest() const
    {
        std::vector<const MapObject*> objects;
        for (const auto& [object, place] : m_objects)
            if (object)
                objects.push_back(object);
        return objects;
    }

private:
    std::vector<Found> m_objects;
    std::size_t m_next = 0;
    std::size_t m_indexed = 0;
    QHash<ObjectId, std::size_t> m_indexById;
};

} // namespace

ObjectChanges ObjectChanges::between(const ObjectList& before, const ObjectList& after)
{
    ObjectChanges changes;
    std::span<const ObjectList::Part> oldParts = before.parts();
    std::span<const ObjectList::Part> newParts = after.parts();
    while (!oldParts.empty() && !newParts.empty() && oldParts.front().block == newParts.front().block) {
        oldParts = oldParts.subspan(1);
        newParts = newParts.subspan(1);
    }
    while (!oldParts.empty() && !newParts.empty() && oldParts.back().block == newParts.back().block) {
        oldParts = oldParts.first(oldParts.size() - 1);
        newParts = newParts.first(newParts.size() - 1);
    }
    const QHash<const ObjectBlock*, qsizetype> oldStarts = startsOf(oldParts);
    FormerObjects former(oldParts, startsOf(newParts));
    changes.unshared = former.size();

    qsizetype lastPlace = -1;
    const auto follow = [&](qsizetype oldPlace) {
        changes.isInOrder = changes.isInOrder && std::exchange(lastPlace, oldPlace) < oldPlace;
    };
    for (const ObjectList::Part& part : newParts) {
        if (const auto shared = oldStarts.constFind(part.block.get()); shared != oldStarts.constEnd()) {
            follow(*shared);
            continue;
        }
        for (const MapObject& object : part.block->objects()) {
            const auto [old, place] = former.take(object.id);
            if (old)
                follow(place);
            if (!old || *old != object)
                changes.pairs.emplace_back(old, &object);
        }
    }
    for (const MapObject* gone : former.rest())
        changes.pairs.emplace_back(gone, nullptr);
    return changes;
}

} // namespace tw
