#include "widgets/features/tiles/TileBadges.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <span>

namespace tw {
namespace {

/// Each has a corner of its own, so that colour is not all that tells them apart.
struct Badge {
    QString name;
    QRgb color;
    const char* glyph;
    bool isRight;
    bool isBottom;
};

std::array<Badge, 4> allBadges()
{
    return {{{Tr::tr("Properties"), 0xFFC233, "◤", false, false},
             {Tr::tr("Collision"), 0xFF3DCB, "◥", true, false},
             {Tr::tr("Animation"), 0x3DD6FF, "◣", false, true},
             {Tr::tr("Terrain"), 0x5BE36A, "◢", true, true}}};
}

std::array<bool, 4> badgesOn(const Tileset& tileset, int id)
{
    const Tile* tile = tileset.tile(id);
    return {
        tile && (!tile->properties.empty() || !tile->className.isEmpty() || tile->probability != 1),
        tile && tile->collision && !tile->collision->objects.isEmpty(), tile && !tile->animation.isEmpty(),
        std::ranges::any_of(tileset.wangSets, [id](const WangSet& set) { return set.tiles.contains(id); })};
}

} // namespace

void drawBadges(QPainter& painter, const Tileset& tileset, int id, const QRect& box)
{
    const std::array<bool, 4> has = badgesOn(tileset, id);
    if (box.width() < 8 || std::ranges::count(has, true) == 0)
        return;
    const double side = std::clamp(box.width() / 3.0, 5.0, 12.0);
    const QRectF inner = QRectF(box).adjusted(0.5, 0.5, -1.5, -1.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 170));
    for (int i = 0; const Badge& badge : allBadges()) {
        if (!has[i++])
            continue;
        const QPointF corner(badge.isRight ? inner.right() : inner.left(),
                             badge.isBottom ? inner.bottom() : inner.top());
        painter.setBrush(QColor(badge.color));
        painter.drawPolygon(QPolygonF({corner, corner + QPointF(badge.isRight ? -side : side, 0),
                                       corner + QPointF(0, badge.isBottom ? -side : side)}));
    }
}

QString describeTile(const Tileset& tileset, int id)
{
    QStringList lines{compose(Tr::tr("Tile %1"), id)};
    if (const Tile* tile = tileset.tile(id)) {
        lines << fileNameOf(tile->picture.path) << tile->className;
        constexpr qsizetype mostShown = 12;
        for (const Property& property : tile->properties.mid(0, mostShown))
            lines << compose("%1: %2", property.name, property.value.left(60));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString badgeLegend()
{
    QStringList parts;
    for (const Badge& badge : allBadges())
        parts << compose("<font color='%1'>%2</font>&nbsp;%3", QColor(badge.color).name(),
                         QString(badge.glyph), badge.name.toHtmlEscaped());
    return parts.join(" &nbsp; ");
}

} // namespace tw
