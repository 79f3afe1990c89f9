/// Giving a track to a jump, a shot or the like in the open map.
#include "core/analysis/reach/Player.h"
#include "core/audio/Export.h"
#include "core/editing/documents/UserFolders.h"
#include "core/map/Names.h"
#include "core/playtest/Staging.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Waiting.h"
#include "widgets/features/audio/Studio.h"

#include <QComboBox>
#include <QUuid>

namespace tw {
namespace {

std::optional<Deed> askForDeed(Shell& shell, const Track& track)
{
    FormDialog dialog(shell, Tr::tr("Use Track in the Game"), Tr::tr("Use"));
    auto* deed = new QComboBox;
    deed->addItems({Tr::tr("The player jumps"), Tr::tr("The player shoots"), Tr::tr("The player is hurt"),
                    Tr::tr("Something is picked up"), Tr::tr("An enemy is defeated"),
                    Tr::tr("The exit is reached")});
    // By preset.
    constexpr std::array suited{Deed::Pickup, Deed::Jump, Deed::Shoot, Deed::Hurt, Deed::Defeat, Deed::Exit};
    const auto preset = static_cast<std::size_t>(presetTitles().indexOf(track.name));
    deed->setCurrentIndex(static_cast<int>(preset < suited.size() ? suited.at(preset) : Deed::Jump));
    dialog.form().addRow(Tr::tr("Play it when"), deed);
    dialog.setNote(compose(Tr::tr("It becomes a WAV file, which is saved beside %1."),
                           shell.editor()->document().title()),
                   false);
    return dialog.exec() == QDialog::Accepted ? std::optional(static_cast<Deed>(deed->currentIndex()))
                                              : std::nullopt;
}

void useInGame(Studio& studio)
{
    Shell& shell = studio.shell();
    Mix alone;
    alone.rate = studio.mix().rate;
    alone.tracks = {*studio.selected()};
    Track& track = alone.tracks.first();
    track.clip.start = 0;
    track.clip.repeats = track.fader.isMuted = false;
    const std::optional<Deed> deed = askForDeed(shell, track);
    if (!deed)
        return;
    const QString path =
        compose("%1/%2.wav", waitingFolder(QUuid::createUuid().toRfc4122()), QString(nameOf(*deed)));
    const Result<Exported> written =
        waitWithProgress(shell, Tr::tr("Export"), [&, stems = studio.document().stems()](Progress& progress) {
            return exportMix(alone, stems, path, false, progress);
        });
    if (!shell.check(written))
        return;
    shell.editor()->document().change(Tr::tr("Use Track in the Game"), [&](Map& map) {
        putProperty(map.properties, {soundPropertyOf(*deed), "file", path});
    });
    shell.notify(compose(*deed == Deed::Jump && !isSideView(shell.editor()->map())
                             ? Tr::tr("The map's %1 is set. Nobody jumps until you tick \"Seen from the "
                                      "side\" in the Play workspace.")
                             : Tr::tr("The map's %1 is set. Hear it with F5."),
                         soundPropertyOf(*deed)));
}

} // namespace

QAction* installGameSounds(Studio& studio, const std::function<bool()>& isShowing)
{
    return studio.shell()
        .actions()
        .add(Menu::Audio, {{.id = "use-track-in-the-game",
                            .text = Tr::tr("Use Track in the Game…"),
                            .run = [&studio] { useInGame(studio); },
                            .icon = "controller",
                            .isEnabled =
                                [&studio, isShowing] {
                                    return isShowing() && studio.selected() && studio.shell().editor();
                                },
                            .hint = Tr::tr("The open map plays it at each jump, shot, pickup or the like.")}})
        .first();
}

} // namespace tw
