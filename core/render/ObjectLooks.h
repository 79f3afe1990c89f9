/// Objects that differ only in their place, name and properties look alike, and are measured and drawn once.
#pragma once

#include "core/render/PlacedObject.h"
#include "core/render/Sprite.h"

#include <unordered_map>

namespace tw {

struct ObjectLook {
    /// At the origin.
    MapObject model;
    /// Both from where its position is in the picture: as `PlacedObject::bounds`, and with the pin of a
    /// point.
    QRectF bounds;
    QRectF extent;
    bool isVisible = true;
    bool isShape = true;
    bool isPoint = false;
    /// It is no text, and has no animation or effect.
    bool isStill = true;

    struct Drawn {
        /// Of the `SpriteStyle`; 0 before there is one.
        int generation = 0;
        /// Null for one that is too large.
        std::shared_ptr<const Sprite> sprite;
    };
    mutable Drawn drawn;
};

/// All that the sprites of one layer's objects depend on, besides their looks.
struct SpriteStyle {
    double scale = 1;
    double pixelRatio = 1;
    QRgb tint = 0;
    QColor color = {};

    friend bool operator==(const SpriteStyle&, const SpriteStyle&) = default;
};

/// For as long as a map's grid, tilesets, templates and classes stay the same.
class ObjectLooks {
public:
    ObjectLooks(const Map& map, const Projection& projection, PictureCache& pictures)
        : m_map(map), m_projection(projection), m_pictures(pictures)
    {
    }

    /// Whether an object has the look of the one that it took the place of. It may say no where it has.
    static bool stillLooksLike(const MapObject& object, const MapObject& former, const ObjectLook& look);
    /// It stays until `clear`.
    const ObjectLook& of(const MapObject& object);
    std::size_t count() const { return m_looks.size(); }
    void clear() { m_looks.clear(); }

    using Draw = std::function<void(QPainter&, const PlacedObject&)>;
    /// Sprites of another style are made anew.
    void setStyle(const SpriteStyle& style);
    void dropSprites();
    /// To be put at the object's origin. Null where it is better drawn anew each time. It holds until the
    /// next call.
    const Sprite* spriteOf(const ObjectLook& look, const Draw& draw)
    {
        return look.drawn.generation == m_generation ? look.drawn.sprite.get() : makeSprite(look, draw);
    }

private:
    const Sprite* makeSprite(const ObjectLook& look, const Draw& draw);

    const Map& m_map;
    const Projection& m_projection;
    PictureCache& m_pictures;
    std::unordered_multimap<std::size_t, ObjectLook> m_looks;
    SpriteStyle m_style;
    int m_generation = 1;
    qsizetype m_spriteBytes = 0;
};

} // namespace tw
