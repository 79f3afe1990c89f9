/// Set Up This Game, and the dock that says what holds for the whole game.
#include "core/analysis/detect/Proposal.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Waiting.h"
#include "widgets/features/game/GameState.h"

#include <QFileDialog>
#include <QPushButton>

namespace tw {
namespace {

/// Empty when the user cancels.
QString askForGameFolder(Shell& shell)
{
    const ProfileDocument* known = shell.game().document();
    const QString map = shell.editor() ? shell.editor()->document().path() : QString();
    QString folder = known                               ? folderOf(known->path())
                     : map.isEmpty() || isInArchive(map) ? QString()
                                                         : likelyGameFolder(shell.formats(), map);
    if (!folder.isEmpty()) {
        const QString detail =
            known
                ? compose(Tr::tr("The proposal takes the place of what %1 says now, which Undo brings back."),
                          known->title())
                : Tr::tr("They are read to propose what is a wall and what is a warp. No map is changed.");
        const int answer =
            ask(shell, compose(Tr::tr("Are the game's maps in %1?"), QDir::toNativeSeparators(folder)),
                detail, {Tr::tr("Read These Maps"), Tr::tr("Choose Another Folder…"), Tr::tr("Cancel")});
        if (answer != 1)
            return answer == 0 ? folder : QString();
    }
    return QFileDialog::getExistingDirectory(&shell, Tr::tr("The Game's Folder"),
                                             folder.isEmpty() ? shell.currentFolder() : folder);
}

class GamePanel : public FormPanel {
public:
    explicit GamePanel(Shell& shell) : m_shell(shell)
    {
        m_note->setAccessibleName(Tr::tr("Game"));
        form().addRow(m_note);
        m_view = addChoice(Tr::tr("Seen"), {Tr::tr("From above"), Tr::tr("From the side")},
                           [this](int index) { set("view", index == 1 ? "side" : "top"); });
        m_diagonals = addSwitch(Tr::tr("The player walks diagonally"), true, [this](bool isOn) {
            QJsonObject player = m_shell.game().document()->value()->player;
            player["directions"] = isOn ? 8 : 4;
            set("player", player);
        });
        m_top = addSwitch(Tr::tr("The top thing in a cell decides"), false,
                          [this](bool isOn) { set("stack", isOn ? "top" : "any"); });
        m_top->setToolTip(Tr::tr(
            "So that a bridge opens the water under it. Otherwise a cell blocks if anything in it does."));
        addButtons({shell.actions().withId("set-up-this-game")});
        connect(&shell.game(), &GameSession::checked, this, &GamePanel::refresh);
        connect(&shell, &Shell::documentSaved, this, &GamePanel::refresh);
        refresh();
    }

private:
    void set(const QString& key, const QJsonValue& value)
    {
        m_shell.check(m_shell.game().document()->change(Tr::tr("Change Profile"),
                                                        [&](QJsonObject& json) { json[key] = value; }));
    }

    void refresh()
    {
        const GameSession& game = m_shell.game();
        const ProfileDocument* document = game.document();
        for (QWidget* control : std::initializer_list<QWidget*>{m_view, m_diagonals, m_top})
            form().setRowVisible(control, document != nullptr);
        form().setRowVisible(form().rowCount() - 1, document == nullptr);
        if (!document) {
            m_note->setText(game.fault() ? game.fault()->text()
                                         : Tr::tr("This map has no game profile, so its walls are guessed "
                                                  "and its warps are unknown."));
            return;
        }
        const GameProfile& profile = *document->value();
        m_note->setText(printable(document->title()) +
                        (document->isModified() ? u' ' + Tr::tr("(not saved)") : QString()) + u'\n' +
                        (game.check() ? game.check()->summary() : Tr::tr("Checking…")));
        // A view for each folder is left to the file.
        m_view->setEnabled(!profile.json["view"].isObject());
        m_view->setCurrentIndex(profile.json["view"].isObject() ? -1 : profile.views.value(0).second ? 1 : 0);
        m_diagonals->setChecked(profile.hasDiagonals());
        m_top->setChecked(profile.isTopDeciding);
    }

    Shell& m_shell;
    QLabel* m_note = hintLabel();
    QComboBox* m_view;
    QCheckBox* m_diagonals;
    QCheckBox* m_top;
};

} // namespace

void setUpGame(Shell& shell)
{
    const QString folder = askForGameFolder(shell);
    if (folder.isEmpty())
        return;
    const ProfileDocument* known = shell.game().document();
    const QString path = known && folderOf(known->path()) == folder
                             ? known->path()
                             : QDir(folder).filePath(QString("game.") + GameProfile::extension);
    const Result<Proposal> proposal =
        waitWithProgress(shell, Tr::tr("Reading files"), [&](Progress& progress) {
            return Proposal::of(shell.formats(), folder, path, progress);
        });
    if (!shell.check(proposal) || !shell.check(shell.game().adopt({path, proposal->bytes})))
        return;
    if (const QStringList maps = shell.game().document()->value()->mapFiles();
        !shell.editor() && !maps.isEmpty())
        shell.openFile(maps.first());
    emit shell.game().placeWanted();
    shell.notify(proposal->summary);
}

QWidget* makeGamePanel(Shell& shell)
{
    return new GamePanel(shell);
}

} // namespace tw
