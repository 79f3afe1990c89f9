/// Makes a tileset out of pictures from an archive.
#pragma once

#include "core/formats/AssetDecoder.h"

namespace tw {

struct NamedAsset {
    QString name;
    Asset asset;
};

/// Each picture, and each frame of an animation, becomes a tile of the largest one's size and stands on its
/// bottom-left corner. Tiles get their picture's name as a property, and first frames get their animation.
/// The sheet is embedded.
Result<Tileset> tilesetOf(const QString& name, const QList<NamedAsset>& pictures);

} // namespace tw
