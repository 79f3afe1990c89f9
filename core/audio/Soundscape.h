/// The objects of a map that sound, and what a listener hears of them.
#pragma once

#include "core/audio/Mix.h"
#include "core/map/Map.h"
#include "core/render/PictureCache.h"
#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

namespace tw {

struct SoundSource {
    ObjectId id = 0;
    QString location;
    sight::Point point;
    double radius = 8;
    double decibels = 0;

    struct Heard {
        Fader fader;
        /// In cells, along the straight line.
        double wallDepth = 0;
        double cutoff = dsp::LowPass::open;
    };

    /// The level falls with the square of the way to the radius. Each cell of wall takes 5 dB, and much of
    /// the treble.
    Heard heardAt(sight::Point listener, const BitGrid& walls) const;
};

/// The visible objects of the class `sound`.
std::vector<SoundSource> soundSourcesOf(const Map& map, PictureCache& pictures, Problems& problems);

/// A repeating track for each, with the object's id.
Mix soundscapeAt(sight::Point listener, const std::vector<SoundSource>& sources, const BitGrid& walls);

} // namespace tw
