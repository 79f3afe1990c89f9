#include "core/analysis/overlays/WarpMarks.h"

#include "core/analysis/overlays/Marks.h"
#include "core/analysis/overlays/MeaningPicture.h"
#include "core/base/Text.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

constexpr QRgb brokenColor = 0xFFFF3B3B;

} // namespace

WarpMarks::WarpMarks(std::shared_ptr<const Level> level, std::shared_ptr<const GameCheck> game)
    : m_level(std::move(level)), m_game(std::move(game)), m_warps(m_level->roles().size())
{
    const MapProfile* profile = m_level->meaningGrid().map().profile.get();
    const int map = m_game && profile ? m_game->graph.indexOf(profile->mapPath) : Warp::noMap;
    if (map == Warp::noMap)
        return;
    const GameGraph& graph = m_game->graph;
    QMultiMap<std::pair<ObjectId, Cell>, const Warp*> own;
    const auto keyOf = [](const MapRole& role) {
        return std::pair(role.object, role.object == 0 ? role.cell : Cell());
    };
    for (const Warp& warp : graph.warps()) {
        if (warp.to == map && warp.landing && !warp.isScripted)
            m_landings.append(&warp);
        if (warp.from == map && !warp.isScripted)
            own.insert(keyOf(graph.maps()[map]->roles[warp.role]), &warp);
    }
    for (int i = 0; i < m_warps.size(); ++i)
        for (const Warp* warp : own.values(keyOf(m_level->roles()[i])))
            if (graph.maps()[map]->roles[warp->role].isSameAs(m_level->roles()[i]))
                m_warps[i] = warp;
    for (const GameFinding& finding : m_game->newFindings())
        if (finding.warp >= 0 && !m_faults.contains(&graph.warps()[finding.warp]))
            m_faults.insert(&graph.warps()[finding.warp], finding.message);
}

const MapRole* WarpMarks::warpAt(Cell cell) const
{
    const MapRole* smallest = nullptr;
    for (const MapRole& role : m_level->roles())
        if (role.kind == RuleKind::Warp && role.cells.contains(cell) &&
            (!smallest || role.cells.area() < smallest->cells.area()))
            smallest = &role;
    return smallest;
}

const Warp* WarpMarks::warpOf(const MapRole& role) const
{
    return m_warps[&role - m_level->roles().constData()];
}

QList<const Warp*> WarpMarks::landingAt(Cell cell) const
{
    QList<const Warp*> found = m_landings;
    found.removeIf([cell](const Warp* warp) { return warp->landing != cell; });
    return found;
}

QString WarpMarks::describe(Cell cell) const
{
    QStringList parts;
    if (const MapRole* role = warpAt(cell); role && warpOf(*role)) {
        const Warp* warp = warpOf(*role);
        parts.append(m_faults.contains(warp) ? m_faults[warp] + u'.'
                                             : compose(Tr::tr("Leads to %1."), warp->target));
        if (warp->to != Warp::noMap)
            parts.append(Tr::tr("Ctrl+click goes there."));
    }
    if (const QList<const Warp*> landed = landingAt(cell); !landed.isEmpty())
        parts.append(compose(Tr::tr("The %1 of %2 lands here; drag to move that."), landed.first()->title,
                             fileNameOf(m_game->graph.maps()[landed.first()->from]->path)));
    return parts.join(u' ');
}

void WarpMarks::drawLanding(QPainter& painter, const Projection& projection, Cell cell, const QColor& color)
{
    const QSizeF tile = projection.grid().tileSize;
    const double radius =
        std::max(0.36 * std::min(tile.width(), tile.height()), 4 / painter.transform().m11());
    for (const auto& [pen, share] :
         {std::pair{screenPen(Qt::black, 5), 1.0}, {screenPen(Qt::white, 3), 1.0}, {QPen(Qt::NoPen), 0.85}}) {
        painter.setPen(pen);
        painter.setBrush(color);
        painter.drawEllipse(projection.centre(cell), radius * share, radius * share);
    }
    painter.setBrush(Qt::NoBrush);
}

void WarpMarks::draw(QPainter& painter, const QRectF& exposed) const
{
    const CellSpace& space = m_level->meaningGrid().space();
    const Projection& projection = space.projection();
    const CellRect inView = space.cellsInPicture(exposed).grown(1);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const MapRole& role : m_level->roles()) {
        if (role.cells.intersected(inView).isEmpty())
            continue;
        QColor color = m_faults.contains(warpOf(role)) ? QColor(brokenColor) : tintOf(role.kind);
        const QPolygonF outline = space.isSquare() ? space.toPicture().map(QPolygonF(toQt(role.cells)))
                                                   : QPolygonF(projection.bounds(role.cells));
        painter.setPen(screenPen(Qt::black, 4.5));
        painter.drawPolygon(outline);
        painter.setPen(screenPen(color, 2.5));
        color.setAlpha(70);
        painter.setBrush(color);
        painter.drawPolygon(outline);
        painter.setBrush(Qt::NoBrush);
    }
    for (const bool areBroken : {false, true})
        for (const Warp* warp : m_landings)
            if (warp->landing && warp->fault.has_value() == areBroken)
                drawLanding(painter, projection, *warp->landing,
                            areBroken ? QColor(brokenColor) : tintOf(RuleKind::Warp));
}

} // namespace tw
