#include "core/playtest/Screen.h"

#include "core/art/Gif.h"
#include "core/base/Text.h"
#include "core/sight/FieldOfView.h"

#include <QLine>
#include <QRegularExpression>

namespace tw {
namespace {

/// Ranges of surface ids.
enum Part : qint64 {
    Layers = 1LL << 32,
    Things = 2LL << 32,
    Looks = 3LL << 32,
    Ropes = 4LL << 32,
    Lifts = 5LL << 32,
    Display = 6LL << 32
};

/// The camera stands still while the player is in the middle quarter, and keeps within the map.
int cameraStart(int start, int length, int player, int first, int extent)
{
    if (extent <= length)
        return first - (length - extent) / 2;
    return std::clamp(std::clamp(start, player - length * 5 / 8, player - length * 3 / 8), first,
                      first + extent - length);
}

/// A surface that paints in the coordinates that its box has.
Surface painted(qint64 id, const QRect& box, qint64 version, const Surface::Painting& paint)
{
    const auto shifted = [paint, corner = box.topLeft()](QPainter& painter, const QRect& exposed) {
        painter.translate(-corner);
        const Animated animated = paint(painter, exposed.translated(corner));
        return Animated{animated.area.translated(-corner), animated.until};
    };
    return {.id = id, .box = box, .painting = shifted, .version = version};
}

/// The top-level layer over which the player is drawn: that of its start, or else the last one below any
/// roofs.
LayerId castLayerOf(const Map& map, ObjectId start)
{
    if (const Layer* own = map.layerOfObject(start))
        return map.ancestry(own->id).front()->id;
    static const QRegularExpression overhead("^(above|over|roof)", QRegularExpression::CaseInsensitiveOption);
    LayerId last = 0;
    for (auto layer = map.layers.begin();
         layer != map.layers.end() && (last == 0 || !layer->name.contains(overhead)); ++layer)
        last = layer->id;
    return last;
}

} // namespace

void Screen::setProgrammedEffects(std::shared_ptr<const ProgrammedEffects> effects)
{
    if (effects != m_renderer.options().programmed)
        m_compositor.forget();
    m_renderer.options().programmed = std::move(effects);
}

void Screen::setStage(const Staged& staged)
{
    m_stage = staged.stage;
    m_homes.clear();
    m_cast.clear();
    m_poses.clear();
    m_poseFrames.clear();
    for (const game::Role& role : m_stage->roles)
        m_homes.insert(role.object, role.at);
    Map map = staged.map;
    m_castLayer = castLayerOf(map, m_stage->roles.front().object);
    forEachLayer(map.layers, [this](Layer& layer) {
        layer.objects.removeIf([&](MapObject object) {
            object.visible = true;
            object.overrides |= MapObject::Visible;
            if (m_homes.contains(object.id))
                m_cast.insert(object.id, {layer.id, object});
            return m_homes.contains(object.id);
        });
    });
    m_renderer.setMap(map);
    m_fogAndLight.setMap(staged.map, m_renderer.pictures());
    m_toPicture = CellSpace(map).toPicture();
    m_frame = m_renderer.projection().bounds(m_stage->walls.area()).toAlignedRect();
    m_font = BitmapFont(m_renderer.pictures().image({.path = staged.font}));
    const QImage border = m_renderer.pictures().image({.path = staged.textBox});
    m_border = border.isNull() ? usualBorder() : border;
    m_ground = plainImage(map.background.isValid() ? map.background : QColor(0x20242C), {64, 64});
    m_lift = plainImage(QColor(0xD8B868), {16, 16});
    m_texts.clear();
    m_compositor.forget();
}

void Screen::follow(const Playtest& playtest, QSize size)
{
    if (playtest.staged().stage != m_stage)
        setStage(playtest.staged());
    m_fogAndLight.follow(playtest.gameState());
    m_acting.follow(playtest.gameState());
    const QPoint player = pixelAt(playtest.gameState().player().at);
    if (size != m_camera.size()) {
        m_camera = {player - QPoint(size.width(), size.height()) / 2, size};
        m_texts.clear();
    }
    m_camera.moveTo(cameraStart(m_camera.x(), size.width(), player.x(), m_frame.x(), m_frame.width()),
                    cameraStart(m_camera.y(), size.height(), player.y(), m_frame.y(), m_frame.height()));
}

Surface Screen::layerSurface(const Layer& layer)
{
    Problems none;
    const double depth = PropertyReader(resolvedProperties(m_renderer.map(), layer), {}, none)
                             .number("depth", -0.9, 1000)
                             .value_or(0);
    const QRect inView((QPointF(m_camera.topLeft()) / (1 + depth)).toPoint(), m_camera.size());
    Surface surface =
        painted(Layers + layer.id, inView, 0, [this, &layer](QPainter& painter, const QRect& exposed) {
            return m_renderer.draw(painter, exposed, {&layer, 1});
        });
    surface.depth = depth;
    return surface;
}

std::optional<Surface> Screen::actorSurface(const Acting::Part& part, const game::GameState& gameState)
{
    const game::Entity& entity = part.entity;
    const MapObject object = m_cast.value(entity.object()).second;
    const TileRef placed = m_renderer.map().tileOf(object);
    const PoseTiles& poses = m_poses.try_emplace(object.id, placed).first->second;
    if (poses.isEmpty() || entity.kind == game::Kind::Companion)
        return std::nullopt;
    // Time stands still once the player has died.
    const bool isOver = gameState.outcome != game::Outcome::Playing && part.act.pose == sprite::Pose::Death;
    const PoseTiles::Shown shown =
        poses.at(part.act, isOver ? std::numeric_limits<int>::max()
                                  : qint64{gameState.tick - part.act.since} * 1000 / game::ticksPerSecond);
    QImage& image = m_poseFrames[{object.id, shown.tile}];
    if (image.isNull()) {
        const TileArt art = TileArt::of({placed.owner, shown.tile}, m_renderer.pictures());
        image = art.image.copy(art.part).scaled(
            m_renderer.place(object).object().size.toSize().boundedTo({1024, 1024}));
    }
    if (image.isNull())
        return std::nullopt;
    const int legs = gameState.ground->isInPixels(entity) ? entity.half.y
                     : gameState.ground->jumps(entity)
                         ? gameState.ground->jumperOf(entity).character().size.height * game::one / 2
                         : game::one / 2;
    const QPoint feet = pixelAt(entity.at + game::Vec{0, legs});
    return Surface{
        .id = Things + entity.id,
        .box = {feet - QPoint(image.width() / 2, image.height()), image.size()},
        .image = image,
        .isMirrored = shown.isMirrored,
        .opacity = entity.shield / 4 % 2 != 0 && part.act.pose != sprite::Pose::Hurt && !isOver ? 0.4 : 1};
}

Surface Screen::thingSurface(const game::Entity& entity, const game::GameState& gameState)
{
    if (const auto part = m_acting.parts().find(entity.id); part != m_acting.parts().end())
        if (std::optional<Surface> actor = actorSurface(part->second, gameState))
            return *actor;
    const auto [layer, object] = m_cast.value(entity.object());
    Surface surface;
    if (const Map& map = m_renderer.map(); entity.role && map.tileOf(object).owner) {
        constexpr int reach = VisualEffect::reach;
        const QRect home =
            m_renderer.place(object).bounds().toAlignedRect().adjusted(-reach, -reach, reach, reach);
        surface = painted(
            0, home, 0,
            [this, layer = map.layer(layer), object = object](QPainter& painter, const QRect& exposed) {
                return m_renderer.drawObject(painter, *layer, object, Qt::white, exposed);
            });
        surface.box.translate(map.effectOn(layer).offset.toPoint() + pixelAt(entity.at) -
                              pixelAt(m_homes.value(object.id)));
    } else {
        const int side = map.tileSize.height();
        const int cells = entity.kind == game::Kind::Player && m_stage->isSideView
                              ? m_stage->mobility.character.size.height
                              : 1;
        surface = m_placeholders.surfaceOf(entity, gameState.ground->isInPixels(entity)
                                                       ? std::max(8, 2 * entity.half.y * side / game::one + 1)
                                                       : side * cells);
        surface.box.moveCenter(pixelAt(entity.at) - QPoint(1, 1));
        if (gameState.ground->isInPixels(entity) ||
            (entity.kind == game::Kind::Companion && gameState.ground->jumps(entity)))
            surface.box.moveBottom(pixelAt(entity.at + game::Vec{0, entity.half.y}).y());
        if (entity.kind == game::Kind::Door) {
            surface.box =
                m_toPicture
                    .mapRect(toQt(entity.role->cells.translated(entity.at.cell() - entity.role->at.cell())))
                    .toRect();
            surface.fill = Surface::Fill::Wallpaper;
        }
    }
    surface.id = Things + entity.id;
    surface.opacity = entity.shield / 4 % 2 != 0 || entity.health == 0 ? 0.4 : 1;
    return surface;
}

Surface Screen::lookOfGuard(const game::Entity& guard, const game::GameState& gameState) const
{
    const Cell cell = guard.at.cell();
    const int radius = std::min(guard.role->radius / game::one, 32);
    const int facing = qRound(qRadiansToDegrees(std::atan2(guard.heading.y, guard.heading.x)));
    const QRect box = m_toPicture.mapRect(toQt(CellRect::of(cell).grown(radius))).toAlignedRect();
    return painted(
        Looks + guard.id, box, 1000 * std::ssize(gameState.openLocks) + (guard.alarm > 0 ? 500 : facing),
        [=, this, &guard, &gameState](QPainter& painter, const QRect& exposed) {
            BitGrid seen;
            sight::findFieldOfView(gameState.ground->opaque(), cell, radius,
                                   {1.0 * facing, guard.alarm > 0 ? 360.0 : guard.role->cone}, seen);
            painter.setTransform(m_toPicture, true);
            seen.forEachSet(cellsTouching(m_toPicture.inverted().mapRect(QRectF(exposed))), [&](Cell each) {
                painter.fillRect(toQt(CellRect::of(each)),
                                 guard.alarm > 0 ? QColor(255, 40, 40, 40) : QColor(255, 220, 60, 40));
            });
            return Animated();
        });
}

Surface Screen::castOf(const game::GameState& gameState)
{
    Surface cast;
    if (const path::Scenery* scenery = m_stage->mobility.scenery.get()) {
        for (qint64 id = Lifts; const path::Lift& lift : scenery->lifts) {
            const Cell place = lift.placeAt(gameState.tick);
            cast.children.push_back({id++,
                                     {place.x, place.y, lift.width, std::max(2, scenery->cell.height / 4)},
                                     m_lift,
                                     Surface::Fill::Wallpaper});
        }
    }
    for (const auto& [id, part] : m_acting.parts())
        if (part.act.pose == sprite::Pose::Death && !gameState.entity(id) &&
            !m_fogAndLight.hides(part.entity.at.cell()))
            if (const std::optional<Surface> fallen = actorSurface(part, gameState))
                cast.children.push_back(*fallen);
    // Backwards, so that the player is on top.
    for (auto entity = gameState.entities.rbegin(); entity != gameState.entities.rend(); ++entity) {
        if (entity->isHostile && m_fogAndLight.hides(entity->at.cell()))
            continue;
        if (entity->kind == game::Kind::Guard)
            cast.children.insert(cast.children.begin(), lookOfGuard(*entity, gameState));
        if (const std::optional<game::Vec> anchor = entity->anchor) {
            const QLine rope(pixelAt(entity->at), pixelAt(*anchor));
            cast.children.push_back(painted(
                Ropes + entity->id, QRect::span(rope.p1(), rope.p2()), 0,
                [rope](QPainter& painter, const QRect&) {
                    const QPoint way = rope.p2() - rope.p1();
                    for (int i = 0, count = way.manhattanLength() / 3; i < count; ++i)
                        painter.fillRect(QRect(rope.p1() + way * i / count, QSize(2, 2)), QColor(0xE8D8B0));
                    return Animated();
                }));
        }
        cast.children.push_back(thingSurface(*entity, gameState));
    }
    return cast;
}

QImage Screen::lettered(const QString& text)
{
    if (m_texts.size() > 64)
        m_texts.clear();
    if (!m_texts.contains(text))
        m_texts.insert(text, m_font.set(text, std::clamp(m_camera.width() - 32, 32, 300)));
    return m_texts.value(text);
}

Surface Screen::displayOf(const game::GameState& gameState, const QString& notice)
{
    Surface display{.depth = std::numeric_limits<double>::infinity()};
    const QRect view({}, m_camera.size());
    for (int i = 0; i < game::GameState::heroHealth; ++i)
        display.children.push_back(
            {Display + i, {6 + 10 * i, 6, 9, 8}, m_placeholders.heart(i < gameState.player().health)});
    const auto addBox = [&](int place, const QString& text, void (QRect::*move)(const QPoint&),
                            QPoint anchor) {
        if (text.isEmpty())
            return;
        Surface& box = display.children.emplace_back(textBox(Display + place, lettered(text), m_border));
        (box.box.*move)(anchor);
    };
    addBox(10, gameState.score > 0 ? toText(gameState.score) : QString(), &QRect::moveTopRight,
           view.topRight() + QPoint(-4, 4));
    addBox(12, QString::fromStdString(gameState.speech), &QRect::moveBottomLeft,
           view.bottomLeft() + QPoint(8, -8));
    addBox(14, notice, &QRect::moveCenter, QPoint(view.center().x(), view.height() / 5));
    return display;
}

void Screen::show(const Playtest& playtest, bool isRetro, const QString& notice)
{
    const game::GameState& gameState = playtest.gameState();
    const qint64 time = qint64{gameState.tick} * 1000 / game::ticksPerSecond;
    m_renderer.options().time = time;
    m_renderer.options().viewCentre = QRectF(m_camera).center();
    Surface root;
    root.children.push_back({1, m_camera, m_ground, Surface::Fill::Wallpaper});
    for (const Layer& layer : m_renderer.map().layers) {
        root.children.push_back(layerSurface(layer));
        if (layer.id == m_castLayer)
            root.children.push_back(castOf(gameState));
    }
    if (m_castLayer == 0)
        root.children.push_back(castOf(gameState));
    root.children.push_back({.id = 2,
                             .box = m_camera,
                             .image = m_fogAndLight.shadeOf(m_camera, m_stage->isSideView),
                             .blend = QPainter::CompositionMode_Multiply});
    root.children.push_back(displayOf(gameState, notice));
    m_compositor.show(root, {m_camera, isRetro}, time);
}

Status writeRunAsGif(FileBatch& files, const Staged& staged, const Recording& recording,
                     PictureCache& pictures, const QString& path, Progress& progress)
{
    constexpr int ticksPerFrame = 3;
    const QSize size = QSize(staged.map.tileSize.width() * 24, staged.map.tileSize.height() * 15)
                           .boundedTo({960, 600})
                           .expandedTo({192, 120});
    Playtest playtest(staged, recording);
    Screen screen(pictures);
    const int frames = static_cast<int>(recording.buttons.size() + ticksPerFrame - 1) / ticksPerFrame + 1;
    progress.total = frames;
    return writeGifInto(files, path, frames, 1000 * ticksPerFrame / game::ticksPerSecond,
                        [&](int frame) -> Result<QImage> {
                            if (progress.cancel.stop_requested())
                                return cancelled(path);
                            progress.done = frame;
                            playtest.seek(frame * ticksPerFrame);
                            screen.follow(playtest, size);
                            screen.show(playtest);
                            return screen.compositor().frame();
                        });
}

} // namespace tw
