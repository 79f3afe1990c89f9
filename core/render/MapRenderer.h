/// Draws a map. The canvas, the minimap, the brush's preview and exported pictures all come from here.
#pragma once

#include "core/render/ObjectIndex.h"
#include "core/render/PlacedObject.h"
#include "core/render/TilePainter.h"

#include <span>

namespace tw {

class MapRenderer {
public:
    explicit MapRenderer(PictureCache& pictures, RenderOptions options = {});

    /// Keeps what it has worked out about the parts that the new version shares with the last.
    void setMap(const Map& map);
    /// After pictures have changed on disk.
    void forgetPictures();

    const Map& map() const { return m_map; }
    PictureCache& pictures() const { return m_pictures; }
    const Projection& projection() const { return m_projection; }
    /// All but the style may change between drawings.
    RenderOptions& options() { return m_options; }
    const RenderOptions& options() const { return m_options; }

    /// Draws what touches `exposed`, through the painter's transform, which may only scale and translate.
    Animated draw(QPainter& painter, const QRectF& exposed) { return draw(painter, exposed, m_map.layers); }
    Animated draw(QPainter& painter, const QRectF& exposed, std::span<const Layer> layers);
    /// Before its layer's shift. It need not be one of the map's.
    Animated drawObject(QPainter& painter, const Layer& layer, const MapObject& object, const QColor& tint,
                        const QRectF& exposed);

    PlacedObject place(const MapObject& object) const { return {m_map, m_projection, object, m_pictures}; }
    QPointF shiftOf(LayerId layer) const
    {
        return layerShift(m_map, m_map.effectOn(layer), m_options.viewCentre);
    }
    /// The objects of a layer that may touch `area`, before the layer's shift, from back to front.
    std::vector<const MapObject*> objectsIn(const Layer& layer, const QRectF& area);
    /// Around everything that tiles in those cells could cover, before the layer's shift.
    QRectF reachOf(CellRect cells) { return m_tilePainter->reachOf(cells); }

    /// The map's cells, widened by the offsets of layers: the frame of tmxrasterizer.
    QRectF frame() const;
    /// The map's cells and all that is visible outside them.
    QRectF wholeBounds();

private:
    using Drawing = std::function<Animated(QPainter&, const QRectF&)>;
    /// `owner` is the key of its programmed frames, and `shift` that of its layer.
    Animated drawWithEffect(QPainter& painter, const VisualEffect& effect, std::pair<int, int> owner,
                            QPointF shift, const QRectF& exposed, const Drawing& drawPlain);
    void drawLayers(QPainter& painter, std::span<const Layer> layers, const LayerEffect& around,
                    const QRectF& exposed, Animated& animated);
    Animated drawObjects(QPainter& painter, const Layer& layer, const QColor& tint, const QRectF& exposed);
    void drawImage(QPainter& painter, const Layer& layer, const QColor& tint, const QRectF& exposed);

    PictureCache& m_pictures;
    RenderOptions m_options;
    /// While what water reflects is drawn.
    bool m_skipsEffects = false;
    Map m_map;
    Projection m_projection;
    std::unique_ptr<TilePainter> m_tilePainter;
    std::unordered_map<LayerId, ObjectIndex> m_objectIndexes;
};

} // namespace tw
