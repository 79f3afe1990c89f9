#include "core/playtest/compositor/Compositor.h"

#include "core/map/FlippedImage.h"

namespace tw {
namespace {

void drawTiled(QPainter& painter, const QRect& box, const QImage& image)
{
    painter.setBrushOrigin(box.topLeft());
    painter.fillRect(box, image);
}

void drawNineSlice(QPainter& painter, QSize size, const QImage& image)
{
    const QSize third(image.width() / 3, image.height() / 3);
    const std::array xs{0, third.width(), size.width() - third.width(), size.width()};
    const std::array ys{0, third.height(), size.height() - third.height(), size.height()};
    for (int y = 0; y < 3; ++y)
        for (int x = 0; x < 3; ++x)
            drawTiled(painter, {xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                      image.copy({QPoint(x * third.width(), y * third.height()), third}));
}

void reduceTo565(QImage& image, const QRect& area)
{
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)) + area.x(), area.width()))
            pixel = (pixel & 0xFFF8FCF8) | (pixel >> 5 & 0x070007) | (pixel >> 6 & 0x000300);
}

} // namespace

void Compositor::flatten(const Surface& surface, QPoint corner, double depth, double opacity,
                         std::vector<Placed>& all) const
{
    depth += surface.depth;
    opacity *= surface.opacity;
    corner += surface.box.topLeft();
    const QRect box(corner - (QPointF(m_view.area.topLeft()) / (1 + depth)).toPoint(), surface.box.size());
    if ((surface.painting || !surface.image.isNull()) && box.intersects(m_frame.rect())) {
        const int frames =
            surface.fill == Surface::Fill::Sprite ? std::max(1, surface.image.width() / box.width()) : 1;
        all.push_back({&surface,
                       box,
                       static_cast<int>(m_time / surface.frameMilliseconds % frames),
                       {surface.image.cacheKey(), surface.version, opacity, surface.isMirrored}});
    }
    for (const Surface& child : surface.children)
        flatten(child, corner, depth, opacity, all);
}

void Compositor::draw(QPainter& painter, const Placed& placed, const QRect& area)
{
    const Surface& surface = *placed.surface;
    const QRect own({}, placed.box.size());
    painter.save();
    painter.setClipRect(area);
    painter.translate(placed.box.topLeft());
    painter.setOpacity(std::get<double>(placed.look));
    painter.setCompositionMode(surface.blend);
    if (surface.painting) {
        const Animated animated = surface.painting(painter, area.translated(-placed.box.topLeft()));
        if (const QRectF changing = animated.area.translated(placed.box.topLeft()) & QRectF(area);
            !changing.isEmpty())
            m_due.try_emplace(animated.until, m_frame.size()).first->second.add(changing.toAlignedRect());
    } else if (surface.fill == Surface::Fill::Sprite) {
        painter.drawImage(QPoint(), flipped(surface.image, surface.isMirrored, false),
                          own.translated(placed.frame * own.width(), 0));
    } else if (surface.fill == Surface::Fill::Wallpaper) {
        drawTiled(painter, own, surface.image);
    } else {
        drawNineSlice(painter, own.size(), surface.image);
    }
    painter.restore();
}

const std::vector<QRect>& Compositor::show(const Surface& root, const View& view, qint64 time)
{
    if (m_frame.size() != view.area.size())
        m_frame = QImage(view.area.size(), QImage::Format_RGB32);
    Microtiles damage(m_frame.size());
    if (view != m_view || time < m_time) {
        damage.add(m_frame.rect());
        m_due.clear();
    }
    m_view = view;
    m_time = time;
    for (; !m_due.empty() && m_due.begin()->first <= time; m_due.erase(m_due.begin()))
        for (const QRect& area : m_due.begin()->second.rectangles())
            damage.add(area);
    std::vector<Placed> all;
    flatten(root, {}, 0, 1, all);
    std::unordered_map<qint64, Placed> before = std::exchange(m_shown, {});
    for (const Placed& placed : all) {
        m_shown.emplace(placed.surface->id, Placed{nullptr, placed.box, placed.frame, placed.look});
        const auto old = before.find(placed.surface->id);
        if (old != before.end() && std::tie(old->second.box, old->second.frame, old->second.look) ==
                                       std::tie(placed.box, placed.frame, placed.look))
            before.erase(old);
        else
            damage.add(placed.box);
    }
    for (const auto& [id, placed] : before)
        damage.add(placed.box);
    m_redrawn = damage.rectangles();
    QPainter painter(&m_frame);
    for (const QRect& area : m_redrawn) {
        painter.fillRect(area, Qt::black);
        for (const Placed& placed : all)
            if (placed.box.intersects(area))
                draw(painter, placed, placed.box & area);
    }
    painter.end();
    if (view.isRetro)
        for (const QRect& area : m_redrawn)
            reduceTo565(m_frame, area);
    return m_redrawn;
}

} // namespace tw
