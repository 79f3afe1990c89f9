#include "core/analysis/atlas/Atlas.h"

#include "core/analysis/atlas/AtlasLayout.h"
#include "core/base/Cancelled.h"

#include <QFileInfo>

#include <set>

namespace tw {
namespace {

constexpr QSizeF largestBox(176, 132);
constexpr QSizeF pitch(232, 196);
constexpr double headingHeight = 72;

/// From -1 to 1 each way.
QPointF offCentre(const MapSummary& map, Cell cell)
{
    const Projection projection(map.grid);
    const QRectF frame = projection.bounds(map.area);
    const QPointF way = projection.centre(cell) - frame.center();
    return frame.isEmpty() ? QPointF() : QPointF(2 * way.x() / frame.width(), 2 * way.y() / frame.height());
}

/// The maps to which scripts lead from many others, such as where the player wakes up after a defeat.
std::vector<bool> hubsOf(const GameGraph& graph)
{
    std::vector<std::set<int>> sources(graph.maps().size());
    for (const Warp& warp : graph.warps())
        if (warp.isScripted && warp.to != Warp::noMap)
            sources[warp.to].insert(warp.from);
    std::vector<bool> hubs;
    std::ranges::transform(sources, std::back_inserter(hubs),
                           [](const std::set<int>& each) { return each.size() > 6; });
    return hubs;
}

std::vector<MapJoin> joinsOf(const GameGraph& graph)
{
    std::map<std::pair<int, int>, MapJoin> joins;
    std::vector<int> degrees(graph.maps().size());
    const std::vector<bool> hubs = hubsOf(graph);
    for (const Warp& warp : graph.warps()) {
        if (warp.from == Warp::noMap || warp.to == Warp::noMap || warp.from == warp.to ||
            (warp.isScripted && hubs[warp.to]))
            continue;
        const auto [first, second] = std::minmax(warp.from, warp.to);
        const auto [entry, isNew] = joins.try_emplace({first, second}, MapJoin{first, second, 0});
        MapJoin& join = entry->second;
        degrees[first] += isNew ? 1 : 0;
        degrees[second] += isNew ? 1 : 0;
        join.weight = std::max(join.weight, warp.isScripted ? 0.15 : 1);
        if (warp.cells.isEmpty() || !warp.landing || !join.direction.isNull())
            continue;
        // Out by the east and in by the west puts the next map to the east.
        const QPointF way = (offCentre(*graph.maps()[warp.from], warp.cell) -
                             offCentre(*graph.maps()[warp.to], *warp.landing)) /
                            2;
        if (const double length = std::hypot(way.x(), way.y()); length > 0.7)
            join.direction = way / length * (warp.from == first ? 1 : -1);
    }
    std::vector<MapJoin> all;
    for (auto [maps, join] : joins) {
        // A dead end, such as a house, keeps close to its door.
        join.weight *= std::min(degrees[join.from], degrees[join.to]) == 1 ? 1.5 : 1;
        all.push_back(join);
    }
    return all;
}

Atlas::Box boxFor(const MapSummary& map, Cell place)
{
    const QRectF frame = map.area.isEmpty() ? QRectF({}, largestBox) : Projection(map.grid).bounds(map.area);
    // Small rooms are drawn smaller than large lands, though not to scale.
    const double share = map.area.isEmpty()
                             ? 0.6
                             : std::clamp(std::pow(static_cast<double>(map.area.area()), 0.25) / 6, 0.6, 1.0);
    const double scale =
        share * std::min(largestBox.width() / frame.width(), largestBox.height() / frame.height());
    const QPointF centre((place.x + 0.5) * pitch.width(), headingHeight + (place.y + 0.45) * pitch.height());
    const QPointF shift = centre - frame.center() * scale;
    const QTransform fromMap(scale, 0, 0, scale, shift.x(), shift.y());
    return {QFileInfo(map.path).completeBaseName(), fromMap.mapRect(frame), fromMap, false,
            map.failure.has_value()};
}

void shape(Atlas::Arrow& arrow, QPointF from, std::optional<QPointF> to)
{
    arrow.line.moveTo(from);
    if (!to || QLineF(from, *to).length() < 1) {
        for (const QPointF corner : {QPointF(6, 6), QPointF(6, -6)}) {
            arrow.tip.moveTo(from - corner);
            arrow.tip.lineTo(from + corner);
        }
        return;
    }
    // A bend keeps the way there apart from the way back.
    const QPointF way = *to - from;
    const QPointF bend = (from + *to) / 2 + QPointF(-way.y(), way.x()) * 0.08;
    arrow.line.quadTo(bend, *to);
    const QPointF back = (bend - *to) * (8 / QLineF(bend, *to).length());
    const QPointF side = QPointF(-back.y(), back.x()) * 0.45;
    arrow.tip.addPolygon(QPolygonF({*to + back + side, *to, *to + back - side}));
}

QList<Atlas::Arrow> arrowsOf(const Atlas& atlas, const GameCheck& game)
{
    QHash<int, QString> faults;
    for (const GameFinding& finding : game.newFindings())
        if (finding.warp >= 0 && !faults.contains(finding.warp))
            faults.insert(finding.warp, finding.message);
    QList<Atlas::Arrow> arrows;
    std::set<std::pair<int, int>> drawn;
    const std::vector<bool> hubs = hubsOf(game.graph);
    for (int index = 0; const Warp& warp : game.graph.warps()) {
        const QString fault = faults.value(index++);
        const bool isNeeded = !fault.isEmpty() || (warp.to != Warp::noMap && warp.to != warp.from &&
                                                   drawn.emplace(warp.from, warp.to).second);
        if (warp.from == Warp::noMap || !isNeeded)
            continue;
        Atlas::Arrow arrow{{},
                           {},
                           warp.from,
                           warp.to,
                           !fault.isEmpty(),
                           warp.isScripted,
                           fault.isEmpty() ? compose("%1 → %2", warp.title, warp.target) : fault};
        arrow.isHidden = warp.isScripted && fault.isEmpty() && hubs[warp.to];
        const QPointF from =
            atlas.pointOf(game, {warp.from, warp.cells.isEmpty() ? std::nullopt : std::optional(warp.cell)});
        shape(arrow, from,
              warp.to == Warp::noMap ? std::nullopt
                                     : std::optional(atlas.pointOf(game, {warp.to, warp.landing})));
        arrows.append(arrow);
    }
    std::ranges::stable_sort(
        arrows, {}, [](const Atlas::Arrow& arrow) { return std::pair(arrow.isBroken, !arrow.isScripted); });
    return arrows;
}

} // namespace

Atlas Atlas::of(const GameCheck& game, const Atlas* last)
{
    const GameGraph& graph = game.graph;
    const std::vector<MapJoin> joins = joinsOf(graph);
    Atlas atlas;
    for (const MapJoin& join : joins)
        atlas.m_joined.emplace_back(join.from, join.to);
    const bool isSame = last && last->m_joined == atlas.m_joined && last->boxes.size() == graph.maps().size();
    atlas.m_places = isSame ? last->m_places : layOutMaps(static_cast<int>(graph.maps().size()), joins);
    CellRect used{0, 0, 3, 1};
    for (int map = 0; const Cell place : atlas.m_places) {
        atlas.boxes.append(boxFor(*graph.maps()[map++], place));
        used = used.united(CellRect::of(place));
    }
    atlas.size = {used.width * pitch.width(), headingHeight + used.height * pitch.height()};
    if (graph.start() && graph.start()->to != Warp::noMap)
        atlas.boxes[graph.start()->to].isStart = true;
    const QList<GameFinding> findings = game.newFindings();
    for (const GameFinding& finding : findings) {
        const int map = graph.indexOf(finding.file);
        if (map == Warp::noMap || (finding.kind == Finding::Kind::NotChecked && !atlas.boxes[map].isCutOff))
            continue;
        atlas.boxes[map].findings.append(finding.message);
        atlas.boxes[map].isCutOff =
            atlas.boxes[map].isCutOff || finding.kind == Finding::Kind::UnreachableMap;
    }
    atlas.arrows = arrowsOf(atlas, game);
    atlas.title = QFileInfo(graph.profile().path).completeBaseName();
    atlas.summary = game.summary();
    return atlas;
}

QPointF Atlas::pointOf(const GameCheck& game, GamePlace place) const
{
    const Box& box = boxes[place.map];
    const MapSummary& map = *game.graph.maps()[place.map];
    if (!place.cell || map.failure)
        return box.rect.center();
    const QPointF point = box.fromMap.map(Projection(map.grid).centre(*place.cell));
    const QRectF near = box.rect.adjusted(-10, -10, 10, 10);
    return {std::clamp(point.x(), near.left(), near.right()),
            std::clamp(point.y(), near.top(), near.bottom())};
}

GamePlace Atlas::placeAt(const GameCheck& game, QPointF point) const
{
    for (int map = 0; map < boxes.size(); ++map) {
        if (!boxes[map].rect.contains(point) && !labelRectOf(boxes[map]).contains(point))
            continue;
        const MapSummary& summary = *game.graph.maps()[map];
        const Cell cell = Projection(summary.grid).cellAt(boxes[map].fromMap.inverted().map(point));
        return {map, summary.isWall(cell) ? std::nullopt : std::optional(cell)};
    }
    return {};
}

QRectF Atlas::labelRectOf(const Box& box)
{
    return {box.rect.center().x() - pitch.width() / 2 + 4, box.rect.bottom() + 3, pitch.width() - 8, 20};
}

Result<QList<MapThumbnail>> drawThumbnails(const GameCheck& game, const Formats& formats,
                                           const QHash<QString, Map>& open, Progress& progress)
{
    MapLoader loader(formats, progress.cancel);
    PictureCache pictures(formats.locations());
    QList<MapThumbnail> thumbnails;
    const int side = qRound(largestBox.width()) * (game.graph.maps().size() <= 40 ? 2 : 1);
    progress.total = game.graph.maps().size();
    progress.done = 0;
    for (const SharedSummary& map : game.graph.maps()) {
        const Result<LoadedMap> loaded =
            open.contains(map->path) ? LoadedMap{open[map->path], map->path, {}, {}} : loader.open(map->path);
        thumbnails.append(loaded ? drawThumbnail(loaded->map, pictures, side, progress.cancel)
                                 : MapThumbnail());
        if (progress.cancel.stop_requested())
            return cancelled(map->path);
        ++progress.done;
    }
    return thumbnails;
}

} // namespace tw
