/// Rename Map, which offers to update the warps that lead there.
#include "core/analysis/warps/MapRename.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/game/GameState.h"

#include <QFileInfo>
#include <QLineEdit>

namespace tw {
namespace {

/// Empty when the user cancels.
QString askForNewPath(Shell& shell, const QString& path)
{
    const QFileInfo file(path);
    FormDialog dialog(shell, Tr::tr("Rename Map"), Tr::tr("Rename"));
    auto* name = new QLineEdit(file.completeBaseName());
    name->selectAll();
    dialog.form().addRow(Tr::tr("Name"), name);
    const auto chosen = [&] {
        const QString typed = name->text().trimmed();
        return file.path() + u'/' +
               (extensionOf(typed) == extensionOf(path) ? typed : typed + u'.' + file.suffix());
    };
    const auto check = [&] {
        static const QRegularExpression unfit("^\\s*$|[/\\\\:*?\"<>|]");
        if (name->text().contains(unfit))
            dialog.setNote(Tr::tr("That cannot be the name of a file."), true);
        else if (QFileInfo::exists(chosen()) && !isSameFile(chosen(), path))
            dialog.setNote(Problem{fileNameOf(chosen()), Tr::tr("is there already")}.text(), true);
        else
            dialog.setNote({}, false);
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, check);
    return dialog.exec() == QDialog::Accepted && chosen() != path ? chosen() : QString();
}

void followInProfile(Shell& shell, ProfileDocument& document, const MapRename& rename)
{
    const bool wasSaved = !document.isModified();
    const SharedProfile profile = document.value();
    shell.check(document.change(Tr::tr("Rename Map"), [&](QJsonObject& json) {
        if (rename.start)
            json["start"] = *rename.start;
        if (!profile->holds(rename.to))
            json["maps"] = QJsonArray::fromStringList(profile->mapGlobs +
                                                      QStringList{profile->relativePathOf(rename.to)});
        QJsonArray accepted = json.value("accepted").toArray();
        for (QJsonValueRef each : accepted) {
            if (QJsonObject entry = each.toObject();
                entry.value("file") == profile->relativePathOf(rename.from)) {
                entry["file"] = profile->relativePathOf(rename.to);
                each = entry;
            }
        }
        if (!accepted.isEmpty())
            json["accepted"] = accepted;
    }));
    if (wasSaved && document.isModified())
        saveDocument(shell, document);
}

} // namespace

void renameCurrentMap(Shell& shell)
{
    const QString from = shell.editor()->document().path();
    const QString to =
        shell.check(shell.store()->checkSaved({from})) ? askForNewPath(shell, from) : QString();
    if (to.isEmpty())
        return;
    const std::shared_ptr<const GameCheck> game = shell.game().check();
    if (shell.game().document() && !game)
        return shell.notify(Tr::tr("The game is still being read."), true);
    const Result<MapRename> rename =
        waitWithProgress(shell, Tr::tr("Reading files"), [&](Progress& progress) {
            return MapRename::plan(shell.formats(), game ? &game->graph : nullptr, from, to, progress);
        });
    if (!shell.check(rename))
        return;
    int answer = 1;
    if (rename->obstacle) {
        answer += ask(shell, Tr::tr("The warps that lead to this map cannot be updated."),
                      rename->obstacle->text(), {Tr::tr("Only Rename"), Tr::tr("Cancel")});
    } else if (!rename->files.isEmpty()) {
        QStringList names;
        std::ranges::transform(rename->files, std::back_inserter(names), fileNameOf);
        answer = ask(shell, Tr::tr("Update the %n warps that lead to this map?", nullptr, rename->warpCount),
                     compose(Tr::tr("These files are changed on disk: %1."),
                             names.mid(0, 12).join(", ") + (names.size() > 12 ? ", …" : "")),
                     {Tr::tr("Update Warps"), Tr::tr("Only Rename"), Tr::tr("Cancel")});
    }
    const bool withWarps = answer == 0;
    if (answer == 2 || !shell.check(shell.store()->checkSaved(withWarps ? rename->files : QStringList())) ||
        !shell.check(rename->apply(withWarps)))
        return;
    // Before anything notices that its file is gone.
    shell.closeTab(*shell.currentTab());
    if (ProfileDocument* document = game && shell.check(shell.game().open(game->graph.profile().path))
                                        ? shell.game().document()
                                        : nullptr)
        followInProfile(shell, *document, *rename);
    shell.openFile(to);
    shell.notify(rename->scriptCount > 0 ? Tr::tr("Renamed. %n warps of scripts still use the old name.",
                                                  nullptr, rename->scriptCount)
                                         : compose(Tr::tr("Renamed to %1."), fileNameOf(to)),
                 rename->scriptCount > 0);
}

} // namespace tw
