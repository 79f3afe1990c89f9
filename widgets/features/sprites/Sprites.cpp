/// The Sprites workspace: a tab for each generator.
#include "core/document/Borrowed.h"
#include "core/vfs/Paths.h"
#include "widgets/features/Features.h"
#include "widgets/features/files/Samples.h"
#include "widgets/features/sprites/Generator.h"
#include "widgets/shell/Parts.h"
#include "widgets/shell/Waiting.h"

#include <QDir>

namespace tw {

void exportArtworks(Shell& shell, const QString& name, const QList<Artwork>& artworks)
{
    const QString title = Tr::tr("Export");
    const QString path = askWhereToSave(shell, title, QDir(shell.currentFolder()).filePath(name),
                                        {{Tr::tr("PNG images"), {"png"}},
                                         {Tr::tr("Sheets with a JSON atlas"), {"json"}},
                                         {Tr::tr("Animated GIF images"), {"gif"}},
                                         {Tr::tr("Tilesets"), {"tsx", "tsj"}}})
                             .first;
    if (!path.isEmpty() && shell.check(waitFor(shell, title, [&](const Cancel&) {
            return writeArtworks(shell.formats(), artworks, path);
        })))
        shell.notify(compose(Tr::tr("Exported %1"), fileNameOf(path)));
}

void offerAsTileset(Shell& shell, const QString& name, const QList<Artwork>& artworks)
{
    Result<Tileset> tileset = tilesetFrom(name, artworks);
    if (shell.check(tileset ? writeSheetInto(waitingFolder(), *tileset) : tileset.problem()))
        emit shell.tilesetOffered(
            {.path = {}, .tileset = std::make_shared<Tileset>(*tileset), .sheetSize = tileset->picture.size});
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
    QObject::connect(tabs, &QTabWidget::currentChanged, &workspace,
                     [&shell, tabs, options, results](int index) {
                         options->setCurrentIndex(index);
                         results->setCurrentIndex(index);
                         tabs->currentWidget()->setFocus();
                         shell.actions().refresh();
                     });
}

} // namespace tw
