/// The File menu and the welcome page.
#include "widgets/controls/Labels.h"
#include "widgets/features/Features.h"
#include "widgets/features/files/Conversions.h"
#include "widgets/features/files/LinkedFileWatcher.h"
#include "widgets/features/files/PackDialog.h"
#include "widgets/features/files/WelcomePage.h"

#include <QMenu>

namespace tw {
namespace {

void addRecentMenu(Shell& shell, const MapFiles& files)
{
    QMenu& file = shell.actions().menu(Menu::File);
    QMenu* recent = file.addMenu(Tr::tr("Open Recent"));
    QObject::connect(&file, &QMenu::aboutToShow, recent, [&shell, &files, recent] {
        recent->clear();
        for (const QString& path : files.recentFiles())
            recent->addAction(plainMenuText(path), &shell, [&shell, path] { shell.openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

} // namespace

void installFiles(Shell& shell)
{
    auto* files = new MapFiles(shell);
    new LinkedFileWatcher(shell);
    shell.setCloseGuard([files](MapCanvas& canvas) { return files->mayClose(canvas); });
    shell.addOpener([files](const QString& path) {
        files->open(path);
        return true;
    });

    ActionTable& table = shell.actions();
    const QList<QAction*> starters = table.add(
        Menu::File, {
                        {Tr::tr("New Map…"), [files] { files->create(); }, "Ctrl+N", "file-earmark-plus"},
                        {Tr::tr("Open…"), [files] { files->chooseAndOpen(); }, "Ctrl+O", "folder2-open"},
                    });
    shell.addStarter(
        table
            .add(
                Menu::File,
                {{Tr::tr("New Map from Picture…"), [&shell] { newMapFromPicture(shell); }, {}, "file-image"}})
            .first());
    addRecentMenu(shell, *files);
    table.add(Menu::File,
              {
                  {Tr::tr("Top-Down Sample"), [files] { files->openSample("island.tmx"); }},
                  {Tr::tr("Side-View Sample"), [files] { files->openSample("cliffs.tmx"); }},
              },
              Tr::tr("Open Sample"));
    const auto saveAll = [files, &shell] {
        for (MapCanvas* canvas : shell.canvases())
            if (canvas->editor().document().isModified() && !files->save(*canvas))
                return;
    };
    const QList<QAction*> savers =
        table.add(Menu::File, {
                                  {Tr::tr("Save"), [files, &shell] { files->save(*shell.canvas()); },
                                   "Ctrl+S", "save", shell.hasMap()},
                                  {Tr::tr("Save As…"),
                                   [files, &shell] { files->saveAs(*shell.canvas()); },
                                   "Ctrl+Shift+S",
                                   {},
                                   shell.hasMap()},
                                  {Tr::tr("Save All"), saveAll, {}, {}, shell.hasMap()},
                              });
    const auto onTileLayer = shell.whenMap([](MapEditor& editor) {
        return editor.currentLayer() && editor.currentLayer()->kind == LayerKind::Tiles;
    });
    table.add(
        Menu::File,
        {
            {Tr::tr("Export as Image…"), [&shell] { exportPicture(shell); }, {}, "image", shell.hasMap()},
            {Tr::tr("Export with All It Needs…"),
             [&shell, files] { exportWithDependencies(shell, [&] { return files->save(*shell.canvas()); }); },
             {},
             "archive",
             shell.hasMap()},
            {Tr::tr("Export Layer as CSV…"), [&shell] { exportLayer(shell); }, {}, {}, onTileLayer},
        });
    table.add(
        Menu::File,
        {{Tr::tr("Close"), [&shell] { shell.closeMap(*shell.canvas()); }, "Ctrl+W", {}, shell.hasMap()}});

    shell.paintWorkspace().toolBar().addActions(starters + savers.mid(0, 1));
    shell.setWelcomePage(new WelcomePage(shell, *files, starters));
}

} // namespace tw
