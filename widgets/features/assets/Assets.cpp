/// The Archive menu, and which files open in the Assets workspace.
#include "core/archives/EditedArchive.h"
#include "core/archives/Extraction.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"
#include "widgets/features/assets/ArchiveJobs.h"
#include "widgets/features/assets/EntryUses.h"

#include <QFileDialog>

namespace tw {
namespace {

using Kind = EntryPreview::Kind;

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
    else if (type && QStringList{"xnb", "ogg", "wav", "flac"}.contains(*type))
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

void activateEntry(AssetsWorkspace& assets)
{
    const Locations& locations = assets.shell().formats().locations();
    const Locations::Entry entry{assets.currentArchive(), assets.browser().currentEntry()};
    const Kind kind = assets.preview().preview() ? assets.preview().preview()->kind : Kind::Bytes;
    if (kind == Kind::Map)
        openAsMap(assets);
    else if (kind == Kind::Sound)
        assets.preview().togglePlaying();
    else if (kind == Kind::Archive)
        assets.open(entry.archive->locationOf(entry.index), [&] { return locations.openArchive(entry); });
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

void addActions(AssetsWorkspace& assets)
{
    const auto hasArchive = whenArchive(assets, [] { return true; });
    const auto hasSelection = whenArchive(assets, [&assets] { return assets.browser().hasSelection(); });
    const auto isMap = whenArchive(assets, [&assets] {
        return assets.preview().preview() && assets.preview().preview()->kind == Kind::Map;
    });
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
    const QList<QAction*> uses = table.add(Menu::Archive, {
                                                              {.id = "use-as-tileset",
                                                               .text = Tr::tr("Use as Tileset"),
                                                               .run = [&assets] { useAsTileset(assets); },
                                                               .keys = "Ctrl+T",
                                                               .icon = "grid-3x3-gap",
                                                               .isEnabled = hasSelection},
                                                              {.id = "send-to-mixer",
                                                               .text = Tr::tr("Send to Mixer"),
                                                               .run = [&assets] { sendToMixer(assets); },
                                                               .keys = "Ctrl+M",
                                                               .icon = "sliders",
                                                               .isEnabled = hasSelection},
                                                              {.id = "open-map",
                                                               .text = Tr::tr("Open Map"),
                                                               .run = [&assets] { openAsMap(assets); },
                                                               .icon = "map",
                                                               .isEnabled = isMap},
                                                          });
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
    labelButtons(bar, extractors + views.mid(0, 1));
    assets.preview().setButtons(uses);
    browser.setContextActions(uses + extractors.mid(0, 1) + edits.mid(1, 2));
    assets.shell().addStarter(files.first());
}

} // namespace

void installAssets(Shell& shell)
{
    AssetsWorkspace& assets = *new AssetsWorkspace(shell);
    addActions(assets);
    assets.setActivation([&assets] { activateEntry(assets); });
    shell.addOpener([&assets](const QString& path) { return openInAssets(assets, path); });
}

} // namespace tw
