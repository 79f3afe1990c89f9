/// Finds the objects of one layer by their place in the picture.
#pragma once

#include "core/map/Layer.h"

#include <QRectF>

#include <functional>
#include <map>

namespace tw {

class ObjectIndex {
public:
    /// Files anew only the objects that differ from the last version, and measures only those that are new.
    void update(const QList<MapObject>& objects, const std::function<QRectF(const MapObject&)>& boundsOf);
    /// The places in the list of the objects whose bounds touch `area`, from back to front.
    std::vector<qsizetype> find(const QRectF& area, bool isTopDown) const;

private:
    struct Entry {
        QRectF bounds;
        /// What a layer that is drawn top-down is sorted by.
        double y = 0;
    };
    using Places = std::vector<qsizetype>;

    Places& placesFor(const QRectF& bounds);

    QList<MapObject> m_objects;
    /// One for each object.
    std::vector<Entry> m_entries;
    /// The small objects whose corner lies in each square, and all others.
    std::map<Cell, Places> m_squares;
    Places m_large;
};

} // namespace tw
