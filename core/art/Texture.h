/// Texture scripts in C. They are compiled and run by a confined helper process, never in this one.
#pragma once

#include "core/art/Artwork.h"

namespace tw {

struct TextureParameter {
    QString name;
    float value = 0;
    float lowest = 0;
    float highest = 1;

    friend bool operator==(const TextureParameter&, const TextureParameter&) = default;
};

struct TextureJob {
    static constexpr int longestSide = 8192;
    static constexpr int mostFrames = 256;
    static constexpr int mostSourceBytes = 1 << 20;

    /// For messages only.
    QString path;
    QString source;
    QSize size{32, 32};
    /// Frame i gets the time `start + i * seconds / frames`.
    int frames = 1;
    double seconds = 1;
    double start = 0;
    /// In place of the script's own values for these parameters.
    QMap<QString, float> values = {};
    /// What the script's `source(x, y)` reads; of `size`, or null.
    QImage under = {};
};

struct Texture {
    Artwork artwork;
    /// In the script's order, with its own values.
    QList<TextureParameter> parameters;
    Problems warnings;
};

Result<Texture> runTexture(const TextureJob& job, const Cancel& cancel = {});

} // namespace tw
