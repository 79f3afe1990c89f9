#include "core/map/MapFrame.h"

#include "core/map/Projection.h"

#include <cmath>

namespace tw {

QRectF frameOf(const Map& map)
{
    const CellRect used = map.usedArea();
    const QRectF cells = Projection(map).bounds(used.isEmpty() ? CellRect{0, 0, 1, 1} : used);
    const QRectF whole(std::floor(cells.x()), std::floor(cells.y()), std::floor(cells.width()),
                       std::floor(cells.height()));
    QMarginsF margins;
    forEachLayer(map.layers, [&](const Layer& layer) {
        const QPointF offset = layer.kind == LayerKind::Group ? QPointF() : map.effectOn(layer.id).offset;
        margins = {std::max(margins.left(), std::ceil(-offset.x())),
                   std::max(margins.top(), std::ceil(-offset.y())),
                   std::max(margins.right(), std::ceil(offset.x())),
                   std::max(margins.bottom(), std::ceil(offset.y()))};
    });
    return whole.marginsAdded(margins);
}

} // namespace tw
