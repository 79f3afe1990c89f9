#include "core/editing/edits/ObjectRows.h"

#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/map/ChangeSet.h"
#include "core/map/PropertyResolver.h"

namespace tw {
namespace {

QString searchTextOf(const Map& map, const Layer& layer, const MapObject& object)
{
    QString text = toText(object.shownId());
    text.reserve(128);
    text.append(u' ').append(object.sets(MapObject::Name) ? object.name : map.effective(object).name);
    text.append(u' ').append(classNameOf(map, object)).append(u' ').append(layer.name);
    for (const Property& property : resolvedProperties(map, object))
        text.append(u' ').append(property.name).append(u'=').append(property.value);
    return text;
}

} // namespace

void ObjectRows::show(const Map& map, const QString& wanted)
{
    Matches known = std::exchange(m_matches, {});
    if (wanted != m_wanted || (!wanted.isEmpty() && ChangeSet::between(m_map, map).changesStructure()))
        known.clear();
    m_map = map;
    m_wanted = wanted;
    m_sections.clear();
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
        if (!layer.objects.isEmpty())
            m_sections.push_back(
                {&layer, 0, wanted.isEmpty() ? std::nullopt : std::optional(search(layer, known))});
    });
    const int heading = m_sections.size() > 1 ? 1 : 0;
    std::erase_if(m_sections, [](const Section& section) { return section.size() == 0; });
    std::ranges::reverse(m_sections);
    m_count = 0;
    for (Section& section : m_sections) {
        section.firstRow = m_count + heading;
        m_count = section.firstRow + static_cast<int>(section.size());
    }
}

std::vector<qsizetype> ObjectRows::search(const Layer& layer, const Matches& known)
{
    const std::span<const ObjectList::Part> parts = layer.objects.parts();
    std::vector<std::vector<int>> found(parts.size());
    forEachInParallel(parts.size(), [&](std::size_t i) {
        if (const auto old = known.find(parts[i].block); old != known.end()) {
            found[i] = old->second;
            return;
        }
        const std::span<const MapObject> objects = parts[i].block->objects();
        for (int place = 0; place < std::ssize(objects); ++place)
            if (searchTextOf(m_map, layer, objects[place]).contains(m_wanted, Qt::CaseInsensitive))
                found[i].push_back(place);
    });
    std::vector<qsizetype> places;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (const int place : found[i])
            places.push_back(parts[i].start + place);
        m_matches[parts[i].block] = std::move(found[i]);
    }
    return places;
}

ObjectRows::Row ObjectRows::at(int row) const
{
    const Section& section = *std::ranges::partition_point(
        m_sections, [row](const Section& each) { return each.firstRow + each.size() <= row; });
    if (row < section.firstRow)
        return {section.layer};
    const qsizetype index = section.size() - 1 - (row - section.firstRow);
    return {section.layer, &section.layer->objects[section.places ? (*section.places)[index] : index]};
}

QList<int> ObjectRows::rowsOf(const QSet<ObjectId>& objects) const
{
    QList<int> rows;
    for (const Section& section : m_sections) {
        std::vector<qsizetype> places = section.layer->objects.placesOf(objects);
        std::ranges::reverse(places);
        for (qsizetype index : places) {
            if (section.places) {
                const auto shown = std::ranges::lower_bound(*section.places, index);
                index =
                    shown != section.places->end() && *shown == index ? shown - section.places->begin() : -1;
            }
            if (index >= 0)
                rows.append(section.firstRow + static_cast<int>(section.size() - 1 - index));
        }
    }
    return rows;
}

} // namespace tw
