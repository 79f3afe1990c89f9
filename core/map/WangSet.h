/// A tileset's terrains, as Tiled's Wang sets.
#pragma once

#include "core/base/Cell.h"
#include "core/map/Gid.h"
#include "core/map/Property.h"

#include <QPointF>

#include <array>
#include <map>

namespace tw {

/// A colour for each edge and corner, clockwise from the top edge. Colours count from 1, and 0 is none.
using WangId = std::array<std::uint8_t, 8>;

constexpr WangId unmarked{};

enum class WangKind { Corner, Edge, Mixed };
constexpr auto namesOf(WangKind)
{
    return std::array{"corner", "edge", "mixed"};
}

/// From a tile's centre to each of those places, in half tiles.
constexpr std::array<Cell, 8> wangPlaces{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct WangColor {
    QString name;
    QColor color;
    double probability = 1;
    /// The tile that stands for it, or -1.
    int icon = -1;
    QString className = {};
    Properties properties = {};
    Extras extras = {};

    friend bool operator==(const WangColor&, const WangColor&) = default;
};

struct WangSet {
    static constexpr int mostColors = 254;

    QString name;
    WangKind kind = WangKind::Corner;
    QList<WangColor> colors = {};
    std::map<int, WangId> tiles = {};
    /// The tile that stands for the set, or -1.
    int icon = -1;
    QString className = {};
    Properties properties = {};
    Extras extras = {};

    /// Tiled's sets have four sides. One for hexagons keeps six corners or edges in the same eight places,
    /// and
    /// says so in its property `hexagons`.
    enum class Hexagons { None, Pointy, Flat };
    Hexagons hexagons() const;
    bool uses(int place) const;
    /// In a tile whose sides go from 0 to 1.
    QPointF pointOf(int place) const;
    /// One colour whose tiles join along their edges: a cell either has the terrain or is empty.
    bool isBlob() const { return kind != WangKind::Corner && colors.size() == 1; }
    /// The used place that is nearest to a point of a tile, whose sides go from 0 to 1.
    int placeNear(QPointF point) const;
    void addColor(const QString& colorName);
    void removeColor(int color);
    /// A tile that is left without any colour leaves the set.
    void mark(int tile, int place, int color);

    friend bool operator==(const WangSet&, const WangSet&) = default;
};

/// How terrain brushes may turn a tileset's tiles.
struct Transformations {
    bool flipsHorizontally = false;
    bool flipsVertically = false;
    bool rotates = false;
    bool prefersUntransformed = false;

    /// Always with none among them.
    QList<Gid> allowedFlips() const;

    friend bool operator==(Transformations, Transformations) = default;
};

WangId flippedId(WangId id, Gid flips);

} // namespace tw
