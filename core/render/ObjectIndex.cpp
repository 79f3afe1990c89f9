#include "core/render/ObjectIndex.h"

#include <cmath>

namespace tw {
namespace {

constexpr double squareSide = 256;
constexpr std::size_t shelfSize = ObjectBlock::mostObjects;
/// That of the objects that are larger than a square.
constexpr Cell noSquare{std::numeric_limits<int>::max(), 0};

Cell squareOf(QPointF point)
{
    const auto along = [](double value) {
        return static_cast<int>(std::floor(std::clamp(value / squareSide, -1e9, 1e9)));
    };
    return {along(point.x()), along(point.y())};
}

Cell squareFor(const QRectF& bounds)
{
    return std::max(bounds.width(), bounds.height()) > squareSide ? noSquare : squareOf(bounds.topLeft());
}

} // namespace

ObjectIndex::Keys& ObjectIndex::keysAt(Cell square)
{
    return square == noSquare ? m_large : m_squares[square];
}

void ObjectIndex::fill(int shelf, std::span<const MapObject> objects, Moves& moves)
{
    std::vector<Entry>& entries = m_shelves[shelf].entries;
    const std::size_t had = entries.size();
    entries.resize(std::max(had, objects.size()));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Entry& entry = entries[i];
        const std::optional<Cell> was = i < had ? std::optional(squareFor(entry.bounds())) : std::nullopt;
        std::optional<Cell> now;
        if (i < objects.size()) {
            const MapObject& object = objects[i];
            const ObjectLook* look = was && ObjectLooks::stillLooksLike(object, *entry.object, *entry.look)
                                         ? entry.look
                                         : &m_looks.of(object);
            entry = {&object, look, m_projection.objectTransform().map(object.position), object.position.y(),
                     object.id};
            now = squareFor(entry.bounds());
        }
        const auto key = static_cast<Key>(shelf * shelfSize + i);
        if (was && was != now)
            moves.out[&keysAt(*was)].push_back(key);
        if (now && was != now)
            moves.in.emplace_back(&keysAt(*now), key);
    }
    entries.resize(objects.size());
}

/// A new block gets the shelf of the one that it took the place of, on which most entries then stay as they
/// are.
std::vector<int> ObjectIndex::shelvesFor(const ObjectList& objects, Moves& moves)
{
    const std::span<const ObjectList::Part> oldParts = m_objects.parts();
    const std::span<const ObjectList::Part> parts = objects.parts();
    const auto staysAt = [&](std::size_t i) {
        return i < parts.size() && i < oldParts.size() && parts[i].block == oldParts[i].block;
    };
    QHash<const ObjectBlock*, int> loose;
    for (std::size_t i = 0; i < oldParts.size(); ++i)
        if (!staysAt(i))
            loose.insert(oldParts[i].block.get(), m_shelfOfPart[i]);
    const auto takeLoose = [&](const ObjectList::Part& part) {
        const int shelf = loose.value(part.block.get(), -1);
        loose.remove(part.block.get());
        return shelf;
    };
    std::vector<int> shelves(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i)
        shelves[i] = staysAt(i) ? m_shelfOfPart[i] : takeLoose(parts[i]);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (shelves[i] >= 0)
            continue;
        shelves[i] = i < oldParts.size() && !staysAt(i) ? takeLoose(oldParts[i]) : -1;
        if (shelves[i] < 0 && m_freeShelves.empty()) {
            shelves[i] = static_cast<int>(m_shelves.size());
            m_shelves.emplace_back();
        } else if (shelves[i] < 0) {
            shelves[i] = m_freeShelves.back();
            m_freeShelves.pop_back();
        }
        fill(shelves[i], parts[i].block->objects(), moves);
    }
    for (const int shelf : std::as_const(loose)) {
        fill(shelf, {}, moves);
        m_freeShelves.push_back(shelf);
    }
    return shelves;
}

void ObjectIndex::update(const ObjectList& objects)
{
    if (m_objects.isSharedWith(objects))
        return;
    // Each step of resizing an object leaves a look behind.
    if (std::cmp_greater(m_looks.count(), 4096 + 4 * objects.size())) {
        m_objects = {};
        m_shelves.clear();
        m_freeShelves.clear();
        m_squares.clear();
        m_large.clear();
        m_looks.clear();
    }
    Moves moves;
    m_shelfOfPart = shelvesFor(objects, moves);
    m_objects = objects;
    for (std::size_t i = 0; i < m_shelfOfPart.size(); ++i)
        m_shelves[m_shelfOfPart[i]].start = objects.parts()[i].start;
    for (auto& [keys, gone] : moves.out) {
        std::ranges::sort(gone);
        std::erase_if(*keys, [&gone = gone](Key key) { return std::ranges::binary_search(gone, key); });
    }
    for (const auto& [keys, key] : moves.in)
        keys->push_back(key);
    if (std::cmp_greater(m_squares.size(), 64 + 2 * objects.size()))
        std::erase_if(m_squares, [](const auto& square) { return square.second.empty(); });
}

std::vector<const ObjectIndex::Entry*> ObjectIndex::find(const QRectF& area, Order order,
                                                         double pinReach) const
{
    const QRectF wider = area.adjusted(-pinReach, -pinReach, pinReach, pinReach);
    struct Found {
        double y;
        qsizetype place;
        const Entry* entry;
    };
    std::vector<Found> found;
    const auto search = [&](const Keys& keys) {
        for (const Key key : keys) {
            const Shelf& shelf = m_shelves[key / shelfSize];
            const Entry& entry = shelf.entries[key % shelfSize];
            const QRectF bounds = entry.bounds();
            const QRectF& wanted = entry.look->isPoint ? wider : area;
            if (bounds.left() < wanted.right() && bounds.right() > wanted.left() &&
                bounds.top() < wanted.bottom() && bounds.bottom() > wanted.top())
                found.push_back({order == Order::TopDown ? entry.y : 0,
                                 shelf.start + static_cast<qsizetype>(key % shelfSize), &entry});
        }
    };
    search(m_large);
    const CellRect squares =
        CellRect::spanning(squareOf(wider.topLeft()) - Cell{1, 1}, squareOf(wider.bottomRight()));
    for (auto square = m_squares.lower_bound(squares.origin());
         square != m_squares.end() && square->first.y < squares.bottom();) {
        if (const Cell at = square->first; squares.contains(at))
            search((square++)->second);
        else
            square = m_squares.lower_bound({squares.x, at.y + (at.x < squares.x ? 0 : 1)});
    }
    if (order != Order::Any)
        std::ranges::sort(
            found, [](const Found& a, const Found& b) { return a.y != b.y ? a.y < b.y : a.place < b.place; });
    std::vector<const Entry*> entries(found.size());
    std::ranges::transform(found, entries.begin(), &Found::entry);
    return entries;
}

QRectF ObjectIndex::boundsOf(std::span<const qsizetype> places) const
{
    QRectF bounds;
    auto shelf = m_shelfOfPart.begin();
    for (const qsizetype place : places) {
        while (place >= m_shelves[*shelf].start + std::ssize(m_shelves[*shelf].entries))
            ++shelf;
        bounds |= m_shelves[*shelf].entries[place - m_shelves[*shelf].start].bounds();
    }
    return bounds;
}

} // namespace tw
