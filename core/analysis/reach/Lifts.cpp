#include "core/analysis/reach/Lifts.h"

#include "core/base/Text.h"
#include "core/render/PlacedObject.h"

namespace tw {
namespace {

constexpr double widestLift = 4096;

bool isTrack(const Map& map, const MapObject& object)
{
    const Shape shape = map.effective(object).shape;
    return shape == Shape::Polyline || shape == Shape::Polygon;
}

const MapObject* trackNamed(const Map& map, const QString& name)
{
    const MapObject* found = nullptr;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            if (!found && !name.isEmpty() && object.name.trimmed().compare(name, Qt::CaseInsensitive) == 0 &&
                isTrack(map, object))
                found = &object;
    });
    return found;
}

/// It has at least one point.
QPolygonF lineOf(const Map& map, const MapObject& object, PictureCache& pictures)
{
    const CellSpace space(map);
    const QPainterPath path = PlacedObject(map, space.projection(), object, pictures).outline(1);
    QPolygonF line;
    for (const QPointF point :
         path.toSubpathPolygons(space.toCells() *
                                QTransform::fromScale(map.tileSize.width(), map.tileSize.height()))
             .value(0, {object.position}))
        line.append({qBound(-1e7, point.x(), 1e7), qBound(-1e7, point.y(), 1e7)});
    return line;
}

/// Its middle goes round a closed line, and to and fro along an open one.
path::Lift liftAlong(QPolygonF line, QSizeF size, const PropertyReader& figures)
{
    constexpr double longestLap = 120;
    const int ways = line.isClosed() ? 1 : 2;
    for (qsizetype i = line.size() - 2; i >= 0 && ways == 2; --i)
        line.append(QPointF(line[i]));
    std::vector<double> ends{0};
    for (qsizetype i = 1; i < line.size(); ++i)
        ends.push_back(ends.back() + QLineF(line[i - 1], line[i]).length());
    const std::optional<double> seconds = figures.number("seconds", 0.1, longestLap / 2);
    const double lap = seconds
                           ? ways * *seconds
                           : ends.back() / figures.number("speed", 1, path::Physics::fastest).value_or(60);
    const double start = figures.number("start", 0, 1).value_or(0) / ways;
    const int ticks =
        ends.back() > 0 ? std::max(1, qRound(std::min(lap, longestLap) * path::Physics::ticksPerSecond)) : 1;
    path::Lift lift{std::max(1, qRound(size.width())), {}};
    for (int tick = 0; tick < ticks; ++tick) {
        const double along = ends.back() * std::fmod(start + 1.0 * tick / ticks, 1);
        const auto next = std::ranges::upper_bound(ends, along) - ends.begin();
        const QPointF middle = next == line.size()
                                   ? line.last()
                                   : QLineF(line[next - 1], line[next])
                                         .pointAt((along - ends[next - 1]) / (ends[next] - ends[next - 1]));
        lift.places.push_back(
            {qRound(middle.x() - size.width() / 2), qRound(middle.y() - size.height() / 2)});
    }
    return lift;
}

} // namespace

std::vector<path::Lift> liftsOf(const Map& map, PictureCache& pictures, Problems& problems)
{
    constexpr std::size_t mostLifts = 1000;
    std::vector<path::Lift> lifts;
    if (!map.profile || std::ranges::count(map.profile->game->rules, RuleKind::Lift, &GameRule::is) == 0)
        return lifts;
    const ProfileMatcher matcher(map);
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : matcher.hasRulesFor(layer.id) ? layer.objects : ObjectList()) {
            const std::optional<RuleMatch> match = matcher.groundOf(layer.id, Thing::of(map, object));
            if (!match || matcher.ruleOf(*match).is != RuleKind::Lift)
                continue;
            const PropertyReader figures(
                overridden(matcher.ruleOf(*match).figures, resolvedProperties(map, object)), describe(object),
                problems);
            const QString name = match->captures.value(Slot::Anchor).text.trimmed();
            const MapObject* line = isTrack(map, object) ? &object : trackNamed(map, name);
            if (!line && !name.isEmpty())
                problems.append({{},
                                 compose(Tr::tr("%1 is to follow the line \"%2\", which is missing"),
                                         describe(object), name)});
            const QRectF box = lineOf(map, object, pictures).boundingRect();
            const QSizeF size =
                line == &object
                    ? QSizeF(figures.number("width", 1, widestLift).value_or(2 * map.tileSize.width()), 0)
                    : box.size().boundedTo({widestLift, widestLift});
            if (lifts.size() == mostLifts)
                return problems.append(
                    {{}, compose(Tr::tr("the map has more lifts than the limit of %1"), mostLifts)});
            lifts.push_back(
                liftAlong(line ? lineOf(map, *line, pictures) : QPolygonF{box.center()}, size, figures));
        }
    });
    return lifts;
}

} // namespace tw
