/// The Sprites workspace: a tab for each generator.
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/vfs/Paths.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/sprites/Generator.h"

#include <QDir>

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

void offerAsTileset(Shell& shell, const QString& name, const QList<Artwork>& artworks)
{
    if (const Result<TilesetRef> tileset = withWaitingSheet(tilesetFrom(name, artworks));
        shell.check(tileset))
        emit shell.tilesetOffered(*tileset);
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
