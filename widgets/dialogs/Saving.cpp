#include "widgets/dialogs/Saving.h"

#include "core/base/Cancelled.h"
#include "core/editing/documents/SaveJob.h"
#include "core/editing/documents/TilesetDocument.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/NewTilesetDialog.h"

#include <QDir>
#include <QFileInfo>

namespace tw {
namespace {

enum class Unsaved { Save, Discard, Cancel };
enum class Clash { SaveElsewhere, Overwrite, Cancel };
enum class FailedSave { TryAgain, SaveElsewhere, Cancel };

FailedSave askAboutFailedSave(QWidget& window, const QString& title, const Problem& problem)
{
    const QString detail =
        compose(Tr::tr("%1\n\nYour work is still open, and the file on disk is as it was."), problem.text());
    return static_cast<FailedSave>(ask(window, compose(Tr::tr("%1 was not saved"), title), detail,
                                       {Tr::tr("Try Again"), Tr::tr("Save Elsewhere…"), Tr::tr("Cancel")}));
}

Clash askAboutClash(QWidget& window, const QString& path)
{
    return static_cast<Clash>(
        ask(window, compose(Tr::tr("%1 has changed on disk"), fileNameOf(path)),
            compose(Tr::tr("Another program has written to\n%1\n\nOverwriting loses its changes."), path),
            {Tr::tr("Save Elsewhere…"), Tr::tr("Overwrite"), Tr::tr("Cancel")}));
}

/// Those of the tilesets that were edited from it, and its own unless that was all.
QStringList namesOfChanged(const Document& document, const QString& path)
{
    QStringList names;
    for (const Document* other : document.savedAlong(path))
        names.append(other->title());
    const auto* map = qobject_cast<const MapDocument*>(&document);
    if (!map || map->hasOwnChanges() || names.isEmpty() || path != document.path())
        names.prepend(path == document.path() ? document.title() : fileNameOf(path));
    return names;
}

QString namesSavedWith(const Document& document)
{
    return namesOfChanged(document, document.path()).join(", ");
}

/// The map goes on with the new file, and the old one is left to whoever changed it.
bool saveTilesetElsewhere(Shell& shell, MapDocument& document, const Document& tileset)
{
    const QList<TilesetRef> refs = document.map().tilesets;
    const auto ref = std::ranges::find_if(
        refs, [&](const TilesetRef& each) { return isSameFile(each.path, tileset.path()); });
    if (ref == refs.end())
        return shell.check(Problem{tileset.path(), Tr::tr("is no longer among the map's tilesets")});
    const QString proposed =
        QDir(folderOf(ref->path)).filePath(compose(Tr::tr("%1-new"), tileset.proposedName()));
    return askToSaveTileset(shell, document, static_cast<int>(ref - refs.begin()), proposed);
}

enum class TilesetClash { KeepBoth, SaveElsewhere, Overwrite, Cancel };

TilesetClash askAboutTilesetClash(Shell& shell, const Document& tileset)
{
    return static_cast<TilesetClash>(
        ask(shell, compose(Tr::tr("%1 has changed on disk"), tileset.title()),
            compose(Tr::tr("Another program has written to\n%1\n\nKeep Both makes your edits on its version. "
                           "Where both changed the same value, yours stays."),
                    tileset.path()),
            {Tr::tr("Keep Both"), Tr::tr("Save Elsewhere…"), Tr::tr("Overwrite"), Tr::tr("Cancel")}));
}

/// Returns whether the save can go on.
bool settleTilesetClash(Shell& shell, Document& document, TilesetDocument& tileset, TilesetClash answer)
{
    switch (answer) {
    case TilesetClash::KeepBoth: return shell.check(tileset.mergeFromDisk());
    case TilesetClash::SaveElsewhere:
        return saveTilesetElsewhere(shell, dynamic_cast<MapDocument&>(document), tileset);
    default: return answer == TilesetClash::Overwrite;
    }
}

bool saveDocumentTo(Shell& shell, Document& document, const QString& path, int filter)
{
    const auto fail = [&](const Problem& problem) {
        const FailedSave answer = askAboutFailedSave(shell, document.title(), problem);
        if (answer == FailedSave::TryAgain)
            return saveDocumentTo(shell, document, path, filter);
        return answer == FailedSave::SaveElsewhere && saveDocumentAs(shell, document);
    };
    if (const Document* other = shell.store()->find(path); other && other != &document.file())
        return fail({path, Tr::tr("is open in another tab")});
    // One question for each file, since each has a place of its own to go to.
    for (Document* changed : SaveJob(document, path, filter).clashes()) {
        if (auto* tileset = qobject_cast<TilesetDocument*>(changed)) {
            const TilesetClash answer = askAboutTilesetClash(shell, *tileset);
            if (answer == TilesetClash::SaveElsewhere && tileset == &document.file())
                return saveDocumentAs(shell, document);
            if (!settleTilesetClash(shell, document, *tileset, answer))
                return false;
        } else if (const Clash answer = askAboutClash(shell, changed->path()); answer != Clash::Overwrite) {
            return answer == Clash::SaveElsewhere && saveDocumentAs(shell, document);
        }
    }

    emit shell.aboutToSave(&document);
    const QStringList names = namesOfChanged(document, path);
    SaveJob job(document, path, filter);
    const Status written = waitWithProgress(shell, compose(Tr::tr("Saving %1"), fileNameOf(path)),
                                            [&](Progress& progress) { return job.write(progress); });
    if (!written)
        return !isCancelled(written.problem()) && fail(written.problem());
    job.finish();

    // Those of a map stay listed with it.
    if (!qobject_cast<MapCanvas*>(shell.tabOf(document.path())))
        for (const Problem& loss : job.losses())
            emit shell.problemFound(loss);
    // An archive in which nothing changed is not written.
    const bool hasOriginal = isInArchive(path) && QFileInfo::exists(fileHolding(path) + ".orig");
    shell.notify(hasOriginal ? compose(Tr::tr("Saved %1 into %2, whose original is kept as %2.orig"),
                                       names.join(", "), fileNameOf(fileHolding(path)))
                             : compose(Tr::tr("Saved %1"), names.join(", ")));
    emit shell.documentSaved(&document);
    return true;
}

} // namespace

bool saveDocument(Shell& shell, Document& document)
{
    return document.canSaveInPlace() ? saveDocumentTo(shell, document, document.path(), 0)
                                     : saveDocumentAs(shell, document);
}

bool saveDocumentAs(Shell& shell, Document& document)
{
    if (document.saveFilters().isEmpty())
        return false;
    int filter = 0;
    const QString path =
        askWhereToSave(shell, Tr::tr("Save As"), document.proposedName(), document.saveFilters(), &filter);
    return !path.isEmpty() && saveDocumentTo(shell, document, path, filter);
}

bool saveAllDocuments(Shell& shell)
{
    QStringList names;
    for (Document* document : shell.store()->unsaved()) {
        // All that it had changed may have been a tileset that went with an earlier one.
        if (!document->isModified())
            continue;
        const QStringList others = namesOfChanged(*document, document->path());
        const bool isUntitled = document->path().isEmpty();
        if (!saveDocument(shell, *document))
            return false;
        names += isUntitled ? QStringList{document->title()} + others.mid(1) : others;
    }
    shell.notify(names.isEmpty() ? Tr::tr("Everything is saved.")
                                 : compose(Tr::tr("Saved %1"), names.join(", ")));
    return true;
}

bool mayDiscard(Shell& shell, Document& document)
{
    if (!document.isModified())
        return true;
    const auto answer =
        static_cast<Unsaved>(ask(shell, compose(Tr::tr("Save the changes to %1?"), namesSavedWith(document)),
                                 Tr::tr("They are lost if you do not save them."),
                                 {Tr::tr("Save"), Tr::tr("Discard"), Tr::tr("Cancel")}));
    return answer == Unsaved::Save ? saveDocument(shell, document) : answer == Unsaved::Discard;
}

bool mayDiscardAll(Shell& shell)
{
    const QList<Document*> unsaved = shell.store()->unsaved();
    if (unsaved.size() < 2)
        return unsaved.isEmpty() || mayDiscard(shell, *unsaved.first());
    QStringList lines;
    for (const Document* document : unsaved)
        lines.append(namesSavedWith(*document));
    const auto answer = static_cast<Unsaved>(
        ask(shell, Tr::tr("Save your changes?"),
            compose(Tr::tr("These are lost if you do not save them:\n\n%1"), lines.join(u'\n')),
            {Tr::tr("Save All"), Tr::tr("Discard All"), Tr::tr("Cancel")}));
    return answer == Unsaved::Save ? saveAllDocuments(shell) : answer == Unsaved::Discard;
}

void goToStep(Shell& shell, Document& document, int step)
{
    if (document.history().undoesReload(step) &&
        ask(shell, compose(Tr::tr("Undo what another program changed in %1?"), document.title()),
            Tr::tr("The file changed on disk and was reloaded. If you go back and save, those changes are "
                   "lost."),
            {Tr::tr("Undo the Reload"), Tr::tr("Cancel")}) != 0)
        return;
    document.goTo(step);
}

void undoLastStep(Shell& shell, Document& document)
{
    document.finishEdit();
    goToStep(shell, document, document.history().index() - 1);
}

} // namespace tw
