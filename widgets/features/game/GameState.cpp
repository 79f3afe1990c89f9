#include "widgets/features/game/GameState.h"

#include "core/analysis/overlays/MeaningPicture.h"
#include "core/analysis/warps/WarpEdits.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Labels.h"
#include "widgets/shell/Analysis.h"

#include <QPainter>

namespace tw {

QString titleOf(RuleKind kind)
{
    return QStringList{Tr::tr("Wall"),          Tr::tr("Water"),  Tr::tr("Cover"),
                       Tr::tr("Open ground"),   Tr::tr("Floor"),  Tr::tr("Sides"),
                       Tr::tr("Fence"),         Tr::tr("Gate"),   Tr::tr("One-way platform"),
                       Tr::tr("Slope"),         Tr::tr("Ladder"), Tr::tr("Hazard"),
                       Tr::tr("Lift"),          Tr::tr("Spring"), Tr::tr("Liquid"),
                       Tr::tr("Entrance"),      Tr::tr("Warp"),   Tr::tr("Exit"),
                       Tr::tr("Key to a lock"), Tr::tr("Pickup"), Tr::tr("Viewer"),
                       Tr::tr("Guard"),         Tr::tr("Light"),  Tr::tr("Enemy"),
                       Tr::tr("Sound")}
        .at(static_cast<int>(kind));
}

GameState::GameState(Shell& shell, Workspace& workspace)
    : QObject(&workspace), m_shell(shell), m_workspace(workspace)
{
    // Each of these may open another tab, which must not happen inside this one's event.
    const auto later = [this](const std::function<void()>& run) { QTimer::singleShot(0, this, run); };
    m_tool = std::make_shared<WarpTool>(WarpTool::Host{
        .marks = [this] { return m_marks; },
        .showMenu = [this](const Pointer& pointer) { showMenu(pointer); },
        .goToLanding =
            [this, later](const Warp& warp) {
                later([this, game = m_marks->game(), warp] { m_shell.game().showLanding(*game, warp); });
            },
        .goToWarp =
            [this, later](const Warp& warp) {
                later([this, from = m_marks->game()->graph.maps()[warp.from], warp] {
                    m_shell.game().showPlace(from->path, warp.cell, from->roles[warp.role].object);
                });
            },
        .moveLanding = [this, later](Cell from,
                                     Cell to) { later([this, from, to] { moveLanding(from, to); }); }});
    connect(&shell, &Shell::editorChanged, this, [this] {
        m_level.reset();
        m_marks.reset();
    });
    connect(&shell, &Shell::workspaceChanged, this, &GameState::analyse);
    connect(&shell, &Shell::mapChanged, this, &GameState::analyse);
    connect(&shell.game(), &GameSession::checked, this, &GameState::showMarks);
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        canvas->addOverlay([this](QPainter& painter, const QRectF& exposed) { paint(painter, exposed); });
        connect(canvas, &MapCanvas::pointerMoved, this, &GameState::explainPointer);
    });
}

QString GameState::toolHint()
{
    return Tr::tr("Right-click a thing to say what it is. Ctrl+click follows a warp, and a round landing can "
                  "be dragged.");
}

RuleMaker GameState::ruleMaker() const
{
    const GameSession& game = m_shell.game();
    return {*game.document()->value(), game.check() ? game.check()->graph.maps() : QList<SharedSummary>()};
}

void GameState::analyse()
{
    if (!isActive())
        return m_shell.analysis().withdraw(*this);
    m_shell.analysis().request(
        *this,
        [this](const Analysis::Snapshot& snapshot, PictureCache&, const Cancel&) -> std::function<void()> {
            return [this, level = snapshot.level] {
                m_level = level;
                showMarks();
            };
        });
}

void GameState::showMarks()
{
    m_marks = m_level ? std::make_shared<const WarpMarks>(m_level, m_shell.game().check()) : nullptr;
    if (isActive())
        m_shell.canvas()->update();
}

void GameState::paint(QPainter& painter, const QRectF& exposed) const
{
    if (!isActive() || !m_marks)
        return;
    const CellSpace& space = m_level->meaningGrid().space();
    painter.save();
    painter.setTransform(space.toPicture(), true);
    drawMeanings(painter, m_level->meaningGrid(), space.cellsInPicture(exposed));
    painter.restore();
    m_marks->draw(painter, exposed);
    if (const std::optional<Cell> cell = m_tool->dragged())
        WarpMarks::drawLanding(painter, space.projection(), *cell,
                               m_level->meaningGrid().blocksMove().isSolid(*cell) ? QColor(0xFF3B3B)
                                                                                  : QColor(0x5CF08A));
}

void GameState::explainPointer()
{
    if (!isActive() || !m_marks || m_shell.lentTool().tool != m_tool.get())
        return;
    if (m_tool->dragged())
        m_shell.canvas()->update();
    const std::optional<Pointer> pointer = m_shell.canvas()->pointer();
    const Cell cell =
        m_level->meaningGrid().space().projection().cellAt(pointer.value_or(Pointer()).position);
    const QString marked = pointer ? m_marks->describe(cell) : QString();
    const bool isOnMap = pointer && m_level->meaningGrid().area().contains(cell);
    m_shell.setHint(printable(isOnMap            ? (marked + u' ' + explainCell(*m_level, cell)).trimmed()
                              : marked.isEmpty() ? toolHint()
                                                 : marked),
                    true);
}

void GameState::showMenu(const Pointer& pointer)
{
    auto* menu = new QMenu(&m_shell);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Map& map = m_shell.editor()->map();
    const Cell cell = m_shell.editor()->geometry().projection().cellAt(pointer.position);
    if (m_shell.game().document() && map.profile) {
        for (const Pointed& thing : thingsAt(map, m_shell.pictures(), pointer.position, pointer.unit)) {
            QMenu* kinds = menu->addMenu(plainMenuText(thing.title));
            kinds
                ->addAction(thing.example.isLayer() ? Tr::tr("All on this layer is:")
                                                    : Tr::tr("Things like this are:"))
                ->setEnabled(false);
            const auto offer = [&](QMenu* into, std::initializer_list<RuleKind> some) {
                for (const RuleKind kind : some)
                    into->addAction(titleOf(kind), this,
                                    [this, example = thing.example, kind] { addRule(example, kind); });
            };
            using enum RuleKind;
            offer(kinds, {Wall, Water, Cover, Open, Floor, Sides, Fence, Gate});
            kinds->addSeparator();
            offer(kinds, {Warp, Entrance, Exit, Key, Pickup});
            offer(kinds->addMenu(Tr::tr("In a Side View")),
                  {OneWay, Slope, Ladder, Hazard, Lift, Spring, Liquid});
            offer(kinds->addMenu(Tr::tr("Actors")), {Viewer, Guard, Light, Enemy, Sound});
        }
        menu->addSeparator();
        menu->addAction(Tr::tr("The Game Starts Here"), this,
                        [this, cell, name = map.profile->game->nameOf(map.profile->mapPath, map)] {
                            m_shell.check(m_shell.game().document()->change(
                                Tr::tr("The Game Starts Here"), [&](QJsonObject& json) {
                                    json["start"] = compose("%1,%2,%3", name, cell.x, cell.y);
                                }));
                        });
    } else {
        menu->addAction(m_shell.actions().withId("set-up-this-game"));
    }
    menu->addAction(Tr::tr("Play from Here"), this, [this, cell] { emit m_shell.game().playWanted(cell); });
    MapCanvas& canvas = *m_shell.canvas();
    menu->popup(canvas.mapToGlobal(canvas.pictureToWidget().map(pointer.position).toPoint()));
}

void GameState::addRule(const Example& example, RuleKind kind)
{
    const RuleMaker maker = ruleMaker();
    const auto add = [&](QJsonObject& json) {
        QJsonArray rules = json.value("rules").toArray();
        rules.append(maker.ruleLike(example, kind));
        json["rules"] = rules;
        if (const QString naming = maker.namingFor(example);
            kind == RuleKind::Warp && naming != json.value("map_name").toString("file"))
            json["map_name"] = naming;
    };
    if (m_shell.check(m_shell.game().document()->change(Tr::tr("Add Rule"), add)))
        emit ruleAdded(example);
}

void GameState::moveLanding(Cell from, Cell to)
{
    const std::shared_ptr<const WarpMarks> marks = m_marks;
    MapCanvas* here = m_shell.canvas();
    if (!marks || !here)
        return;
    const MapGrid target = here->editor().map();
    QStringList changed;
    Status status = Done{};
    for (const Warp* warp : marks->landingAt(from)) {
        const MapSummary& source = *marks->game()->graph.maps()[warp->from];
        if (!m_shell.tabOf(source.path))
            m_shell.openFile(source.path);
        auto* document = qobject_cast<MapDocument*>(m_shell.store()->find(source.path));
        if (!document)
            continue;
        const Status moved = document->tryChange(Tr::tr("Move Landing"), [&](Map& map) -> Status {
            const QList<MapRole> roles = MapRoles::of(map, m_shell.pictures()).roles;
            const auto role = std::ranges::find_if(
                roles, [&](const MapRole& each) { return each.isSameAs(source.roles[warp->role]); });
            return role == roles.end() ? Problem{source.path, Tr::tr("has changed meanwhile")}
                                       : tw::moveLanding(map, *role, target, to);
        });
        if (!moved)
            status = moved;
        else if (!changed.contains(document->title()))
            changed.append(document->title());
    }
    m_shell.showTab(*here);
    if (m_shell.check(status) && !changed.isEmpty())
        m_shell.notify(compose(Tr::tr("The landing is now %1,%2. That changed %3: Save All keeps it, and "
                                      "Undo in that tab takes it back."),
                               to.x, to.y, changed.join(", ")));
}

} // namespace tw
