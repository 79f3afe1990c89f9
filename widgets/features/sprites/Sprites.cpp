/// The Sprites workspace: a tab for each generator.
#include "core/art/GeneratedTileset.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/tools/LayerTools.h"
#include "core/vfs/Paths.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/sprites/Generator.h"

namespace tw {

void exportArtworks(Shell& shell, const QString& name, const QList<Artwork>& artworks)
{
    exportFile(
        shell, Tr::tr("Export"), name,
        {pictureFilter(),
         {Tr::tr("Sheets with a JSON atlas"), {"json"}},
         {Tr::tr("Animated GIF images"), {"gif"}},
         {Tr::tr("Tilesets"), {"tsx", "tsj"}}},
        [&](const QString& path, Progress&) { return writeArtworks(shell.formats(), artworks, path); });
}

void useInMap(Shell& shell, const QString& name, const QList<Artwork>& artworks)
{
    if (!shell.editor()) {
        Map blank;
        if (shell.check(useArtworks(blank, shell.pictures(), name, artworks)))
            emit shell.tilesetOffered(blank.tilesets.first());
    }
    MapEditor* editor = shell.editor();
    if (!editor)
        return;
    // Only objects come to life.
    const bool areObjects = !artworks.first().className.isEmpty();
    LayerId layer = nearestEditableLayer(*editor, areObjects ? LayerKind::Objects : LayerKind::Tiles);
    GeneratedTiles used;
    const auto change = [&](Map& map) -> Status {
        const Result<GeneratedTiles> tiles = useArtworks(map, shell.pictures(), name, artworks);
        if (!tiles)
            return tiles.problem();
        used = *tiles;
        if (areObjects && layer == 0)
            layer = addLayer(map, LayerKind::Objects, placeAbove(map, 0));
        return Done{};
    };
    if (!shell.check(editor->document().tryChange(Tr::tr("Use Generated Tiles"), change)))
        return;
    shell.showWorkspace(shell.paintWorkspace());
    editor->selectObjects({});
    if (layer != 0)
        editor->selectLayers(layer);
    emit shell.tileWanted(used.tileset, used.firstTiles.first());
    if (areObjects)
        shell.notify(Tr::tr("Click the map to place it. The others are in the Tilesets dock."));
}

void installSprites(Shell& shell)
{
    auto* tabs = new QTabWidget;
    auto* options = new QStackedWidget;
    auto* results = new QStackedWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setAccessibleName(Tr::tr("Generators"));
    Workspace& workspace = shell.addWorkspace("sprites", Tr::tr("Sprites"), tabs);
    shell.tieMenuTo(Menu::Sprites, workspace);
    workspace.toolBar().hide();
    workspace.addDock(makeDock("generator", Tr::tr("Generator"), options), Qt::LeftDockWidgetArea, 1);
    workspace.addDock(makeDock("result", Tr::tr("Result"), results), Qt::RightDockWidgetArea, 1, 300);
    for (const auto make : {makeInvaders, makeGalaxy, makeTextures}) {
        const int index = tabs->count();
        const auto isShowing = [&shell, &workspace, tabs, index] {
            return shell.isShowing(workspace) && tabs->currentIndex() == index;
        };
        const auto show = [&shell, &workspace, tabs, index] {
            shell.showWorkspace(workspace);
            tabs->setCurrentIndex(index);
        };
        const Generator generator = make({shell, isShowing, show});
        tabs->addTab(generator.centre, generator.title);
        options->addWidget(generator.options);
        results->addWidget(generator.result);
    }
    QObject::connect(&shell, &Shell::workspaceChanged, tabs, [&shell, &workspace, tabs] {
        if (shell.isShowing(workspace))
            tabs->currentWidget()->setFocus();
    });
    QObject::connect(tabs, &QTabWidget::currentChanged, &workspace,
                     [&shell, tabs, options, results](int index) {
                         options->setCurrentIndex(index);
                         results->setCurrentIndex(index);
                         if (!tabs->tabBar()->hasFocus())
                             tabs->currentWidget()->setFocus();
                         shell.actions().refresh();
                     });
}

} // namespace tw
