/// What an `AssetDecoder` can also be: the way back into a game's own format.
#pragma once

#include "core/formats/AssetDecoder.h"

namespace tw {

/// A picture, a sound, or only the file where the asset wraps one of its kind.
struct Replacement {
    /// As it lay on disk.
    QByteArray file;
    /// In `QImage::Format_ARGB32`.
    QImage image = {};
    int rate = 0;
    int channels = 0;
    /// With the channels of each frame side by side.
    std::vector<qint16> samples = {};
    /// Where the picture's file states one.
    std::optional<QPoint> origin = {};
    /// The sound as Ogg Vorbis: the file itself, if it is that. Throws `Malformed`.
    std::function<QByteArray()> asVorbis = {};
};

class AssetEncoder {
public:
    virtual ~AssetEncoder() = default;

    /// In the format of `old`, with all else that it states. Nothing when that is not this encoder's. Throws
    /// `Malformed` for what the format cannot hold.
    virtual std::optional<QByteArray> encode(const AssetFile& old, const Replacement& replacement) const = 0;
};

} // namespace tw
