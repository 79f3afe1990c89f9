#include "widgets/features/assets/EntryUses.h"

#include "core/archives/Assets.h"
#include "core/archives/EntryKinds.h"
#include "core/archives/Sheet.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/CodeEditor.h"

namespace tw {
namespace {

Result<Tileset> sheetOf(const Formats& formats, const SharedArchive& archive, const std::vector<int>& entries,
                        const QList<SharedArchive>& others, Progress& progress)
{
    progress.total = std::ssize(entries);
    QList<NamedAsset> pictures;
    for (const int entry : entries) {
        const Result<AssetFile> file = progress.cancel.stop_requested() ? cancelled(archive->path())
                                                                        : assetFileOf(archive, entry, others);
        const Result<std::optional<Asset>> asset = file ? decodeAsset(formats, *file) : file.problem();
        if (!asset)
            return asset.problem();
        if (*asset)
            pictures.append({QFileInfo(archive->entries()[entry].shownPath()).completeBaseName(), **asset});
        ++progress.done;
    }
    return tilesetOf(pictures.size() == 1 ? pictures.first().name
                                          : QFileInfo(archive->path()).completeBaseName() + "-tiles",
                     pictures);
}

constexpr auto entryText = "entry-text";

void addTextTab(Shell& shell, const SourceFile& file, bool isSaved)
{
    auto* editor =
        new CodeEditor(shell, entryText,
                       {Tr::tr("Text"), {extensionOf(file.path).isEmpty() ? "txt" : extensionOf(file.path)}});
    editor->script().reset(file, isSaved);
    editor->setAccessibleName(Tr::tr("Text of the entry"));
    editor->moveCursor(QTextCursor::Start);
    shell.addTab(editor, editor->script());
}

bool openText(Shell& shell, const QString& location)
{
    if (QWidget* page = shell.tabOf(location)) {
        shell.showTab(*page);
        return true;
    }
    Result<SourceFile> file = ScriptDocument::read(shell.formats(), location);
    if (file && !file->bytes.isValidUtf8())
        file = Problem{location, Tr::tr("is not in UTF-8; extract it, and edit it in another program")};
    if (shell.check(file))
        addTextTab(shell, *file, true);
    return true;
}

} // namespace

void useAsTileset(AssetsWorkspace& assets)
{
    Shell& shell = assets.shell();
    const Result<TilesetRef> made = waitWithProgress(
        shell, Tr::tr("Making a tileset"),
        [&, archive = assets.currentArchive(), entries = assets.browser().selectedEntries(),
         others = assets.archives().all()](Progress& progress) {
            return withWaitingSheet(sheetOf(shell.formats(), archive, entries, others, progress));
        });
    if (!shell.check(made))
        return;
    if (made->tileset->tileCount == 1)
        shell.openFile(made->tileset->picture.path);
    else
        emit shell.tilesetOffered(*made);
}

void sendToMixer(AssetsWorkspace& assets)
{
    QStringList locations;

    for (const int entry : assets.browser().selectedEntries()) {
        const EntryKind kind = kindOfType(typeOf(*assets.currentArchive(), entry));
        if (const Result<QString> location = assets.currentDocument()->locationOf(entry);
            (kind == EntryKind::Sound || kind == EntryKind::Unknown) && assets.shell().check(location))
            locations.append(*location);
    }
    emit assets.shell().soundsOffered(locations);
}

void openCurrentEntry(AssetsWorkspace& assets)
{
    Shell& shell = assets.shell();
    const EntryPreview& preview = *assets.preview().preview();
    if (const std::vector<Asset::View>& views = preview.asset.views; views.size() > 1) {
        Map map = views[assets.preview().side() % views.size()].map;
        if (shell.check(writeSheetsInto(waitingFolder(), map)))
            shell.addUntitledMap(std::move(map));
        return;
    }
    const Result<QString> location = assets.currentDocument()->locationOf(assets.browser().currentEntry());
    if (!shell.check(location))
        return;
    if (preview.kind == EntryPreview::Kind::Text)
        openText(shell, *location);
    else
        shell.openFile(*location);
}

void installEntryTexts(Shell& shell)
{
    shell.addOpener([&shell](const QString& path) {
        // For a tab of the last session. Other kinds have openers of their own.
        const bool isText = isInArchive(path) && !shell.formats().byExtension(path, ContentKind::Map) &&
                            !shell.formats().byExtension(path, ContentKind::Tileset) &&
                            !shell.formats().byExtension(path, ContentKind::Template);
        const Result<SourceFile> file = isText ? ScriptDocument::read(shell.formats(), path) : Problem();
        return file && typeOfBytes(file->bytes) == "text" && openText(shell, path);
    });
    shell.addRestorer({entryText, [&shell](const UnsavedWork& work) -> Status {
                           if (auto* open =
                                   qobject_cast<ScriptDocument*>(shell.store()->find(work.file.path)))
                               open->reset(work.file, false);
                           else
                               addTextTab(shell, work.file, false);
                           return Done{};
                       }});
}

} // namespace tw
