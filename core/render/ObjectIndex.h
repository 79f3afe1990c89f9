/// Finds the objects of one layer by their place in the picture.
#pragma once

#include "core/map/Layer.h"
#include "core/render/ObjectLooks.h"

#include <QRectF>

#include <functional>
#include <map>

namespace tw {

class ObjectIndex {
public:
    struct Entry {
        const MapObject* object = nullptr;
        const ObjectLook* look = nullptr;
        /// Where its position is in the picture.
        QPointF origin;
        /// These two are the object's own, so that a search need not read it.
        double y = 0;
        ObjectId id = 0;

        QRectF bounds() const { return look->bounds.translated(origin); }
    };

    /// It holds on to all three.
    ObjectIndex(const Map& map, const Projection& projection, PictureCache& pictures)
        : m_projection(projection), m_looks(map, projection, pictures)
    {
    }

    /// Looks only at the blocks that it does not have yet, and files anew only what has moved.
    void update(const ObjectList& objects);
    enum class Order { Any, AsListed, TopDown };
    /// Those whose bounds touch `area`, from back to front. A point counts as reaching `pinReach` further.
    std::vector<const Entry*> find(const QRectF& area, Order order, double pinReach = 0) const;
    /// Around the objects at those places of the list, which are in order.
    QRectF boundsOf(std::span<const qsizetype> places) const;
    /// In no particular order.
    void forEach(const auto& visit) const
    {
        for (const Shelf& shelf : m_shelves)
            std::ranges::for_each(shelf.entries, visit);
    }
    ObjectLooks& looks() { return m_looks; }

private:
    /// The entries of one block. It keeps its number when the block moves along the list.
    struct Shelf {
        qsizetype start = 0;
        std::vector<Entry> entries;
    };
    /// The number of a shelf, and a place on it.
    using Key = std::uint32_t;
    using Keys = std::vector<Key>;
    struct Moves {
        std::unordered_map<Keys*, Keys> out;
        std::vector<std::pair<Keys*, Key>> in;
    };

    Keys& keysAt(Cell square);
    void fill(int shelf, std::span<const MapObject> objects, Moves& moves);
    std::vector<int> shelvesFor(const ObjectList& objects, Moves& moves);

    const Projection& m_projection;
    ObjectLooks m_looks;
    ObjectList m_objects;
    std::vector<Shelf> m_shelves;
    std::vector<int> m_shelfOfPart;
    std::vector<int> m_freeShelves;
    /// The small objects whose corner lies in each square, and all others.
    std::map<Cell, Keys> m_squares;
    Keys m_large;
};

} // namespace tw
