#include "widgets/features/tiles/TilesetTab.h"

#include "core/base/Cancelled.h"
#include "core/editing/documents/TilesetStandIn.h"
#include "core/editing/edits/Collections.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/NewTilesetDialog.h"
#include "widgets/features/tiles/TilesetEditor.h"
#include "widgets/shell/MapButton.h"

#include <QFileInfo>

namespace tw {
namespace {

class TilesetTab : public QWidget {
public:
    TilesetTab(Shell& shell, LoadedMap loaded)
        : m_editor(std::make_unique<TilesetStandIn>(shell.store(), std::move(loaded)), shell.brush(),
                   shell.pictures())
    {
        m_editor.standInFor({PropertyOwner::Kind::Tileset, 0}, {"first-gid", "gid-in-this-map"});
        if (shell.project().holds(m_editor.document().path()))
            m_editor.document().offerProject(shell.project().path);
        auto* view = new TilesetEditor(shell);
        view->edit(&m_editor, 0);
        view->toolBar().addSeparator();
        view->toolBar().addWidget(mapButton(shell, Tr::tr("Add to Map"), [this, &shell] {
            if (const TilesetRef ref = m_editor.map().tilesets.first(); ref.tileset)
                emit shell.tilesetOffered(ref);
        }));
        fillWith(*this, {view});
        setFocusProxy(view);
    }

    MapEditor& editor() { return m_editor; }

private:
    MapEditor m_editor;
};

Result<LoadedMap> loadStandIn(Shell& shell, const QString& path)
{
    MapLoader loader = shell.store()->loader();
    return waitFor(shell, compose(Tr::tr("Opening %1"), fileNameOf(path)),
                   [&](const Cancel& cancel) -> Result<LoadedMap> {
                       loader.setCancel(cancel);
                       const LoadedMap loaded = TilesetStandIn::load(loader, path);
                       return cancel.stop_requested() ? cancelled(path) : Result(loaded);
                   });
}

TilesetTab& addTilesetTab(Shell& shell, LoadedMap loaded)
{
    shell.preparePictures(loaded.map);
    auto* tab = new TilesetTab(shell, std::move(loaded));
    shell.addTab(tab, tab->editor().document(), &tab->editor());
    return *tab;
}

Status restoreTilesetTab(Shell& shell, const UnsavedWork& work)
{
    auto* tab = dynamic_cast<TilesetTab*>(shell.tabOf(work.file.path));
    if (!tab) {
        const Result<LoadedMap> loaded = loadStandIn(shell, work.file.path);
        if (!loaded)
            return loaded.problem();
        tab = &addTilesetTab(shell, *loaded);
    }
    tab->editor().document().recover(work);
    return Done{};
}

void makeCollection(Shell& shell)
{
    const QList<Picture> images = askForImages(shell);
    if (images.isEmpty())
        return;
    const auto write = [&](const QString& path, Progress&) -> Status {
        Tileset tileset;
        tileset.name = QFileInfo(path).completeBaseName();
        addImages(tileset, images);
        const Result<Problems> written = shell.formats().writeFile(tileset, path);
        return written ? Status(Done{}) : written.problem();
    };
    const QString path = exportFile(shell, Tr::tr("Save Tileset"), fileNameOf(folderOf(images.first().path)),
                                    {{Tr::tr("Tilesets"), {"tsx", "tsj"}}}, write);
    if (path.isEmpty())
        return;
    shell.notify(compose(Tr::tr("Saved %1"), fileNameOf(path)));
    openTilesetTab(shell, path);
}

} // namespace

void openTilesetTab(Shell& shell, const QString& path)
{
    if (QWidget* page = shell.tabOf(path)) {
        shell.showTab(*page);
        return;
    }
    const Result<LoadedMap> loaded = loadStandIn(shell, path);
    if (loaded && loaded->map.tilesets.first().tileset)
        addTilesetTab(shell, *loaded);
    else
        shell.reportUnopened(loaded ? loaded->problems.value(0) : loaded.problem());
}

void installTilesetTabs(Shell& shell)
{
    shell.addRestorer(
        {TilesetStandIn::kind, [&shell](const UnsavedWork& work) { return restoreTilesetTab(shell, work); }});
    shell.actions().add(Menu::Map, {{.id = "new-collection-of-images",
                                     .text = Tr::tr("New Collection of Images…"),
                                     .run = [&shell] { makeCollection(shell); },
                                     .hint = Tr::tr("A tileset in which each tile is an image file.")}});
}

} // namespace tw
