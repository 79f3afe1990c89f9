/// The Archive menu, and which files open in the Assets workspace.
#include "core/archives/Assets.h"

#include "core/archives/EntryKinds.h"
#include "core/archives/Extraction.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"
#include "widgets/features/assets/ArchiveJobs.h"
#include "widgets/features/assets/ArchiveResults.h"
#include "widgets/features/assets/EntryUses.h"

#include <QFileDialog>

namespace tw {
namespace {

using Kind = EntryPreview::Kind;

/// A picture that can be a tileset's is left to the Tilesets dock.
bool isLooseAsset(const QString& path)
{
    return extensionOf(path) == "mp3" || (mayBeConverted(extensionOf(path)) && extensionOf(path) != "tga");
}

bool holdsMap(const Formats& formats, const QString& path)
{
    const Result<SourceFile> file = formats.isOfGame(path) ? readFile(path) : Problem();
    return file && formats.read(*file);
}

bool openInAssets(AssetsWorkspace& assets, const QString& path)
{
    const Locations& locations = assets.shell().formats().locations();
    const Result<Bytes> bytes = openBytes(path);
    const Result<QString> type =
        bytes ? guarded(path, [&] { return typeOfBytes((*bytes)->start(256)); }) : bytes.problem();
    const auto isNamedLike = [&](const ArchiveFormat* format) {
        return format->extensions().contains(extensionOf(path));
    };
    // One that is only named like an archive is opened too, to say what is wrong with it.
    if ((type && locations.recognise(**bytes)) || std::ranges::any_of(locations.formats(), isNamedLike))
        assets.open(path, [&] { return locations.openArchive(path); });
    else if (type && (QStringList{"xnb", "ogg", "wav", "flac"}.contains(*type) || isLooseAsset(path)) &&
             !holdsMap(assets.shell().formats(), path))
        assets.open(path, [&] { return withFiles(emptyArchive(path), {{fileNameOf(path), path}}); });
    else
        return false;
    return true;
}

void chooseArchives(AssetsWorkspace& assets)
{
    QStringList extensions;
    for (const ArchiveFormat* format : assets.shell().formats().locations().formats())
        extensions += format->extensions();
    extensions.removeDuplicates();
    const QString filters = fileFilter(Tr::tr("Archives"), extensions) + ";;" + Tr::tr("All files (*)");
    for (const QString& path : QFileDialog::getOpenFileNames(&assets.shell(), Tr::tr("Open Archive"),
                                                             assets.shell().currentFolder(), filters))
        assets.shell().openFile(path);
}

Kind previewedKind(const AssetsWorkspace& assets)
{
    return assets.preview().preview() ? assets.preview().preview()->kind : Kind::Bytes;
}

bool canOpenEntry(const AssetsWorkspace& assets)
{
    const Kind kind = previewedKind(assets);
    return kind == Kind::Map || kind == Kind::Tileset ||
           (kind == Kind::Text && assets.preview().preview()->asset.data.isEmpty());
}

/// Only the previewed entry is decoded, so the others are judged by their types.
bool selectionHas(const AssetsWorkspace& assets, Kind previewed, EntryKind kind)
{
    constexpr std::size_t mostAsked = 200;
    const std::vector<int> entries = assets.browser().selectedEntries();
    if (entries.size() == 1 && assets.preview().preview() &&
        entries.front() == assets.browser().currentEntry())
        return previewedKind(assets) == previewed;
    return entries.size() > mostAsked || std::ranges::any_of(entries, [&](int entry) {
               const QString type = typeOf(*assets.currentArchive(), entry);
               return kindOfType(type) == kind ||
                      (kindOfType(type) == EntryKind::Unknown && mayBeConverted(type));
           });
}

void enterCurrentEntry(AssetsWorkspace& assets)
{
    const Locations::Entry entry{assets.currentArchive(), assets.browser().currentEntry()};
    const QString location = entry.archive->locationOf(entry.index);
    Problems failures;
    assets.open(location, [&, asset = assets.preview().preview()->asset] {
        return asset.parts.isEmpty() ? assets.shell().formats().locations().openArchive(entry)
                                     : archiveOfParts(asset, location, failures);
    });
    for (const Problem& failure : std::as_const(failures))
        emit assets.shell().problemFound(failure);
}

void activateEntry(AssetsWorkspace& assets)
{
    if (canOpenEntry(assets))
        openCurrentEntry(assets);
    else if (previewedKind(assets) == Kind::Sound)
        assets.preview().togglePlaying();
    else if (previewedKind(assets) == Kind::Archive)
        enterCurrentEntry(assets);
}

/// While the workspace shows an archive, and the test holds.
std::function<bool()> whenArchive(AssetsWorkspace& assets, const std::function<bool()>& test)
{
    return [&assets, test] {
        return assets.shell().isShowing(assets.window()) && assets.currentArchive() && test();
    };
}

QList<QAction*> addArchiveFileActions(AssetsWorkspace& assets)
{
    const auto hasArchive = whenArchive(assets, [] { return true; });
    const auto close = [&assets] {
        if (mayDiscard(assets.shell(), *assets.currentDocument()))
            assets.close(assets.currentRow());
    };
    return assets.shell().actions().add(
        Menu::Archive, {
                           {.id = "open-archive",
                            .text = Tr::tr("Open Archive…"),
                            .run = [&assets] { chooseArchives(assets); },
                            .keys = "Ctrl+Shift+O",
                            .icon = "archive"},
                           {.id = "new-archive-from-folder",
                            .text = Tr::tr("New Archive from Folder…"),
                            .run = [&assets] { newArchiveFromFolder(assets); },
                            .icon = "folder-plus"},
                           {.id = "save-archive-as",
                            .text = Tr::tr("Save Archive As…"),
                            .run = [&assets] { saveDocumentAs(assets.shell(), *assets.currentDocument()); },
                            .icon = "save",
                            .isEnabled = hasArchive},
                           {.id = "save-changes-as-mod",
                            .text = Tr::tr("Save Changes as Mod…"),
                            .run = [&assets] { saveAsPatch(assets); },
                            .icon = "file-earmark-diff",
                            .isEnabled = whenArchive(assets,
                                                     [&assets] {
                                                         return assets.currentDocument() &&
                                                                assets.currentDocument()->hasChanges();
                                                     })},
                           {.id = "close-archive",
                            .text = Tr::tr("Close Archive"),
                            .run = close,
                            .keys = "Ctrl+W",
                            .icon = "x",
                            .isEnabled = hasArchive},
                       });
}

QList<QAction*> addArchiveEditActions(AssetsWorkspace& assets)
{
    EntryBrowser& browser = assets.browser();
    const auto hasArchive = whenArchive(assets, [] { return true; });
    const auto canUndo = whenArchive(assets, [&assets] {
        return assets.currentDocument() && assets.currentDocument()->history().canUndo();
    });
    return assets.shell().actions().add(
        Menu::Archive,
        {
            {.id = "add-files",
             .text = Tr::tr("Add Files…"),
             .run = [&assets] { addFilesToArchive(assets); },
             .icon = "plus-lg",
             .isEnabled = hasArchive},
            {.id = "replace-entry",
             .text = Tr::tr("Replace Entry…"),
             .run = [&assets] { replaceCurrentEntry(assets); },
             .icon = "arrow-left-right",
             .isEnabled = whenArchive(assets, [&browser] { return browser.currentEntry() >= 0; })},
            {.id = "rename-entry",
             .text = Tr::tr("Rename Entry…"),
             .run = [&assets] { renameCurrentEntry(assets); },
             .keys = "F2",
             .icon = "pencil",
             .isEnabled = whenArchive(assets, [&browser] { return browser.currentEntry() >= 0; })},
            {.id = "remove-entries",
             .text = Tr::tr("Remove Entries"),
             .run = [&assets] { removeSelectedEntries(assets); },
             .keys = "Del",
             .icon = "trash",
             .isEnabled = whenArchive(assets, [&browser] { return browser.hasSelection(); })},
            {.id = "undo-archive-change",
             .text = Tr::tr("Undo Archive Change"),
             .run = [&assets] { undoLastStep(assets.shell(), *assets.currentDocument()); },
             .icon = "arrow-90deg-left",
             .isEnabled = canUndo},
        });
}

QList<QAction*> addUseActions(AssetsWorkspace& assets)
{
    return assets.shell().actions().add(
        Menu::Archive,
        {
            {.id = "open-map",
             .text = Tr::tr("Open Entry"),
             .run = [&assets] { openCurrentEntry(assets); },
             .icon = "map",
             .isEnabled = whenArchive(assets, [&assets] { return canOpenEntry(assets); })},
            {.id = "use-as-tileset",
             .text = Tr::tr("Use as Tileset"),
             .run = [&assets] { useAsTileset(assets); },
             .keys = "Ctrl+T",
             .icon = "grid-3x3-gap",
             .isEnabled = whenArchive(
                 assets, [&assets] { return selectionHas(assets, Kind::Picture, EntryKind::Picture); })},
            {.id = "send-to-mixer",
             .text = Tr::tr("Send to Mixer"),
             .run = [&assets] { sendToMixer(assets); },
             .keys = "Ctrl+M",
             .icon = "sliders",
             .isEnabled = whenArchive(
                 assets, [&assets] { return selectionHas(assets, Kind::Sound, EntryKind::Sound); })},
        });
}

void addSearchActions(AssetsWorkspace& assets)
{
    auto* results = new ArchiveResults(assets);
    assets.window().addDockOnDemand(makeDock("results", Tr::tr("Results"), results));
    const auto hasArchive = whenArchive(assets, [] { return true; });
    assets.shell().actions().add(Menu::Archive, {
                                                    {.id = "find-in-archives",
                                                     .text = Tr::tr("Find in Archives"),
                                                     .run = [results] { results->beginSearch(); },
                                                     .keys = "Ctrl+Shift+F",
                                                     .icon = "search",
                                                     .isEnabled = hasArchive},
                                                    {.id = "compare-archive-with",
                                                     .text = Tr::tr("Compare Archive With…"),
                                                     .run = [results] { results->compare(); },
                                                     .icon = "file-diff",
                                                     .isEnabled = hasArchive},
                                                });
}

void addActions(AssetsWorkspace& assets)
{
    const auto hasArchive = whenArchive(assets, [] { return true; });
    const auto hasSelection = whenArchive(assets, [&assets] { return assets.browser().hasSelection(); });
    EntryBrowser& browser = assets.browser();
    ActionTable& table = assets.shell().actions();
    const QList<QAction*> files = addArchiveFileActions(assets);
    const QList<QAction*> extractors =
        table.add(Menu::Archive,
                  {
                      {.id = "extract",
                       .text = Tr::tr("Extract…"),
                       .run = [&] { extractEntries(assets, browser.selectedEntries()); },
                       .keys = "Ctrl+E",
                       .icon = "box-arrow-up",
                       .isEnabled = hasSelection},
                      {.id = "extract-all",
                       .text = Tr::tr("Extract All…"),
                       .run = [&assets] { extractEntries(assets, allEntries(*assets.currentArchive())); },
                       .keys = "Ctrl+Shift+E",
                       .icon = "box-arrow-in-down",
                       .isEnabled = hasArchive},
                  });
    const QList<QAction*> uses = addUseActions(assets);
    const QList<QAction*> edits = addArchiveEditActions(assets);
    const QList<QAction*> views = table.add(
        Menu::Archive, {
                           {.id = "show-thumbnails",
                            .text = Tr::tr("Show Thumbnails"),
                            .run = [&browser] { browser.setThumbnails(!browser.showsThumbnails()); },
                            .keys = "Ctrl+G",
                            .icon = "grid",
                            .isEnabled = hasArchive,
                            .isChecked = [&browser] { return browser.showsThumbnails(); }},
                           {.id = "filter-entries",
                            .text = Tr::tr("Filter Entries"),
                            .run = [&browser] { browser.focusFilter(); },
                            .keys = "Ctrl+F",
                            .icon = "search",
                            .isEnabled = hasArchive},
                       });

    QToolBar& bar = assets.window().toolBar();
    for (const QList<QAction*>& group : {files, edits, extractors, views.mid(0, 1)}) {
        if (group != files)
            bar.addSeparator();
        bar.addActions(group);
    }
    labelButtons(bar, files.mid(3, 1) + edits.mid(1, 1) + extractors + views.mid(0, 1));
    assets.preview().setButtons(uses);
    browser.setContextActions(uses + extractors.mid(0, 1) + edits.mid(1, 3));
    assets.shell().addStarter(files.first());
}

} // namespace

void installAssets(Shell& shell)
{
    AssetsWorkspace& assets = *new AssetsWorkspace(shell);
    addActions(assets);
    addSearchActions(assets);
    installEntryTexts(shell);
    assets.setActivation([&assets] { activateEntry(assets); });
    shell.addOpener([&assets](const QString& path) { return openInAssets(assets, path); });
}

} // namespace tw
