/// The Play workspace and its menu.
#include "core/analysis/overlays/SightTools.h"
#include "core/playtest/Trials.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/play/OwnEffects.h"
#include "widgets/features/play/PlayPanels.h"
#include "widgets/features/play/PlaySounds.h"
#include "widgets/features/play/PlayStart.h"
#include "widgets/shell/GameSession.h"
#include "widgets/shell/MapWorkspaces.h"

#include <QDir>
#include <QFileInfo>

namespace tw {
namespace {

/// Nothing when it cannot be played; the user has then been told why.
std::optional<Staged> stageOrExplain(PlayState& state)
{
    Shell& shell = state.shell();
    finishTyping();
    if (!hasMarker(shell.editor()->map(), Marker::Kind::Start)) {
        if (ask(shell, Tr::tr("This level has no start."),
                Tr::tr("The player begins at an object of the class \"start\"."),
                {Tr::tr("Place a Start"), Tr::tr("Cancel")}) == 0)
            shell.actions().withId("place-start")->trigger();
        return std::nullopt;
    }
    Result<Staged> staged = state.stageCurrentMap();
    if (!staged)
        shell.notify(staged.problem().cause, true);
    return staged ? std::optional(std::move(*staged)) : std::nullopt;
}

void saveRun(PlayState& state, const QString& title, const SaveFilter& filter)
{
    Shell& shell = state.shell();
    state.setPaused(true);
    const Staged staged = state.playtest()->staged();
    const Recording recording = state.playtest()->recording();
    const QString mapName = shell.editor()->document().title();
    const auto write = [&, pictures = shell.pictures()](const QString& path, Progress& progress) mutable {
        if (filter.extensions.first() == recordingExtension)
            return writeFile(path, recording.bytesFor(staged, mapName));
        return writeFiles([&](FileBatch& files) {
            return writeRunAsGif(files, staged, recording, pictures, path, progress);
        });
    };
    exportFromMap(shell, title, {}, {filter}, write);
}

void replay(PlayState& state, const QString& path)
{
    Shell& shell = state.shell();
    if (!shell.editor())
        return shell.reportUnopened({path, Tr::tr("is a recording; open its map first")});
    const Result<Staged> staged = state.stageCurrentMap();
    if (!staged)
        return shell.reportUnopened(staged.problem());
    const Result<SourceFile> file = readFile(path);
    if (!file)
        return shell.reportUnopened(file.problem());
    const Result<Recording> recording = Recording::read(*file, *staged);
    if (!recording)
        return shell.reportUnopened(recording.problem());
    state.start(*staged, *recording);
}

Action heatMapAction(PlayState& state)
{
    Shell& shell = state.shell();
    const auto trials = std::make_shared<std::optional<Trials>>();
    const auto show = [&shell, trials](std::optional<Trials> shown) {
        if (std::exchange(*trials, std::move(shown)).has_value() != trials->has_value() && shell.canvas()) {
            shell.canvas()->update();
            shell.actions().refresh();
        }
    };
    for (const auto signal : {&Shell::editorChanged, &Shell::workspaceChanged})
        QObject::connect(&shell, signal, &state, [show] { show({}); });
    QObject::connect(&shell, &Shell::mapChanged, &state, [show] { show({}); });
    QObject::connect(&shell, &Shell::mapAdded, &state, [trials, &state](MapCanvas* canvas) {
        canvas->addOverlay([trials, canvas, &state](QPainter& painter, const QRectF& exposed) {
            if (!*trials || state.playtest())
                return;
            const CellSpace space(canvas->editor().map());
            painter.setTransform(space.toPicture(), true);
            (*trials)->draw(painter, cellsTouching(space.toCells().mapRect(exposed)));
        });
    });
    const auto run = [&state, &shell, trials, show] {
        const std::optional<Staged> staged = *trials ? std::nullopt : stageOrExplain(state);
        if (!staged)
            return show({});
        state.stop();
        const Recording first{state.options().seed, state.options().hasCompanion};
        const Result<Trials> result =
            waitWithProgress(shell, Tr::tr("Playing 100 runs"), [&](Progress& progress) {
                return Trials::of(*staged, first, 100, 600 * game::ticksPerSecond, progress);
            });
        show(result ? std::optional(*result) : std::nullopt);
        shell.notify(result ? result->summary() : result.problem().text(), !result);
    };
    return {
        .id = "heat-map",
        .text = Tr::tr("Heat Map"),
        .run = run,
        .icon = "bullseye",
        .isEnabled = shell.hasMap(),
        .isChecked = [trials] { return trials->has_value(); },
        .hint = Tr::tr(
            "The built-in player plays 100 seeds. Yellow is where most runs went, and red dots are deaths.")};
}

std::vector<Action> otherStarts(PlayState& state)
{
    return {{.id = "play-from-pointer",
             .text = Tr::tr("Play from Pointer"),
             .run = [&state] { playFromPointer(state); },
             .keys = "Ctrl+F5",
             .isEnabled = state.shell().hasMap()},
            {.id = "play-from-entrance",
             .text = Tr::tr("Play from Entrance…"),
             .run = [&state] { chooseEntrance(state); },
             .isEnabled = state.shell().hasMap()}};
}

std::vector<Action> placingTools(Shell& shell, Workspace& workspace)
{
    const Properties abilities{{"health", "int", "3"},
                               {"movement", "string", "walk"},
                               {"speed", "int", "2"},
                               {"weapon", "string", "claws"}};
    const QStringList movable{"enemy", "trigger"};
    return {
        placingAction(shell, workspace, "place-enemy", Tr::tr("Place Enemy"), "enemy", abilities, movable),
        placingAction(shell, workspace, "place-trigger", Tr::tr("Place Trigger"), "trigger",
                      {{"script", "string", "say(\"Hello!\");"}}, movable)};
}

} // namespace

void installPlay(Shell& shell)
{
    Workspace& paint = shell.paintWorkspace();
    Workspace& workspace = shell.addMapWorkspace("play", Tr::tr("Play"));
    shell.tieMenuTo(Menu::Play, workspace);
    PlayState& state = *new PlayState(shell, workspace);
    addPlaySounds(state);
    QObject::connect(&shell.game(), &GameSession::playWanted, &state,
                     [&state](Cell cell) { state.playFrom(Arrival{cell}); });
    QObject::connect(&shell.game(), &GameSession::replayWanted, &state,
                     [&state](Cell cell, const QSet<QString>& held, const path::Way& way, int leg) {
                         replayWay(state, {cell, held}, way, leg);
                     });
    QObject::connect(&state, &PlayState::changed, &shell, [&shell] { shell.actions().refresh(); });
    const auto isPlaying = [&state] { return state.playtest() != nullptr; };
    const auto isRecording = [&state] { return state.playtest() && state.playtest()->isRecording(); };
    const SaveFilter recordings{Tr::tr("Recordings"), {recordingExtension}};
    const auto open = [&state, &shell, recordings] {
        if (const QString path = askWhatToOpen(shell, Tr::tr("Open Recording"),
                                               fileFilter(recordings.name, recordings.extensions));
            !path.isEmpty())
            replay(state, path);
    };
    shell.addOpener([&state](const QString& path) {
        const bool isOurs = extensionOf(path) == recordingExtension;
        if (isOurs)
            replay(state, path);
        return isOurs;
    });
    const QList<QAction*> transport = shell.actions().add(
        Menu::Play, {
                        {.id = "play-level",
                         .text = Tr::tr("Play Level"),
                         .run = [&state] { playLevel(state); },
                         .keys = "F5",
                         .icon = "controller",
                         .isEnabled = [&shell] { return shell.editor() != nullptr; }},
                        {.id = "pause-game",
                         .text = Tr::tr("Pause Game"),
                         .run = [&state] { state.setPaused(!state.isPaused()); },
                         .keys = "F6",
                         .icon = "pause-fill",
                         .isEnabled = isPlaying,
                         .isChecked = [&state] { return state.playtest() && state.isPaused(); }},
                        {.id = "stop-game",
                         .text = Tr::tr("Stop Game"),
                         .run = [&state] { state.stop(); },
                         .keys = "Shift+F5",
                         .icon = "stop-fill",
                         .isEnabled = isPlaying},
                        heatMapAction(state),
                        programmedEffectsAction(shell),
                    });
    shell.actions().add(Menu::Play, otherStarts(state));
    const QList<QAction*> files = shell.actions().add(
        Menu::Play,
        {
            {.id = "save-recording",
             .text = Tr::tr("Save Recording…"),
             .run = [&state, recordings] { saveRun(state, Tr::tr("Save Recording"), recordings); },
             // A recording is replayed from the map's start.
             .isEnabled = [&state, isRecording] { return isRecording() && !state.arrival(); }},
            {.id = "export-gif",
             .text = Tr::tr("Export GIF…"),
             .run =
                 [&state] {
                     saveRun(state, Tr::tr("Export GIF"), {Tr::tr("Animated GIF"), {"gif"}});
                 },
             .isEnabled = isRecording},
            {.id = "open-recording",
             .text = Tr::tr("Open Recording…"),
             .run = open,
             .isEnabled = shell.hasMap()},
        });
    const QList<QAction*> tools = shell.actions().add(Menu::Play, placingTools(shell, workspace));
    workspace.addDock(makeDock("playtest", Tr::tr("Playtest"), makePlayPanel(state, files.mid(0, 2))),
                      Qt::LeftDockWidgetArea, 7);
    workspace.addDock(makeDock("companion", Tr::tr("Companion"), makeBlackboardPanel(state)),
                      Qt::LeftDockWidgetArea, 4);
    workspace.addDock(paint.shareDock("layers"), Qt::RightDockWidgetArea, 2);
    workspace.addDockBehindLast(paint.shareDock("properties"));
    workspace.addDock(paint.shareDock("tilesets"), Qt::RightDockWidgetArea, 3);
    QToolBar& bar = workspace.toolBar();
    for (const QList<QAction*>& group : {paintingActions(shell), transport, tools}) {
        bar.addActions(group);
        bar.addSeparator();
    }
    labelButtons(bar, transport.mid(0, 1));
}

} // namespace tw
