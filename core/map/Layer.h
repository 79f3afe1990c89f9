/// One layer of a map: tiles, objects, an image, or a group of other layers.
#pragma once

#include "core/map/ObjectList.h"
#include "core/map/Picture.h"
#include "core/map/TileGrid.h"

namespace tw {

enum class LayerKind { Tiles, Objects, Image, Group };

/// How a file stores cells. In JSON, `Csv` and `Xml` are both an array.
enum class Encoding { Csv, Xml, Base64, Zlib, Gzip, Zstd };

/// A chunk of an infinite layer as the file had it, so that saving keeps the file's own layout.
struct StoredChunk {
    CellRect area;
    bool wasEmpty = false;
    Origin origin;

    friend bool operator==(const StoredChunk&, const StoredChunk&) = default;
};

using LayerId = int;

/// Everything about a layer except what it contains.
struct LayerSettings {
    LayerKind kind = LayerKind::Tiles;
    LayerId id = 0;
    QString name;
    QString className;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QPointF offset;
    /// The `x` and `y` of old files, where image layers kept their offset.
    QPointF position;
    QPointF parallax{1, 1};
    QColor tint;
    QString blendMode = QStringLiteral("normal");
    Properties properties;
    Extras extras;

    // Tile layers
    CellSize size;
    Encoding encoding = Encoding::Csv;
    QList<StoredChunk> storedChunks;

    // Object layers
    QColor objectColor;
    bool drawsTopDown = true;

    // Image layers
    Picture picture;
    bool repeatX = false;
    bool repeatY = false;

    friend bool operator==(const LayerSettings&, const LayerSettings&) = default;
};

struct Layer : LayerSettings {
    TileGrid tiles;
    ObjectList objects;
    /// Bottom first.
    std::vector<Layer> children;

    bool operator==(const Layer&) const = default;
};

/// Visits `layers` and all layers inside them from the bottom up, each group before its children.
template <class Layers, class Visit>
void forEachLayer(Layers& layers, const Visit& visit)
{
    for (auto& layer : layers) {
        visit(layer);
        forEachLayer(layer.children, visit);
    }
}

} // namespace tw
