/// The Paths workspace and its menu.
#include "core/analysis/overlays/PathPicture.h"
#include "core/analysis/overlays/RouteTool.h"
#include "core/analysis/overlays/SightTools.h"
#include "widgets/controls/DockContents.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/paths/PathsState.h"
#include "widgets/shell/MapWorkspaces.h"

#include <QDir>
#include <QPainter>

namespace tw {
namespace {

void addStudyOverlay(PathsState& state, MapCanvas& canvas)
{
    QObject::connect(&state, &PathsState::changed, &canvas, qOverload<>(&QWidget::update));
    QObject::connect(&canvas, &MapCanvas::pointerMoved, &state, [&state, &canvas] {
        if (const std::optional<Pointer> pointer = canvas.pointer(); state.isActive())
            state.followPointer(
                pointer ? std::optional(canvas.editor().geometry().projection().cellAt(pointer->position))
                        : std::nullopt);
    });
    canvas.addOverlay([&state](QPainter& painter, const QRectF& exposed) {
        if (!state.isActive() || !state.report() || !state.report()->level)
            return;
        const CellSpace& space = state.report()->level->meaningGrid().space();
        painter.setTransform(space.toPicture(), true);
        drawPathReport(painter, *state.report(), space.cellsInPicture(exposed));
    });
}

std::vector<Action> pathTools(PathsState& state, Workspace& workspace)
{
    Shell& shell = state.shell();
    const auto current = [&state] {
        const PathRequest& asked = state.request();
        const PathReport* report = state.report().get();
        return RouteTool::Ends{asked.from || !report ? asked.from : report->from,
                               !asked.goals.isEmpty() || !report || report->followsPointer ? asked.goals
                                                                                           : report->goals};
    };
    // An end that was not moved goes on following its object.
    const auto report = [&state, current](const RouteTool::Ends& ends) {
        state.change([&, shown = current()](PathRequest& request) {
            request.from = request.from || ends.from != shown.from ? ends.from : std::nullopt;
            request.goals =
                !request.goals.isEmpty() || ends.goals != shown.goals ? ends.goals : QList<Cell>();
        });
    };
    std::vector<Action> actions{
        lentToolAction(shell, workspace, std::make_shared<RouteTool>(current, report),
                       {.id = "route",
                        .text = Tr::tr("Route"),
                        .keys = "Shift+G",
                        .icon = "signpost-split",
                        .hint = Tr::tr("Drag the start or the goal. A click moves the start and a right "
                                       "click the goal; with Shift it adds one.")})};
    const Properties charge{{"falloff", "float", "1"}, {"radius", "float", "12"}, {"strength", "float", "1"}};
    const Properties lock{{"lock", "string", "gold"}};
    for (const auto& [name, id, text, properties] :
         std::vector<std::tuple<QString, QString, QString, Properties>>{
             {"start", "place-start", Tr::tr("Place Start"), {}},
             {"exit", "place-exit", Tr::tr("Place Exit"), {}},
             {"pickup", "place-pickup", Tr::tr("Place Pickup"), {}},
             {"key", "place-key", Tr::tr("Place Key"), lock},
             {"door", "place-door", Tr::tr("Place Door"), lock},
             {"attractor", "place-attractor", Tr::tr("Place Attractor"), charge},
             {"repeller", "place-repeller", Tr::tr("Place Repeller"), charge},
             {"unit", "place-test-unit", Tr::tr("Place Test Unit"), {}}})
        actions.push_back(placingAction(shell, workspace, id, text, name, properties,
                                        allNames<Marker::Kind>(), classesFor));
    return actions;
}

void exportField(PathsState& state)
{
    Shell& shell = state.shell();
    exportFromMap(shell, Tr::tr("Export Field"), "-field", {pictureFilter(), {Tr::tr("CSV"), {"csv"}}},
                  [report = state.report()](const QString& path, Progress&) {
                      return writeField(report->field, path);
                  });
}

} // namespace

void installPaths(Shell& shell)
{
    Workspace& paint = shell.paintWorkspace();
    Workspace& workspace = shell.addMapWorkspace("paths", Tr::tr("Paths"));
    shell.tieMenuTo(Menu::Paths, workspace);
    PathsState& state = *new PathsState(shell, workspace);
    QObject::connect(&shell, &Shell::mapAdded, &state,
                     [&state](MapCanvas* canvas) { addStudyOverlay(state, *canvas); });
    QObject::connect(&state, &PathsState::changed, &shell, [&shell] { shell.actions().refresh(); });

    workspace.addDock(makeDock("paths", Tr::tr("Paths"), makePathsPanel(state)), Qt::LeftDockWidgetArea, 9);
    workspace.addDock(paint.shareDock("properties"), Qt::LeftDockWidgetArea, 2);
    workspace.addDock(paint.shareDock("layers"), Qt::RightDockWidgetArea, 2);
    workspace.addDock(paint.shareDock("tilesets"), Qt::RightDockWidgetArea, 3);

    const QList<QAction*> tools = shell.actions().add(Menu::Paths, pathTools(state, workspace));
    QToolBar& bar = workspace.toolBar();
    bar.addActions(paintingActions(shell));
    bar.addSeparator();
    bar.addActions(tools.mid(0, 4));
    labelButtons(bar, tools.mid(0, 1));
    // In a map that has no start of ours, the user has come to look, and a click must not paint.
    QObject::connect(&shell, &Shell::workspaceChanged, &state, [&state, &shell, route = tools.first()] {
        if (state.isActive() && !hasMarker(shell.editor()->map(), Marker::Kind::Start))
            route->trigger();
    });
    const auto forget = [&state] {
        state.change([](PathRequest& request) {
            request.from.reset();
            request.goals.clear();
        });
    };
    shell.actions().add(
        Menu::Paths,
        {
            {.id = "route-from-start-to-exit",
             .text = Tr::tr("Route from Start to Exit"),
             .run = forget,
             .isEnabled =
                 [&state] {
                     return state.isActive() && (state.request().from || !state.request().goals.isEmpty());
                 }},
            {.id = "replay-the-way",
             .text = Tr::tr("Replay the Way"),
             .run = [&state] { state.replay(0); },
             .keys = "Ctrl+Shift+F5",
             .isEnabled = [&state] { return state.isActive() && state.way(); }},
            {.id = "export-field",
             .text = Tr::tr("Export Field…"),
             .run = [&state] { exportField(state); },
             .isEnabled =
                 [&state] {
                     return state.isActive() && state.report() && !state.report()->field.values.empty();
                 }},
        });
}

} // namespace tw
