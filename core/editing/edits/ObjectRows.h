/// A map's objects as the rows of a list, topmost first, with a heading for each layer where several have
/// objects. Following a new version of the map costs what has changed.
#pragma once

#include "core/map/Map.h"

namespace tw {

class ObjectRows {
public:
    struct Row {
        const Layer* layer = nullptr;
        /// Null for the layer's heading.
        const MapObject* object = nullptr;
    };

    /// Those that have `wanted` in their id, name, class, layer or properties.
    void show(const Map& map, const QString& wanted);
    /// The version that the rows point into.
    const Map& map() const { return m_map; }
    int count() const { return m_count; }
    Row at(int row) const;
    /// In order.
    QList<int> rowsOf(const QSet<ObjectId>& objects) const;

private:
    struct Section {
        const Layer* layer = nullptr;
        /// Of its topmost object, which is the last of the layer.
        int firstRow = 0;
        /// In the layer, in order. Without a search, all are shown.
        std::optional<std::vector<qsizetype>> places = {};

        qsizetype size() const { return places ? std::ssize(*places) : layer->objects.size(); }
    };
    using Matches = std::map<SharedObjectBlock, std::vector<int>>;

    std::vector<qsizetype> search(const Layer& layer, const Matches& known);

    Map m_map;
    QString m_wanted;
    Matches m_matches;
    std::vector<Section> m_sections;
    int m_count = 0;
};

} // namespace tw
