/// Draws a map from above: walls, the lines between sectors, and things.
#include "core/base/Text.h"
#include "core/vfs/Binary.h"
#include "core/vfs/Paths.h"
#include "plugins/doom/Lumps.h"

#include <QPainter>
#include <QRegularExpression>

namespace tw {
namespace {

struct Plan {
    struct Line {
        qsizetype from = 0;
        qsizetype to = 0;
        bool isTwoSided = false;
    };

    QPolygonF corners;
    std::vector<Line> lines;
    /// With whether the first player starts there.
    std::vector<std::pair<QPointF, bool>> things;
};

Plan planOfLumps(const QByteArray& corners, const QByteArray& lines, const QByteArray& things, bool isOfHexen)
{
    const auto forEachRecord = [](const QByteArray& lump, int size, const auto& visit) {
        for (qsizetype at = 0; at + size <= lump.size(); at += size)
            visit([&](int offset) { return qFromLittleEndian<qint16>(lump.constData() + at + offset); });
    };
    Plan plan;
    forEachRecord(corners, 4, [&](const auto& field) { plan.corners.append(QPoint(field(0), field(2))); });
    forEachRecord(lines, isOfHexen ? 16 : 14, [&](const auto& field) {
        plan.lines.push_back({field(0) & 0xFFFF, field(2) & 0xFFFF, field(isOfHexen ? 14 : 12) != -1});
    });
    forEachRecord(things, isOfHexen ? 20 : 10, [&](const auto& field) {
        const int x = isOfHexen ? 2 : 0;
        plan.things.emplace_back(QPoint(field(x), field(x + 2)), field(isOfHexen ? 10 : 6) == 1);
    });
    return plan;
}

/// The text format of source ports, UDMF.
Plan planOfText(QString text)
{
    static const QRegularExpression remark(R"(//[^\n]*+|\x22[^\x22\n]*+\x22)");
    constexpr double farthest = 1e6;
    Plan plan;
    for (const QString& block : text.remove(remark).toLower().split(u'}')) {
        QHash<QString, double> fields;
        for (const QString& field : block.section(u'{', 1).split(u';'))
            fields[field.section(u'=', 0, 0).trimmed()] =
                std::clamp(toNumber(field.section(u'=', 1).trimmed()).value_or(0), -farthest, farthest);
        const QString kind = block.section(u'{', 0, 0).section(u';', -1).trimmed();
        const auto corner = [&](const char* name) {
            return static_cast<qsizetype>(std::abs(fields.value(name)));
        };
        if (kind == "vertex")
            plan.corners.append({fields.value("x"), fields.value("y")});
        else if (kind == "linedef")
            plan.lines.push_back({corner("v1"), corner("v2"), fields.value("sideback", -1) >= 0});
        else if (kind == "thing")
            plan.things.emplace_back(QPointF(fields.value("x"), fields.value("y")),
                                     fields.value("type") == 1);
    }
    return plan;
}

} // namespace

Asset drawingOfMap(const AssetFile& marker)
{
    constexpr double longestSide = 1024;
    constexpr int border = 12;
    const auto lump = [&](const char* name) {
        return marker.companion("maps/" + fileNameOf(marker.path) + u'/' + name);
    };
    const std::optional<QByteArray> text = lump("TEXTMAP");
    const Plan plan = text ? planOfText(QString::fromLatin1(*text))
                           : planOfLumps(lump("VERTEXES").value_or(""), lump("LINEDEFS").value_or(""),
                                         lump("THINGS").value_or(""), lump("BEHAVIOR").has_value());
    const QRectF bounds = plan.corners.boundingRect();
    if (plan.lines.empty() || bounds.isEmpty())
        throw Malformed{Tr::tr("the map has no walls")};
    const double scale = (longestSide - 2 * border) / std::max({bounds.width(), bounds.height(), 1.0});
    QImage image((bounds.size() * scale).toSize() + QSize(2, 2) * border, QImage::Format_RGB32);
    image.fill(0xFF16181D);
    // North is up.
    const QTransform toImage(scale, 0, 0, -scale, border - bounds.left() * scale,
                             border + bounds.bottom() * scale);
    QPainter painter(&image);
    for (const bool isWall : {false, true}) {
        painter.setPen(QColor(isWall ? 0xE8EAED : 0x667080));
        for (const Plan::Line& line : plan.lines)
            if (line.isTwoSided != isWall && std::max(line.from, line.to) < plan.corners.size())
                painter.drawLine(toImage.map(QLineF(plan.corners[line.from], plan.corners[line.to])));
    }
    for (const auto& [place, isPlayer] : plan.things) {
        const double side = isPlayer ? 7 : 3;
        if (bounds.contains(place))
            painter.fillRect(QRectF(toImage.map(place) - QPointF(side, side) / 2, QSizeF(side, side)),
                             QColor(isPlayer ? 0x46C06E : 0xE0A33E));
    }
    painter.end();
    return {Tr::tr("Doom map"), image.convertToFormat(QImage::Format_Indexed8, Qt::ThresholdDither)};
}

} // namespace tw
