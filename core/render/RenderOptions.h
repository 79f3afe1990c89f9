/// How a map is to be drawn, and what drawing it found out.
#pragma once

#include "core/map/Map.h"
#include "core/render/VisualEffect.h"

#include <QRectF>
#include <QSet>

#include <limits>

namespace tw {

struct RenderOptions {
    enum class Style {
        /// Objects are coloured by class, and small scales are smoothed.
        Editor,
        /// Pixel for pixel what `tmxrasterizer --no-smoothing` draws.
        Rasterizer,
    };

    Style style = Style::Editor;
    /// Objects that are not tiles or text.
    bool showsShapes = true;
    /// For animated tiles, in milliseconds. Without it they show their own picture.
    std::optional<qint64> time = {};
    /// The middle of the view, which parallax is measured to. Without it there is no parallax.
    std::optional<QPointF> viewCentre = {};
    /// Device pixels per pixel of the screen, for the width of lines.
    double pixelRatio = 1;
    /// Programmed effects also need their frames.
    bool showsEffects = false;
    std::shared_ptr<const ProgrammedEffects> programmed = {};
    /// Layers that give way to the highlighted ones: those below are darkened, and those above fade.
    QSet<LayerId> darkened = {};
    QSet<LayerId> faded = {};
};

/// The part of a drawing that holds animated tiles, and the time at which it next changes.
struct Animated {
    QRectF area;
    qint64 until = std::numeric_limits<qint64>::max();

    void add(const QRectF& more, qint64 moreUntil)
    {
        area |= more;
        until = std::min(until, moreUntil);
    }
};

/// How far a layer is moved in the picture, by its offset and its parallax.
inline QPointF layerShift(const Map& map, const LayerEffect& effect, std::optional<QPointF> viewCentre)
{
    const QPointF distance = viewCentre ? *viewCentre - map.parallaxOrigin : QPointF();
    return effect.offset +
           QPointF(distance.x() * (1 - effect.parallax.x()), distance.y() * (1 - effect.parallax.y()));
}

} // namespace tw
