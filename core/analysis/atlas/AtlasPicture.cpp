#include "core/analysis/atlas/AtlasPicture.h"

#include "core/analysis/atlas/AtlasPage.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

#include <QPainter>

namespace tw {
namespace {

/// `width` in the atlas, but never much thinner than a pixel of the screen.
QPen atlasPen(const QPainter& painter, const QColor& color, double width)
{
    return {color, std::max(width, 0.55 * width / painter.transform().m11()), Qt::SolidLine, Qt::RoundCap,
            Qt::RoundJoin};
}

void useFont(QPainter& painter, int pixels, bool isBold)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(isBold);
    painter.setFont(font);
}

void drawArrow(QPainter& painter, const Atlas::Arrow& arrow, int lit)
{
    const bool isLit = lit != Warp::noMap && (arrow.from == lit || arrow.to == lit);
    if (arrow.isHidden && !isLit)
        return;
    QColor color(isLit && !arrow.isBroken ? atlas_colors::text : atlas_colors::of(arrow));
    color.setAlphaF(isLit || arrow.isBroken ? 1.0F : lit == Warp::noMap ? 0.8F : 0.35F);
    QPen pen = atlasPen(painter, color, arrow.isBroken || isLit ? 2.4 : arrow.isScripted ? 1 : 1.5);
    painter.strokePath(arrow.tip, pen);
    pen.setStyle(arrow.isScripted ? Qt::DashLine : Qt::SolidLine);
    painter.strokePath(arrow.line, pen);
}

void drawLabel(QPainter& painter, const Atlas::Box& box)
{
    const QRectF room = Atlas::labelRectOf(box);
    const QString text =
        painter.fontMetrics().elidedText(printable(box.title), Qt::ElideMiddle, qRound(room.width()));
    QColor backing(atlas_colors::ground);
    backing.setAlphaF(0.75F);
    painter.fillRect(painter.boundingRect(room, Qt::AlignHCenter, text).adjusted(-3, 0, 3, 0), backing);
    painter.setPen(QColor(box.findings.isEmpty() ? atlas_colors::text : atlas_colors::broken));
    painter.drawText(room, Qt::AlignHCenter | Qt::TextDontClip, text);
}

} // namespace

QRgb atlas_colors::of(const Atlas::Box& box)
{
    return box.isCutOff ? broken : box.isStart ? start : frame;
}

QRgb atlas_colors::of(const Atlas::Arrow& arrow)
{
    return arrow.isBroken ? broken : arrow.isScripted ? script : warp;
}

QString atlasLegend()
{
    return Tr::tr("Red is broken or cut off, green is the start, and dashes are the warps of scripts.");
}

void drawAtlas(QPainter& painter, const Atlas& atlas, const std::function<MapThumbnail(int)>& thumbnailOf,
               int lit)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF inView =
        painter.transform().inverted().mapRect(QRectF(painter.viewport())).adjusted(-120, -40, 120, 40);
    for (int map = 0; map < atlas.boxes.size(); ++map) {
        const Atlas::Box& box = atlas.boxes[map];
        if (!box.rect.intersects(inView))
            continue;
        const MapThumbnail thumbnail = thumbnailOf(map);
        painter.save();
        painter.setClipRect(box.rect);
        painter.fillRect(box.rect, Qt::black);
        painter.drawImage(box.fromMap.mapRect(thumbnail.bounds), thumbnail.image);
        painter.restore();
        painter.setPen(atlasPen(painter, atlas_colors::of(box), box.isCutOff || box.isStart ? 4 : 1));
        painter.drawRect(box.rect);
    }
    for (const Atlas::Arrow& arrow : atlas.arrows)
        if (arrow.line.controlPointRect().adjusted(-1, -1, 1, 1).intersects(inView))
            drawArrow(painter, arrow, lit);
    // Names stay readable for as long as they fit.
    useFont(painter, std::clamp(qRound(10 / painter.transform().m11()), 14, 34), false);
    for (const Atlas::Box& box : atlas.boxes)
        if (box.rect.intersects(inView))
            drawLabel(painter, box);
    painter.setPen(QColor(atlas_colors::text));
    useFont(painter, 22, true);
    painter.drawText(QPointF(28, 34), printable(atlas.title) + ": " + atlas.summary);
    useFont(painter, 14, false);
    painter.drawText(QPointF(28, 58), atlasLegend());
}

void drawGameRoute(QPainter& painter, const Atlas& atlas, const GameCheck& game, const GameRoute& route)
{
    QPolygonF line;
    for (const GameRoute::Leg& leg : route.legs) {
        line.append(atlas.pointOf(game, leg.from));
        for (const Cell cell : leg.cells)
            line.append(atlas.pointOf(game, {leg.from.map, cell}));
        if (leg.to)
            line.append(atlas.pointOf(game, {leg.from.map, leg.to}));
    }
    for (const auto& [color, width] :
         {std::pair{QColor(Qt::black), 6.0}, {QColor(atlas_colors::route), 3.5}}) {
        painter.setPen(atlasPen(painter, color, width));
        painter.drawPolyline(line);
    }
}

Status writeAtlas(const GameCheck& game, const Formats& formats, const QHash<QString, Map>& open,
                  const QString& path, Progress& progress)
{
    const Result<QList<MapThumbnail>> thumbnails = drawThumbnails(game, formats, open, progress);
    if (!thumbnails)
        return thumbnails.problem();
    const Atlas atlas = Atlas::of(game);
    if (extensionOf(path) == "html" || extensionOf(path) == "htm")
        return writeFile(path, atlasPage(atlas, game, *thumbnails));
    const double scale = std::min(atlas.boxes.size() <= 12 ? 1.5 : 1.0,
                                  12'000 / std::max(atlas.size.width(), atlas.size.height()));
    QImage image((atlas.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(atlas_colors::ground);
    {
        QPainter painter(&image);
        painter.scale(scale, scale);
        drawAtlas(painter, atlas, [&](int map) { return thumbnails->at(map); });
    }
    return writePicture(image, path);
}

} // namespace tw
