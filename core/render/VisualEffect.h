/// What the `effect` property does to the picture of a layer or an object. A pixel's value depends only on
/// its place and the time, so any part can be drawn again alone.
#pragma once

#include "core/map/Property.h"

#include <QImage>

#include <array>
#include <map>
#include <optional>

namespace tw {

struct VisualEffect {
    enum class Kind { Translucent, Shake, Shimmer, Twinkle, Firelight, Water, Programmed };

    static constexpr int frameMilliseconds = 100;
    /// How far an effect moves a pixel, and how deep water reflects.
    static constexpr int reach = 8;
    static constexpr int depth = 24;

    Kind kind = Kind::Translucent;
    double strength = 1;
    /// The texture script of a programmed one.
    QString script = {};

    static std::optional<VisualEffect> of(const Properties& properties);

    double opacity() const { return kind == Kind::Translucent ? std::max(0.0, 1 - strength / 2) : 1; }
    /// The images are premultiplied, with their corner at `origin` of the map's picture. Water shows
    /// `scenery`.
    QImage applied(const QImage& image, QPoint origin, qint64 time, const QImage& scenery) const;
};

constexpr auto namesOf(VisualEffect::Kind)
{
    return std::array{"translucent", "shake", "shimmer", "twinkle", "firelight", "water"};
}

/// The frames that a texture script made of a layer or an object.
struct ProgrammedFrames {
    QRect area;
    QList<QImage> frames;
};

/// By layer id and object id, which is 0 for a whole layer.
using ProgrammedEffects = std::map<std::pair<int, int>, ProgrammedFrames>;

} // namespace tw
