/// The image of a tileset, a tile or an image layer, as a file describes it. Pixels live in `core/render`.
#pragma once

#include "core/map/Extras.h"

#include <QByteArray>
#include <QColor>
#include <QSize>

namespace tw {

struct Picture {
    QString path;
    /// The size that the file states, which may be absent (0) or out of date.
    QSize size{0, 0};
    /// A colour that is drawn as transparent.
    QColor transparent = {};
    /// An image file stored inside the map, in place of a path.
    QByteArray embedded = {};
    QString embeddedFormat = {};

    bool isNull() const { return path.isEmpty() && embedded.isEmpty(); }

    friend bool operator==(const Picture&, const Picture&) = default;
};

} // namespace tw
