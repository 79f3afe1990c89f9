#include "core/render/ObjectIndex.h"

#include <cmath>
#include <set>

namespace tw {
namespace {

constexpr double squareSide = 256;

Cell squareOf(QPointF point)
{
    const auto along = [](double value) {
        return static_cast<int>(std::floor(std::clamp(value / squareSide, -1e9, 1e9)));
    };
    return {along(point.x()), along(point.y())};
}

} // namespace

ObjectIndex::Places& ObjectIndex::placesFor(const QRectF& bounds)
{
    return std::max(bounds.width(), bounds.height()) > squareSide ? m_large
                                                                  : m_squares[squareOf(bounds.topLeft())];
}

void ObjectIndex::update(const QList<MapObject>& objects,
                         const std::function<QRectF(const MapObject&)>& boundsOf)
{
    if (m_objects.isSharedWith(objects))
        return;
    const QList<MapObject> old = std::exchange(m_objects, objects);
    std::vector<bool> stays(old.size());
    std::vector<std::pair<qsizetype, Entry>> fresh;
    for (qsizetype i = 0; i < objects.size(); ++i) {
        const auto wasAt = [&](qsizetype place) {
            return place >= 0 && place < old.size() && old[place] == objects[i];
        };
        // Behind an object that was added or removed, the others have only moved along the list.
        const qsizetype shifted = i + old.size() - objects.size();
        if (wasAt(i))
            stays[i] = true;
        else
            fresh.emplace_back(i, wasAt(shifted) ? m_entries[shifted]
                                                 : Entry{boundsOf(objects[i]), objects[i].position.y()});
    }

    std::set<Places*> touched;
    for (qsizetype i = 0; i < old.size(); ++i)
        if (!stays[i])
            touched.insert(&placesFor(m_entries[i].bounds));
    for (Places* places : touched)
        std::erase_if(*places, [&](qsizetype place) { return !stays[place]; });
    m_entries.resize(objects.size());
    for (const auto& [place, entry] : fresh) {
        m_entries[place] = entry;
        placesFor(entry.bounds).push_back(place);
    }
    std::erase_if(m_squares, [](const auto& square) { return square.second.empty(); });
}

std::vector<qsizetype> ObjectIndex::find(const QRectF& area, bool isTopDown) const
{
    const CellRect squares =
        CellRect::spanning(squareOf(area.topLeft()) - Cell{1, 1}, squareOf(area.bottomRight()));
    Places found = m_large;
    for (auto square = m_squares.lower_bound(squares.origin());
         square != m_squares.end() && square->first.y < squares.bottom();) {
        if (const Cell at = square->first; squares.contains(at))
            std::ranges::copy((square++)->second, std::back_inserter(found));
        else
            square = m_squares.lower_bound({squares.x, at.y + (at.x < squares.x ? 0 : 1)});
    }
    std::erase_if(found, [&](qsizetype place) { return !m_entries[place].bounds.intersects(area); });
    std::ranges::sort(found, {},
                      [&](qsizetype place) { return std::pair(isTopDown ? m_entries[place].y : 0, place); });
    return found;
}

} // namespace tw
