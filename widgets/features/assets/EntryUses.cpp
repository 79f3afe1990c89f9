#include "widgets/features/assets/EntryUses.h"

#include "core/archives/Assets.h"
#include "core/archives/Sheet.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"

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
            pictures.append({QFileInfo(file->path).completeBaseName(), **asset});
        ++progress.done;
    }
    return tilesetOf(pictures.size() == 1 ? pictures.first().name
                                          : QFileInfo(archive->path()).completeBaseName() + "-tiles",
                     pictures);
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
    if (assets.currentDocument()->isModified())
        return assets.shell().notify(
            Tr::tr("Save the archive first: a mix refers to the sounds in its file."), true);
    const Archive& archive = *assets.currentArchive();
    QStringList locations;
    // A loose sound is shown as an archive of no format that holds only itself.
    for (const int entry : assets.browser().selectedEntries())
        locations.append(archive.traits().format.isEmpty() ? archive.path() : archive.locationOf(entry));
    emit assets.shell().soundsOffered(locations);
}

void openAsMap(AssetsWorkspace& assets)
{
    Shell& shell = assets.shell();
    const std::vector<Asset::View>& views = assets.preview().preview()->asset.views;
    Map map = views[assets.preview().side() % views.size()].map;
    if (shell.check(writeSheetsInto(waitingFolder(), map)))
        shell.addUntitledMap(std::move(map));
}

} // namespace tw
