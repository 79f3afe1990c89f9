/// A tile map as a value. Copies are cheap and share their contents, so a copy serves as a snapshot.
#pragma once

#include "core/map/CustomType.h"
#include "core/map/Tileset.h"

#include <QMap>
#include <QSet>

namespace tw {

struct MapProfile;

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };
enum class StaggerAxis { Y, X };
enum class StaggerIndex { Odd, Even };

/// An object that others are instances of. Its gid counts from its own tileset, not from the map's.
struct ObjectTemplate {
    MapObject object;
    QList<TilesetRef> tilesets;
    Extras extras;
    std::shared_ptr<const Source> source;

    friend bool operator==(const ObjectTemplate&, const ObjectTemplate&) = default;
};

/// The shape of the grid: all that decides where a cell is drawn.
struct MapGrid {
    Orientation orientation = Orientation::Orthogonal;
    RenderOrder renderOrder = RenderOrder::RightDown;
    /// An infinite map has cells outside this too.
    CellSize size;
    bool infinite = false;
    QSize tileSize{16, 16};
    int hexSide = 0;
    StaggerAxis staggerAxis = StaggerAxis::Y;
    StaggerIndex staggerIndex = StaggerIndex::Odd;
    /// Oblique maps: pixels to the right per row, and down per column.
    QPoint skew;

    bool isStaggered() const
    {
        return orientation == Orientation::Staggered || orientation == Orientation::Hexagonal;
    }

    friend bool operator==(const MapGrid&, const MapGrid&) = default;
};

/// Everything about a map except its layers and tilesets.
struct MapSettings : MapGrid {
    /// The version of the file format, and of the Tiled that it was written for.
    QString formatVersion = QStringLiteral("1.10");
    QString tiledVersion = QStringLiteral("1.12.0");
    QString className;
    QColor background;
    QPointF parallaxOrigin;
    /// -1 for the compressor's default.
    int compressionLevel = -1;
    Properties properties;
    Extras extras;

    friend bool operator==(const MapSettings&, const MapSettings&) = default;
};

/// A layer's settings combined with those of the groups around it.
struct LayerEffect {
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QPointF offset;
    QPointF parallax{1, 1};
    QColor tint = Qt::white;
    QString blendMode = QStringLiteral("normal");

    bool isEditable() const { return visible && !locked; }
    [[nodiscard]] LayerEffect combinedWith(const LayerSettings& layer) const;
};

struct Map : MapSettings {
    QList<TilesetRef> tilesets;
    /// Bottom first. Ids are unique among all layers, and among all objects.
    std::vector<Layer> layers;
    LayerId nextLayerId = 1;
    ObjectId nextObjectId = 1;
    /// The templates that objects refer to, by path. One that could not be read is absent.
    QMap<QString, ObjectTemplate> templates;
    /// Those of its project. `PropertyResolver.h` applies their defaults.
    CustomTypes types;
    /// What its game means by its tiles and objects; null for the built-in guesses. Only `core/analysis`
    /// looks inside.
    std::shared_ptr<const MapProfile> profile;
    std::shared_ptr<const Source> source;

    const Layer* layer(LayerId id) const;
    Layer* layer(LayerId id);
    /// The layer and the groups around it, outermost first; empty when there is no such layer.
    std::vector<const Layer*> ancestry(LayerId id) const;
    LayerEffect effectOn(LayerId id) const;

    const MapObject* object(ObjectId id) const;
    MapObject* object(ObjectId id);
    const Layer* layerOfObject(ObjectId id) const;
    /// In the order of the map.
    void forEachObject(const QSet<ObjectId>& ids,
                       const std::function<void(const Layer&, const MapObject&)>& visit) const;
    /// The object with what it inherits from its template. Use `tileOf` for its tile.
    MapObject effective(const MapObject& object) const;
    TileRef tileOf(const MapObject& object) const;

    /// The cells that `layer` can hold.
    CellRect paintableArea(const Layer& layer) const;
    /// The size of a finite map; around the tiles of an infinite one, in steps of 16 as in Tiled.
    CellRect usedArea() const;

    friend bool operator==(const Map&, const Map&) = default;
};

/// Its own, and then those of its templates.
QList<TilesetRef> tilesetsWithTemplates(const Map& map);
/// By its objects and by the collision shapes of its tiles, each once, sorted.
QStringList templatesUsedBy(const Map& map);
/// The ids that the properties of the map, its layers and its objects refer to.
QSet<ObjectId> referencedObjects(const Map& map);

/// Whether a finite map or layer of that size is within the limits, and if not, why.
Status checkSize(CellSize size);

} // namespace tw
