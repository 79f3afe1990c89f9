/// An atlas and its findings as one web page, which has no script and needs no other file.
#pragma once

#include "core/analysis/atlas/Atlas.h"

namespace tw {

QByteArray atlasPage(const Atlas& atlas, const GameCheck& game, const QList<MapThumbnail>& thumbnails);

} // namespace tw
