/// An object as it lies in the picture: for drawing it, and for finding it under the pointer.
#pragma once

#include "core/map/Projection.h"
#include "core/render/RenderOptions.h"
#include "core/render/TileArt.h"

#include <QPainterPath>

namespace tw {

/// Coordinates are those of the picture before the layer's shift. `unit` is the size of a screen pixel in
/// them: lines and the pins of points keep their size on the screen in the editor.
class PlacedObject {
public:
    PlacedObject(const Map& map, const Projection& projection, const MapObject& object,
                 PictureCache& pictures);

    /// With what it inherits from its template.
    const MapObject& object() const { return m_object; }
    bool isTile() const { return m_object.gid != noTile; }
    bool isShape() const { return !isTile() && m_object.shape != Shape::Text; }

    /// With its rotation applied.
    QPainterPath outline(double unit) const;
    /// Around the outline, but for the pin of a point. Lines and pins reach `overhang` units further.
    QRectF bounds() const;
    static constexpr double overhang = 36;
    /// The box that resizing changes, and the way from its space to the picture.
    QRectF ownBox() const;
    QTransform ownToPicture() const
    {
        return isShape() ? m_projection.objectTransform() * m_rotation : m_rotation;
    }
    /// From the pixels of its tile to the picture.
    QTransform placementOf(const TileArt& art) const
    {
        return art.placement(tileBox(), m_tile.flips, m_projection.grid().orientation) * m_rotation;
    }
    bool isHitBy(QPointF point, double unit) const;

    Animated draw(QPainter& painter, const Layer& layer, const QColor& tint,
                  const RenderOptions& options) const;

private:
    QPainterPath unrotatedOutline(double unit) const;
    QRectF tileBox() const;
    QRectF flatBox() const;
    void drawText(QPainter& painter) const;
    void drawShape(QPainter& painter, const QColor& color, const RenderOptions& options) const;

    const Projection& m_projection;
    PictureCache& m_pictures;
    CustomTypes m_types;
    MapObject m_object;
    TileRef m_tile;
    QPointF m_origin;
    QTransform m_rotation;
};

/// The point of a tile object's box that its position names, as fractions of the box.
QPointF anchorOfTileObject(const TileRef& tile, Orientation orientation);
/// The colour that the editor gives an object: its class's in the project, its layer's, or one that follows
/// from its class's name.
QColor editorColorOf(const CustomTypes& types, const MapObject& object, const Layer& layer);

} // namespace tw
