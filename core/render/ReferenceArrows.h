/// An arrow from each object to those that its properties name, kept up to date at the cost of what changes.
#pragma once

#include "core/render/MapRenderer.h"

namespace tw {

class ReferenceArrows {
public:
    struct Arrow {
        ObjectId from = 0;
        ObjectId to = 0;
        /// Between their middles, in the picture. Null while either is missing or on a hidden layer.
        QLineF line = {};
    };

    /// Those that may cross `area`, in the renderer's map.
    std::vector<Arrow> in(const QRectF& area, const MapRenderer& geometry);

private:
    void follow(const MapRenderer& geometry);

    Map m_map;
    std::optional<QPointF> m_viewCentre;
    std::vector<Arrow> m_arrows;
};

} // namespace tw
