/// The Archive menu, and which files open in the Assets workspace.
#include "core/archives/EditedArchive.h"
#include "core/archives/Extraction.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/dialogs/FileDialogs.h"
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

void addActions(AssetsWorkspace& assets)
{
    const auto on = [&assets](void (*job)(AssetsWorkspace&)) { return [&assets, job] { job(assets); }; };
    const auto when = [&assets](const std::function<bool()>& test) {
        return [&assets, test] {
            return assets.shell().isShowing(assets.window()) && assets.currentArchive() && test();
        };
    };
    const auto hasArchive = when([] { return true; });
    const auto hasSelection = when([&assets] { return assets.browser().hasSelection(); });
    const auto isMap = when(
        [&assets] { return assets.preview().preview() && assets.preview().preview()->kind == Kind::Map; });
    const auto isModified = when([&assets] {
        return assets.currentRow() >= 0 && assets.archives().at(assets.currentRow()).isModified();
    });
    const auto close = [&assets] {
        if (const int row = assets.currentRow(); mayCloseArchive(assets, row))
            assets.close(row);
    };
    EntryBrowser& browser = assets.browser();
    ActionTable& table = assets.shell().actions();
    const QList<QAction*> files =
        table.add(Menu::Archive,
                  {
                      {Tr::tr("Open Archive…"), on(chooseArchives), "Ctrl+Shift+O", "archive"},
                      {Tr::tr("New Archive from Folder…"), on(newArchiveFromFolder), {}, "folder-plus"},
                      {Tr::tr("Save Archive As…"), [&assets] { saveArchiveAs(assets, assets.currentRow()); },
                       "Ctrl+S", "save", hasArchive},
                      {Tr::tr("Close Archive"), close, "Ctrl+W", "x", hasArchive},
                  });
    const QList<QAction*> extractors = table.add(
        Menu::Archive, {
                           {Tr::tr("Extract…"), [&] { extractEntries(assets, browser.selectedEntries()); },
                            "Ctrl+E", "box-arrow-up", hasSelection},
                           {Tr::tr("Extract All…"),
                            [&assets] { extractEntries(assets, allEntries(*assets.currentArchive())); },
                            "Ctrl+Shift+E", "box-arrow-in-down", hasArchive},
                       });
    const QList<QAction*> uses =
        table.add(Menu::Archive,
                  {
                      {Tr::tr("Use as Tileset"), on(useAsTileset), "Ctrl+T", "grid-3x3-gap", hasSelection},
                      {Tr::tr("Send to Mixer"), on(sendToMixer), "Ctrl+M", "sliders", hasSelection},
                      {Tr::tr("Open Map"), on(openAsMap), {}, "map", isMap},
                  });
    const QList<QAction*> edits = table.add(
        Menu::Archive,
        {
            {Tr::tr("Add Files…"), on(addFilesToArchive), {}, "plus-lg", hasArchive},
            {Tr::tr("Replace Entry…"), on(replaceCurrentEntry), {}, "arrow-left-right", when([&browser] {
                 return browser.currentEntry() >= 0;
             })},
            {Tr::tr("Remove Entries"), on(removeSelectedEntries), "Del", "trash", hasSelection},
            {Tr::tr("Undo Archive Change"), on(undoArchiveChange), "Ctrl+Z", "arrow-90deg-left", isModified},
        });
    const QList<QAction*> views = table.add(
        Menu::Archive,
        {
            {Tr::tr("Show Thumbnails"), [&browser] { browser.setThumbnails(!browser.showsThumbnails()); },
             "Ctrl+G", "grid", hasArchive, [&browser] { return browser.showsThumbnails(); }},
            {Tr::tr("Filter Entries"), [&browser] { browser.focusFilter(); }, "Ctrl+F", "search", hasArchive},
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
    shell.addQuitGuard([&assets] {
        for (int row = 0; row < assets.archives().count(); ++row)
            if (!mayCloseArchive(assets, row))
                return false;
        return true;
    });
}

} // namespace tw
