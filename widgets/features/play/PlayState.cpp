#include "widgets/features/play/PlayState.h"

#include "core/analysis/overlays/Marks.h"
#include "core/base/Text.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Labels.h"
#include "widgets/shell/Analysis.h"
#include "widgets/shell/GameSession.h"

#include <QApplication>
#include <QKeyEvent>
#include <QtMath>

namespace tw {
namespace {

game::Buttons buttonFor(int key)
{
    static const QHash<int, game::Buttons> buttons{{Qt::Key_Left, game::Left},  {Qt::Key_Right, game::Right},
                                                   {Qt::Key_Up, game::Up},      {Qt::Key_Down, game::Down},
                                                   {Qt::Key_Space, game::Jump}, {Qt::Key_V, game::Hop},
                                                   {Qt::Key_X, game::Fire},     {Qt::Key_C, game::Hook}};
    return buttons.value(key);
}

} // namespace

PlayState::PlayState(Shell& shell, Workspace& workspace)
    : QObject(&shell), m_shell(shell), m_workspace(workspace)
{
    m_timer.setTimerType(Qt::PreciseTimer);

    connect(&m_timer, &QTimer::timeout, this, &PlayState::catchUp);
    connect(&shell, &Shell::editorChanged, this, &PlayState::stop);
    connect(&shell, &Shell::workspaceChanged, this, [this] {
        if (m_playtest && !m_shell.isShowing(m_workspace)) {
            m_lastWorkspace = nullptr;
            stop();
        }
    });
    connect(&shell, &Shell::mapChanged, this, &PlayState::restage);
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        canvas->addOverlay([this](QPainter& painter, const QRectF&) { paint(painter); });
    });
}

Result<Staged> PlayState::stageCurrentMap(const std::optional<Arrival>& arrival)
{
    const Result<std::shared_ptr<const Level>> level = m_shell.analysis().levelNow();
    return level ? Staged::of(**level, m_shell.pictures(), m_shell.formats().locations(), arrival)
                 : level.problem();
}

void PlayState::playFrom(const std::optional<Arrival>& arrival)
{
    if (Result<Staged> staged = stageCurrentMap(arrival))
        start(std::move(*staged),
              {m_options.seed, m_options.hasCompanion && !(arrival && m_shell.game().document())}, arrival);
    else
        m_shell.notify(staged.problem().cause, true);
}

void PlayState::takeWarp(const MapRole& role)
{
    const std::shared_ptr<const GameCheck> game = m_shell.game().check();
    const Warp* warp = game ? game->graph.warpOf(m_shell.editor()->document().path(), role) : nullptr;
    QSet<QString> keys = m_arrival ? m_arrival->openLocks : QSet<QString>();
    for (const std::string& lock : m_playtest->gameState().openLocks)
        keys.insert(QString::fromStdString(lock));
    if (!warp)
        m_holdUp = Tr::tr("The game is still being read.");
    else if (game->graph.hasKeyFor(warp->lock) && !warp->lock.isEmpty() &&
             !QStringList(keys.values()).contains(warp->lock, Qt::CaseInsensitive))
        m_shell.notify(compose(Tr::tr("It needs the keys for: %1."), warp->lock));
    else if (warp->fault)
        m_holdUp = describeFault(*warp, warp->title) + u'.';
    else if (warp->to == Warp::noMap)
        m_holdUp = compose(Tr::tr("\"%1\" is outside the game's maps."), warp->target);
    else
        m_nextMap = [this, path = game->graph.maps()[warp->to]->path, landing = warp->landing, keys] {
            enterMap(path, landing, keys);
        };
}

void PlayState::enterMap(const QString& path, std::optional<Cell> landing, const QSet<QString>& keys)
{
    Workspace* const before = std::exchange(m_lastWorkspace, nullptr);
    // Keys go on being followed while the map opens.
    m_isTravelling = true;
    stop();
    m_shell.openFile(path);
    if (m_shell.editor() && m_shell.canvas() == m_shell.tabOf(path))
        if (const Result<std::shared_ptr<const Level>> level = m_shell.analysis().levelNow();
            m_shell.check(level))
            playFrom(Arrival{landing ? *landing : likelyStartOf(**level).value_or(Cell()), keys});
    m_lastWorkspace = before;
    m_isTravelling = false;
    if (m_playtest)
        m_shell.notify(compose(Tr::tr("Now in %1."), fileNameOf(path)));
    else
        releaseKeys();
}

void PlayState::releaseKeys()
{
    qApp->removeEventFilter(this);
    m_heldKeys.clear();
}

void PlayState::start(Staged staged, Recording recording, std::optional<Arrival> arrival)
{
    m_arrival = std::move(arrival);
    m_warps = {};
    if (!m_playtest) {
        m_lastWorkspace = &m_shell.chosenWorkspace();
        m_shell.showWorkspace(m_workspace);
        m_canvas = m_shell.canvas();
        m_canvas->setShowsNames(false);
        m_canvas->editor().selectObjects({});
        m_lastZoom = m_canvas->zoom();
        m_lastCentre = m_canvas->visibleArea().center();
        m_canvas->setZoom(std::max(1, qRound(m_canvas->width() / (22.0 * staged.map.tileSize.width()))));
        qApp->installEventFilter(this);
    }
    if (staged.problems.isEmpty() && staged.stage->mobility.scenery)
        m_shell.notify(Tr::tr("Arrows move, Space jumps, V dashes, Down and Space drop through, X fires, "
                              "Escape stops. The mouse still paints."));
    else if (staged.problems.isEmpty() && !staged.stage->isSideView)
        m_shell.notify(Tr::tr(
            "Arrows move, X fires, C throws the hook, Escape stops. To jump, tick \"Seen from the side\"."));
    else if (staged.problems.isEmpty())
        m_shell.notify(Tr::tr("Arrows move, Space jumps, V hops, X fires, C throws the hook, Escape stops. "
                              "The mouse still paints."));
    else
        m_shell.notify(staged.problems.first().text(), true);
    m_playtest = std::make_unique<Playtest>(std::move(staged), std::move(recording));
    m_screen = std::make_unique<Screen>(m_shell.pictures());
    m_holdUp.clear();
    m_canvas->setFocus();
    setPaused(false);
}

void PlayState::stop()
{
    if (!m_playtest)
        return;
    m_timer.stop();
    if (!m_isTravelling)
        releaseKeys();
    m_playtest.reset();
    m_screen.reset();
    if (m_lastWorkspace)
        m_shell.showWorkspace(*m_lastWorkspace);
    if (m_canvas) {
        m_canvas->setShowsNames(true);
        m_canvas->setZoom(m_lastZoom);
        m_canvas->centreOn(m_lastCentre);
    }
    emit changed();
}

void PlayState::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    m_clock.start();
    m_ticksDue = 0;
    m_timer.start(isPaused ? 200 : 4);
    refresh();
    emit changed();
}

void PlayState::seek(int tick)
{
    m_playtest->seek(tick);
    m_holdUp.clear();
    setPaused(true);
}

void PlayState::restage()
{
    if (!m_playtest)
        return;
    Result<Staged> staged = stageCurrentMap(m_arrival);
    m_holdUp = staged ? QString() : staged.problem().cause;
    if (staged)
        m_playtest->restage(std::move(*staged));
    refresh();
    emit changed();
}

double PlayState::coveredHeight() const
{
    constexpr int step = 8;
    int covered = 0;
    while (2 * covered < m_canvas->height() &&
           m_shell.childAt(m_canvas->mapTo(&m_shell, QPoint(step, m_canvas->height() - 1 - covered))) !=
               m_canvas)
        covered += step;
    return covered / m_canvas->zoom();
}

QSize PlayState::viewSize() const
{
    const QSizeF inView = m_canvas->visibleArea().size() - QSizeF(0, coveredHeight());
    return QSize(qCeil(inView.width()), qCeil(inView.height())).boundedTo({1920, 1200}).expandedTo({1, 1});
}

void PlayState::step()
{
    game::Buttons buttons = std::exchange(m_tapped, 0);
    for (const int key : std::as_const(m_heldKeys))
        buttons |= buttonFor(key);
    // A key takes over from a replay, and from the built-in player.
    if (buttons == 0 && m_playtest->isReplaying())
        m_playtest->seek(m_playtest->gameState().tick + 1);
    else if (buttons != 0 || !m_options.playsAlone)
        m_playtest->step(buttons);
    else if (!m_playtest->stepAlone())
        m_holdUp = Tr::tr("The built-in player finds no way to an exit.");
    m_screen->follow(*m_playtest, viewSize());
    if (const std::optional<MapRole> warp = m_warps.warpTaken(*m_playtest, buttons);
        warp && !m_playtest->isReplaying() && !m_options.playsAlone)
        takeWarp(*warp);
    if (!m_playtest->goesOn())
        emit changed();
}

void PlayState::catchUp()
{
    // After a stall the game goes on from where it was; it does not rush.
    const qint64 due = m_clock.elapsed() * game::ticksPerSecond / 1000;
    const qint64 steps = std::min<qint64>(4, due - std::exchange(m_ticksDue, due));
    const auto runs = [this] {
        return !m_isPaused && !m_nextMap && m_holdUp.isEmpty() && m_playtest->goesOn() &&
               !QApplication::activeModalWidget();
    };
    for (int i = 0; i < steps && runs(); ++i)
        step();
    if (steps > 0)
        refresh();
    if (const std::function<void()> travel = std::exchange(m_nextMap, {}))
        travel();
}

QString PlayState::notice() const
{
    if (const std::optional<Problem>& fault = m_playtest->fault())
        return Problem{fileNameOf(fault->file), fault->cause, fault->line}.text();
    const game::GameState& gameState = m_playtest->gameState();
    if (gameState.outcome == game::Outcome::Finished)
        return compose(Tr::tr("Finished in %1. F5 plays again."),
                       clockText(1.0 * gameState.tick / game::ticksPerSecond));
    return gameState.outcome == game::Outcome::Died ? Tr::tr("You died. F5 plays again.") : m_holdUp;
}

void PlayState::refresh()
{
    if (!m_playtest)
        return;
    m_screen->setProgrammedEffects(m_canvas->programmedEffects());
    m_screen->follow(*m_playtest, viewSize());
    m_screen->show(*m_playtest, m_options.isRetro, notice());
    const QRectF camera = m_screen->camera();
    if (const QPointF centre = camera.center() + QPointF(0, coveredHeight() / 2);
        QLineF(m_canvas->visibleArea().center(), centre).length() * m_canvas->zoom() > 0.9)
        m_canvas->centreOn(centre);
    if (m_options.showsQuadtree || m_options.showsMicrotiles)
        m_canvas->update();
    for (const QRect& area : m_screen->compositor().redrawn())
        m_canvas->update(
            m_canvas->pictureToWidget().mapRect(QRectF(area).translated(camera.topLeft())).toAlignedRect());
    emit advanced();
}

void PlayState::paint(QPainter& painter)
{
    if (!m_screen)
        return;
    const QPoint corner = m_screen->camera().topLeft();
    painter.drawImage(corner, m_screen->compositor().frame());
    painter.setPen(screenPen(QColor(0xFF4FD8), 1));
    painter.setBrush(QColor(255, 79, 216, 40));
    if (m_options.showsMicrotiles)
        for (const QRect& area : m_screen->compositor().redrawn())
            painter.drawRect(QRectF(area.translated(corner)));
    painter.setPen(screenPen(QColor(0x5EE6C8), 2));
    painter.setBrush(Qt::NoBrush);
    painter.setTransform(QTransform::fromScale(1.0 / game::one, 1.0 / game::one) *
                             CellSpace(m_playtest->staged().map).toPicture(),
                         true);
    if (!m_options.showsQuadtree)
        return;
    const auto outline = [&](const game::Box& box) {
        painter.drawRect(QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom)));
    };
    std::ranges::for_each(m_playtest->game().quadtree().leaves(), outline);
    for (const game::Entity& entity : m_playtest->gameState().entities)
        outline(entity.box());
}

bool PlayState::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate)
        m_heldKeys.clear();
    const auto* widget = qobject_cast<const QWidget*>(watched);
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !widget || widget->window() != &m_shell)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (type == QEvent::KeyRelease)
        return press.isAutoRepeat() ? m_heldKeys.contains(press.key()) : m_heldKeys.remove(press.key());
    const bool isTyping =
        widget->testAttribute(Qt::WA_InputMethodEnabled) && !widget->inherits("QAbstractItemView");
    if (isTyping || press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        (buttonFor(press.key()) == 0 && press.key() != Qt::Key_Escape))
        return false;
    event->accept();
    if (type == QEvent::KeyPress && press.key() == Qt::Key_Escape) {
        stop();
    } else if (type == QEvent::KeyPress) {
        m_heldKeys.insert(press.key());
        m_tapped |= buttonFor(press.key());
        if (m_playtest && (m_isPaused || !std::exchange(m_holdUp, {}).isEmpty()))
            setPaused(false);
    }
    return true;
}

} // namespace tw
