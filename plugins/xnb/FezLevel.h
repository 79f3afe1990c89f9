/// A Fez level, which is a volume of cubes called triles, as the four tile maps that the game shows of it.
#pragma once

#include "core/formats/AssetDecoder.h"

namespace tw::xnb {

struct TrileSet {
    QHash<int, Mesh> meshes;
    QImage atlas;
};

/// Front, right, back and left. A trile that the set lacks becomes a square of one colour.
std::vector<Asset::View> viewsOfLevel(const QJsonObject& level, const TrileSet& triles);

} // namespace tw::xnb
