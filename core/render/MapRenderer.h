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
    Q_DISABLE_COPY_MOVE(MapRenderer)

    /// Keeps what it has worked out about the parts that the new version shares with the last.
    void setMap(const Map& map);
    /// After pictures have changed on disk.
    void forgetPictures();
    /// After pixels have changed, but no picture's size.
    void forgetPixels();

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
    /// The objects of a layer that may touch `area`, before the layer's shift, with their lines and pins at
    /// that `unit`. They
    /// are from back to front, unless that is not needed.
    std::vector<const ObjectIndex::Entry*> objectsIn(const Layer& layer, const QRectF& area, double unit,
                                                     bool needsOrder = true);
    /// Around those objects of the layer, after its shift.
    QRectF boundsOf(const Layer& layer, const QSet<ObjectId>& objects);
    /// Draws something of one's own for each of the objects, of one layer and before its shift. A renderer
    /// that is used for this should draw nothing else, since they share their sprites.
    void drawOver(QPainter& painter, const Layer& layer, std::span<const ObjectIndex::Entry* const> objects,
                  const QColor& color, const ObjectLooks::Draw& draw);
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
    /// Tile layers wait here, to be drawn together with those that lie right on them.
    struct Pass {
        QPainter& painter;
        QRectF exposed;
        Animated animated = {};
        std::vector<StackedTiles> stack = {};
        QPointF stackShift = {};
    };
    Animated drawLayers(QPainter& painter, std::span<const Layer> layers, const LayerEffect& around,
                        const QRectF& exposed);
    void drawLayer(Pass& pass, const Layer& layer, const LayerEffect& around);
    void drawStack(Pass& pass);
    ObjectIndex& indexOf(const Layer& layer);
    void tellLayers();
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
