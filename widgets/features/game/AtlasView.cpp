#include "widgets/features/game/AtlasView.h"

#include "core/analysis/atlas/AtlasPicture.h"
#include "core/analysis/overlays/Marks.h"
#include "widgets/controls/Labels.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace tw {

AtlasView::AtlasView(Shell& shell) : m_shell(shell), m_thumbnails(shell, [this] { update(); })
{
    setAccessibleName(Tr::tr("Atlas"));
    setMouseTracking(true);
    connect(&shell.game(), &GameSession::checked, this, &AtlasView::layOut);
}

void AtlasView::layOut()
{
    const std::shared_ptr<const GameCheck> game = m_shell.game().check();
    if (!isVisible() || game == m_game)
        return;
    if (!game) {
        m_layout.cancel();
        return take(nullptr, {});
    }
    m_layout.start([game, last = m_atlas](const Cancel&) { return Atlas::of(*game, &last); },
                   [this, game](const Atlas& atlas) { take(atlas.boxes.isEmpty() ? nullptr : game, atlas); });
}

void AtlasView::take(const std::shared_ptr<const GameCheck>& game, const Atlas& atlas)
{
    const auto carried = [&](GamePlace place) {
        return game && place.map != Warp::noMap
                   ? GamePlace{game->graph.indexOf(m_game->graph.maps()[place.map]->path), place.cell}
                   : GamePlace();
    };
    const GamePlace from = carried(m_from);
    const GamePlace to = carried(m_to);
    m_fits = m_fits || atlas.size != m_atlas.size;
    m_game = game;
    m_atlas = atlas;
    m_lit = Warp::noMap;
    QStringList paths;
    if (game)
        for (const SharedSummary& map : game->graph.maps())
            paths.append(map->path);
    m_thumbnails.request(paths);
    if (m_fits)
        fit();
    setEnds(from, to);
}

void AtlasView::setEnds(GamePlace from, GamePlace to)
{
    m_from = from;
    m_to = to;
    m_walk.cancel();
    m_route.reset();
    if (from.map != Warp::noMap && to.map != Warp::noMap) {
        m_route = GameRoute::find(*m_game, from, to);
        m_walk.start(
            [game = m_game, found = *m_route, open = m_shell.game().openMaps(),
             &formats = m_shell.formats()](const Cancel& cancel) {
                GameRoute route = found;
                route.walk(game->graph, formats, open, cancel);
                return route;
            },
            [this](const GameRoute& route) {
                m_route = route;
                update();
            });
    }
    update();
    emit changed();
}

void AtlasView::fit()
{
    m_fits = true;
    m_zoom = m_atlas.size.isEmpty()
                 ? 1
                 : std::min({width() / m_atlas.size.width(), height() / m_atlas.size.height(), 2.0});
    m_origin = QRectF(rect()).center() - QRectF({}, m_atlas.size).center() * m_zoom;
    update();
}

void AtlasView::centreOn(int map)
{
    m_fits = false;
    m_lit = map;
    m_zoom = std::max(m_zoom, 0.9);
    m_origin = QRectF(rect()).center() - m_atlas.boxes[map].rect.center() * m_zoom;
    update();
}

GamePlace AtlasView::placeAt(QPointF point) const
{
    return m_game ? m_atlas.placeAt(*m_game, view().inverted().map(point)) : GamePlace();
}

bool AtlasView::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        // After the map's tool has taken back its own hint.
        QTimer::singleShot(0, this, [this] {
            layOut();
            if (isVisible())
                m_shell.setHint(Tr::tr("Click where a route starts, and right-click where it ends. A double "
                                       "click opens the map, a drag moves the view and the wheel zooms."));
        });
    if (event->type() == QEvent::Resize && m_fits)
        fit();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int map = placeAt(help->pos()).map;
    QToolTip::showText(help->globalPos(),
                       map == Warp::noMap ? QString()
                                          : plainToolTip((QStringList{m_atlas.boxes[map].title} +
                                                          m_atlas.boxes[map].findings.mid(0, 12))
                                                             .join(u'\n')),
                       this);
    return true;
}

void AtlasView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_game)
        return paintHint(*this,
                         m_shell.game().document()
                             ? Tr::tr("Checking…")
                             : Tr::tr("The atlas shows all maps of a game, joined by their warps. Open a map "
                                      "or the profile of one, or choose Game > Set Up This Game."));
    QPainter painter(this);
    painter.fillRect(rect(), atlas_colors::ground);
    painter.setTransform(view());
    drawAtlas(
        painter, m_atlas, [this](int map) { return m_thumbnails.of(m_game->graph.maps()[map]->path); },
        m_lit);
    if (m_route)
        drawGameRoute(painter, m_atlas, *m_game, *m_route);
    for (const auto& [place, color] : {std::pair{m_from, atlas_colors::start}, {m_to, atlas_colors::route}}) {
        if (place.map == Warp::noMap)
            continue;
        const QPointF point = m_atlas.pointOf(*m_game, place);
        drawDot(painter, {point.x(), point.y()}, color, 14);
    }
}

void AtlasView::wheelEvent(QWheelEvent* event)
{
    m_fits = false;
    const QPointF under = view().inverted().map(event->position());
    m_zoom =
        std::clamp(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), std::min(m_zoom, 0.05), 6.0);
    m_origin = event->position() - under * m_zoom;
    m_press.reset();
    update();
}

void AtlasView::mousePressEvent(QMouseEvent* event)
{
    m_press = {event->position(), m_origin};
    m_isPanning = false;
}

void AtlasView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_press) {
        if (const int map = placeAt(event->position()).map; std::exchange(m_lit, map) != map)
            update();
        return;
    }
    const QPointF way = event->position() - m_press->first;
    m_isPanning = m_isPanning || way.manhattanLength() >= QApplication::startDragDistance();
    if (!m_isPanning)
        return;
    m_fits = false;
    m_origin = m_press->second + way;
    update();
}

void AtlasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_press, std::nullopt) || m_isPanning)
        return;
    if (event->button() == Qt::LeftButton)
        setEnds(placeAt(event->position()), m_to);
    else if (event->button() == Qt::RightButton)
        setEnds(m_from, placeAt(event->position()));
}

void AtlasView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const GamePlace place = placeAt(event->position());
        place.map != Warp::noMap && event->button() == Qt::LeftButton)
        m_shell.game().showPlace(QString(m_game->graph.maps()[place.map]->path), std::nullopt);
}

} // namespace tw
