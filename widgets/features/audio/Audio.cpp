/// The Audio workspace: its menu, and opening, saving and exporting the mix.
#include "core/audio/ClipEdits.h"
#include "core/audio/Export.h"
#include "core/audio/MixFile.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"
#include "widgets/features/audio/Timeline.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QLocale>
#include <QMenu>

#include <cmath>

namespace tw {
namespace {

class MixFiles : public QObject {
public:
    MixFiles(Studio& studio, Workspace& workspace)
        : QObject(&studio), m_studio(studio), m_shell(studio.shell()), m_workspace(workspace),
          m_document(studio.document())
    {
        m_shell.addDocumentView(workspace, [this] { return &m_document; });
        m_shell.addOpener([this](const QString& path) { return open(path); });
        m_shell.addRestorer({MixDocument::kind,
                             [this](const UnsavedWork& work) { return show(work.file, false); },
                             &m_document});
        connect(&m_shell, &Shell::soundsOffered, this, [this](const QStringList& locations) {
            m_shell.showWorkspace(m_workspace);
            m_studio.addSounds(locations);
        });
    }

    QString title() const { return m_document.title() + (m_document.isModified() ? " •" : ""); }

    void startOver()
    {
        if (!mayDiscard(m_shell, m_document))
            return;
        m_document.reset({}, {}, true);
        m_studio.seek(0);
    }

    void chooseAndOpen()
    {
        open(askWhatToOpen(m_shell, Tr::tr("Open"), fileFilter(Tr::tr("Mixes"), {mixExtension})));
    }

    void exportSound(bool isOneLoop)
    {
        const QString name = m_document.proposedName();
        double loudness = 0;
        const auto write = [&, mix = m_studio.mix(),
                            stems = m_studio.document().stems()](const QString& path, Progress& progress) {
            const Result<Exported> exported = exportMix(mix, stems, path, isOneLoop, progress);
            loudness = exported ? exported->loudness : 0;
            return exported ? Status(Done{}) : exported.problem();
        };
        const QString path =
            exportFile(m_shell, Tr::tr("Export"), name,
                       {{"WAV", {"wav"}}, {"Ogg Vorbis", {"ogg"}}, {"FLAC", {"flac"}}}, write);
        if (path.isEmpty())
            return;
        // A sound under 0.4 seconds has no loudness.
        const QString done = std::isfinite(loudness)
                                 ? compose(Tr::tr("Exported %1, at %2 LUFS"), fileNameOf(path),
                                           QLocale().toString(loudness, 'f', 1))
                                 : compose(Tr::tr("Exported %1"), fileNameOf(path));
        m_shell.notify(isOneLoop ? done
                                 : done + ". " +
                                       (m_studio.mix().loops ? Tr::tr("It carries its loop.")
                                                             : Tr::tr("It plays once.")));
    }

private:
    /// A sound goes into the mix while that is in view.
    bool open(const QString& path)
    {
        if (extensionOf(path) == mixExtension) {
            const Result<SourceFile> file = m_shell.formats().locations().readFile(path);
            if (const Status shown = file ? show(*file, true) : file.problem(); !shown)
                m_shell.reportUnopened(shown.problem());
            return true;
        }
        const bool isSound = m_shell.isShowing(m_workspace) &&
                             QStringList{"ogg", "oga", "wav", "flac", "aiff", "mp3", "opus", "xnb"}.contains(
                                 extensionOf(path));
        if (isSound)
            m_studio.addSounds({path});
        return isSound;
    }

    Status show(const SourceFile& file, bool isSaved)
    {
        const Result<Mix> mix = readMix(file);
        if (!mix || !mayDiscard(m_shell, m_document))
            return mix ? cancelled(file.path) : mix.problem();
        Stems stems;
        waitUntilDone(m_shell, Tr::tr("Opening sounds"),
                      [&](Progress&) { openStems(m_shell.formats(), *mix, stems); });
        m_document.reset(file, *mix, isSaved, stems);
        if (isSaved && !file.path.isEmpty())
            m_shell.addRecentFile(file.path);
        m_studio.seek(0);
        m_shell.showWorkspace(m_workspace);
        for (const Track& track : mix->tracks)
            if (m_studio.document().faultOf(track))
                m_studio.select(track.id);
        return Done{};
    }

    Studio& m_studio;
    Shell& m_shell;
    Workspace& m_workspace;
    MixDocument& m_document;
};

/// A field of numbers would keep Space for itself. Names still take it.
class SpaceForPlaying : public QObject {
public:
    explicit SpaceForPlaying(Workspace& workspace) : QObject(&workspace)
    {
        connect(qApp, &QApplication::focusChanged, this, [this, &workspace](QWidget*, QWidget* now) {
            if (qobject_cast<QAbstractSpinBox*>(now) && workspace.isAncestorOf(now))
                now->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride ||
            static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
            return false;
        static_cast<QAbstractSpinBox*>(watched)->interpretText();
        event->ignore();
        return true;
    }
};

std::vector<Action> clipActions(Studio& studio, const std::function<bool()>& hasRoom)
{
    const auto withNewTrack = [&studio](const std::function<int(Mix&, int id, const Stems&)>& add) {
        return [&studio, add] {
            int added = 0;
            studio.document().change(
                [&](Mix& mix) { added = add(mix, studio.selected()->id, studio.document().stems()); });
            studio.select(added);
        };
    };
    const auto split = withNewTrack([&studio](Mix& mix, int id, const Stems& stems) {
        return splitTrack(mix, id, studio.readings().position, stems);
    });
    const auto hasTrack = [&studio, hasRoom] { return hasRoom() && studio.selected(); };
    const auto chooseEffect = [&studio] {
        QMenu menu(&studio.shell());
        for (int preset = 0; const QString& title : presetTitles())
            menu.addAction(title,
                           [&studio, own = static_cast<dsp::Preset>(preset++)] { studio.addEffect(own); });
        menu.exec(QCursor::pos());
    };
    return {
        {.id = "add-effect",
         .text = Tr::tr("Add Effect…"),
         .run = chooseEffect,
         .icon = "stars",
         .isEnabled = hasRoom},
        {.id = "split-clip",
         .text = Tr::tr("Split Clip"),
         .run =
             [&studio, split] {
                 if (canSplit(studio.selected()->clip, studio.readings().position, studio.mix().rate,
                              studio.document().stems()))
                     split();
                 else
                     studio.shell().notify(
                         Tr::tr("Click the ruler over a clip that does not repeat, where it is to be split."),
                         true);
             },
         .keys = "S",
         .icon = "scissors",
         .isEnabled = hasTrack},
        {.id = "duplicate-clip",
         .text = Tr::tr("Duplicate Clip"),
         .run = withNewTrack(duplicateTrack),
         .keys = "D",
         .icon = "files",
         .isEnabled = hasTrack}};
}

std::vector<Action> transportActions(Studio& studio, const std::function<bool()>& hasTracks)
{
    return {{.id = "go-to-start",
             .text = Tr::tr("Go to Start"),
             .run = [&] { studio.seek(0); },
             .keys = "Home",
             .icon = "skip-start-fill",
             .isEnabled = hasTracks},
            {.id = "play-or-pause",
             .text = Tr::tr("Play or Pause"),
             .run = [&] { studio.togglePlaying(); },
             .keys = "Space",
             .icon = "play-fill",
             .isEnabled = hasTracks,
             .isChecked = [&] { return studio.isPlaying(); }},
            {.id = "loop",
             .text = Tr::tr("Loop"),
             .run = [&] { studio.document().change([](Mix& mix) { mix.loops = !mix.loops; }); },
             .keys = "L",
             .icon = "repeat",
             .isEnabled = hasTracks,
             .isChecked = [&] { return studio.mix().loops; },
             .hint = Tr::tr("Drag under the ruler to choose what repeats.")}};
}

std::vector<Action> mixExportActions(MixFiles& files, const std::function<bool()>& hasTracks)
{
    return {{.id = "export-mix",
             .text = Tr::tr("Export Mix…"),
             .run = [&] { files.exportSound(false); },
             .keys = "Ctrl+E",
             .icon = "box-arrow-up",
             .isEnabled = hasTracks},
            {.id = "export-one-loop",
             .text = Tr::tr("Export One Loop…"),
             .run = [&] { files.exportSound(true); },
             .keys = "Ctrl+Shift+E",
             .icon = "repeat",
             .isEnabled = hasTracks}};
}

void addAudioActions(Studio& studio, Workspace& workspace, MixFiles& files)
{
    Shell& shell = studio.shell();
    MixDocument& document = studio.document();
    const auto when = [&shell, &workspace](const std::function<bool()>& test) {
        return [&shell, &workspace, test] { return shell.isShowing(workspace) && test(); };
    };
    const auto always = when([] { return true; });
    const auto hasTracks = when([&studio] { return !studio.mix().tracks.isEmpty(); });
    const auto hasRoom = when([&studio] { return studio.mix().tracks.size() < Mix::mostTracks; });
    const auto addSounds = [&] {
        studio.addSounds(QFileDialog::getOpenFileNames(&shell, Tr::tr("Add Sounds"), shell.currentFolder(),
                                                       soundFilter()));
    };
    const auto remove = [&] {
        document.change([id = studio.selected()->id](Mix& mix) {
            mix.tracks.removeIf([id](const Track& track) { return track.id == id; });
        });
    };
    const std::vector<std::vector<Action>> groups{
        {{.id = "new-mix",
          .text = Tr::tr("New Mix"),
          .run = [&] { files.startOver(); },
          .icon = "file-earmark-plus",
          .isEnabled = always},
         {.id = "open-mix",
          .text = Tr::tr("Open Mix…"),
          .run = [&] { files.chooseAndOpen(); },
          .icon = "folder2-open",
          .isEnabled = always},
         {.id = "save-mix",
          .text = Tr::tr("Save Mix"),
          .run = [&] { saveDocument(shell, document); },
          .icon = "save",
          .isEnabled = always},
         {.id = "save-mix-as",
          .text = Tr::tr("Save Mix As…"),
          .run = [&] { saveDocumentAs(shell, document); },
          .isEnabled = always}},
        {{.id = "undo-mix-change",
          .text = Tr::tr("Undo Mix Change"),
          .run = [&] { undoLastStep(shell, document); },
          .icon = "arrow-90deg-left",
          .isEnabled = when([&] { return document.history().canUndo(); })},
         {.id = "redo-mix-change",
          .text = Tr::tr("Redo Mix Change"),
          .run = [&] { document.redo(); },
          .icon = "arrow-90deg-right",
          .isEnabled = when([&] { return document.history().canRedo(); })}},
        {{.id = "add-sounds",
          .text = Tr::tr("Add Sounds…"),
          .run = addSounds,
          .keys = "Ctrl+I",
          .icon = "music-note-beamed",
          .isEnabled = hasRoom},
         {.id = "add-tone",
          .text = Tr::tr("Add Tone"),
          .run = [&] { studio.addTone(); },
          .keys = "Ctrl+T",
          .icon = "soundwave",
          .isEnabled = hasRoom},
         {.id = "remove-track",
          .text = Tr::tr("Remove Track"),
          .run = remove,
          .keys = "Del",
          .icon = "trash",
          .isEnabled = when([&] { return studio.selected(); })}},
        clipActions(studio, hasRoom),
        transportActions(studio, hasTracks),
    };
    for (const std::vector<Action>& group : groups) {
        for (QAction* action : shell.actions().add(Menu::Audio, group))
            if (!action->icon().isNull())
                workspace.toolBar().addAction(action);
        workspace.toolBar().addSeparator();
    }
    labelButtons(workspace.toolBar(),
                 {shell.actions().withId("add-sounds"), shell.actions().withId("add-effect")});
    QList<QAction*> buttons = shell.actions().add(Menu::Audio, mixExportActions(files, hasTracks));
    workspace.addDock(makeDock("mix", Tr::tr("Mix"),
                               makeMixPanel(studio, buttons << installGameSounds(studio, always)
                                                            << installListener(studio))),
                      Qt::LeftDockWidgetArea, 1);
}

} // namespace

void installAudio(Shell& shell)
{
    Studio& studio = *new Studio(shell);
    auto* timeline = new Timeline(studio);
    Workspace& workspace = shell.addWorkspace("audio", Tr::tr("Audio"), timeline);
    shell.tieMenuTo(Menu::Audio, workspace);
    studio.setParent(&workspace);
    MixFiles& files = *new MixFiles(studio, workspace);
    addAudioActions(studio, workspace, files);
    workspace.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    workspace.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    workspace.addDock(makeDock("track", Tr::tr("Track"), makeTrackPanel(studio)), Qt::RightDockWidgetArea, 1,
                      280);
    workspace.addDock(makeDock("mixer", Tr::tr("Mixer"), makeStrips(studio)), Qt::BottomDockWidgetArea, 3);

    new SpaceForPlaying(workspace);
    QLabel* clock = plainLabel();
    clock->setMargin(4);
    workspace.toolBar().addWidget(clock);
    const auto showTime = [&studio, &files, clock] {
        const Mix& mix = studio.mix();
        const double length = mix.secondsOf(lengthOf(mix, studio.document().stems()));
        const int decimals = length < 10 ? 2 : 1;
        clock->setText(compose(Tr::tr("%1 of %2"),
                               clockText(mix.secondsOf(studio.readings().position), decimals),
                               clockText(length, decimals)) +
                       "     " + printable(files.title()));
    };
    QObject::connect(&studio, &Studio::moved, clock, showTime);
    QObject::connect(&studio, &Studio::changed, clock, showTime);
    QObject::connect(&shell, &Shell::workspaceChanged, timeline, [&shell, &workspace, timeline] {
        if (shell.isShowing(workspace))
            timeline->setFocus();
    });
}

} // namespace tw
