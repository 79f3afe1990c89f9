/// The Sight workspace and its menu.
#include "core/analysis/overlays/SightTools.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/formats/Pictures.h"
#include "core/map/PropertyReader.h"
#include "widgets/controls/DockContents.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/sight/SightDocks.h"
#include "widgets/features/sight/SightOverlay.h"
#include "widgets/shell/MapWorkspaces.h"

#include <QJsonDocument>

namespace tw {
namespace {

std::vector<Action> sightTools(SightState& state, Workspace& workspace)
{
    Shell& shell = state.shell();
    const auto lend = [&](const std::shared_ptr<Tool>& tool, const QString& id, const QString& text,
                          const QString& keys, const QString& icon, const QString& hint) {
        // Elsewhere V places a template.
        const auto isMeant = shell.whenMap([&shell, &workspace, id](MapEditor& editor) {
            return id != "place-viewer" || &shell.chosenWorkspace() == &workspace || !editor.currentLayer() ||
                   editor.currentLayer()->kind != LayerKind::Objects;
        });
        return lentToolAction(
            shell, workspace, tool,
            {.id = id, .text = text, .keys = keys, .icon = icon, .isEnabled = isMeant, .hint = hint});
    };
    const auto probe = [&state](sight::Point from, sight::Point to) {
        state.view().probe = {from, to};
        if (std::optional<Camera>& camera = state.view().camera;
            camera && state.visibility() && state.visibility()->meaningGrid().area().contains(from.cell()))
            camera = {from, from == to ? camera->angle
                                       : qRadiansToDegrees(std::atan2(to.y - from.y, to.x - from.x))};
        emit state.changed();
    };
    QObject::connect(&shell, &Shell::lentToolChanged, &state, [&state] {
        state.view().probe.reset();
        emit state.changed();
    });
    const auto placing = [](const QString& className, double cone, double radius, const Property& own) {
        Properties properties{
            {"cone", "float", toText(cone)}, {"facing", "float", "0"}, {"radius", "float", toText(radius)}};
        putProperty(properties, own);
        return std::make_shared<ActorTool>(className, properties, QStringList{"viewer", "guard", "light"});
    };
    return {
        lend(std::make_shared<ClickTool>([&state](const Pointer& pointer) { state.pin(pointer); }),
             "pin-preview", Tr::tr("Pin Preview"), "Shift+V", "pin-angle",
             Tr::tr("A click pins a viewer and a right click a light, and another takes it away. The map "
                    "stays as it is.")),
        lend(placing("viewer", 360, Viewer().radius, {"team", "string", "player"}), "place-viewer",
             Tr::tr("Place Viewer"), "V", "person-fill",
             Tr::tr("Click to place a viewer, or drag one. The arrow keys walk it and leave a trail.")),
        lend(placing("guard", 90, Viewer().radius, {"team", "string", "guards"}), "place-guard",
             Tr::tr("Place Guard"), "G", "shield-fill",
             Tr::tr("Click to place a guard, or drag one. Its facing and cone are in the Properties dock.")),
        lend(
            placing("light", 360, Light().radius, {"color", "color", colorText(Light().color)}),
            "place-light", Tr::tr("Place Light"), "Shift+L", "lightbulb",
            Tr::tr("Click to place a light, or drag one. Its colour and radius are in the Properties dock.")),
        lend(std::make_shared<ProbeTool>(probe), "probe", Tr::tr("Probe"), "Shift+R", "bullseye",
             Tr::tr("Drag to see a line of sight, a bullet's hit and, in blue, where a hook can attach. Ctrl "
                    "snaps to centres.")),
    };
}

std::vector<Action> layerSwitches(SightState& state)
{
    const auto show = [&](SightState::Layer layer, const QString& id, const QString& text,
                          const QString& brief, const QString& icon) {
        return Action{.id = id,
                      .text = text,
                      .run = [&state, layer] { state.toggle(layer); },
                      .icon = icon,
                      .isEnabled = [&state] { return state.isActive(); },
                      .isChecked = [&state, layer] { return state.shows(layer); },
                      .hint = brief};
    };
    return {
        show(SightState::Layer::Fog, "fog", Tr::tr("Fog"),
             Tr::tr("What the team chosen in the Teams dock sees and has explored."), "cloud-fog2"),
        show(SightState::Layer::Light, "light", Tr::tr("Light"), Tr::tr("Lights and their shadows."),
             "brightness-high"),
        show(SightState::Layer::Stealth, "stealth", Tr::tr("Stealth"),
             Tr::tr("How lit each cell is and how many guards see it."), "incognito"),
        show(SightState::Layer::MeaningRules, "walls", Tr::tr("Walls"),
             Tr::tr("Tints cells by what they block."), "bricks"),
        {.id = "follow-pointer",
         .text = Tr::tr("Follow Pointer"),
         .run =
             [&state] {
                 state.view().followsPointer = !state.followsPointer();
                 state.analyse();
             },
         .icon = "cursor",
         .isEnabled = [&state] { return state.isActive(); },
         .isChecked = [&state] { return state.isActive() && state.followsPointer(); },
         .hint = Tr::tr("A viewer and a light follow the pointer.")},
    };
}

std::vector<Action> sightExports(SightState& state)
{
    Shell& shell = state.shell();
    const SaveFilter png = pictureFilter();
    const auto hasLights = [&state] {
        return state.isActive() && state.visibility() && !state.visibility()->litAreas().empty();
    };
    const auto sheet = [&state, &shell, png] {
        exportFromMap(
            shell, Tr::tr("Export Fog Sheet"), "-fog", {png},
            [image = state.fogSheet()](const QString& path, Progress&) { return writePicture(image, path); });
    };
    const auto lightMap = [&state, &shell, png] {
        exportFromMap(shell, Tr::tr("Export Light Map"), "-light", {png},
                      [visibility = state.view().visibility, falloff = state.falloff()](const QString& path,
                                                                                        Progress&) {
                          const Result<QImage> image = wholeLightMapOf(*visibility, falloff);
                          return image ? writePicture(*image, path) : image.problem();
                      });
    };
    const auto polygons = [&state, &shell] {
        exportFromMap(shell, Tr::tr("Export Light Polygons"), "-light", {{Tr::tr("JSON"), {"json"}}},
                      [visibility = state.view().visibility](const QString& path, Progress&) {
                          return writeFile(path, QJsonDocument(lightsAsJson(*visibility)).toJson());
                      });
    };
    return {
        {.id = "export-fog-sheet",
         .text = Tr::tr("Export Fog Sheet…"),
         .run = sheet,
         .isEnabled = [&state] { return state.isActive(); }},
        {.id = "export-light-map",
         .text = Tr::tr("Export Light Map…"),
         .run = lightMap,
         .isEnabled = hasLights},
        {.id = "export-light-polygons",
         .text = Tr::tr("Export Light Polygons…"),
         .run = polygons,
         .isEnabled = hasLights},
    };
}

/// The selected viewer and the selected polyline, if there is one of each.
std::optional<std::pair<ObjectId, ObjectId>> viewerAndPath(const MapEditor& editor)
{
    const QList<ObjectId>& ids = editor.selectedObjects();
    for (int i = 0; i < 2 && ids.size() == 2; ++i)
        if (const QString kind = classOf(editor.map(), *editor.map().object(ids[i]));
            (kind == "viewer" || kind == "guard") &&
            editor.map().effective(*editor.map().object(ids[1 - i])).shape == Shape::Polyline)
            return std::pair(ids[i], ids[1 - i]);
    return std::nullopt;
}

std::vector<Action> fogActions(SightState& state)
{
    Shell& shell = state.shell();
    const auto hasViewers = [&state] {
        return state.isActive() && state.visibility() && !state.visibility()->sights().empty();
    };
    const auto walk = [](MapEditor& editor) {
        editor.document().change(Tr::tr("Walk Along Polyline"), [ids = *viewerAndPath(editor)](Map& map) {
            repairIds(map, {ids.second});
            putProperty(map.object(ids.first)->properties, {"path", "object", toText(ids.second)});
        });
    };
    const auto forget = [&state] {
        state.view().previews.trails.clear();
        state.analyse();
    };
    const auto chooseSheet = [&shell](MapEditor& editor) {
        const QString path =
            askWhatToOpen(shell, Tr::tr("Fog Sheet"), fileFilter(Tr::tr("Images"), pictureExtensions()));
        shell.pictures().forget(path);
        if (!path.isEmpty())
            editor.document().change(Tr::tr("Use Fog Sheet"), [&](Map& map) {
                putProperty(map.properties, {"fog_sheet", "file", path});
            });
    };
    const auto bake = [&state, &shell](MapEditor& editor) {
        QDir().mkpath(lenderFolder() + "/baked");
        shell.check(editor.document().tryChange(Tr::tr("Bake Fog"), [&](Map& map) {
            return bakeFog(map, *state.visibility(), state.team(), state.fogSheet(),
                           lenderFolder() + "/baked");
        }));
    };
    return {
        {.id = "walk-viewer-along-polyline",
         .text = Tr::tr("Walk Viewer Along Polyline"),
         .run = shell.onMap(walk),
         .isEnabled = shell.whenMap([](MapEditor& editor) { return viewerAndPath(editor).has_value(); }),
         .hint = Tr::tr("Select a viewer and a polyline first.")},
        {.id = "forget-walked-trails",
         .text = Tr::tr("Forget Walked Trails"),
         .run = forget,
         .isEnabled = hasViewers},
        {.id = "use-own-fog-sheet",
         .text = Tr::tr("Use Own Fog Sheet…"),
         .run = shell.onMap(chooseSheet),
         .isEnabled = [&state] { return state.isActive(); }},
        {.id = "bake-fog-into-a-layer",
         .text = Tr::tr("Bake Fog into a Layer"),
         .run = shell.onMap(bake),
         .isEnabled = hasViewers},
    };
}

} // namespace

void installSight(Shell& shell)
{
    Workspace& paint = shell.paintWorkspace();
    Workspace& workspace = shell.addMapWorkspace("sight", Tr::tr("Sight"));
    shell.tieMenuTo(Menu::Sight, workspace);
    SightState& state = *new SightState(shell, workspace);
    QObject::connect(&shell, &Shell::mapAdded, &state,
                     [&state](MapCanvas* canvas) { addSightOverlay(state, *canvas); });
    QObject::connect(&state, &SightState::changed, &shell, [&shell] { shell.actions().refresh(); });

    workspace.addDock(makeDock("sight", Tr::tr("Sight"), makeSightPanel(state)), Qt::LeftDockWidgetArea, 3);
    workspace.addDockBehindLast(makeDock("rules", Tr::tr("Rules"), makeRulesPanel(state)));
    workspace.addDock(makeDock("teams", Tr::tr("Teams"), makeTeamViews(state)), Qt::LeftDockWidgetArea, 2);
    workspace.addDock(paint.shareDock("properties"), Qt::LeftDockWidgetArea, 4);
    workspace.addDock(makeDock("first-person", Tr::tr("First Person"), makeFirstPersonPanel(state)),
                      Qt::RightDockWidgetArea, 3);
    workspace.addDock(paint.shareDock("layers"), Qt::RightDockWidgetArea, 3);
    workspace.addDock(paint.shareDock("tilesets"), Qt::RightDockWidgetArea, 3);

    QToolBar& bar = workspace.toolBar();
    bar.addActions(paintingActions(shell));
    bar.addSeparator();
    bar.addActions(shell.actions().add(Menu::Sight, sightTools(state, workspace)));
    bar.addSeparator();
    const QList<QAction*> switches = shell.actions().add(Menu::Sight, layerSwitches(state), Tr::tr("Show"));
    bar.addActions(switches);
    labelButtons(bar, switches.mid(0, 4));
    // In a map that has nothing of ours, the user has come to look, and a click must not paint.
    QObject::connect(&shell, &Shell::workspaceChanged, &state, [&state, &shell] {
        if (!state.isActive())
            return;
        if (const Actors own = Actors::of(shell.editor()->map(), shell.pictures());
            own.viewers.empty() && own.lights.empty())
            shell.actions().withId("pin-preview")->trigger();
    });
    shell.actions().add(Menu::Sight, fogActions(state));
    shell.actions().add(Menu::Sight, sightExports(state));
}

} // namespace tw
