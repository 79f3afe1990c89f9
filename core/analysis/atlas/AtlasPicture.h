/// Draws an atlas, in the window and into a file.
#pragma once

#include "core/analysis/atlas/Atlas.h"

class QPainter;

namespace tw {

namespace atlas_colors {
constexpr QRgb ground = 0xFF1B1E24;
constexpr QRgb text = 0xFFE6E8EC;
constexpr QRgb frame = 0xFF4A5160;
constexpr QRgb warp = 0xFF8CC8FF;
constexpr QRgb script = 0xFF6B7385;
constexpr QRgb broken = 0xFFFF4D4D;
constexpr QRgb start = 0xFF5CF08A;
constexpr QRgb route = 0xFFFFD646;

QRgb of(const Atlas::Box& box);
QRgb of(const Atlas::Arrow& arrow);
} // namespace atlas_colors

/// The arrows of the map `lit` stand out.
void drawAtlas(QPainter& painter, const Atlas& atlas, const std::function<MapThumbnail(int map)>& thumbnailOf,
               int lit = Warp::noMap);
void drawGameRoute(QPainter& painter, const Atlas& atlas, const GameCheck& game, const GameRoute& route);
/// What its colours mean, in a line.
QString atlasLegend();
/// A page for an .html path, and otherwise a picture.
Status writeAtlas(const GameCheck& game, const Formats& formats, const QHash<QString, Map>& open,
                  const QString& path, Progress& progress);

} // namespace tw
