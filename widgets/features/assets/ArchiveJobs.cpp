#include "widgets/features/assets/ArchiveJobs.h"

#include "core/archives/Extraction.h"
#include "core/formats/SavingArchives.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/assets/ConversionDialog.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QPushButton>

namespace tw {
namespace {

/// Where dialogs start: beside the file that holds the archive.
QString folderBeside(const Archive& archive)
{
    return folderOf(fileHolding(archive.path()));
}

/// Where the user's own files of this archive were last put or taken from.
QString workingFolder(AssetsWorkspace& assets)
{
    return assets.workingFolders().value(assets.currentArchive()->path(),
                                         folderBeside(*assets.currentArchive()));
}

/// The file that the current entry was extracted as, if that is there.
QString likelyReplacement(AssetsWorkspace& assets)
{
    const QString name = assets.currentArchive()->entries()[assets.browser().currentEntry()].shownPath();
    const QDir folder(workingFolder(assets));
    for (const char* extension : {".png", ".wav", ".ogg"})
        if (const QString file = QFileInfo(name).completeBaseName() + extension; folder.exists(file))
            return folder.filePath(file);
    return folder.path();
}

void reportAll(Shell& shell, const Problems& problems)
{
    constexpr int mostListed = 100;
    if (problems.size() > mostListed)
        emit shell.problemFound(
            {{},
             compose(Tr::tr("and %1 more; the command line lists them all"), problems.size() - mostListed)});
    const Problems listed = problems.mid(0, mostListed);
    for (auto problem = listed.rbegin(); problem != listed.rend(); ++problem)
        emit shell.problemFound(*problem);
}

/// Asks before the first change to an archive that could not be saved as what it is.
bool mayChange(AssetsWorkspace& assets)
{
    const ArchiveDocument& document = *assets.currentDocument();
    if (document.value()->traits().format.isEmpty() && isInArchive(document.path())) {
        ask(assets.shell(), Tr::tr("These pictures cannot be changed"),
            Tr::tr("The game puts them together from the lumps in the folder \"patches\" of the WAD. Replace "
                   "those."),
            {Tr::tr("OK")});
        return false;
    }
    if (document.hasChanges() || !lacksWriter(assets.shell().formats(), *document.value()))
        return true;
    return ask(assets.shell(), compose(Tr::tr("%1 cannot be saved in its own format"), document.title()),
               Tr::tr(
                   "Tilewright reads this format, but does not write it. You can save your changes only as "
                   "another kind of archive, such as a ZIP, under another name. The game may not read that."),
               {Tr::tr("Edit a Copy"), Tr::tr("Cancel")}) == 0;
}

void applyChange(AssetsWorkspace& assets, const QString& name, const Result<SharedArchive>& changed)
{
    if (changed)
        assets.currentDocument()->change(name, *changed);
    else
        emit assets.shell().problemFound(changed.problem());
}

} // namespace

void extractEntries(AssetsWorkspace& assets, const std::vector<int>& entries)
{
    Shell& shell = assets.shell();
    const SharedArchive archive = assets.currentArchive();
    FormDialog dialog(shell, Tr::tr("Extract"), Tr::tr("Extract"));
    auto* folder =
        new QLineEdit(QDir(folderBeside(*archive)).filePath(QFileInfo(archive->path()).completeBaseName()));
    auto* browse = new QPushButton(Tr::tr("Choose…"));
    auto* converts = new QCheckBox(Tr::tr("Convert the game's formats to PNG, WAV, glTF and JSON"));
    auto* overwrites = new QCheckBox(Tr::tr("Replace files that are already there"));
    folder->setMinimumWidth(320);
    browse->setAutoDefault(false);
    converts->setChecked(shell.settings().value("assets/convert", true).toBool());
    dialog.form().addRow(Tr::tr("Into"), pairOf(folder, {}, browse));
    dialog.form().addRow(converts);
    dialog.form().addRow(overwrites);
    const auto refresh = [&] {
        dialog.setNote(Tr::tr("%n entries will be extracted.", nullptr, entries.size()),
                       folder->text().trimmed().isEmpty());
    };
    QObject::connect(folder, &QLineEdit::textChanged, &dialog, refresh);
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        if (const QString chosen =
                QFileDialog::getExistingDirectory(&dialog, Tr::tr("Extract"), folderOf(folder->text()));
            !chosen.isEmpty())
            folder->setText(chosen);
    });
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return;
    shell.settings().setValue("assets/convert", converts->isChecked());

    const QString target = resolveReference(folderBeside(*archive), folder->text().trimmed());
    const ExtractOptions options{converts->isChecked(), overwrites->isChecked(), assets.archives().all()};
    const Result<ExtractReport> report = waitWithProgress(
        shell, compose(Tr::tr("Extracting from %1"), fileNameOf(archive->path())), [&](Progress& progress) {
            return extract(shell.formats(), archive, entries, target, options, progress);
        });
    if (!report) {
        shell.check(report.problem());
        return;
    }
    reportAll(shell, report->failures + report->warnings);
    assets.workingFolders()[archive->path()] =
        report->files.size() == 1 ? folderOf(target + u'/' + report->files.first()) : target;
    const QString written =
        compose(Tr::tr("%n files were written to %1", nullptr, report->files.size()), target);
    shell.notify(report->unconverted > 0 ? written + ". " + report->conversionText() : written,
                 !report->failures.isEmpty() || report->unconverted > 0);
}

void addFilesToArchive(AssetsWorkspace& assets)
{
    if (!mayChange(assets))
        return;
    const QString prefix = assets.currentFolder().isEmpty() ? QString() : assets.currentFolder() + u'/';
    QList<NewFile> files;
    for (const QString& path :
         QFileDialog::getOpenFileNames(&assets.shell(), Tr::tr("Add Files"), workingFolder(assets)))
        files.append({prefix + fileNameOf(path), path});
    if (files.isEmpty())
        return;
    Problems losses;
    applyChange(
        assets, Tr::tr("Add Files"),
        waitFor(assets.shell(), Tr::tr("Add Files"),
                [&, archive = assets.currentArchive(), others = assets.archives().all()](const Cancel&) {
                    // Elsewhere a PNG is of use beside a TGA of its name.
                    const bool converts =
                        archive->traits().format == "wad" || archive->traits().format == "godot";
                    const Formats& formats = assets.shell().formats();
                    const Result<SharedArchive> added =
                        converts ? withConvertedFiles(formats, archive, files, others, losses)
                                 : withFiles(archive, files);
                    const Status fits =
                        added ? checkWritable(formats, *added, changedEntries(**added)) : added.problem();
                    return fits ? added : fits.problem();
                }));
    reportAll(assets.shell(), losses);
}

void replaceCurrentEntry(AssetsWorkspace& assets)
{
    if (!mayChange(assets))
        return;
    const SharedArchive archive = assets.currentArchive();
    const int entry = assets.browser().currentEntry();
    Shell& shell = assets.shell();
    const QString title = compose(Tr::tr("Replace %1"), printable(archive->entries()[entry].shownPath()));
    const QString path = QFileDialog::getOpenFileName(&shell, title, likelyReplacement(assets));
    if (path.isEmpty())
        return;
    assets.workingFolders()[archive->path()] = folderOf(path);
    const Result<std::optional<Conversion>> converted =
        waitFor(shell, title, [&, others = assets.archives().all()](const Cancel&) {
            return convertForEntry(shell.formats(), archive, entry, path, others);
        });
    if (!converted)
        ask(shell, compose(Tr::tr("%1 cannot be used"), fileNameOf(path)), converted.problem().text(),
            {Tr::tr("OK")});
    else if (!*converted)
        applyChange(assets, Tr::tr("Replace Entry"), withEntryReplaced(archive, entry, path));
    else if (acceptsConversion(shell, title, **converted))
        applyChange(assets, Tr::tr("Replace Entry"),
                    withEntryReplaced(archive, entry, {}, (*converted)->bytes));
}

void renameCurrentEntry(AssetsWorkspace& assets)
{
    if (!mayChange(assets))
        return;
    const SharedArchive archive = assets.currentArchive();
    const int entry = assets.browser().currentEntry();
    if (archive->traits().format == "godot" && !archive->entries()[entry].alias.isEmpty())
        return assets.shell().notify(
            Tr::tr("Godot finds an imported file by a name of its own, so it cannot be renamed here."), true);
    for (QString path = archive->entries()[entry].path;;) {
        const std::optional<QString> typed =
            askForText(assets.shell(), Tr::tr("Rename Entry"), Tr::tr("Path in the archive"), path);
        if (!typed || *typed == archive->entries()[entry].path)
            return;
        path = *typed;
        const Result<SharedArchive> renamed = withEntryRenamed(archive, entry, path);
        const Status fits =
            renamed ? checkWritable(assets.shell().formats(), *renamed, {entry}) : renamed.problem();
        if (fits) {
            applyChange(assets, Tr::tr("Rename Entry"), renamed);
            return assets.browser().selectEntry(entry);
        }
        ask(assets.shell(), Tr::tr("That name cannot be used"), fits.problem().text(),
            {Tr::tr("Choose Another Name")});
    }
}

void saveAsPatch(AssetsWorkspace& assets)
{
    Shell& shell = assets.shell();
    ArchiveDocument& document = *assets.currentDocument();
    const Result<ArchivePatch> patch = patchOf(shell.formats(), document.value());
    if (!shell.check(patch))
        return;
    const QString proposed =
        QDir(folderBeside(*document.value()))
            .filePath(compose(Tr::tr("%1-mod"), QFileInfo(document.title()).completeBaseName()));
    const ArchiveFormat& format = *document.writableFormats().first();
    const QString path =
        askWhereToSave(shell, Tr::tr("Save Changes as Mod"), proposed, document.saveFilters().mid(0, 1));
    if (path.isEmpty())
        return;
    const Status written =
        waitWithProgress(shell, compose(Tr::tr("Saving %1"), fileNameOf(path)), [&](Progress& progress) {
            return saveArchive(shell.formats(), *patch->content, format, path, progress);
        });
    if (!written) {
        ask(shell, compose(Tr::tr("%1 was not saved"), fileNameOf(path)), written.problem().text(),
            {Tr::tr("OK")});
        return;
    }
    reportAll(shell, patch->warnings);
    if (patch->warnings.isEmpty())
        document.markSavedAsPatch();
    shell.notify(compose(Tr::tr("Saved %1"), fileNameOf(path)));
}

void removeSelectedEntries(AssetsWorkspace& assets)
{
    if (!mayChange(assets))
        return;
    applyChange(assets, Tr::tr("Remove Entries"),
                withoutEntries(assets.currentArchive(), assets.browser().selectedEntries()));
}

void newArchiveFromFolder(AssetsWorkspace& assets)
{
    const QString folder = QFileDialog::getExistingDirectory(
        &assets.shell(), Tr::tr("New Archive from Folder"), assets.shell().currentFolder());
    if (folder.isEmpty())
        return;
    Problems skipped;
    assets.open(folder, [&]() -> Result<SharedArchive> {
        const Result<FolderContents> contents = filesIn(folder);
        skipped = contents ? contents->skipped : Problems();
        return contents ? withFiles(emptyArchive(folder), contents->files) : contents.problem();
    });
    reportAll(assets.shell(), skipped);
    assets.shell().notify(Tr::tr("Save Archive As writes these files as an archive."));
}

} // namespace tw
