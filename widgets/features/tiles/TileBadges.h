/// Small marks on a tile for what the tileset says about it, and the same in words.
#pragma once

#include "core/map/Tileset.h"

#include <QPainter>

namespace tw {

void drawBadges(QPainter& painter, const Tileset& tileset, int id, const QRect& box);
QString describeTile(const Tileset& tileset, int id);
/// Rich text that says what each colour stands for.
QString badgeLegend();

} // namespace tw
