#include "core/map/ObjectList.h"

#include <algorithm>

namespace tw {
namespace {

void addReferences(const Properties& properties, std::vector<ObjectId>& ids)
{
    for (const Property& property : properties) {
        if (property.type() == Property::Type::Object)
            ids.push_back(property.value.toInt());
        addReferences(property.members, ids);
    }
}

template <class T>
void keepEachOnce(std::vector<T>& values)
{
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    values.shrink_to_fit();
}

int placeIn(const ObjectSummary& summary, ObjectId id)
{
    const auto& places = summary.placesById;
    if (id < places.front().first || id > places.back().first)
        return -1;
    const auto found = std::ranges::lower_bound(places, std::pair(id, 0));
    return found->first == id ? found->second : -1;
}

} // namespace

bool dependsOnFolder(const MapObject& object)
{
    return !object.templatePath.isEmpty() || !object.extras.elements.isEmpty() ||
           std::ranges::any_of(object.properties, [](const Property& property) {
               return property.type() == Property::Type::File || property.hasMembers() ||
                      !property.extras.elements.isEmpty();
           });
}

ObjectSummary ObjectSummary::of(std::span<const MapObject> objects)
{
    ObjectSummary summary;
    summary.ids.reserve(objects.size());
    summary.placesById.reserve(objects.size());
    for (const MapObject& object : objects) {
        summary.placesById.emplace_back(object.id, static_cast<int>(summary.ids.size()));
        summary.ids.push_back(object.id);
        if (!object.templatePath.isEmpty() && !summary.templates.contains(object.templatePath))
            summary.templates.append(object.templatePath);
        if (object.gid != noTile && object.sets(MapObject::Tile))
            summary.ownTiles.push_back(withoutFlips(object.gid));
        addReferences(object.properties, summary.referenced);
        summary.hasMadeUpIds = summary.hasMadeUpIds || object.hasMadeUpId();
        summary.dependsOnFolder = summary.dependsOnFolder || tw::dependsOnFolder(object);
    }
    if (!std::ranges::is_sorted(summary.placesById))
        std::ranges::sort(summary.placesById);
    keepEachOnce(summary.ownTiles);
    keepEachOnce(summary.referenced);
    return summary;
}

ObjectBlock::ObjectBlock(std::vector<MapObject> objects, ObjectSummary summary)
    : m_objects(std::move(objects)), m_summary(std::move(summary)), m_isSummarised(true)
{
}

ObjectBlock::ObjectBlock(Unpack unpack, ObjectSummary summary)
    : m_unpack(std::move(unpack)), m_summary(std::move(summary)), m_isSummarised(true)
{
}

std::span<const MapObject> ObjectBlock::objects() const
{
    if (m_unpack && !m_isUnpacked) {
        const std::scoped_lock lock(m_mutex);
        if (!m_isUnpacked)
            m_objects = m_unpack();
        m_isUnpacked = true;
    }
    return m_objects;
}

std::vector<MapObject> ObjectBlock::copyOfObjects(qsizetype from, qsizetype count) const
{
    if (m_unpack && !m_isUnpacked && count == size())
        return m_unpack();
    const std::span<const MapObject> wanted = objects().subspan(from, count);
    return {wanted.begin(), wanted.end()};
}

const ObjectSummary& ObjectBlock::summary() const
{
    if (!m_isSummarised) {
        const std::scoped_lock lock(m_mutex);
        if (!m_isSummarised)
            m_summary = ObjectSummary::of(m_objects);
        m_isSummarised = true;
    }
    return m_summary;
}

void ObjectList::const_iterator::enterBlock()
{
    m_rest = m_parts.empty() ? std::span<const MapObject>() : m_parts.front().block->objects();
    m_parts = m_parts.subspan(m_parts.empty() ? 0 : 1);
}

ObjectList::ObjectList(const QList<MapObject>& objects)
{
    for (const MapObject& object : objects)
        append(object);
}

qsizetype ObjectList::partAt(qsizetype place) const
{
    return std::ranges::upper_bound(m_parts, place, {}, &Part::start) - m_parts.begin() - 1;
}

const MapObject& ObjectList::at(qsizetype place) const
{
    const Part& part = m_parts[partAt(place)];
    return part.block->objects()[place - part.start];
}

const ObjectSummary* ObjectList::keptSummaryOf(const Part& part) const
{
    const bool isSettled = part.block->m_isSummarised || !m_parts.isDetached() || part.block.use_count() > 1;
    return isSettled ? &part.block->summary() : nullptr;
}

qsizetype ObjectList::placeOf(ObjectId id) const
{
    for (const Part& part : m_parts) {
        if (const ObjectSummary* summary = keptSummaryOf(part)) {
            if (const int found = placeIn(*summary, id); found >= 0)
                return part.start + found;
            continue;
        }
        const std::span<const MapObject> objects = part.block->objects();
        if (const auto found = std::ranges::find(objects, id, &MapObject::id); found != objects.end())
            return part.start + (found - objects.begin());
    }
    return -1;
}

std::vector<qsizetype> ObjectList::placesOf(const QSet<ObjectId>& ids) const
{
    constexpr qsizetype few = 16;
    std::vector<qsizetype> places;
    if (ids.size() <= few) {
        for (const ObjectId id : ids)
            if (const qsizetype place = placeOf(id); place >= 0)
                places.push_back(place);
        std::ranges::sort(places);
        return places;
    }
    const QList<ObjectId> own = this->ids();
    for (qsizetype place = 0; place < own.size(); ++place)
        if (ids.contains(own[place]))
            places.push_back(place);
    return places;
}

QList<ObjectId> ObjectList::ids() const
{
    QList<ObjectId> ids(size());
    for (const Part& part : m_parts) {
        if (part.block->m_isSummarised)
            std::ranges::copy(part.block->summary().ids, ids.begin() + part.start);
        else
            std::ranges::transform(part.block->objects(), ids.begin() + part.start, &MapObject::id);
    }
    return ids;
}

void ObjectList::forEachSummary(const std::function<void(const Part&, const ObjectSummary&)>& visit) const
{
    for (const Part& part : m_parts) {
        if (const ObjectSummary* summary = keptSummaryOf(part))
            visit(part, *summary);
        else
            visit(part, ObjectSummary::of(part.block->objects()));
    }
}

std::vector<MapObject>& ObjectList::ownObjectsOf(qsizetype part)
{
    SharedObjectBlock& block = m_parts[part].block;
    if (block.use_count() > 1 || (block->m_unpack && !block->m_isUnpacked))
        block = std::make_shared<ObjectBlock>(block->copyOfObjects());
    else if (block->m_isSummarised)
        block = std::make_shared<ObjectBlock>(std::move(block->m_objects));
    return block->m_objects;
}

MapObject& ObjectList::edit(qsizetype place)
{
    const qsizetype part = partAt(place);
    const qsizetype inBlock = place - m_parts.at(part).start;
    return ownObjectsOf(part)[inBlock];
}

std::vector<std::reference_wrapper<MapObject>> ObjectList::editAll()
{
    std::vector<std::reference_wrapper<MapObject>> all;
    all.reserve(size());
    for (qsizetype part = 0; part < m_parts.size(); ++part)
        for (MapObject& object : ownObjectsOf(part))
            all.emplace_back(object);
    return all;
}

void ObjectList::transform(const std::function<void(MapObject&)>& change,
                           const std::function<bool(const ObjectSummary&)>& mayChange)
{
    for (qsizetype part = 0; part < m_parts.size(); ++part) {
        if (const ObjectSummary* summary = keptSummaryOf(m_parts.at(part));
            summary && mayChange && !mayChange(*summary))
            continue;
        const SharedObjectBlock block = m_parts.at(part).block;
        const std::vector<MapObject> unpacked =
            block->m_unpack && !block->m_isUnpacked ? block->copyOfObjects() : std::vector<MapObject>();
        const std::span<const MapObject> objects = unpacked.empty() ? block->objects() : unpacked;
        std::vector<MapObject> changed;
        for (std::size_t i = 0; i < objects.size(); ++i) {
            MapObject object = objects[i];
            change(object);
            if (object == objects[i])
                continue;
            if (changed.empty())
                changed.assign(objects.begin(), objects.end());
            changed[i] = std::move(object);
        }
        if (!changed.empty())
            m_parts[part].block = std::make_shared<ObjectBlock>(std::move(changed));
    }
}

MapObject& ObjectList::append(MapObject object)
{
    if (isEmpty() || m_parts.constLast().block->size() >= ObjectBlock::mostObjects)
        m_parts.append({std::make_shared<ObjectBlock>(std::vector<MapObject>()), size()});
    return ownObjectsOf(m_parts.size() - 1).emplace_back(std::move(object));
}

void ObjectList::append(SharedObjectBlock block)
{
    if (const qsizetype start = size(); block->size() > 0)
        m_parts.append({std::move(block), start});
}

void ObjectList::removeAt(std::span<const qsizetype> places)
{
    if (places.empty())
        return;
    for (const Part& part : std::exchange(m_parts, {})) {
        if (places.empty() || places.front() >= part.start + part.block->size()) {
            append(part.block);
            continue;
        }
        std::vector<MapObject> kept;
        for (qsizetype place = part.start; const MapObject& object : part.block->objects()) {
            if (!places.empty() && places.front() == place)
                places = places.subspan(1);
            else
                kept.push_back(object);
            ++place;
        }
        append(std::make_shared<ObjectBlock>(std::move(kept)));
    }
}

void ObjectList::removeIf(const std::function<bool(const MapObject&)>& isUnwanted)
{
    std::vector<qsizetype> places;
    for (qsizetype place = 0; const MapObject& object : *this) {
        if (isUnwanted(object))
            places.push_back(place);
        ++place;
    }
    removeAt(places);
}

bool operator==(const ObjectList& a, const ObjectList& b)
{
    if (a.isSharedWith(b) || a.size() != b.size())
        return a.isSharedWith(b);
    if (!std::ranges::equal(a.parts(), b.parts(), {}, &ObjectList::Part::start, &ObjectList::Part::start))
        return std::ranges::equal(a, b);
    return std::ranges::equal(a.parts(), b.parts(), [](const ObjectList::Part& x, const ObjectList::Part& y) {
        return x.block == y.block || std::ranges::equal(x.block->objects(), y.block->objects());
    });
}

} // namespace tw
