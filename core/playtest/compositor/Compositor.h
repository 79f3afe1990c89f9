/// Turns trees of surfaces into frames, and draws only what differs from the frame before.
#pragma once

#include "core/playtest/compositor/Microtiles.h"
#include "core/playtest/compositor/Surface.h"

#include <unordered_map>

namespace tw {

class Compositor {
public:
    struct View {
        /// In the root's space.
        QRect area;
        /// Shows only the colours of RGB565.
        bool isRetro = false;

        friend bool operator==(const View&, const View&) = default;
    };

    /// `time` is in milliseconds. Returns the parts of the frame that were drawn.
    const std::vector<QRect>& show(const Surface& root, const View& view, qint64 time);
    const QImage& frame() const { return m_frame; }
    const std::vector<QRect>& redrawn() const { return m_redrawn; }
    /// The next frame is drawn whole.
    void forget() { m_view = {}; }

private:
    struct Placed {
        /// Null in the frame before.
        const Surface* surface;
        QRect box;
        int frame;
        std::tuple<qint64, qint64, double, bool> look;
    };

    void flatten(const Surface& surface, QPoint corner, double depth, double opacity,
                 std::vector<Placed>& all) const;
    void draw(QPainter& painter, const Placed& placed, const QRect& area);

    View m_view;
    qint64 m_time = 0;
    QImage m_frame;
    std::unordered_map<qint64, Placed> m_shown;
    /// What changes by itself, by when.
    std::map<qint64, Microtiles> m_due;
    std::vector<QRect> m_redrawn;
};

} // namespace tw
